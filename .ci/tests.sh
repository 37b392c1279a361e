#!/usr/bin/env bash
. .ci/common.sh

cargo test
CC=clang CXX=clang++ cargo test --test c_api
