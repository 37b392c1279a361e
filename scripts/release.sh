#!/usr/bin/env bash
# Packs the headers, libraries, command and licences for one Rust target into dist/.
#
#     scripts/release.sh [TARGET [CMAKE_OPTION...]]
#
# The target defaults to this machine's. Windows (MinGW) and Linux targets are cross-built with
# the usual TRIPLE-gcc.
set -euo pipefail
cd "$(dirname "$0")/.."

host=$(rustc -vV | sed -n 's/^host: //p')
target=${1:-$host}
options=("-DSUDOKU_RUST_TARGET=$target" -DCMAKE_INSTALL_LIBDIR=lib "${@:2}")
processor=${target%%-*}
case $target in
    i686-pc-windows-msvc) options+=(-A Win32) ;;
    "$host") ;;
    *-windows-gnu) options+=(-DCMAKE_SYSTEM_NAME=Windows "-DCMAKE_C_COMPILER=$processor-w64-mingw32-gcc") ;;
    *-linux-gnu) options+=(-DCMAKE_SYSTEM_NAME=Linux "-DCMAKE_C_COMPILER=$processor-linux-gnu-gcc") ;;
esac

name=libsudoku-$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)-$target
build=build/$target
cmake -B "$build" "${options[@]}"
cmake --build "$build" --config Release
rm -rf "${build:?}/$name"
cmake --install "$build" --config Release --prefix "$PWD/$build/$name"
cp -R README.md README.zh-CN.md LICENSE-APACHE LICENSE-MIT docs "$build/$name/"

# The licences of the crates that are linked in, and of Rust's own library.
notices=$build/$name/third-party
cargo tree --locked --target "$target" --edges normal,no-proc-macro --prefix none --format '{p}' |
    awk 'NR > 1 { print $1 "-" substr($2, 2) }' | sort -u |
    while read -r crate; do
        mkdir -p "$notices/$crate"
        cp "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$crate"/LICENSE* "$notices/$crate/"
    done
echo "The Rust standard library is linked in under MIT OR Apache-2.0." >"$notices/rust.txt"

mkdir -p dist
case $target in
    *-windows-*) (cd "$build" && cmake -E tar cf "../../dist/$name.zip" --format=zip "$name") ;;
    *) (cd "$build" && cmake -E tar czf "../../dist/$name.tar.gz" "$name") ;;
esac
ls dist/"$name".*
