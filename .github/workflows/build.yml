# Every push is tested and packed. A tag vVERSION also makes a release of all the packages.
name: Test and pack

on:
  push:
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # An archive and a wheel for each target. Both Linux ones are made as .ci makes them.
  binaries:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, sysroot: linux-64 }
          - { os: ubuntu-24.04, target: aarch64-unknown-linux-gnu, sysroot: linux-aarch64 }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, archive: visual-studio }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      ARCHIVE: ${{ matrix.archive || matrix.target }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup update --no-self-update stable && rustup default stable
      - name: Pack for Linux with glibc 2.17
        if: runner.os == 'Linux'
        env:
          SYSROOT: ${{ matrix.sysroot }}
        run: |
          processor=${TARGET%%-*}
          sudo apt-get update && sudo apt-get install -y gcc-aarch64-linux-gnu
          "$CONDA/bin/conda" create -y -p "$RUNNER_TEMP/glibc" --override-channels -c conda-forge "sysroot_$SYSROOT=2.17"
          cmake "-DSYSROOT=$RUNNER_TEMP/glibc/$processor-conda-linux-gnu/sysroot" -P scripts/release.cmake "$TARGET"
          library=$(echo "$PWD"/build/libsudoku-*/lib/libsudoku.so)
          CARGO_BUILD_TARGET=$TARGET SUDOKU_LIBRARY=$library pip wheel --no-deps --wheel-dir wheel ./bindings/python
          pip install auditwheel patchelf
          auditwheel repair --plat auto --wheel-dir dist wheel/*.whl
          ls dist/*manylinux_2_17_*.whl
      - name: Pack for Windows or macOS
        if: runner.os != 'Linux'
        run: |
          targets=("$TARGET")
          if [ "$RUNNER_OS" = Windows ]; then
            targets+=(i686-pc-windows-msvc)
          fi
          cmake -P scripts/release.cmake "$ARCHIVE"
          for target in "${targets[@]}"; do
            CARGO_BUILD_TARGET=$target pip wheel --no-deps --wheel-dir dist ./bindings/python
          done
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.target }}
          path: dist/
          if-no-files-found: error

  # On each platform itself: the tests, and then those of the wheel that pip picks.
  test:
    needs: binaries
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, python: x64 }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, python: arm64 }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, python: x64 }
          - { os: windows-latest, target: i686-pc-windows-msvc, python: x86 }
          - { os: macos-latest, target: aarch64-apple-darwin, python: arm64 }
          - { os: macos-15-intel, target: x86_64-apple-darwin, python: x64 }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update --no-self-update stable && rustup default stable && rustup target add "$TARGET"
      - run: cargo test --locked --target "$TARGET"
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
          architecture: ${{ matrix.python }}
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - run: pip install --only-binary ':all:' cffi numpy pytest
      - run: pip install --only-binary ':all:' pandas pyarrow
        if: matrix.python != 'x86'
      # pandas and pyarrow have no 32-bit wheels.
      - run: echo "PYTEST_ADDOPTS=--ignore=bindings/python/tests/test_data_sets.py -k 'not documents_are_true'" >> "$GITHUB_ENV"
        if: matrix.python == 'x86'
      - run: pip install --no-index --only-binary ':all:' --find-links dist libsudoku
      - run: pytest --import-mode=importlib bindings/python/tests
        env:
          # Left by cargo test.
          SUDOKU_COMMAND: ${{ github.workspace }}/target/${{ matrix.target }}/debug/sudoku${{ runner.os == 'Windows' && '.exe' || '' }}

  # The crate, the source distribution, and the npm and NuGet packages; and the checksums of everything.
  packages:
    needs: binaries
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - run: rustup update --no-self-update stable && rustup default stable
      - run: sudo apt-get update && sudo apt-get install -y llvm
      - run: python packaging/nuget/pack.py dist dist/*.zip dist/*.tar.gz
      - run: cargo publish --locked --dry-run && cargo package --locked --no-verify && cp target/package/*.crate dist/
      - run: pip install build twine && python -m build --sdist --outdir sdist bindings/python
      - run: twine check --strict dist/*.whl sdist/* && mv sdist/* dist/
      - run: npm install && npm pack --pack-destination ../../dist
        working-directory: bindings/js
      - run: sha256sum -- * > ../SHA256SUMS && mv ../SHA256SUMS .
        working-directory: dist
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: dist/
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, packages]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: dist
      - name: Check that the packages and the list of changes have the tag's version
        run: |
          version=${GITHUB_REF_NAME#v}
          ls dist/libsudoku-"$version".{crate,tar.gz,tgz} "dist/libsudoku.$version.nupkg"
          awk -v title="## $version" '/^## / { inside = $0 == title; next } inside' CHANGELOG.md > notes.md
          test -s notes.md
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --title "libsudoku ${GITHUB_REF_NAME#v}" --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}
