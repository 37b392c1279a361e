#!/usr/bin/env bash
# The Python package: from a wheel with no Rust, and from a git URL.
. .ci/common.sh

export PYTHONDONTWRITEBYTECODE=1
python=$tools/python/bin/python
(cd bindings/python && ruff check --no-cache && ruff format --no-cache --check && mypy --cache-dir "$work/mypy")

# Through a source distribution, which must be whole.
SUDOKU_LIBRARY=$prefix/lib/libsudoku.so quietly "$python" -m build --no-isolation --outdir "$work" bindings/python
quietly python3 -m venv --without-pip "$work/with-wheel"
pip=("$python" -m pip --python)
quietly "${pip[@]}" "$work/with-wheel" install "$work"/libsudoku-*-py3-none-linux_x86_64.whl numpy pandas pyarrow pytest
SUDOKU_COMMAND=$sudoku PATH=/usr/bin:/bin in_new_folder "$work/with-wheel/bin/python" -m pytest -q -p no:cacheprovider --import-mode=importlib "$root/bindings/python/tests"

blocks python README.md >"$work/readme.py"
blocks python docs/puzzle-api.md >>"$work/readme.py"
in_new_folder "$work/with-wheel/bin/python" "$work/readme.py"

tar -xf "$work"/libsudoku-*.tar.gz -C "$work"
(cd "$work"/libsudoku-*/crate && cargo tree --locked >/dev/null)

quietly python3 -m venv --without-pip "$work/with-git"
CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off \
    quietly "${pip[@]}" "$work/with-git" install "git+file://$root#subdirectory=bindings/python"
in_new_folder "$work/with-git/bin/python" -c 'import libsudoku; print(libsudoku.generate(1, seed=1)[0])' |
    cmp - <("$sudoku" -n 1 --seed 1 --format line -o -)
