#!/usr/bin/env bash
# The harness under Valgrind, and with its C side under ASan and UBSan.
. .ci/common.sh

build_harness "$work/plain" -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_C_FLAGS=-g
cc "${strict[@]}" c_tests/programs/reload.c -pthread -ldl -o "$work/reload"
# A child still fails by its status. The one that is killed would list its cached thread stacks.
memcheck=(valgrind --quiet --child-silent-after-fork=yes
    --error-exitcode=1 --leak-check=full "--errors-for-leak-kinds=definite,indirect,possible")
in_new_folder "${memcheck[@]}" "$work/reload" "$prefix/lib/libsudoku.so"
in_new_folder "${memcheck[@]}" "$work/plain/shared"

flags="-g -fsanitize=address,undefined -fno-sanitize-recover=all"
build_harness "$work/checked" -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_C_FLAGS="$flags" -DCMAKE_CXX_FLAGS="$flags"
# Older ASan runtimes can collide with a fully randomised address space.
for kind in shared static; do
    in_new_folder setarch --addr-no-randomize "$work/checked/$kind"
done
