complete -c sudoku -s c -d 'Write N distinct finished grids' -r
complete -c sudoku -s s -d 'Solve the puzzles in FILE; one with no solution is written back as it was' -r -F
complete -c sudoku -s n -d 'Write N puzzles' -r
complete -c sudoku -l count -d 'Print each puzzle\'s number of solutions' -r -F
complete -c sudoku -l check -d 'Check that the grids in each FILE are finished, valid and distinct; * and ? match names' -r -F
complete -c sudoku -l grade -d 'Run each PROGRAM, or the one in each folder, on the course\'s cases; it is no sandbox' -r -F
complete -c sudoku -l score -d 'Print each puzzle\'s score, from 1.0 to 11.9, those of its opening, and its hardest technique' -r -F
complete -c sudoku -l rate -d 'Print each puzzle\'s level, from 1 to 3, or in another shape its grade; and its hardest technique' -r -F
complete -c sudoku -l explain -d 'Print each puzzle\'s solution, step by step' -r -F
complete -c sudoku -l hint -d 'Print each puzzle\'s next step' -r -F
complete -c sudoku -l solutions -d 'Print each puzzle\'s solutions' -r -F
complete -c sudoku -l convert -d 'Print the puzzles in FILE as they were read' -r -F
complete -c sudoku -l canonical -d 'Print the least equivalent of each grid or puzzle, as 81 digits' -r -F
complete -c sudoku -l section -d 'Add the puzzles in FILE to a book, in PDF; give it once for each section. SHAPE is as in jigsaw or 6,diagonal' -r
complete -c sudoku -s o -l output -d 'Where to write [default: sudoku.txt for -c, -s and -n; sudoku.svg or sudoku.pdf for a drawing]' -r -F
complete -c sudoku -l format -d 'The course format, a grid a line, a picture, sheets to print, ISS text, or a link for SudokuPad [default: grid; iss for a puzzle that states its rules; or as -o ends]' -r -f -a "grid\t''
line\t''
svg\t''
pdf\t''
iss\t''
link\t''"
complete -c sudoku -l line-end -d 'What ends a line [default: crlf on Windows, lf elsewhere]' -r -f -a "lf\t''
crlf\t''"
complete -c sudoku -l blank -d 'Write blanks as one of 0 . $ _ * x X ? [default: 0]' -r
complete -c sudoku -l threads -d 'The most threads to use [default: one a CPU]' -r
complete -c sudoku -l seed -d 'The seed for --random or -n [default: drawn and printed], or for --grade or -c with --distinct [default: 0]' -r
complete -c sudoku -l skip -d 'Start at grid or puzzle K, counted from 0; for -c and -n' -r
complete -c sudoku -l distinct -d 'Grids, or puzzles\' solutions, differ by more than this; for -c, -n, --check and --grade' -r -f -a "renaming\t''
symmetry\t''"
complete -c sudoku -l lang -d 'The language of messages, help and explanations; zh is Chinese [default: en]' -r -f -a "en\t''
zh\t''"
complete -c sudoku -l shape -d 'A side from 3 to 25 and its boxes, as in 16, 8:4x2 or 7:none [default: 9, or what FILE plainly is]' -r
complete -c sudoku -l variant -d 'Other rules, with commas between; a jigsaw\'s regions are a second grid in the file, and those from killer on are for -n' -r -f -a "diagonal\t''
windoku\t''
jigsaw\t''
killer\t''
thermo\t''
arrow\t''
kropki\t''
xv\t''
anti-knight\t''
anti-king\t''"
complete -c sudoku -l symbols -d 'The symbols to write [default: those of FILE, or decimal]' -r -f -a "decimal\t''
hex\t''
1-9a\t''
letters\t''"
complete -c sudoku -l effort -d 'Give up on a puzzle after N dead ends with no solution' -r
complete -c sudoku -l title -d 'The line at the top of each page' -r
complete -c sudoku -l per-page -d '1, 2, 4, 6, 9 or 12 grids on a page [default: to suit their size]' -r
complete -c sudoku -l answers-per-page -d 'Small answers, up to K on a page [default: 12 in a book; else as the puzzles]' -r
complete -c sudoku -l paper -d 'a3, a4, a5, a6, b5, letter, legal, or a size such as 6x9in or 148x210mm [default: a4]' -r
complete -c sudoku -l binding -d 'Widen a PDF\'s margin at the spine by a length such as 0.25in or 6mm' -r
complete -c sudoku -l font -d 'The font for a PDF\'s text that is not Western European, or with --embed-fonts for all [default: one of the system\'s]' -r -F
complete -c sudoku -l from -d 'The form of FILE [default: recognised]' -r -f -a "lines\t''
grids\t''
table\t''
lists\t''
xml\t''
triples\t''"
complete -c sudoku -l first-digit -d 'The top-left digit [default: 4]; with --check or --grade, the one required, or id for each student\'s own' -r
complete -c sudoku -l difficulty -d 'easy, medium, hard, expert or extreme; or for classic 9x9 scores, such as 3.2~3.8' -r
complete -c sudoku -l needs -d 'The hardest step, such as x-wing or naked-pair' -r
complete -c sudoku -s m -d '1: singles only; 2: locked candidates, pairs or triples; 3: more' -r
complete -c sudoku -s r -d 'Blanks, as LO~HI, LO-HI or one number; alone, it allows several solutions' -r
complete -c sudoku -l box-blanks -d 'At least K blanks in each box' -r
complete -c sudoku -l symmetry -d 'The pattern of the clues [default: none]' -r -f -a "none\t''
rotate180\t''
rotate90\t''
mirror\t''
diagonal\t''"
complete -c sudoku -l limit -d 'Stop at L solutions [default: 2 for --count, all for --solutions]' -r
complete -c sudoku -l ceiling -d 'Stop scoring a puzzle once it is above S' -r
complete -c sudoku -l depth -d 'How much --hint gives away [default: whole]' -r -f -a "where\t''
technique\t''
whole\t''"
complete -c sudoku -l style -d 'Whose steps --explain and --hint take [default: player; with --json and without --all, explainer for classic 9x9]' -r -f -a "player\t''
explainer\t''"
complete -c sudoku -l techniques -d 'The only techniques for --explain and --hint, in order, with commas between' -r
complete -c sudoku -l against -d 'Each grid must solve its puzzle in PUZZLES, or with `itself` the one beside it; repeats are allowed' -r -F
complete -c sudoku -l expect -d 'Require exactly N grids' -r
complete -c sudoku -l roster -d 'Give a row to each line of FILE, which has a student\'s number or folder' -r -F
complete -c sudoku -l modes -d 'The blanks that -m 1, 2 and 3 must give, as in 30~40,41~50,51~55 [default: any]' -r
complete -c sudoku -l largest -d 'Leave out the cases of more than N grids' -r
complete -c sudoku -l time-limit -d 'The seconds that each case may take [default: 60, or 600 above 1000 grids]' -r
complete -c sudoku -l answers -d 'After the puzzles, their answers, on pages of their own'
complete -c sudoku -l embed-fonts -d 'Put the outlines of all its text in a PDF, as printers require'
complete -c sudoku -l skip-solutions -d 'Pass over each finished grid that solves the puzzle before or after it'
complete -c sudoku -l random -d 'Random grids instead of the original sequence'
complete -c sudoku -s u -d 'Exactly one solution'
complete -c sudoku -l minimal -d 'No clue, or symmetric group of clues, to spare'
complete -c sudoku -l all -d 'For --hint, every step of the position'
complete -c sudoku -l json -d 'For --explain and --hint, an object a line; for --check and --grade, a list of the rows'
complete -c sudoku -l course -d 'Go by the course grader\'s rules: only grids in the course format, and a row for each folder'
complete -c sudoku -l strict -d 'Require the course format byte for byte, with LF or CRLF; the final newline is optional'
complete -c sudoku -l puzzles -d 'FILE has puzzles: each must be solvable, unrepeated, and meet any -m, -r, -u and --box-blanks'
complete -c sudoku -l across-files -d 'A grid of an earlier file is a repeat too'
complete -c sudoku -l csv -d 'Write a header and rows, for a spreadsheet'
complete -c sudoku -l pair -d 'Try the pair project\'s -n, -m, -r and -u too'
complete -c sudoku -s h -l help -d 'Print help'
complete -c sudoku -s V -l version -d 'Print version'
