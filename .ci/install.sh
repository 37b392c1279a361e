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
needs_old_glibc "$library" "$sudoku"

# Debian's libgcc_s needs a newer glibc, and conda-forge's does not.
loader=$old/lib64/ld-linux-x86-64.so.2 folders=$old/lib64:$prefix/lib:$tools/conda/lib
on_old_glibc=("--sysroot=$old" "-B$old/usr/lib64" "-Wl,--allow-shlib-undefined,--disable-new-dtags"
    "-Wl,--dynamic-linker=$loader,-rpath,$folders")
for kind in shared:so static:a; do
    in_new_folder "$work/found/${kind%:*}"
    cc "${strict[@]}" "${on_old_glibc[@]}" "-I$prefix/include" c_tests/*.c c_tests/programs/no_cpp.c \
        "$prefix/lib/libsudoku.${kind#*:}" -pthread -ldl -o "$work/old"
    in_new_folder "$work/old"
done
job=("$sudoku" -n 30 --seed 1 -o -)
cmp <("$loader" --library-path "$folders" "${job[@]}") <("${job[@]}")
