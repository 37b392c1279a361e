#!/usr/bin/env bash
# The harness on other platforms, where its answers must be the same; and a check of the rest.
. .ci/common.sh
. .ci/cross-tools.sh

build_harness "$work/native" -DCMAKE_PREFIX_PATH="$prefix"
expected=$("$work/native/static" fingerprint)

# passes PROGRAM RUNNER...
passes() {
    echo "${*:2} ${1#"$work/"}"
    in_new_folder "${@:2}" "$1" | tee "$work/printed"
    grep -q ' passed, 0 failed' "$work/printed" || fail "the harness did not finish"
    [ "$("${@:2}" "$1" fingerprint)" = "$expected" ] || fail "its answers differ"
}

for cpu in qemu64 Nehalem; do
    passes "$work/native/static" qemu-x86_64 -cpu $cpu
done

checked=({x86_64,i686}-pc-windows-msvc aarch64-apple-darwin)
cmake_cargo=()
use_targets "${checked[@]}" {x86_64,i686}-pc-windows-gnu aarch64-unknown-linux-gnu
prepare_wine

# cross_harness FOLDER SYSTEM COMPILER_PREFIX CMAKE_OPTION...
cross_harness() {
    build_harness "$1" -DCMAKE_SYSTEM_NAME="$2" -DCMAKE_C_COMPILER="$3-gcc" -DCMAKE_CXX_COMPILER="$3-g++" "${@:4}"
}
from_source=(-DSUDOKU_SOURCE="$root" "${cmake_cargo[@]}")
runtime="-DCMAKE_EXE_LINKER_FLAGS=-static-libgcc -static-libstdc++"

cross_harness "$work/arm" Linux aarch64-linux-gnu "${from_source[@]}"
cross_harness "$work/win32" Windows i686-w64-mingw32 "${from_source[@]}" "$runtime" -DCMAKE_C_FLAGS=-DLARGE_FILES
# 64-bit Windows goes by way of the release archive.
quietly scripts/release.sh x86_64-pc-windows-gnu "${cmake_cargo[@]}"
unzip -q dist/libsudoku-*-x86_64-pc-windows-gnu.zip -d "$work/archive"
archive=$(echo "$work"/archive/*)
cross_harness "$work/win64" Windows x86_64-w64-mingw32 -DCMAKE_PREFIX_PATH="$archive" "$runtime"

for kind in shared static; do
    passes "$work/arm/$kind" qemu-aarch64 -L /usr/aarch64-linux-gnu
    for bits in 64 32; do
        passes "$work/win$bits/$kind.exe" "wine$bits"
        grep -q 'code page 936' "$work/printed" || fail "GBK paths were not tried"
    done
done
job=(-n 300 -m 2 --seed 1 -o -)
cmp <(wine64 "$archive/bin/sudoku.exe" "${job[@]}" | cat) <("$sudoku" "${job[@]}" --line-end crlf)

for target in "${checked[@]}"; do
    RUSTFLAGS=-Dwarnings quietly cargo check --locked --tests --target "$target" --target-dir "$work/check"
    echo "checked $target"
done
