#!/usr/bin/env bash
# The tests, under Cargo's coming layout of the target folder. The readme step runs them under today's.
. .ci/common.sh

export RUSTC_BOOTSTRAP=1
cargo test -Zbuild-dir-new-layout
CC=clang CXX=clang++ cargo test -Zbuild-dir-new-layout --test c_api
