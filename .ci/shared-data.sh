#!/usr/bin/env bash
# Checks on outside data, if it lies beside the checkout in shared/.
. .ci/common.sh

shared=$root/../shared
if [ ! -f "$shared/samples/INDEX.tsv" ]; then
    echo "no shared data: skipped"
    exit
fi

puzzles_of() {
    "$sudoku" --convert "$@" --format line 2>"$work/said"
}

solutions_of() {
    "$sudoku" -s "$@" --format line -o - 2>/dev/null
}

# For a position with candidates only the digits are listed, so its solution is compared.
is_read() {
    local expected=${1%.*}.expected
    puzzles_of "$@" >"$work/found" || return
    if grep -qE '^.{729}$' "$work/found"; then
        cmp -s <(solutions_of "$@") <(solutions_of "$expected")
    else
        tr . 0 <"$expected" | cmp -s - "$work/found"
    fi
}

is_refused() {
    ! puzzles_of "$1" >/dev/null && grep -q ': line [0-9]' "$work/said"
}

for folder in samples cases reports/cases; do
    files=0
    while IFS=$'\t' read -r name must _; do
        file=$shared/$folder/$name
        case $must in
        read) is_read "$file" ;;
        refuse) is_refused "$file" ;;
        either | "read or refuse") is_read "$file" || is_refused "$file" ;;
        note) puzzles_of "$file" >/dev/null && grep -q -- --skip-solutions "$work/said" && is_read "$file" --skip-solutions ;;
        *) false ;;
        esac || fail "$folder/$name is not handled as \"$must\": $(cat "$work/said")"
        files=$((files + 1))
    done < <(tail -n +2 "$shared/$folder/INDEX.tsv")
    echo "$files $folder were read or refused as they must be"
done

while IFS=$'\t' read -r name shape variant _; do
    file=$shared/$name told=(--shape "$shape") lines=(-)
    case $variant in diagonal | jigsaw) told+=(--variant "$variant") ;; esac
    [ "$variant" != jigsaw ] || lines+=(-)
    diff <(puzzles_of "$file" "${told[@]}" --symbols decimal | paste "${lines[@]}" | tr -d ' ' | tr . 0) \
        <(tr -d ' ' <"${file%.*}.expected" | tr . 0) >/dev/null || fail "$name is misread: $(cat "$work/said")"
    case $shape/$variant in 4:2x2/* | 6:2x3/* | 12:3x4/* | 16:4x4/* | 25:5x5/* | */pencilmarks) solving=() ;; *) solving=("${told[@]}") ;; esac
    "$sudoku" -s "$file" "${solving[@]}" -o - | "$sudoku" --check - --against "$file" "${told[@]}" >/dev/null
done < <(for folder in shapes reports/shapes; do sed "1d; s|^|$folder/|" "$shared/$folder/INDEX.tsv"; done)
echo "every file of another shape was read and solved"

faults=$shared/reports/faults
is_refused "$faults/damaged-tag.xml" || fail "damaged-tag.xml"
[ "$(puzzles_of "$faults/time-under-each-grid.txt" | wc -l)" -eq 3 ] || fail "time-under-each-grid.txt"
puzzles_of "$faults/hex-10x10-without-0.txt" --shape 10:2x5 >/dev/null
grep -q -- '--symbols hex' "$work/said" || fail "hex-10x10-without-0.txt"
is_refused "$shared/reports/cases/samurai-21x21.txt"
! grep -q -- --shape "$work/said" || fail "a samurai is taken for a shape"

for set in 17-clue coursework hardest-1106 hardest-11plus top1465; do
    puzzles=$shared/puzzles/$set.txt
    "$sudoku" -s "$puzzles" -o - | "$sudoku" --check - --against "$puzzles"
    [ $set = coursework ] || [ "$("$sudoku" --count "$puzzles" | sort -u)" = 1 ] || fail "$set is not unique"
done
[ "$("$sudoku" --count "$shared/puzzles/traps.txt" | grep -cx 0)" -eq 328 ] || fail "traps.txt"

variants=$shared/variants
tail -n +2 "$variants/iss.tsv" | cut -f 6 >"$work/stated"
"$sudoku" --count "$work/stated" | diff - <(tail -n +2 "$variants/iss.tsv" | cut -f 3) || fail "counts differ from iss.tsv"
# A solution that breaks no rule is the one that was counted.
for cells in 36 81; do
    awk -F '\t' -v cells=$cells '$3 == 1 && length($4) == cells' "$variants/iss.tsv" >"$work/rows"
    cut -f 6 "$work/rows" >"$work/unique"
    cut -f 4 "$work/rows" | "$sudoku" --check - --against "$work/unique"
done
"$sudoku" --convert "$work/stated" >"$work/written" 2>/dev/null
"$sudoku" --convert "$work/written" 2>/dev/null | cmp - "$work/written"
"$sudoku" --convert "$variants/killer-lines.txt" 2>/dev/null | cmp - <(head -n 42 "$work/written")
solutions_of "$variants/killer-lines.txt" | cmp - <(grep ^tarek "$variants/iss.tsv" | cut -f 4)

solved=0 lacking=
while read -r solution link; do
    if "$sudoku" --convert - --format link <<<"$link" >"$work/link" 2>"$work/said"; then
        "$sudoku" --convert "$work/link" >"$work/iss" 2>/dev/null
        [ "$(solutions_of "$work/iss" | tr -d ' ')" = "$solution" ] || fail "another solution for $link"
        solved=$((solved + 1))
    else
        lacking+=" $(grep -oP 'the rule "\K\w+' "$work/said")" || fail "$(cat "$work/said")"
    fi
done < <(tail -n +2 "$variants/f-puzzles.tsv" | cut -f 3,4)
[ $solved -ge 33 ] || fail "only $solved links were read"
echo "$solved f-puzzles links were solved by way of both formats; the others need$lacking"

for rated in "$shared"/rated/*.tsv; do
    tail -n +2 "$rated" | cut -f 1 | tee -a "$work/rated" >"$work/puzzles"
    "$sudoku" --score "$work/puzzles" | cut -d ' ' -f 1 | diff - <(tail -n +2 "$rated" | cut -f 2-4 | tr '\t' /) ||
        fail "scores differ from $rated"
done
echo "$(wc -l <"$work/rated") scores are Sudoku Explainer's"
awk 'NR % 100 == 2' "$shared/puzzles/hardest-1106.txt" >>"$work/rated"
SUDOKU_PUZZLES=$work/rated cargo test --quiet --lib -- --ignored --nocapture every_step_of_a_file_is_sound | grep ' steps$'
SUDOKU_HODOKU=$shared/hodoku-library.txt quietly cargo test --test suite hodoku -- --ignored
