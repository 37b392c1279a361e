# shellcheck shell=bash disable=SC2034,SC2154
# Makes Rust able to build for other targets, and runs the harness on them.

cmake_cargo=()

use_targets() {
    flock "$tools" rustup target add "$@" >/dev/null 2>&1 || use_copy_of_rust
}

use_std_source() {
    flock "$tools" rustup component add rust-src >/dev/null 2>&1 || use_copy_of_rust
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
}

# Where rustup can add nothing, a copy of the toolchain builds each std from source.
use_copy_of_rust() {
    local version rust
    version=$(rustc -V | cut -d' ' -f2)
    rust=$tools/rust-$version
    # Two steps may come here at once.
    exec 9<"$tools"
    flock 9
    if [ ! -f "$rust/complete" ]; then
        rm -rf "$rust"
        quietly micromamba create -y -p "$rust" -c conda-forge --no-deps "rust-src=$version"
        cp -a "$(rustc --print sysroot)"/{bin,lib} "$rust/"
        for target in {x86_64,i686}-pc-windows-gnu; do
            mkdir -p "$rust/lib/rustlib/$target/lib"
            for object in rsbegin rsend; do
                RUSTC_BOOTSTRAP=1 quietly "$rust/bin/rustc" --target "$target" --emit=obj -O \
                    -o "$rust/lib/rustlib/$target/lib/$object.o" \
                    "$rust/lib/rustlib/src/rust/library/rtstartup/$object.rs"
            done
        done
        build_musl_unwinder "$rust/lib/rustlib"
        touch "$rust/complete"
    fi
    exec 9<&-
    export PATH=$rust/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
    cmake_cargo=("-DSUDOKU_CARGO=$rust/bin/cargo")
}

# build_musl_unwinder RUSTLIB: rustup's musl target comes with this.
build_musl_unwinder() {
    local source=$1/src/rust/src/llvm-project/libunwind folder=$1/x86_64-unknown-linux-musl/lib/self-contained
    mkdir -p "$folder" "$work/unwinder"
    (cd "$work/unwinder" && quietly musl-gcc -c -O2 -fPIC -funwind-tables -fno-exceptions -fno-rtti \
        -fno-gnu-unique -DNDEBUG -D_LIBUNWIND_IS_NATIVE_ONLY "-I$source/include" \
        "$source"/src/{libunwind.cpp,UnwindLevel1*.c,*.S})
    ar rcs "$folder/libunwind.a" "$work"/unwinder/*.o
}

# cross_harness FOLDER SYSTEM COMPILER_PREFIX CMAKE_OPTION...
cross_harness() {
    build_harness "$1" -DCMAKE_SYSTEM_NAME="$2" -DCMAKE_C_COMPILER="$3-gcc" -DCMAKE_CXX_COMPILER="$3-g++" "${@:4}"
}

build_native_harness() {
    build_harness "$work/native" -DCMAKE_PREFIX_PATH="$prefix"
    fingerprint=$("$work/native/static" fingerprint)
}

# passes PROGRAM RUNNER...: the harness passes, with the same answers as the native one.
passes() {
    echo "${*:2} ${1#"$work/"}"
    in_new_folder "${@:2}" "$1" | tee "$work/printed"
    grep -q ' passed, 0 failed' "$work/printed" || fail "the harness did not finish"
    [ "$("${@:2}" "$1" fingerprint)" = "$fingerprint" ] || fail "its answers differ"
}

prepare_wine() {
    for processor in x86_64 i686; do
        mkdir -p "$work/dlls-$processor"
        "$processor-w64-mingw32-gcc" "${strict[@]}" -shared -Wl,--kill-at .ci/wine-random.c \
            -o "$work/dlls-$processor/bcryptprimitives.dll"
    done
    # Installing 32-bit Wine would upgrade much of the system, so it is only unpacked.
    local unpacked=$tools/wine32
    if [ ! -f "$unpacked/complete" ]; then
        mkdir -p "$unpacked/lists/partial"
        local apt=(apt-get -o APT::Architectures::=i386 -o "Dir::State::Lists=$unpacked/lists" -o "Dir::Cache=$unpacked")
        quietly "${apt[@]}" update
        (cd "$unpacked" && quietly "${apt[@]}" download wine32:i386 libwine:i386)
        for package in "$unpacked"/*.deb; do dpkg -x "$package" "$unpacked"; done
        cp /usr/i686-w64-mingw32/lib/zlib1.dll "$unpacked/usr/lib/i386-linux-gnu/wine/i386-windows/"
        touch "$unpacked/complete"
    fi
    cp /usr/i686-w64-mingw32/lib/zlib1.dll "$work/dlls-i686/"
    # Wine takes its ANSI code page from the locale. This one gives GBK.
    mkdir -p "$work/locales"
    localedef -i zh_CN -f UTF-8 "$work/locales/zh_CN.UTF-8"
}

wine_with() {
    WINEDEBUG=-all LOCPATH=$work/locales LC_ALL=zh_CN.UTF-8 "$@"
}

# after_server SERVER PREFIX: a program that starts while the last one's server is closing is cut off.
after_server() {
    WINEPREFIX=$2 timeout 10 "$1" -w </dev/null || true
}

wine64() {
    after_server wineserver "$tools/wine-prefix-64"
    WINEPREFIX=$tools/wine-prefix-64 WINEPATH=$work/dlls-x86_64 wine_with wine "$@"
}

wine32() {
    local folder=$tools/wine32/usr/lib/wine
    after_server "$folder/wineserver32" "$tools/wine-prefix-32"
    WINEARCH=win32 WINEPREFIX=$tools/wine-prefix-32 WINEPATH=$work/dlls-i686 \
        WINESERVER=$folder/wineserver32 WINELOADER=$folder/wine wine_with "$folder/wine" "$@" \
        2> >(grep -Ev -i 'freetype|truetype|equal to 2.0.5' >&2)
}
