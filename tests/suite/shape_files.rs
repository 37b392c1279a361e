//! Files of other shapes: what is recognised, what is refused, and that what is written is read back.

use std::fs;
use sudoku::Variant::{Diagonal, Jigsaw, Pencilmarks};
use sudoku::{ErrorKind, Format, Grid, LineEnd, Options, Report, Result, Shape, Symbols};

const FOUR: &str = "0 0 0 3\n0 4 0 0\n0 0 2 0\n2 0 0 0\n";
const FOUR_SOLVED: &str = "1 2 4 3\n3 4 1 2\n4 3 2 1\n2 1 3 4\n";
const MAP: &str = "1 1 1 2\n1 3 2 2\n3 3 4 2\n3 4 4 4\n";
const NINE: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

fn any<'a>() -> Options<'a> {
    Options::new().line_end(LineEnd::Lf).seed(1)
}

/// What a job writes for `text`, and how it ends.
fn through(text: &str, job: impl FnOnce(&str, &str) -> Result<Report>) -> (String, Result<Report>) {
    let folder = tempfile::tempdir().unwrap();
    let [input, output] =
        ["in", "out"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    fs::write(&input, text).unwrap();
    let outcome = job(&input, &output);
    (fs::read_to_string(output).unwrap_or_default(), outcome)
}

fn solved(text: &str, options: Options) -> (String, Result<Report>) {
    through(text, |input, output| sudoku::solve_file(input, output, &options))
}

fn converted(text: &str, options: Options) -> Result<String> {
    let (written, outcome) =
        through(text, |input, output| sudoku::convert_file(input, output, &options));
    outcome.map(|_| written)
}

#[track_caller]
fn is_refused<T: std::fmt::Debug>(outcome: Result<T>, words: &str) {
    let message = outcome.unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

fn checked(grids: &str, puzzles: Option<&str>, options: Options) -> Result<Report> {
    let check = |input: &str, other: &str| {
        fs::write(other, puzzles.unwrap_or_default()).unwrap();
        sudoku::check_file(input, puzzles.map(|_| other.into()), &options)
    };
    through(grids, check).1
}

fn puzzles(shape: &Shape, count: usize) -> Vec<u8> {
    let (mut puzzles, cells) = (vec![0; count * shape.bytes()], shape.side().pow(2) as u16);
    shape.generate(&mut puzzles, &any().many_blanks(0..=cells * 2 / 3)).unwrap();
    puzzles
}

#[test]
fn all_that_is_written_is_read_back() {
    for side in 3..=25 {
        for variants in [&[][..], &[Jigsaw]] {
            let shape = Shape::new(&format!("{side}:none"), variants).unwrap();
            let puzzles = puzzles(&shape, if side < 7 { 40 } else { 2 });
            let symbols =
                [Symbols::Decimal, Symbols::Letters, Symbols::DigitsThenLetters, Symbols::Hex];
            for symbols in symbols.into_iter().take(if side > 9 { 4 } else { 2 }) {
                for (format, blank) in [
                    (Format::Grid, None),
                    (Format::Line, None),
                    (Format::Grid, Some('_')),
                    (Format::Line, Some('*')),
                ] {
                    let options = blank
                        .into_iter()
                        .fold(any().symbols(symbols).format(format), Options::blank);
                    let text = shape.format(&puzzles, &options).unwrap();
                    assert_eq!(shape.parse(&text, &any()).expect(&text).0, puzzles, "{text}");
                }
            }
        }
    }
    let twenty_five = Shape::new("25", &[]).unwrap();
    is_refused(
        twenty_five.format(&[], &any().symbols(Symbols::Hex).blank('0')),
        "one of the symbols",
    );
    is_refused(
        twenty_five.format(&[], &any().symbols(Symbols::Letters).blank('X')),
        "one of the symbols",
    );
    is_refused(sudoku::format(&[], &any().symbols(Symbols::Hex)), "sides above 9");
}

#[test]
fn a_customary_size_needs_no_flag_and_keeps_its_symbols() {
    assert_eq!(solved(FOUR, any()).0, FOUR_SOLVED);
    for name in ["4", "6", "9", "12", "16", "25"] {
        let shape = Shape::new(name, &[]).unwrap();
        let mut grids = puzzles(&shape, 3);
        let symbols =
            [Symbols::Decimal, Symbols::Letters, Symbols::DigitsThenLetters, Symbols::Hex];
        let styles = symbols.into_iter().take(if shape.side() > 9 { 4 } else { 2 });
        let styles: Vec<_> = styles
            .flat_map(|symbols| [Format::Grid, Format::Line].map(|format| (symbols, format)))
            .collect();
        let texts = |grids: &[u8]| {
            Vec::from_iter(styles.iter().map(|&(symbols, format)| {
                shape.format(grids, &any().symbols(symbols).format(format)).unwrap()
            }))
        };
        let before = texts(&grids);
        shape.solve(&mut grids, &any()).unwrap();
        for ((text, expected), &(_, format)) in before.iter().zip(texts(&grids)).zip(&styles) {
            let (written, report) = solved(text, any().format(format));
            assert_eq!((written, report.unwrap().side), (expected.clone(), shape.side()));
            assert_eq!(
                solved(&text.to_lowercase(), any().format(format)).0,
                expected.to_lowercase()
            );
        }
    }
}

#[test]
fn other_forms_are_read_at_any_size() {
    let expected = converted(FOUR, any()).unwrap();
    for text in [
        "[[0,0,0,3],[0,4,0,0],[0,0,2,0],[2,0,0,0]]",
        "4\n...3\n.4..\n..2.\n2...\n",
        ",,,3\n,4,,\n,,2,\n2,,,\n",
        "Puzzle 1\n+-----+-----+\n| . . | . 3 |\n| . 4 | . . |\n+-----+-----+\n| . . | 2 . |\n| 2 . | . . |\n+-----+-----+\n",
    ] {
        assert_eq!(converted(text, any()).unwrap(), expected);
    }
    let nine = converted(&NINE.repeat(3), any().format(Format::Line)).unwrap();
    assert_eq!(nine, format!("{NINE}\n").repeat(3));
    is_refused(converted(&[NINE, &NINE[1..], "5", NINE].concat(), any()), "243 cells");
}

#[test]
fn an_unsettled_size_asks_and_a_failure_names_the_shape() {
    let eight = Shape::new("8:4x2", &[]).unwrap();
    let text = eight.format(&puzzles(&eight, 1), &any()).unwrap();
    is_refused(
        solved(&text, any()).1,
        r#"line 1: this grid is 8x8; say so with Shape::new("8:2x4", &[]) or Shape::new("8:4x2""#,
    );
    is_refused(solved(FOUR, any().shape(&eight)).1, r#"4x4; say so with Shape::new("4""#);
    is_refused(checked(FOUR_SOLVED, None, any()), r#"4x4; say so with Shape::new("4""#);
    is_refused(sudoku::parse(FOUR), "this grid is 4x4");
    is_refused(
        through(FOUR, |input, output| sudoku::score_file(input, output, &any())).1,
        "only for classic 9x9",
    );
    let clashing = FOUR.replacen('0', "4", 1);
    let (written, outcome) = solved(&format!("{FOUR}\n{clashing}"), any());
    assert_eq!(written, format!("{FOUR_SOLVED}\n{clashing}"));
    is_refused(
        outcome,
        "1 of 2 puzzles as the shape 4:2x2; the first is at line 6, where 4 is repeated in box 1 (r1c1, r2c2)",
    );
    assert!(
        solved(&format!("{FOUR}\n{NINE}\n"), any()).1.is_err()
            && solved(&format!("{NINE}\n\n{FOUR}"), any()).1.is_err()
    );
}

#[test]
fn a_zero_is_a_blank_or_a_digit_and_never_the_wrong_one() {
    let shape = Shape::new("16", &[]).unwrap();
    let no_sixteen: Vec<_> = puzzles(&shape, 2).iter().map(|cell| cell % 16).collect();
    let sparse: Vec<_> =
        (0..).zip(no_sixteen).map(|(cell, clue)| clue * u8::from(cell % 16 < 3)).collect();
    let text = shape.format(&sparse, &any().symbols(Symbols::DigitsThenLetters)).unwrap();
    assert_eq!(shape.parse(&text, &any()).unwrap().0, sparse);
    let decimal = shape.format(&puzzles(&shape, 1), &any().blank('_')).unwrap();
    for wide in ["--", "..", "__"] {
        assert_eq!(converted(&decimal.replace('_', wide), any().blank('_')).unwrap(), decimal);
    }
    is_refused(
        converted(". . . 2\n. 3 . .\n. . 1 .\n1 0 . .\n", any()),
        "line 1: the digits seem to count from 0",
    );
    let ten = Shape::new("10:2x5", &[]).unwrap();
    let no_zero = format!("123456789{}", ".".repeat(91));
    assert!(
        ten.parse(&no_zero, &Options::new()).unwrap().1.notes[0].contains("count from 0 or from 1")
    );
    assert!(ten.parse(&no_zero, &Options::new().symbols(Symbols::Hex)).unwrap().1.notes.is_empty());
    let nine = NINE.replace('0', ".").replace('9', "0");
    assert!(solved(&nine, any()).1.unwrap().notes[0].contains("0 was read as a blank"));
}

#[test]
fn a_fault_in_another_size_is_told_as_that_size() {
    let shape = Shape::new("6:3x2", &[]).unwrap();
    let text = shape.format(&puzzles(&shape, 20), &any()).unwrap();
    let report = through(&text, |input, output| sudoku::count_file(input, output, 2, &any())).1;
    assert!(report.unwrap().notes[0].contains("as the shape 6:2x3"));
    let damaged = format!("{}{}", &text[..36], &text[38..]);
    is_refused(converted(&damaged, any()), "a row has 9. Read as 6x6, line 4: a row of 5 cells");
}

#[test]
fn what_could_not_be_read_back_is_not_written() {
    let scattered = [[0; 16], [1, 2, 1, 2, 3, 4, 3, 4, 1, 2, 1, 2, 3, 4, 3, 4]].concat();
    is_refused(Shape::new("4", &[Jigsaw]).unwrap().format(&scattered, &any()), "too scattered");
    let (marked, sets) = (Shape::new("9", &[Pencilmarks]).unwrap(), [3u16.to_ne_bytes(); 81]);
    is_refused(
        marked.format(sets.as_flattened(), &any().symbols(Symbols::Letters)),
        "only in digits",
    );
}

#[test]
fn a_damaged_nine_is_no_other_size() {
    let mut nines = [Grid::EMPTY; 4];
    sudoku::generate_grids(&mut nines, &any().blanks(70..=70)).unwrap();
    // Clues above 4 would give it away.
    let low = nines.map(|grid| {
        Grid::new(grid.cells().map(|digit| if digit > 4 { 0 } else { digit })).unwrap()
    });
    for text in [Format::Grid, Format::Line]
        .map(|format| sudoku::format(&low, &any().format(format)).unwrap())
    {
        let joined = text.replace('\n', "");
        let narrow =
            |width: usize| text.lines().map(|line| format!("{line:.width$}\n")).collect::<String>();
        let starts = (1..text.len().min(330)).flat_map(|length| {
            [text[..length].to_owned(), joined[..length.min(joined.len())].to_owned()]
        });
        for damaged in starts.chain([16, 36].map(narrow)) {
            let side =
                through(&damaged, |input, output| sudoku::convert_file(input, output, &any()))
                    .1
                    .map_or(9, |report| report.side);
            assert_eq!(side, 9, "{damaged}");
        }
    }
    is_refused(
        converted("1000000200030004\n", any()),
        r#"a 9x9 puzzle cut short, or a 4x4 one; for that, give Shape::new("4""#,
    );
}

#[test]
fn a_map_comes_before_or_after_its_puzzle_in_any_symbols() {
    let (shape, puzzle) =
        (Shape::new("4", &[Jigsaw]).unwrap(), "1 0 0 0\n0 0 0 2\n0 0 0 0\n0 0 0 0\n");
    let (options, one) = (any().shape(&shape), format!("{puzzle}\n{MAP}"));
    let two = format!("{one}\n{one}");
    for map in [MAP, "0001\n0211\n2231\n2333\n", "AAAB\nACBB\nCCDB\nCDDD\n", "aaabacbbccdbcddd\n"] {
        for text in [
            format!("{puzzle}\n{map}\n").repeat(2),
            format!("{map}\n{puzzle}\n").repeat(2),
            format!("{map}\n{puzzle}\n{puzzle}"),
        ] {
            assert_eq!(converted(&text, options).unwrap(), two, "{text}");
        }
    }
    is_refused(converted(puzzle, options), "line 1: this jigsaw has no map");
    is_refused(converted(&format!("{puzzle}\n{one}"), options), "line 1: this jigsaw has no map");
    is_refused(
        converted(&format!("{MAP}\n{two}\n{puzzle}\n{puzzle}"), options),
        "line 31: this jigsaw has no map",
    );
    is_refused(
        converted(&format!("{MAP}\n{one}"), options),
        "line 11: this map of regions has no puzzle",
    );
    is_refused(
        converted(&one.replace("3 4 4 4", "4 4 4 4"), options),
        "line 6: region 3 has 3 cells, not 4",
    );
    is_refused(converted(&one.replace("1 0 0 0", "a 0 0 0"), options), "only a map");
    let notes = solved(&one, any()).1.unwrap_err().report().notes.concat();
    assert!(notes.contains("line 6") && notes.contains("Variant::Jigsaw"), "{notes}");
}

#[test]
fn a_check_goes_by_the_shape_that_it_is_told() {
    let (four, diagonal) = (Shape::new("4", &[]).unwrap(), Shape::new("4", &[Diagonal]).unwrap());
    let options = any().shape(&four);
    assert_eq!(checked(FOUR_SOLVED, Some(FOUR), options.strict(true)).unwrap().read, 1);
    is_refused(
        checked(FOUR_SOLVED, None, any().shape(&diagonal)),
        "4 is repeated in diagonal 1 (r2c2, r4c4)",
    );
    is_refused(
        checked(&format!("{FOUR_SOLVED}\n{FOUR_SOLVED}"), None, options),
        "line 6: the grid repeats the one at line 1",
    );
    is_refused(checked(&FOUR_SOLVED.repeat(2), None, options.strict(true).expect(2)), "2 faults");
    is_refused(
        checked(FOUR_SOLVED, Some(&FOUR.replace('3', "1")), options),
        "r1c4 is 3, but the puzzle at line 1 has 1",
    );
    is_refused(checked(FOUR, None, options), "12 blanks");
    assert!(checked(FOUR, None, options.puzzles(true).unique(true)).is_ok());
    is_refused(
        checked(&FOUR.replace('3', "0"), None, options.puzzles(true).unique(true)),
        "several solutions",
    );

    let jigsaw = Shape::new("6", &[Jigsaw]).unwrap();
    let (options, text) =
        (any().shape(&jigsaw), jigsaw.format(&puzzles(&jigsaw, 3), &any()).unwrap());
    let solutions = solved(&text, options).0;
    let without_maps: Vec<_> = solutions.split("\n\n").step_by(2).collect();
    assert!(
        checked(&solutions, None, options).is_ok()
            && checked(&solutions, Some(&text), options).is_ok()
    );
    assert_eq!(checked(&without_maps.join("\n\n"), Some(&text), options).unwrap().read, 3);
}

#[test]
fn pencilmarks_are_read_in_both_forms_among_plain_puzzles() {
    let (puzzle, marked) =
        (NINE.parse::<Grid>().unwrap(), Shape::new("9", &[Pencilmarks]).unwrap());
    let solution = puzzle.solve().unwrap();
    let sets: Vec<_> = (0..81)
        .flat_map(|cell| {
            (puzzle.candidates()[cell] | 1 << (solution.cells()[cell] - 1)).to_ne_bytes()
        })
        .collect();
    let [framed, line] = [Format::Grid, Format::Line]
        .map(|format| marked.format(&sets, &any().format(format)).unwrap());
    assert!(
        framed.lines().nth(1).unwrap().starts_with("| 5 ")
            && line.starts_with("....5......3......12.4.....")
    );
    let (all, in_lines) = (format!("{NINE}\n{framed}\n{line}"), any().format(Format::Line));
    assert_eq!(converted(&all, in_lines).unwrap(), format!("{NINE}\n{line}{line}"));
    assert_eq!(marked.parse(&framed, &any()).unwrap().0, sets);
    assert_eq!(solved(&all, in_lines).0, format!("{solution}\n").repeat(3));
    assert!(
        through(&framed, |input, output| sudoku::explain_file(input, output, &any()))
            .0
            .contains(&framed)
    );

    let without = line.replacen("12.4.....", "12.......", 1);
    let (written, outcome) = solved(&without, in_lines);
    assert!(written == without && outcome.unwrap_err().kind() == ErrorKind::Unsolvable);
    is_refused(
        checked(&solution.to_string(), Some(&without), any()),
        "r1c3 is 4, which the pencilmarks at line 1 rule out",
    );
    is_refused(sudoku::parse(&line), "these are pencilmarks");
    is_refused(
        converted(&line.replacen("....5", "...5.", 1), any()),
        "column 4: 729 cells are pencilmarks, which have a 4",
    );
    is_refused(converted(&line[1..], any()), "728 cells");
    let finished = marked
        .format(&solution.cells().map(|digit| (1u16 << (digit - 1)).to_ne_bytes()).concat(), &any())
        .unwrap();
    let barred: String = finished
        .lines()
        .map(|row| format!("{}|{}|{}\n", &row[..6], &row[6..12], &row[12..]))
        .collect();
    is_refused(converted(&barred.replacen('3', "32", 1), any()), "line 1: a cell is one digit");
}

#[test]
fn a_puzzle_that_is_given_up_on_costs_no_other() {
    let shape = Shape::new("25", &[]).unwrap();
    let text = |blanks| {
        let mut puzzle = vec![0; 625];
        shape.generate(&mut puzzle, &any().many_blanks(blanks..=blanks)).unwrap();
        shape.format(&puzzle, &any()).unwrap()
    };
    let (hard, both, options) =
        (text(370), format!("{}\n{}", text(370), text(9)), any().effort(10));
    let (written, outcome) = solved(&both, options);
    assert_eq!(written, format!("{hard}\n{}", solved(&text(9), any()).0));
    let error = outcome.unwrap_err();
    assert_eq!(
        (error.kind(), error.line(), error.report().given_up, error.report().solved),
        (ErrorKind::Effort, Some(1), 1, 1)
    );
    assert_eq!(
        through(&both, |input, output| sudoku::count_file(input, output, 2, &options)).0,
        "effort spent\n1\n"
    );
}
