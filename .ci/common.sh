# shellcheck shell=bash disable=SC2034
# What the steps share. They run from the top of the checkout, and work outside it.
set -euo pipefail

root=$PWD
cache=${XDG_CACHE_HOME:-$HOME/.cache}/libsudoku-ci
tools=$cache/tools
# Left by the install step.
prefix=$cache/prefix
sudoku=$prefix/bin/sudoku
export PATH=$PATH:$tools/conda/bin:$tools/python/bin
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
strict=(-Wall -Wextra -pedantic -Werror)

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local log
    log=$(mktemp -p "$work")
    "$@" >"$log" 2>&1 || {
        tail -n 80 "$log" >&2
        fail "$*"
    }
}

# Runs a command in a new, empty folder.
in_new_folder() {
    (cd "$(mktemp -d -p "$work")" && "$@")
}

# build_harness FOLDER CMAKE_OPTION...: leaves the programs `shared` and `static` in FOLDER.
build_harness() {
    quietly cmake -Werror=dev -S "$root/c_tests" -B "$@"
    quietly cmake --build "$1" --parallel 2
}
