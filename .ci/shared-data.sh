#!/usr/bin/env bash
# Checks on outside data, if it lies beside the checkout in shared/.
. .ci/common.sh

shared=$root/../shared
if [ ! -f "$shared/samples/INDEX.tsv" ]; then
    echo "no shared data: skipped"
    exit
fi

# The solutions, and the exit status.
solved() {
    "$sudoku" -s "$1" -o - 2>>"$work/messages" || echo "status $?"
}

samples=0
while IFS=$'\t' read -r name must _; do
    sample=$shared/samples/$name
    if [ "$must" = refuse ]; then
        [ "$(solved "$sample")" = "status 1" ] || fail "$name was not refused"
        tail -n 1 "$work/messages" | grep -q "$name: line " || fail "the message for $name names no line"
    else
        diff <(solved "$sample") <(solved "${sample%.*}.expected") || fail "$name was misread"
    fi
    samples=$((samples + 1))
done < <(tail -n +2 "$shared/samples/INDEX.tsv")
echo "$samples samples were read or refused as they must be"

for set in 17-clue coursework hardest-1106 hardest-11plus top1465; do
    puzzles=$shared/puzzles/$set.txt
    "$sudoku" -s "$puzzles" -o - | "$sudoku" --check - --against "$puzzles"
    [ $set = coursework ] || [ "$("$sudoku" --count "$puzzles" | sort -u)" = 1 ] || fail "$set is not unique"
done
[ "$("$sudoku" --count "$shared/puzzles/traps.txt" | grep -cx 0)" -eq 328 ] || fail "traps.txt"
