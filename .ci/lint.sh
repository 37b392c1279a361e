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
python3 scripts/licences.py | cmp - LICENSE-THIRD-PARTY || fail "run: python3 scripts/licences.py > LICENSE-THIRD-PARTY"
as_bindings=(--no-cache --config bindings/python/pyproject.toml packaging scripts)
ruff check "${as_bindings[@]}"
ruff format --check "${as_bindings[@]}"
# One at a time, because the two Conan files have the same name.
for script in scripts/*.py packaging/*/*.py packaging/conan/test_package/*.py; do
    mypy --strict --ignore-missing-imports --cache-dir "$work/mypy" "$script"
done
actionlint .github/workflows/*.yml
[ -z "$(man --warnings --local-file docs/sudoku.1 2>&1 >/dev/null)" ] || fail "the man page has warnings"

checkstyle -c examples/java/checkstyle.xml examples/java/Demo.java
javac -Xlint:all -Werror -cp /usr/share/java/jna.jar -d "$work" examples/java/Demo.java
