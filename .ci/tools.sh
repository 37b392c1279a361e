#!/usr/bin/env bash
# Installs what the other steps need. `cargo test` needs none of it.
. .ci/common.sh

# from_conda FOLDER ARGUMENT...
from_conda() {
    [ ! -f "$1/complete" ] || return 0
    rm -rf "$1"
    quietly micromamba create -y -p "$1" -c conda-forge "${@:2}"
    touch "$1/complete"
}

command -v micromamba >/dev/null || fail "micromamba is needed, for the tools that Debian lacks"
mkdir -p "$tools"
{
    from_conda "$tools/conda" cargo-c actionlint
    from_conda "$oldest_rust" "rust=${oldest_rust##*-}"
    from_conda "$tools/glibc-2.17" sysroot_linux-{64,aarch64}=2.17
    from_conda "$tools/packaging" dotnet-sdk=8 vcpkg
    from_conda "$tools/dotnet-win64" --platform win-64 dotnet-runtime=8
    from_conda "$tools/python-win64" --platform win-64 python=3.11
} &
conda=$!

packages=(
    checkstyle clang cmake default-jdk-headless g++ libjna-java locales make man-db ninja-build pkg-config
    python3-venv qqwing sgt-puzzles shellcheck unzip valgrind zip
    g++-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
    g++-mingw-w64-i686-win32 g++-mingw-w64-x86-64-win32 lib32gcc-s1 libc6-i386 wine wine64
    libwine-dev llvm mono-mcs musl-tools
    chromium fonts-inter-variable fonts-liberation fonts-wqy-microhei librsvg2-bin poppler-utils qpdf
)
command -v npm >/dev/null || packages+=(npm)
if ! dpkg -s "${packages[@]}" >/dev/null 2>&1; then
    quietly apt-get update
    DEBIAN_FRONTEND=noninteractive quietly apt-get -o DPkg::Lock::Timeout=180 install -y \
        --no-install-recommends "${packages[@]}"
fi

cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
[ -x "$tools/python/bin/pip" ] || quietly python3 -m venv "$tools/python"
quietly "$tools/python/bin/pip" install --upgrade pip auditwheel build cffi conan hatchling meson mypy numpy patchelf \
    ruff twine types-cffi
wait $conda
