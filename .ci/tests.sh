#!/usr/bin/env bash
# The tests; the C harness with clang too; and finding the libraries under Cargo's coming layout of the target folder.
. .ci/common.sh

cargo test --no-fail-fast
CC=clang CXX=clang++ cargo test --test suite c_api::
RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT=true CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_TARGET_DIR=$work \
    cargo test --test suite c_api::a_caller_of_each_release
