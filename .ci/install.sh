#!/usr/bin/env bash
# Installs outside the checkout, moves the tree, and builds consumers in every way.
. .ci/common.sh

share_dependencies
quietly cmake -Werror=dev -B "$work/build" -DCMAKE_INSTALL_LIBDIR=lib
quietly cmake --build "$work/build"
quietly cmake --install "$work/build" --prefix "$work/first"
rm -rf "$prefix" "$work/build"
mv "$work/first" "$prefix"
ls "$prefix"/{include/sudoku_legacy.{h,c,cpp},share/{man/man1/sudoku.1,bash-completion/completions/sudoku}} >/dev/null

library=$prefix/lib/libsudoku.so
readelf -d "$library" | grep 'SONAME.*\[libsudoku\.so\.1\]'
foreign=$(readelf -d "$library" | awk '/NEEDED/ && !/\[(libc|libm|libdl|libpthread|libgcc_s|ld-linux[^.]*)\.so/')
[ -z "$foreign" ] || fail "it needs more than the system's libraries: $foreign"
diff <(nm -D --defined-only --format=just-symbols "$library" | sort) <(api_functions) ||
    fail "its exports differ from abi/baseline.txt"

read -ra shared <<<"$(pkg-config --cflags --libs sudoku)"
read -ra static <<<"$(pkg-config --static --cflags --libs sudoku)"
cc "${strict[@]}" examples/c/demo.c "${shared[@]}" -o "$work/shared"
quietly cc "${strict[@]}" -static examples/c/demo.c "${static[@]}" -o "$work/static"
LD_LIBRARY_PATH=$prefix/lib in_new_folder "$work/shared" | grep missing.txt
in_new_folder "$work/static" | grep missing.txt

own_names_do_not_clash "$prefix"

build_harness "$work/found" -DCMAKE_PREFIX_PATH="$prefix"
optimise_lightly
build_harness "$work/fetched" -DSUDOKU_GIT="file://$root" -DSUDOKU_COMMIT="$(git rev-parse HEAD)"
is_isolated "$work/fetched/_deps/sudoku-build/libsudoku.a"
for harness in "$work"/{found,fetched}/{shared,static}; do
    in_new_folder "$harness"
done
