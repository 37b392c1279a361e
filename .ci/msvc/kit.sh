# shellcheck shell=bash disable=SC2154
# Stands in for Visual Studio: clang-cl and lld-link, Wine's headers and MinGW's import libraries.

# imports DLL FUNCTION...: writes an import library to $folder/DLL.imports.
imports() {
    printf '%s\n' "LIBRARY $1.dll" EXPORTS "${@:2}" >"$folder/$1.def"
    llvm-dlltool -k -m "$machine" -d "$folder/$1.def" -l "$folder/$1.imports"
}

prepare_msvc() {
    export MSVC_KIT=$cache/msvc
    export INCLUDE="/usr/include/wine/wine/msvcrt;/usr/include/wine/wine/windows;$root/.ci/msvc/include"
    rm -rf "$MSVC_KIT"
    mkdir "$MSVC_KIT"
    ln -s "$(command -v clang)" "$MSVC_KIT/clang-cl"
    ln -s "$(rustc --print target-libdir)/../bin/rust-lld" "$MSVC_KIT/lld-link"

    local processor target folder machine throw helpers name
    for processor in x86_64 i686; do
        target=$processor-pc-windows-msvc folder=$MSVC_KIT/$target
        mkdir "$folder"
        for name in advapi32 dbghelp kernel32 ntdll ucrt userenv ws2_32; do
            ln -s "/usr/$processor-w64-mingw32/lib/lib$name.a" "$folder/$name.lib"
        done
        echo '!<arch>' >"$folder/oldnames.lib"

        if [ $processor = x86_64 ]; then
            machine=i386:x86-64 throw=_CxxThrowException helpers=(__chkstk)
        else
            machine=i386 throw=_CxxThrowException@8 helpers=(_chkstk _alldiv _allrem _aulldiv _aullrem)
        fi
        imports vcruntime140 $throw __CxxFrameHandler3 __std_terminate mem{chr,cmp,cpy,move,set} str{chr,rchr,str}
        mv "$folder/vcruntime140.imports" "$folder/vcruntime.lib"
        # Visual Studio links the compiler's helpers in; ntdll has the same ones.
        imports ntdll "${helpers[@]}"
        # MinGW leaves these out of its import library, since it has its own.
        imports api-ms-win-crt-math-l1-1-0 {cos,sin,tan}{,f}
        "$MSVC_KIT/clang-cl" "--target=$target" /W4 /WX /GS- /Zl /c .ci/msvc/start.c "/Fo$folder/start.obj"
        "$MSVC_KIT/lld-link" /lib "$folder"/{start.obj,*.imports} "/out:$folder/msvcrt.lib"

        name=CARGO_TARGET_${processor^^}_PC_WINDOWS_MSVC
        export "${name}_LINKER=$MSVC_KIT/lld-link"
        # MinGW's import libraries carry no SafeSEH mark.
        export "${name}_RUSTFLAGS=-Lnative=$folder -Clink-arg=/safeseh:no"
    done
}
