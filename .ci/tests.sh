#!/usr/bin/env bash
# The tests; and those that find the built libraries, with clang under Cargo's coming layout of the target folder.
. .ci/common.sh

# The libraries that they link are built apart, and stay optimised. Both runs use the same ones, as long
# as both have these variables.
export RUSTC_BOOTSTRAP=1 CARGO_PROFILE_DEV_DEBUG=0
CC=clang CXX=clang++ cargo test -Zbuild-dir-new-layout --config profile.dev.opt-level=0 --test suite c_api
cargo test --no-fail-fast
