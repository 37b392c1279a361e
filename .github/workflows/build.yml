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
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu, python: x64, archive: x86_64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, python: x64, archive: visual-studio }
          - { os: windows-latest, target: i686-pc-windows-msvc, python: x86 }
          - { os: macos-latest, target: aarch64-apple-darwin, python: arm64, archive: aarch64-apple-darwin }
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
      - uses: actions/setup-python@v5
        with:
          python-version: "3.10"
          architecture: ${{ matrix.python }}
      - run: CARGO_BUILD_TARGET=$RUST_TARGET pip wheel --no-deps --wheel-dir wheel ./bindings/python
      - run: pip install auditwheel patchelf && auditwheel repair --wheel-dir dist wheel/*.whl
        if: runner.os == 'Linux'
      - run: mkdir -p dist && mv wheel/*.whl dist/
        if: runner.os != 'Linux'
      - run: pip install dist/*.whl numpy pytest && pytest --import-mode=importlib bindings/python/tests
      - run: rustup target add wasm32-unknown-unknown && npm install && npm pack --pack-destination ../../dist
        if: runner.os == 'Linux'
        working-directory: bindings/js
      - uses: actions/upload-artifact@v4
        with:
          name: libsudoku-${{ matrix.target }}
          path: dist/
          if-no-files-found: error
