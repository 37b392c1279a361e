#!/usr/bin/env bash
# A guard on speed that needs no clock: instruction counts, with budgets a quarter above the real ones.
# A lost inline multiplies them. Valgrind has no AVX-512, but that level has the same source.
. .ci/common.sh

grep -qw avx2 /proc/cpuinfo || fail "the budgets are for an x86-64 CPU with AVX2"
# The installed command, before it was stripped.
sudoku=$cache/sudoku-with-symbols
cd "$work"
"$sudoku" -n 20000 -r 30~60 --seed 1 -o easy.txt
"$sudoku" -n 2000 -m 3 --minimal --seed 1 -o hard.txt
"$sudoku" -n 1 -r 81 --seed 1 -o empty.txt

# millions [CALLGRIND_OPTION] -- ARGUMENT...
millions() {
    local only=()
    [ "$1" = -- ] || { only=("$1") && shift; }
    valgrind --tool=callgrind --callgrind-out-file=counts "${only[@]}" \
        "$sudoku" "${@:2}" --threads 1 -o /dev/null 2>/dev/null
    awk '/^totals:/ { printf "%.2f", $2 / 1e6 }' counts
}

over=0
within() {
    local budget=$1 used
    used=$(millions "${@:2}")
    echo "$SUDOKU_SIMD ${*:2}: $used of $budget million instructions"
    awk "BEGIN { exit !($used > 0 && $used <= $budget) }" || over=1
}

while read -r level easy hard lone; do
    export SUDOKU_SIMD=$level
    within "$easy" -- -s easy.txt
    within "$hard" -- -s hard.txt
    within "$lone" -- --count empty.txt --limit 5000
done <<BUDGETS
sse2 238 44 35
sse4.2 218 41 32
avx2 124 25 14
BUDGETS
within 14 -- -c 200000
within 119 -- -c 5000 --random --seed 1
within 145 -- -n 300 -m 3 --minimal --seed 1
"$sudoku" -n 300 -m 3 --minimal --seed 1 -o hard.txt
within 1740 -- --score hard.txt
# The part of reading that no other thread can share.
"$sudoku" -n 100000 -r 30~60 --seed 1 -o easy.txt
within 17 '--toggle-collect=*feed_around*' -- -s easy.txt
within 544 -- -s easy.txt
[ $over -eq 0 ] || fail "a count is over its budget"
