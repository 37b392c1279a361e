#!/usr/bin/env bash
# The harness under Wine, for MinGW and for Visual Studio's ABI, 64- and 32-bit, DLL and static.
. .ci/common.sh
. .ci/cross-tools.sh
. .ci/msvc/kit.sh
. .ci/core-dll.sh

build_native_harness
use_targets {x86_64,i686}-pc-windows-{gnu,msvc}
share_dependencies
prepare_wine
optimise_lightly 1
with_core_dll="-DOPTIONS=-DSUDOKU_CORE_DLL=ON;${cmake_cargo[*]}"

# harnesses_pass FOLDER WINE
harnesses_pass() {
    for kind in shared static; do
        passes "$1/$kind.exe" "$2"
        grep -q 'code page 936' "$work/printed" || fail "GBK paths were not tried"
        in_new_folder "$2" "$1/${kind}_panic.exe" | grep 'were caught' || fail "a panic was not caught"
    done
}

# command_agrees TREE WINE
command_agrees() {
    local job=(-n 300 -m 2 --seed 1 -o -)
    cmp <("$2" "$1/bin/sudoku.exe" "${job[@]}" | cat) <("$sudoku" "${job[@]}" --line-end crlf)
}

prepare_msvc
msvc_toolchain=$root/.ci/msvc/toolchain.cmake
rm -rf build/*-windows-*
CMAKE_TOOLCHAIN_FILE=$msvc_toolchain release visual-studio "$with_core_dll"

runtime="-DCMAKE_EXE_LINKER_FLAGS=-static-libgcc -static-libstdc++"
# No archive is released for it.
cross_harness "$work/mingw32" Windows i686-w64-mingw32 -DSUDOKU_SOURCE="$root" \
    "${cmake_cargo[@]}" "$runtime" -DCMAKE_C_FLAGS=-DLARGE_FILES
harnesses_pass "$work/mingw32" wine32

release x86_64-pc-windows-gnu "$with_core_dll"
cross_harness "$work/mingw64" Windows x86_64-w64-mingw32 -DCMAKE_PREFIX_PATH="$work/x86_64-pc-windows-gnu" "$runtime"
harnesses_pass "$work/mingw64" wine64
command_agrees "$work/x86_64-pc-windows-gnu" wine64

# These tests run the command, and students' programs, as Windows processes.
while read -r -u 3 test filter; do
    program=$(CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_PROFILE_DEV_DEBUG=0 cargo test --locked --quiet --no-run \
        --target x86_64-pc-windows-gnu --test "$test" --message-format json | grep -oP "\"executable\":\"\K[^\"]*/$test-[^\"]*")
    wine64 "$program" "$filter" </dev/null 2>&1 | cat
done 3<<TESTS
grade
suite marks::
TESTS

# The wheel finds its DLL from any folder.
CARGO_BUILD_TARGET=x86_64-pc-windows-gnu SUDOKU_LIBRARY=$work/x86_64-pc-windows-gnu/bin/sudoku.dll \
    quietly "$tools/python/bin/python" -B -m build --wheel --no-isolation --outdir "$work" bindings/python
quietly "$tools/python/bin/pip" install --target "$work/site" --platform win_amd64 --python-version 3.11 \
    --only-binary :all: "$work"/libsudoku-*-win_amd64.whl
# Python does not look on the PATH for the DLL that this Wine lacks.
cp "$work/dlls-x86_64/bcryptprimitives.dll" "$tools/python-win64/"
PYTHONPATH=Z:$work/site in_new_folder wine64 "$tools/python-win64/python.exe" -c \
    'import libsudoku as s; s.create(2, "\u6570.txt"); print(s.check("\u6570.txt").read)' </dev/null 2>&1 | cat | grep '^2'

for target in {x86_64,i686}-pc-windows-msvc; do
    RUSTFLAGS=-Dwarnings quietly cargo check --locked --tests --target "$target"
done

while read -r -u 3 platform processor wine; do
    tree=$work/visual-studio/$platform
    build_harness "$work/msvc-$platform" -DCMAKE_PREFIX_PATH="$tree" -DHARNESS_CPP=OFF \
        --toolchain "$msvc_toolchain" -DSUDOKU_RUST_TARGET="$processor-pc-windows-msvc"
    harnesses_pass "$work/msvc-$platform" "$wine"
    command_agrees "$tree" "$wine"
    msvc_core_dll_works "$tree" "$processor" "$wine"
done 3<<PLATFORMS
x64 x86_64 wine64
Win32 i686 wine32
PLATFORMS
mingw_core_dll_works "$work/x86_64-pc-windows-gnu"

# The manual names exactly the DLLs that are imported, the Universal C Runtime's as one family.
# Link-time optimisation only drops some.
diff <(llvm-readobj --coff-imports "$work"/visual-studio/*/bin/sudoku.{dll,exe} |
    awk '$1 == "Name:" { print tolower($2) }' | sed -E 's/(api-ms-win-crt-).*/\1*.dll/' | sort -u) \
    <(sed -n '/^| Runtime DLLs/,/^$/p' docs/install.md | grep -oP '[\w*-]+\.dll' | sort) ||
    fail "docs/install.md names other runtime DLLs"
