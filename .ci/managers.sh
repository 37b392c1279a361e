#!/usr/bin/env bash
# The ways into other people's builds: FetchContent, Conan, vcpkg and Meson. And CMake's choice of target.
. .ci/common.sh

example=$root/packaging/example
share_dependencies
optimise_lightly 0

# links KIND PROGRAM: it has the shared library or the static one, and runs from where it is.
links() {
    local kind=static
    [[ $(readelf -d "$2") != *libsudoku.so.1* ]] || kind=shared
    [ $kind = "$1" ] || fail "$2 has the $kind library"
    runs_demo "$2"
}

# build_example FOLDER CMAKE_OPTION...
build_example() {
    quietly cmake -S "$example" -B "$@"
    quietly cmake --build "$1"
}

# An installed program runs when its build is gone and its tree has moved.
for kind in shared static; do
    build_example "$work/fetched" -Werror=dev -DSUDOKU_GIT="file://$root" -DSUDOKU_COMMIT="$(git rev-parse HEAD)" \
        -DBUILD_SHARED_LIBS="$([ $kind = shared ] && echo ON || echo OFF)"
    quietly cmake --install "$work/fetched" --prefix "$work/first"
    mv "$work/first" "$work/fetched-$kind"
done
is_isolated "$work/fetched/_deps/sudoku-build/libsudoku.a"
rm -rf "$work/fetched"
[ "$(ls "$work/fetched-static")" = bin ] || fail "a static program was installed with more than it needs"
for kind in shared static; do
    links $kind "$work/fetched-$kind/bin/demo"
done

export CONAN_HOME=$work/conan
quietly conan profile detect
for shared in True False; do
    quietly conan create "$root/packaging/conan" --no-remote -o "libsudoku/*:shared=$shared" \
        -c "tools.cmake.cmake_layout:test_folder=$work/conan-$shared"
done
links shared "$(find "$work/conan-True" -name demo -type f)"
links static "$(find "$work/conan-False" -name demo -type f)"

export VCPKG_ROOT=$tools/packaging/share/vcpkg VCPKG_DISABLE_METRICS=1 VCPKG_FORCE_SYSTEM_BINARIES=1
port=packaging/vcpkg/libsudoku
[ "sudoku $(grep -oP '"version": "\K[^"]+' $port/vcpkg.json)" = "$("$sudoku" --version)" ] || fail "$port has another version"
while read -r -u 3 kind triplet; do
    quietly "$tools/packaging/bin/vcpkg" install "libsudoku:$triplet" --overlay-ports=packaging/vcpkg --enforce-port-checks \
        --binarysource=clear "--downloads-root=$work/downloads" "--x-buildtrees-root=$work/vcpkg-build" \
        "--x-install-root=$work/vcpkg-install" "--x-packages-root=$work/vcpkg-packages"
    build_example "$work/$triplet" --toolchain "$VCPKG_ROOT/scripts/buildsystems/vcpkg.cmake" \
        -DVCPKG_INSTALLED_DIR="$work/vcpkg-install" -DVCPKG_TARGET_TRIPLET="$triplet"
    links "$kind" "$work/$triplet/demo"
    [ "$(find "$work/vcpkg-install/$triplet/lib" -name 'libsudoku.a' -o -name libsudoku.so | wc -l)" = 1 ] ||
        fail "BUILD_SHARED_LIBS did not choose one library"
done 3<<TRIPLETS
static x64-linux
shared x64-linux-dynamic
TRIPLETS

while read -r -u 3 kind option; do
    quietly meson setup "$work/meson-$kind" "$example" "$option"
    quietly meson compile -C "$work/meson-$kind"
    links "$kind" "$work/meson-$kind/demo"
done 3<<OPTIONS
shared -Dprefer_static=false
static -Dprefer_static=true
OPTIONS

# configure CLANG_TARGET CMAKE_OPTION...: nothing is linked, so no SDK is needed.
configure() {
    rm -rf "$work/configured"
    cmake -Werror=dev -B "$work/configured" -DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_TARGET="$1" \
        -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY "${@:2}"
}
configure x86_64-w64-mingw32 -DCMAKE_C_FLAGS=-m32 | grep 'building for i686-pc-windows-gnu'
for target in arm64-apple-ios arm64-apple-ios14.0-macabi aarch64-linux-android riscv64-linux-gnu x86_64-linux-gnux32 x86_64-freebsd; do
    refuses 'knows no Rust target' configure $target
done
refuses 'BUILD_SHARED_LIBS is on' configure '' -DCMAKE_C_COMPILER=musl-gcc -DBUILD_SHARED_LIBS=ON
macos=(arm64-apple-macos11 -DCMAKE_SYSTEM_NAME=Darwin -DCMAKE_INSTALL_NAME_TOOL=llvm-install-name-tool --no-warn-unused-cli)
# Set late, because with no SDK CMake's own test of the compiler fails for two.
echo 'set(CMAKE_OSX_ARCHITECTURES arm64 x86_64)' >"$work/universal.cmake"
refuses 'one of CMAKE_OSX_ARCHITECTURES' configure "${macos[@]}" "-DCMAKE_PROJECT_INCLUDE=$work/universal.cmake"
configure "${macos[@]}" -DCMAKE_OSX_DEPLOYMENT_TARGET=12.0 | grep 'building for aarch64-apple-darwin'
grep 'Libs: .*-Wl,-rpath,' "$work/configured/sudoku.pc"
rule=$(grep -h 'cargo rustc' "$work"/configured/CMakeFiles/sudoku_*.dir/build.make)
[[ $rule == *MACOSX_DEPLOYMENT_TARGET=12.0* && $rule != *-Cstrip* ]] || fail "for macOS, cargo is run as: $rule"
