# shellcheck shell=bash disable=SC2154
# Runs the programs that call Core.dll, for windows.sh. A TREE is an installed libsudoku.

callers=$root/examples/coursework

# calls_core TREE PROGRAM WINE PAIRS: it prints so many puzzles, each followed by its solution.
calls_core() {
    local folder
    folder=$(mktemp -d -p "$work")
    cp "$1/bin/Core.dll" "$2" "$folder"
    "$3" "$folder/${2##*/}" | tr -d '\r' | tee "$work/printed"
    head -n $(($4 * 2)) "$work/printed" | sed -n '1~2p' >"$folder/puzzles"
    head -n $(($4 * 2)) "$work/printed" | sed -n '2~2p' >"$folder/solutions"
    "$sudoku" --check "$folder/solutions" --against "$folder/puzzles" --expect "$4"
}

# links_core TREE PROGRAM WINE
links_core() {
    calls_core "$@" 1
    grep -qx 'the mode must be 1 to 3, not 4' "$work/printed" || fail "Core.dll's exception was not caught"
}

# msvc_core_dll_works TREE PROCESSOR WINE
msvc_core_dll_works() {
    local target=$2-pc-windows-msvc name renamed=()
    # Wine's winnt.h defines these, which C++ forbids because clang has them built in.
    for name in _Interlocked{CompareExchange128,{And,Decrement,ExchangeAdd,Increment,Or,Xor}64,{Compare,}ExchangePointer}; do
        renamed+=("/D$name=wine$name")
    done
    for name in load link; do
        "$MSVC_KIT/clang-cl" "--target=$target" /W4 /WX /GS- /MD /EHsc /c "/Fo$work/caller.obj" \
            "${renamed[@]}" -- "$callers/${name}_core_dll.cpp"
        "$MSVC_KIT/lld-link" /safeseh:no "/libpath:$MSVC_KIT/$target" "$work/caller.obj" kernel32.lib \
            "$1/lib/Core.lib" "/out:$work/$name-$2.exe"
    done
    calls_core "$1" "$work/load-$2.exe" "$3" 6
    links_core "$1" "$work/link-$2.exe" "$3"
}

# mingw_core_dll_works TREE: it also serves the loader that msvc_core_dll_works built.
mingw_core_dll_works() {
    calls_core "$1" "$work/load-x86_64.exe" wine64 6
    local compile=(x86_64-w64-mingw32-g++ "${strict[@]}" -static)
    "${compile[@]}" "$callers/link_core_dll.cpp" "$1/lib/libCore.dll.a" -o "$work/link-mingw.exe"
    links_core "$1" "$work/link-mingw.exe" wine64
    # The C++ headers, after the real <windows.h>.
    "${compile[@]}" -fsyntax-only "-I$1/include" "$root/c_tests/programs/wrapper.cpp"
}
