#!/usr/bin/env bash
# What the installed libraries cost a program, and the static one in the company of other Rust code.
. .ci/common.sh

programs=$root/c_tests/programs
static=$prefix/lib/libsudoku.a
system=(-lpthread -ldl -lm)
cd "$work"

# is_under BYTES FILE
is_under() {
    local size
    size=$(stat -L -c %s "$2")
    echo "${2##*/} has $size bytes"
    [ "$size" -lt "$1" ] || fail "it must have fewer than $1"
}

is_under 3900000 "$prefix/lib/libsudoku.so"

# Without its features it is smaller, still serves a program written for 1.0, and says what it lacks.
(cd "$root" && quietly cargo rustc --release --locked --lib --no-default-features --crate-type cdylib \
    --target-dir "$work/lean" -- -Cstrip=symbols)
is_under 2900000 lean/release/libsudoku.so
for caller in "$root/abi/1.0/caller.c" "$programs/lean.c"; do
    cc "${strict[@]}" "-I$prefix/include" "$caller" -Llean/release -lsudoku "-Wl,-rpath,$work/lean/release" -o caller
    in_new_folder "$work/caller"
done

# As with 1.0, `cc main.c libsudoku.a` needs no -lm. Cargo's own archive is the harder case: it has
# had no link-time optimisation, and so keeps the whole font parser.
(cd "$root" && optimise_lightly 0 && quietly cargo build --release --locked --target-dir target/readme)
for archive in "$root/target/readme/release/libsudoku.a" "$static"; do
    cc "${strict[@]}" "-I$prefix/include" "$programs/smallest.c" "$archive" -o plain
    in_new_folder "$work/plain"
done

cc "${strict[@]}" "-I$prefix/include" "$programs/smallest.c" "$static" "${system[@]}" -Wl,--gc-sections -o smallest
[ "$(nm smallest | grep -cE ' sudoku_(create|generate_file)$')" = 1 ] || fail "unused functions were kept"
strip smallest
in_new_folder "$work/smallest"
is_under 1600000 smallest

# The harness makes our library panic, and the neighbour panics before and after it.
rust=(rustc --edition 2024 -Dwarnings -O)
"${rust[@]}" --crate-type staticlib "$programs/neighbour.rs" -o plain.a
"${rust[@]}" --crate-type staticlib "$programs/neighbour.rs" -Clto -o lto.a
cc "${strict[@]}" -O1 "-I$prefix/include" -c "$root"/c_tests/*.{c,cpp} "$programs/neighbour.c"
rust_linkers=$(rustc --print target-libdir)/../bin/gcc-ld
for linker in bfd gold lld; do
    for neighbour in plain.a lto.a; do
        link=(c++ "-B$rust_linkers" "-fuse-ld=$linker" ./*.o)
        quietly "${link[@]}" "$static" $neighbour "${system[@]}" -o "$linker-first"
        quietly "${link[@]}" $neighbour "$static" "${system[@]}" -Wl,--gc-sections -o "$linker-last"
    done
done
for harness in bfd-last lld-first; do
    in_new_folder "$work/$harness"
done
is_isolated "$static"

"${rust[@]}" "$programs/host.rs" "-L$prefix/lib" -o host
in_new_folder "$work/host"
