#!/usr/bin/env bash
# The harness on other CPUs and on musl, where its answers must be the same; and a check of macOS.
. .ci/common.sh
. .ci/cross-tools.sh

build_native_harness
for cpu in qemu64 Nehalem; do
    passes "$work/native/static" qemu-x86_64 -cpu $cpu
done

use_targets aarch64-unknown-linux-gnu x86_64-unknown-linux-musl aarch64-apple-darwin
share_dependencies
optimise_lightly 1

arm=aarch64-unknown-linux-gnu
rm -rf build/$arm
release $arm "-DSYSROOT=$(sysroot aarch64)" "-DOPTIONS=${cmake_cargo[*]}"
needs_old_glibc "$work/$arm"/{bin/sudoku,lib/libsudoku.so}
is_isolated "$work/$arm/lib/libsudoku.a"
cross_harness "$work/arm" Linux aarch64-linux-gnu -DCMAKE_PREFIX_PATH="$work/$arm"
on_arm=(qemu-aarch64 -L /usr/aarch64-linux-gnu)
for kind in shared static; do
    passes "$work/arm/$kind" "${on_arm[@]}"
done
cmp <("${on_arm[@]}" "$work/$arm/bin/sudoku" -n 3 --seed 1 -o -) <("$sudoku" -n 3 --seed 1 -o -)
CARGO_BUILD_TARGET=$arm manylinux_wheel "$work/$arm/lib/libsudoku.so" aarch64

# Only clang's target says that this is a cross build.
(
    optimise_lightly 0
    quietly cmake -Werror=dev -B "$work/clang" -DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_TARGET=aarch64-linux-gnu \
        -DSUDOKU_BUILD_COMMAND=OFF -DSUDOKU_FEATURES= "${cmake_cargo[@]}"
    quietly cmake --build "$work/clang"
)
aarch64-linux-gnu-gcc "${strict[@]}" -Iinclude examples/c/demo.c "$work/clang/libsudoku.a" -o "$work/clang/demo"
runs_demo "${on_arm[@]}" "$work/clang/demo"

musl=(-DCMAKE_C_COMPILER=musl-gcc -DCMAKE_PREFIX_PATH="$work/musl-tree")
quietly cmake -Werror=dev -B "$work/musl-build" "${musl[@]}" -DSUDOKU_BUILD_COMMAND=OFF "${cmake_cargo[@]}"
quietly cmake --build "$work/musl-build"
quietly cmake --install "$work/musl-build" --prefix "$work/musl-tree"
is_isolated "$work/musl-tree/lib/libsudoku.a"
build_harness "$work/musl" "${musl[@]}" -DHARNESS_CPP=OFF
passes "$work/musl/static" env

RUSTFLAGS=-Dwarnings quietly cargo check --locked --tests --target aarch64-apple-darwin
