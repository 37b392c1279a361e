# shellcheck shell=bash disable=SC2034,SC2154
# Makes Rust able to build for other targets, and Wine able to run the results.

# Where rustup cannot add the targets, a copy of the toolchain builds their std from source.
use_targets() {
    if rustup target add "$@" >/dev/null 2>&1; then
        return
    fi
    local version rust
    version=$(rustc -V | cut -d' ' -f2)
    rust=$tools/rust-$version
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
        touch "$rust/complete"
    fi
    export PATH=$rust/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
    cmake_cargo=("-DSUDOKU_CARGO=$rust/bin/cargo")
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

wine64() {
    WINEPREFIX=$tools/wine-prefix-64 WINEPATH=$work/dlls-x86_64 wine_with wine "$@"
}

wine32() {
    local folder=$tools/wine32/usr/lib/wine
    WINEARCH=win32 WINEPREFIX=$tools/wine-prefix-32 WINEPATH=$work/dlls-i686 \
        WINESERVER=$folder/wineserver32 WINELOADER=$folder/wine wine_with "$folder/wine" "$@" \
        2> >(grep -Ev -i 'freetype|truetype|equal to 2.0.5' >&2)
}
