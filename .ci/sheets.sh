#!/usr/bin/env bash
# Other programs' opinion of our drawings.
. .ci/common.sh

cd "$work"
fonts=/usr/share/fonts/truetype

# reads_back TITLE OPTION...
reads_back() {
    "$sudoku" -n 3 --seed 1 --answers --title "$@" --format pdf
    quietly qpdf --check sudoku.pdf
    [ "$(pdftotext sudoku.pdf - | head -n 1)" = "$1" ] || fail "the title $1 is garbled"
    pdfinfo sudoku.pdf | grep -qF "$1"
    [ -z "$(pdftoppm -r 20 sudoku.pdf page 2>&1)" ] || fail "the sheet $1 does not render cleanly"
    "$sudoku" -n 3 --seed 1 --answers --title "$@" --format svg
    rsvg-convert sudoku.svg -o sheet.png
}

reads_back 'Café (1) \ “€” <&>'
reads_back 'Судоку' --shape 16 --paper letter
reads_back '三年级数独' --lang zh --shape 6 --variant jigsaw,diagonal
reads_back '数独' --font $fonts/wqy/wqy-microhei.ttc --variant windoku --per-page 6

! "$sudoku" -n 1 --format pdf --title 数独 --font $fonts/liberation/LiberationSans-Regular.ttf 2>said || fail "a glyph was lost"
grep 'lacks 数' said

# The last page of a lone puzzle has the rows of its solution.
"$sudoku" -n 1 --seed 1 -o puzzle.txt
"$sudoku" -s puzzle.txt --format pdf
diff <(pdftotext -layout sudoku.pdf - | tr -d ' ' | grep -xE '[1-9]{9}') <("$sudoku" -s puzzle.txt -o - | tr -d ' ')

# Constraints, on grids of two sizes, and their key in each language.
cat >stated.txt <<'END'
.Shape~4x4.Cage~3~R1C1~R1C2.Renban~R3C1~R3C2.Arrow~R2C1~R2C2~R2C3.Sandwich~5~R4
.AntiKnight.Thermo~R1C1~R2C2~R3C3.BlackDot~R5C5~R5C6.Quad~R7C7~1~2.LittleKiller~20~R6C1
END
for pair in 'en Anti-knight' 'zh 无马步'; do
    "$sudoku" --convert stated.txt --format pdf --lang "${pair% *}"
    quietly qpdf --check sudoku.pdf
    [ -z "$(pdftoppm -r 20 sudoku.pdf page 2>&1)" ] || fail "constraints do not render cleanly"
    [[ $(pdftotext sudoku.pdf -) == *"${pair#* }"* ]] || fail "the key lacks ${pair#* }"
done
"$sudoku" --convert stated.txt --format svg
rsvg-convert sudoku.svg -o sheet.png

# A book for a printer: no font is left to the reader, and its text can still be read back.
"$sudoku" -n 5 --seed 1 --shape 6 --variant jigsaw -o jigsaws.txt
"$sudoku" -n 2 --seed 1 --variant killer -o killers.txt
"$sudoku" -n 1 --seed 1 --shape 16 -r 100 -u -o giant.txt
book() {
    "$sudoku" --section Classic puzzle.txt --section Судоку jigsaws.txt 6,jigsaw --section Killers killers.txt \
        --section Giant giant.txt --title Nine --answers --paper 6x9in --binding 0.25in --embed-fonts "$@"
    quietly qpdf --check sudoku.pdf
    [ -z "$(pdftoppm -r 20 sudoku.pdf page 2>&1)" ] || fail "the book does not render cleanly"
    [[ $(pdfinfo sudoku.pdf) == *'432 x 648 pts'* ]] || fail "the book is not 6 by 9 inches"
    [ "$(pdffonts sudoku.pdf | awk 'NR > 2 { print $(NF - 4) }' | sort -u)" = yes ] || fail "a font is not embedded"
    pdftotext sudoku.pdf book.txt
    grep -q Судоку book.txt || fail "a section's title is garbled"
    diff <(grep -oP 'No\. \K\d+' book.txt | sort -n) <(seq 9 | sed p)
}
book
book --font $fonts/inter-vf/Inter.var.ttf
book --font $fonts/wqy/wqy-microhei.ttc
