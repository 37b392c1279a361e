#!/usr/bin/env bash
# Runs the README's commands in a fresh clone, and the migration page's after them.
. .ci/common.sh

# The blocks of one language in a Markdown file.
blocks() {
    awk -v fence="\`\`\`$1" '$0 == fence { inside = 1; next } /^```/ { inside = 0 } inside' "$2"
}

git clone --quiet "$root" "$work/clone"
cd "$work/clone"
for language in sh c; do
    diff <(blocks $language README.md) <(blocks $language README.zh-CN.md) ||
        fail "the two READMEs show different $language"
done
blocks c README.md >demo.c
# The tests step runs that one.
blocks sh README.md | grep -vx 'cargo test' >readme.sh
quietly bash -euo pipefail readme.sh
target/release/sudoku --check sudoku.txt --strict | grep -x 'grids: 1000000, faults: 0'

for language in sh cpp; do
    diff <(blocks $language docs/migration.md) <(blocks $language docs/migration.zh-CN.md) ||
        fail "the two migration pages show different $language"
done
diff <(grep -o '\.\./examples/[^)]*' docs/migration.md) <(grep -o '\.\./examples/[^)]*' docs/migration.zh-CN.md) ||
    fail "the two migration pages show different programs"
blocks cpp docs/migration.md >main.cpp
blocks sh docs/migration.md >migration.sh
LIBSUDOKU=$PWD bash -euo pipefail migration.sh
