#!/usr/bin/env bash
# Formatters, linters and type checkers; each package in bindings/ has its own step. C is compiled with warnings as errors wherever it is built.
. .ci/common.sh

cargo fmt --check
rustfmt --check --edition 2024 c_tests/programs/*.rs
cargo clippy --locked --all-targets -- -D warnings
cargo clippy --locked --no-default-features -- -D warnings
RUSTDOCFLAGS=-Dwarnings cargo doc --quiet --no-deps
for package in benches/peer fuzz; do
    (cd $package && cargo fmt --check)
done
(cd benches/peer && cargo clippy --quiet --target-dir "$work/peer" -- -D warnings)
(cd fuzz && RUSTFLAGS="--cfg fuzzing" cargo clippy --quiet --target-dir "$work/fuzz" -- -D warnings)

shellcheck --external-sources .ci/run .ci/*.sh .ci/msvc/*.sh
actionlint .github/workflows/*.yml
[ -z "$(man --warnings --local-file docs/sudoku.1 2>&1 >/dev/null)" ] || fail "the man page has warnings"

checkstyle -c examples/java/checkstyle.xml examples/java/Demo.java
javac -Xlint:all -Werror -cp /usr/share/java/jna.jar -d "$work" examples/java/Demo.java
