#!/usr/bin/env bash
# An independent solver's opinion of our puzzles.
. .ci/common.sh

# agrees PATTERN OPTION...: qqwing finds one solution, and a difficulty that matches, for all.
agrees() {
    local count
    count=$("$sudoku" -n 500 "${@:2}" --seed 1 --format line --blank . -o - |
        qqwing --solve --count-solutions --stats --csv | grep -cE "^[1-9]{81},1,.*,($1),$" || true)
    echo "${*:2}: $count of 500 are unique and $1"
    [ "$count" -eq 500 ] || fail "qqwing disagrees"
}

agrees '[A-Za-z]+' -r 20~55 -u
agrees '[A-Za-z]+' -r 55 -u --symmetry rotate180
agrees 'Simple|Easy' -m 1
agrees 'Intermediate|Expert' -m 2
agrees Expert -m 3
agrees Expert -m 3 -r 30~45
