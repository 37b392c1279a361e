#!/usr/bin/env bash
# The Python package: from a wheel with no Rust, and from a git URL.
. .ci/common.sh

export PYTHONDONTWRITEBYTECODE=1
python=$tools/python/bin/python
(cd bindings/python && ruff check --no-cache && ruff format --no-cache --check && mypy --cache-dir "$work/mypy")

manylinux_wheel "$prefix/lib/libsudoku.so" x86_64
quietly twine check --strict "$work"/wheels/*.whl "$work"/libsudoku-*.tar.gz
quietly python3 -m venv --without-pip "$work/with-wheel"
pip=("$python" -m pip --python)
quietly "${pip[@]}" "$work/with-wheel" install "$work"/wheels/*.whl numpy pandas pyarrow pytest
SUDOKU_COMMAND=$sudoku PATH=/usr/bin:/bin in_new_folder "$work/with-wheel/bin/python" -m pytest -q -p no:cacheprovider --import-mode=importlib "$root/bindings/python/tests"

blocks python README.md >"$work/readme.py"
blocks python docs/puzzle-api.md >>"$work/readme.py"
in_new_folder "$work/with-wheel/bin/python" "$work/readme.py"

tar -xf "$work"/libsudoku-*.tar.gz -C "$work"
# Like a build, and unlike `cargo tree`, this fails if a target's source is missing.
(cd "$work"/libsudoku-*/crate && quietly cargo fetch --locked --target x86_64-unknown-linux-gnu)

# wheel_for RUST_TARGET [LIBRARY]: prints the platform in its name.
wheel_for() {
    CARGO_BUILD_TARGET=$1 SUDOKU_LIBRARY=${2:-$prefix/lib/libsudoku.so} "$python" -m hatchling build -t wheel \
        -d "$work/tags" 2>&1 | sed '/^generating /d; s/.*-py3-none-//'
}
cd bindings/python
while read -r target macos platform; do
    [ "$(MACOSX_DEPLOYMENT_TARGET=$macos wheel_for "$target")" = "$platform.whl" ] || fail "$target is not $platform"
done <<TAGS
i686-unknown-linux-gnu 13.0 linux_i686
i686-pc-windows-msvc 13.0 win32
x86_64-apple-darwin 10.15 macosx_10_15_x86_64
aarch64-apple-darwin 10.15 macosx_11_0_arm64
aarch64-apple-darwin 13.4 macosx_13_0_arm64
TAGS
refuses 'No wheel can be made' wheel_for aarch64-apple-ios
refuses 'No wheel can be made' wheel_for aarch64-linux-android
MACOSX_DEPLOYMENT_TARGET=new refuses 'must be a version' wheel_for aarch64-apple-darwin
refuses 'This Python cannot load' wheel_for '' /usr/lib32/libgcc_s.so.1
# Stands in for a 32-bit Python, and for a cargo that builds nothing.
mkdir "$work/narrow"
echo 'import packaging.tags as tags; tags.platform_tags = lambda: ["linux_i686"]' >"$work/narrow/sitecustomize.py"
install /dev/stdin "$work/narrow/cargo" <<'CARGO'
#!/bin/sh
[ "$1" = -vV ] && echo host: x86_64-unknown-linux-gnu
CARGO
PYTHONPATH=$work/narrow PATH=$work/narrow:$PATH refuses '--target i686-unknown-linux-gnu' "$python" -m hatchling build -t wheel -d "$work/tags"
cd "$root"

quietly python3 -m venv --without-pip "$work/with-git"
optimise_lightly 0
quietly "${pip[@]}" "$work/with-git" install "git+file://$root#subdirectory=bindings/python"
in_new_folder "$work/with-git/bin/python" -c 'import libsudoku; print(libsudoku.generate(1, seed=1)[0])' |
    cmp - <("$sudoku" -n 1 --seed 1 --format line -o -)
