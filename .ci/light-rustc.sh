#!/usr/bin/env bash
# A RUSTC_WRAPPER for optimise_lightly. The C libraries, the crates of their inner loops and std keep the
# profile's optimisation; all else gets none, even where Cargo.toml asks for it by name.
if [[ $* =~ --crate-name\ (sudoku|fearless_simd|memchr|core|alloc|std|compiler_builtins)\  && $* != *'feature="cli"'* ]]; then
    exec "$@"
fi
exec "$@" -Copt-level=0 -Cdebug-assertions=off
