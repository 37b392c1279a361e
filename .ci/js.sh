#!/usr/bin/env bash
# The JavaScript package: packed, installed elsewhere with no Rust, and played in Chromium.
. .ci/common.sh
. .ci/cross-tools.sh

native_path=$PATH
use_targets wasm32-unknown-unknown
[ -z "${CARGO_UNSTABLE_BUILD_STD:-}" ] || CARGO_UNSTABLE_BUILD_STD=std,panic_abort
cd bindings/js
[ "sudoku $(node -p 'require("./package.json").version')" = "$("$sudoku" --version)" ] || fail "package.json has another version"
quietly npm install --no-audit --no-fund
quietly npm pack --pack-destination "$work"
tar -xOf "$work"/libsudoku-*.tgz package/dist/LICENSE-THIRD-PARTY | cmp - "$root/LICENSE-THIRD-PARTY"
npm run --silent lint

size=$(cat dist/*.{js,wasm} | gzip | wc -c)
echo "gzipped, the module has $size bytes"
[ "$size" -lt 1150000 ] || fail "it must have fewer than 1150000"
llvm-objdump -d dist/sudoku.wasm >"$work/code"
grep -q i16x8 "$work/code" || fail "it has no SIMD"

cp -r test "$work/"
cd "$work"
echo '{ "type": "module" }' >package.json
PATH=$native_path quietly npm install --no-audit --no-fund ./libsudoku-*.tgz playwright-core
"$root/bindings/js/node_modules/.bin/tsc" --noEmit --strict --target es2022 --module nodenext test/types.ts
SUDOKU_COMMAND=$sudoku node --test --test-reporter=spec test/*.test.js
blocks js "$root/README.md" | node --input-type=module
blocks js "$root/docs/puzzle-api.md" | node --input-type=module
