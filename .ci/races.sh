#!/usr/bin/env bash
# The harness under ThreadSanitizer, with the library and Rust's std instrumented too.
. .ci/common.sh
. .ci/cross-tools.sh

target=x86_64-unknown-linux-gnu
use_std_source
RUSTFLAGS=-Zsanitizer=thread quietly cargo rustc --locked --lib --no-default-features --crate-type staticlib \
    --target "$target" --target-dir target/races

# GCC's runtime is a shared library, so it still sees the calls that c_tests/faults.c stands in front of.
cd "$work"
gcc "${strict[@]}" -g -O1 -fsanitize=thread "-I$root/include" -c "$root"/c_tests/*.{c,cpp} "$root/.ci/tsan-support.c"
g++ -fsanitize=thread ./*.o "$root/target/races/$target/debug/libsudoku.a" -o harness
# Older runtimes can collide with a fully randomised address space.
TSAN_OPTIONS=halt_on_error=1 in_new_folder setarch --addr-no-randomize "$work/harness"
