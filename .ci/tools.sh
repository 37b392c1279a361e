#!/usr/bin/env bash
# Installs what the other steps need. `cargo test` needs none of it.
. .ci/common.sh

packages=(
    checkstyle clang cmake default-jdk-headless g++ libjna-java locales make man-db pkg-config
    python3-venv qqwing sgt-puzzles shellcheck unzip valgrind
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

mkdir -p "$tools"
cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
command -v micromamba >/dev/null || fail "micromamba is needed, for cargo-c, actionlint and the oldest Rust"
if [ ! -x "$tools/conda/bin/cargo-cinstall" ]; then
    quietly micromamba create -y -p "$tools/conda" -c conda-forge cargo-c actionlint
fi
[ -x "$oldest_rust/bin/cargo" ] ||
    quietly micromamba create -y -p "$oldest_rust" -c conda-forge "rust=${oldest_rust##*-}"
[ -x "$tools/python/bin/pip" ] || quietly python3 -m venv "$tools/python"
quietly "$tools/python/bin/pip" install --upgrade pip build cffi hatchling mypy numpy ruff types-cffi
