#!/usr/bin/env bash
# Runs the README's commands in a copy of the tracked files, and the migration page's after them.
. .ci/common.sh

# The files keep their times, so that the linking step can use the same build.
optimise_lightly 0
mkdir -p "$work/clone" target/readme
git ls-files -z | xargs -0 cp -p --parents -t "$work/clone"
cd "$work/clone"
ln -s "$root/target/readme" target
for language in sh c python js; do
    diff <(blocks $language README.md) <(blocks $language README.zh-CN.md) ||
        fail "the two READMEs show different $language"
done
blocks c README.md >demo.c
blocks sh README.md >readme.sh
grep -oP '\x60\Kcargo run [^\x60]+' README.md >>readme.sh
quietly bash -euo pipefail readme.sh
"$sudoku" --check sudoku.txt --strict | grep -x 'grids: 1000000, faults: 0'

for page in install teachers; do
    for language in sh toml; do
        diff <(blocks $language docs/$page.md) <(blocks $language docs/$page.zh-CN.md) ||
            fail "docs/$page.md and its translation show different $language"
    done
done

for language in sh cpp; do
    diff <(blocks $language docs/migration.md) <(blocks $language docs/migration.zh-CN.md) ||
        fail "the two migration pages show different $language"
done
diff <(grep -o '\.\./examples/[^)]*' docs/migration.md) <(grep -o '\.\./examples/[^)]*' docs/migration.zh-CN.md) ||
    fail "the two migration pages show different programs"
blocks cpp docs/migration.md >main.cpp
blocks sh docs/migration.md >migration.sh
LIBSUDOKU=$PWD bash -euo pipefail migration.sh
