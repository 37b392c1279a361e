#!/usr/bin/env bash
# Makes the release archive for Linux, which is the one fully optimised build that later steps use.
# Unpacks it outside the checkout, and builds consumers in every way.
. .ci/common.sh

target=x86_64-unknown-linux-gnu
old=$(sysroot x86_64)
share_dependencies
rm -rf "build/$target"
release $target "-DSYSROOT=$old" -DOPTIONS=-Werror=dev
cp "build/$target/cargo-command/$target/release/sudoku" "$cache/sudoku-with-symbols"
rm -rf "$prefix" build/{,libsudoku-*-}$target
mv "$work/$target" "$prefix"
ls "$prefix"/{include/sudoku_legacy.{h,c,cpp},share/{man/man1/sudoku.1,bash-completion/completions/sudoku}} >/dev/null

library=$prefix/lib/libsudoku.so
readelf -d "$library" | grep 'SONAME.*\[libsudoku\.so\.1\]'
foreign=$(readelf -d "$library" | awk '/NEEDED/ && !/\[(libc|libm|libdl|libpthread|librt|libgcc_s|ld-linux[^.]*)\.so/')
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
build_harness "$work/old" -DCMAKE_PREFIX_PATH="$prefix" -DHARNESS_CPP=OFF -DCMAKE_SYSROOT="$old" \
    -DCMAKE_EXE_LINKER_FLAGS="-B$old/usr/lib64 -Wl,--allow-shlib-undefined"
needs_old_glibc "$library" "$sudoku"
# Debian's libgcc_s needs a newer glibc, and conda-forge's does not.
on_old_glibc=("$old/lib64/ld-linux-x86-64.so.2" --library-path "$old/lib64:$prefix/lib:$tools/conda/lib")
for kind in shared static; do
    in_new_folder "$work/found/$kind"
    in_new_folder "${on_old_glibc[@]}" "$work/old/$kind"
done
cmp <("${on_old_glibc[@]}" "$sudoku" -n 300 --seed 1 -o -) <("$sudoku" -n 300 --seed 1 -o -)
