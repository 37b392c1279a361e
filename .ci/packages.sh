#!/usr/bin/env bash
# The ways to get it through cargo.
. .ci/common.sh

# The debug builds only have to start.
export CARGO_TARGET_DIR=$work/target CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_PROFILE_DEV_DEBUG=0
quietly cargo package --locked --allow-dirty
quietly cargo install --locked --debug --git "file://$root" --root "$work/git" libsudoku
"$work/git/bin/sudoku" --version

optimise_lightly 0
quietly cargo cinstall --locked --release --prefix "$work/c" --libdir lib
ls "$work"/c/{include/sudoku_legacy.h,lib/libsudoku.{a,so.1}} >/dev/null
cmake -DFROM="$work/c/lib/libsudoku.a" -DTO="$work/isolated.a" -P cmake/isolate.cmake
is_isolated "$work/isolated.a"
cc "${strict[@]}" -Iinclude examples/c/demo.c "$work/isolated.a" -lpthread -ldl -lm -o "$work/isolated"
in_new_folder "$work/isolated" | grep missing.txt

read -ra flags <<<"$(PKG_CONFIG_PATH=$work/c/lib/pkgconfig pkg-config --cflags --libs sudoku)"
own_names_do_not_clash "$work/c"
cc "${strict[@]}" examples/c/demo.c "${flags[@]}" -o "$work/demo"
LD_LIBRARY_PATH=$work/c/lib in_new_folder "$work/demo" | grep missing.txt
