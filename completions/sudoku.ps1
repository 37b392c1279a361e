
using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'sudoku' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $commandElements = $commandAst.CommandElements
    $command = @(
        'sudoku'
        for ($i = 1; $i -lt $commandElements.Count; $i++) {
            $element = $commandElements[$i]
            if ($element -isnot [StringConstantExpressionAst] -or
                $element.StringConstantType -ne [StringConstantType]::BareWord -or
                $element.Value.StartsWith('-') -or
                $element.Value -eq $wordToComplete) {
                break
        }
        $element.Value
    }) -join ';'

    $completions = @(switch ($command) {
        'sudoku' {
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'Write N distinct finished grids')
            [CompletionResult]::new('-s', '-s', [CompletionResultType]::ParameterName, 'Solve the puzzles in FILE; one with no solution is written back as it was')
            [CompletionResult]::new('-n', '-n', [CompletionResultType]::ParameterName, 'Write N puzzles')
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'Print each puzzle''s number of solutions')
            [CompletionResult]::new('--check', '--check', [CompletionResultType]::ParameterName, 'Check that the grids in each FILE are finished, valid and distinct; * and ? match names')
            [CompletionResult]::new('--grade', '--grade', [CompletionResultType]::ParameterName, 'Run each PROGRAM, or the one in each folder, on the course''s cases; it is no sandbox')
            [CompletionResult]::new('--score', '--score', [CompletionResultType]::ParameterName, 'Print each puzzle''s score, from 1.0 to 11.9, those of its opening, and its hardest technique')
            [CompletionResult]::new('--rate', '--rate', [CompletionResultType]::ParameterName, 'Print each puzzle''s level, from 1 to 3, or in another shape its grade; and its hardest technique')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Print each puzzle''s solution, step by step')
            [CompletionResult]::new('--hint', '--hint', [CompletionResultType]::ParameterName, 'Print each puzzle''s next step')
            [CompletionResult]::new('--solutions', '--solutions', [CompletionResultType]::ParameterName, 'Print each puzzle''s solutions')
            [CompletionResult]::new('--convert', '--convert', [CompletionResultType]::ParameterName, 'Print the puzzles in FILE as they were read')
            [CompletionResult]::new('--canonical', '--canonical', [CompletionResultType]::ParameterName, 'Print the least equivalent of each grid or puzzle, as 81 digits')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Add the puzzles in FILE to a book, in PDF; give it once for each section. SHAPE is as in jigsaw or 6,diagonal')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Where to write [default: sudoku.txt for -c, -s and -n; sudoku.svg or sudoku.pdf for a drawing]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Where to write [default: sudoku.txt for -c, -s and -n; sudoku.svg or sudoku.pdf for a drawing]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'The course format, a grid a line, a picture, sheets to print, ISS text, or a link for SudokuPad [default: grid; iss for a puzzle that states its rules; or as -o ends]')
            [CompletionResult]::new('--line-end', '--line-end', [CompletionResultType]::ParameterName, 'What ends a line [default: crlf on Windows, lf elsewhere]')
            [CompletionResult]::new('--blank', '--blank', [CompletionResultType]::ParameterName, 'Write blanks as one of 0 . $ _ * x X ? [default: 0]')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'The most threads to use [default: one a CPU]')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'The seed for --random or -n [default: drawn and printed], or for --grade or -c with --distinct [default: 0]')
            [CompletionResult]::new('--skip', '--skip', [CompletionResultType]::ParameterName, 'Start at grid or puzzle K, counted from 0; for -c and -n')
            [CompletionResult]::new('--distinct', '--distinct', [CompletionResultType]::ParameterName, 'Grids, or puzzles'' solutions, differ by more than this; for -c, -n, --check and --grade')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language of messages, help and explanations; zh is Chinese [default: en]')
            [CompletionResult]::new('--shape', '--shape', [CompletionResultType]::ParameterName, 'A side from 3 to 25 and its boxes, as in 16, 8:4x2 or 7:none [default: 9, or what FILE plainly is]')
            [CompletionResult]::new('--variant', '--variant', [CompletionResultType]::ParameterName, 'Other rules, with commas between; a jigsaw''s regions are a second grid in the file, and those from killer on are for -n')
            [CompletionResult]::new('--symbols', '--symbols', [CompletionResultType]::ParameterName, 'The symbols to write [default: those of FILE, or decimal]')
            [CompletionResult]::new('--effort', '--effort', [CompletionResultType]::ParameterName, 'Give up on a puzzle after N dead ends with no solution')
            [CompletionResult]::new('--title', '--title', [CompletionResultType]::ParameterName, 'The line at the top of each page')
            [CompletionResult]::new('--per-page', '--per-page', [CompletionResultType]::ParameterName, '1, 2, 4, 6, 9 or 12 grids on a page [default: to suit their size]')
            [CompletionResult]::new('--answers-per-page', '--answers-per-page', [CompletionResultType]::ParameterName, 'Small answers, up to K on a page [default: 12 in a book; else as the puzzles]')
            [CompletionResult]::new('--paper', '--paper', [CompletionResultType]::ParameterName, 'a3, a4, a5, a6, b5, letter, legal, or a size such as 6x9in or 148x210mm [default: a4]')
            [CompletionResult]::new('--binding', '--binding', [CompletionResultType]::ParameterName, 'Widen a PDF''s margin at the spine by a length such as 0.25in or 6mm')
            [CompletionResult]::new('--font', '--font', [CompletionResultType]::ParameterName, 'The font for a PDF''s text that is not Western European, or with --embed-fonts for all [default: one of the system''s]')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'The form of FILE [default: recognised]')
            [CompletionResult]::new('--first-digit', '--first-digit', [CompletionResultType]::ParameterName, 'The top-left digit [default: 4]; with --check or --grade, the one required, or id for each student''s own')
            [CompletionResult]::new('--difficulty', '--difficulty', [CompletionResultType]::ParameterName, 'easy, medium, hard, expert or extreme; or for classic 9x9 scores, such as 3.2~3.8')
            [CompletionResult]::new('--needs', '--needs', [CompletionResultType]::ParameterName, 'The hardest step, such as x-wing or naked-pair')
            [CompletionResult]::new('-m', '-m', [CompletionResultType]::ParameterName, '1: singles only; 2: locked candidates, pairs or triples; 3: more')
            [CompletionResult]::new('-r', '-r', [CompletionResultType]::ParameterName, 'Blanks, as LO~HI, LO-HI or one number; alone, it allows several solutions')
            [CompletionResult]::new('--box-blanks', '--box-blanks', [CompletionResultType]::ParameterName, 'At least K blanks in each box')
            [CompletionResult]::new('--symmetry', '--symmetry', [CompletionResultType]::ParameterName, 'The pattern of the clues [default: none]')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'Stop at L solutions [default: 2 for --count, all for --solutions]')
            [CompletionResult]::new('--ceiling', '--ceiling', [CompletionResultType]::ParameterName, 'Stop scoring a puzzle once it is above S')
            [CompletionResult]::new('--depth', '--depth', [CompletionResultType]::ParameterName, 'How much --hint gives away [default: whole]')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'Whose steps --explain and --hint take [default: player; with --json and without --all, explainer for classic 9x9]')
            [CompletionResult]::new('--techniques', '--techniques', [CompletionResultType]::ParameterName, 'The only techniques for --explain and --hint, in order, with commas between')
            [CompletionResult]::new('--against', '--against', [CompletionResultType]::ParameterName, 'Each grid must solve its puzzle in PUZZLES, or with `itself` the one beside it; repeats are allowed')
            [CompletionResult]::new('--expect', '--expect', [CompletionResultType]::ParameterName, 'Require exactly N grids')
            [CompletionResult]::new('--roster', '--roster', [CompletionResultType]::ParameterName, 'Give a row to each line of FILE, which has a student''s number or folder')
            [CompletionResult]::new('--modes', '--modes', [CompletionResultType]::ParameterName, 'The blanks that -m 1, 2 and 3 must give, as in 30~40,41~50,51~55 [default: any]')
            [CompletionResult]::new('--largest', '--largest', [CompletionResultType]::ParameterName, 'Leave out the cases of more than N grids')
            [CompletionResult]::new('--time-limit', '--time-limit', [CompletionResultType]::ParameterName, 'The seconds that each case may take [default: 60, or 600 above 1000 grids]')
            [CompletionResult]::new('--answers', '--answers', [CompletionResultType]::ParameterName, 'After the puzzles, their answers, on pages of their own')
            [CompletionResult]::new('--embed-fonts', '--embed-fonts', [CompletionResultType]::ParameterName, 'Put the outlines of all its text in a PDF, as printers require')
            [CompletionResult]::new('--skip-solutions', '--skip-solutions', [CompletionResultType]::ParameterName, 'Pass over each finished grid that solves the puzzle before or after it')
            [CompletionResult]::new('--random', '--random', [CompletionResultType]::ParameterName, 'Random grids instead of the original sequence')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'Exactly one solution')
            [CompletionResult]::new('--minimal', '--minimal', [CompletionResultType]::ParameterName, 'No clue, or symmetric group of clues, to spare')
            [CompletionResult]::new('--all', '--all', [CompletionResultType]::ParameterName, 'For --hint, every step of the position')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'For --explain and --hint, an object a line; for --check and --grade, a list of the rows')
            [CompletionResult]::new('--course', '--course', [CompletionResultType]::ParameterName, 'Go by the course grader''s rules: only grids in the course format, and a row for each folder')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Require the course format byte for byte, with LF or CRLF; the final newline is optional')
            [CompletionResult]::new('--puzzles', '--puzzles', [CompletionResultType]::ParameterName, 'FILE has puzzles: each must be solvable, unrepeated, and meet any -m, -r, -u and --box-blanks')
            [CompletionResult]::new('--across-files', '--across-files', [CompletionResultType]::ParameterName, 'A grid of an earlier file is a repeat too')
            [CompletionResult]::new('--csv', '--csv', [CompletionResultType]::ParameterName, 'Write a header and rows, for a spreadsheet')
            [CompletionResult]::new('--pair', '--pair', [CompletionResultType]::ParameterName, 'Try the pair project''s -n, -m, -r and -u too')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Print version')
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
