name: Test and pack

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu, archive: x86_64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, archive: visual-studio }
          - { os: windows-latest, target: i686-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin, archive: aarch64-apple-darwin }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      RUST_TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update --no-self-update stable && rustup default stable && rustup target add "$RUST_TARGET"
      - run: cargo test --locked --target "$RUST_TARGET"
      - run: cmake -P scripts/release.cmake ${{ matrix.archive }}
        if: matrix.archive
      - uses: actions/upload-artifact@v4
        if: matrix.archive
        with:
          name: libsudoku-${{ matrix.archive }}
          path: dist/
          if-no-files-found: error
