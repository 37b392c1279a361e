#!/usr/bin/env bash
# The harness under ThreadSanitizer, with the library and Rust's std instrumented too.
. .ci/common.sh
. .ci/cross-tools.sh

target=x86_64-unknown-linux-gnu
use_std_source
RUSTFLAGS=-Zsanitizer=thread quietly cargo rustc --locked --lib --no-default-features --features full --crate-type staticlib \
    --target "$target" --target-dir target/races

# watched SOURCE...: builds the program and runs it.
watched() {
    # GCC's runtime is a shared library, so it still sees the calls that c_tests/faults.c stands in front of.
    gcc "${strict[@]}" -g -O1 -fsanitize=thread "-I$root/include" -c "$@" "$root/.ci/tsan-support.c"
    g++ -fsanitize=thread ./*.o "$root/target/races/$target/debug/libsudoku.a" -o program
    # Older runtimes can collide with a fully randomised address space.
    TSAN_OPTIONS=halt_on_error=1 in_new_folder setarch --addr-no-randomize "$PWD/program"
}

in_new_folder watched "$root"/c_tests/*.{c,cpp}

# The racing store is in Rust, so only an instrumented library shows it.
in_new_folder watched "$root/c_tests/programs/race.c" 2>"$work/said" || true
grep 'SUMMARY: ThreadSanitizer: data race .*\.rs:' "$work/said" || fail "a deliberate race was missed: $(cat "$work/said")"
