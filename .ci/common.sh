# shellcheck shell=bash disable=SC2034
# What the steps share. They run from the top of the checkout, and work outside it.
set -euo pipefail

root=$PWD
cache=${XDG_CACHE_HOME:-$HOME/.cache}/libsudoku-ci
tools=$cache/tools
oldest_rust=$tools/rust-$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
# Left by the install step.
prefix=$cache/prefix
sudoku=$prefix/bin/sudoku
# The release archives that the install and windows steps made.
archives=$cache/archives
export PATH=$PATH:$tools/conda/bin:$tools/python/bin
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
# No source changes during a run, so incremental state would only cost time.
export CARGO_INCREMENTAL=0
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

# refuses WORDS COMMAND...: it fails, and says why.
refuses() {
    local said
    ! said=$("${@:2}" 2>&1) || fail "this was accepted: ${*:2}"
    [[ $(tr -s ' \n' ' ' <<<"$said") == *"$1"* ]] || fail "${*:2} did not say '$1', but: $said"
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

# Lets a step's builds share compiled dependencies. Each build must then be made only once, because
# cargo does not notice when another has written over its libsudoku.a.
share_dependencies() {
    export CARGO_BUILD_BUILD_DIR=$work/cargo
}

# The blocks of one language in a Markdown file.
blocks() {
    awk -v fence="\`\`\`$1" '$0 == fence { inside = 1; next } /^```/ { inside = 0 } inside' "$2"
}

# optimise_lightly LEVEL: for a step that tests how the library is built and linked. Others test it
# as it is released. The harness needs level 1; 0 will do for a demo.
optimise_lightly() {
    export CARGO_PROFILE_RELEASE_OPT_LEVEL=$1 CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=4
    export RUSTC_WRAPPER=$root/.ci/light-rustc.sh
}

# release TARGET CMAKE_OPTION...: makes its archive, and unpacks that as $work/TARGET.
release() {
    quietly cmake "${@:2}" -P "$root/scripts/release.cmake" "$1"
    mkdir -p "$archives"
    rm -f "$archives"/libsudoku-*-"$1".*
    mv "$root"/dist/libsudoku-*-"$1".* "$archives"
    (cd "$work" && cmake -E tar xf "$archives"/libsudoku-*-"$1".* && mv libsudoku-*-"$1" "$1")
    cmp "$root/LICENSE-THIRD-PARTY" "$work/$1/LICENSE-THIRD-PARTY"
}

# The oldest glibc that releases run on, for a PROCESSOR.
sysroot() {
    echo "$tools/glibc-2.17/$1-conda-linux-gnu/sysroot"
}

# needs_old_glibc FILE...
needs_old_glibc() {
    local newest
    newest=$(readelf -VW "$@" | grep -oP 'Name: GLIBC_\K\S+' | sort -V | tail -n 1)
    [ "$(printf '%s\n' "$newest" 2.17 | sort -V | tail -n 1)" = 2.17 ] || fail "glibc $newest is needed by $*"
}

# manylinux_wheel LIBRARY PROCESSOR: leaves it in $work/wheels, as a release makes it. It goes through
# a source distribution, which is left in $work and must be whole.
manylinux_wheel() {
    SUDOKU_LIBRARY=$1 quietly "$tools/python/bin/python" -B -m build --no-isolation --outdir "$work" "$root/bindings/python"
    quietly auditwheel repair --plat auto --wheel-dir "$work/wheels" "$work"/libsudoku-*-py3-none-linux_"$2".whl
    # auditwheel has named it for the oldest glibc that it runs on.
    unzip -p "$work"/wheels/libsudoku-*manylinux_2_17_"$2"*.whl '*.dist-info/licenses/LICENSE-THIRD-PARTY' |
        cmp - "$root/LICENSE-THIRD-PARTY"
}

# runs_demo COMMAND...: examples/c/demo.c, or its like, gets to its end.
runs_demo() {
    in_new_folder "$@" | grep missing.txt || fail "the demo failed: $*"
}

# is_isolated STATIC_LIBRARY: it defines the C API, and no other global symbol.
is_isolated() {
    diff <(readelf -sW "$1" | awk '$5 ~ /GLOBAL|WEAK|UNIQUE/ && $(NF - 1) != "UND" { print $NF }' | sort) \
        <(api_functions) >&2 || fail "the global symbols of $1 differ from abi/baseline.txt"
}

# own_names_do_not_clash PREFIX: a program's own sudoku.h can come after the installed one.
own_names_do_not_clash() {
    local program=$root/examples/coursework/own_names installed
    read -ra installed <<<"$(PKG_CONFIG_PATH=$1/lib/pkgconfig pkg-config --cflags sudoku)"
    c++ "${strict[@]}" -fsyntax-only "${installed[@]}" "-I$program/headers" "$program"/*.cpp
}

api_functions() {
    grep -v '^typedef' "$root/abi/baseline.txt" | grep -oP 'sudoku_\w+(?=\()' | sort
}
