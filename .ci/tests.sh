#!/usr/bin/env bash
. .ci/common.sh

cargo test
