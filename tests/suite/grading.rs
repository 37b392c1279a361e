//! The checks that grade a student's file, and a class.

use std::fs;
use std::path::PathBuf;
use sudoku::{Distinct, ErrorKind, Format, Grid, Language, Location, Options, Table};
use tempfile::TempDir;

const PUZZLE: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn file(folder: &TempDir, name: &str, lines: &[&str]) -> PathBuf {
    let path = folder.path().join(name);
    fs::write(&path, lines.join("\n")).unwrap();
    path
}

fn faults(lines: &[&str], against: Option<&[&str]>, options: Options) -> Vec<String> {
    let folder = TempDir::new().unwrap();
    let against = against.map(|puzzles| file(&folder, "puzzles", puzzles));
    let against = against.as_ref().map(Location::from);
    match sudoku::check_file(&file(&folder, "grids", lines), against, &options) {
        Ok(report) => report.first_faults,
        Err(error) if error.kind() == ErrorKind::Invalid => error.report().first_faults.clone(),
        Err(error) => panic!("{error}"),
    }
}

fn transposed(grid: &str) -> String {
    (0..81).map(|cell| &grid[cell % 9 * 9 + cell / 9..][..1]).collect()
}

fn renamed(grid: &str) -> String {
    grid.replace('1', "x").replace('2', "1").replace('x', "2")
}

#[test]
fn strict_shows_no_lone_byte_of_a_wide_character() {
    let (lines, strict) = (["第一个", SOLUTION], Options::new().strict(true));
    assert_eq!(
        faults(&lines, None, strict),
        [
            "line 1: at column 1 there is a character that is not ASCII; the course format has a digit"
        ]
    );
    assert_eq!(
        faults(&lines, None, strict.language(Language::Chinese)),
        ["第 1 行：第 1 个字符处是汉字、全角符号等非 ASCII 字符；课程格式要求这里是数字"]
    );
}

#[test]
fn grids_are_counted_and_compared() {
    let (grids, any) = ([SOLUTION, &renamed(SOLUTION), &transposed(SOLUTION)], Options::new());
    assert_eq!(faults(&grids, None, any.expect(3)), [""; 0]);
    assert_eq!(faults(&grids, None, any.expect(4)), ["line 3: the file has 3 grids, not 4"]);
    assert_eq!(
        faults(&grids, None, any.distinct(Distinct::Renaming)),
        ["line 2: the grid is the one at line 1, up to renaming digits"]
    );
    assert_eq!(
        faults(&grids, Some(&grids), any.distinct(Distinct::Symmetry)),
        [2, 3].map(|line| format!("line {line}: the grid is equivalent to the one at line 1"))
    );
}

#[test]
fn puzzles_are_held_to_what_was_asked() {
    let (empty, clashing) = (&"0".repeat(81), &PUZZLE.replacen('0', "5", 1));
    let (unsolvable, any) = (&PUZZLE.replacen('0', "1", 1), Options::new().puzzles(true));
    let finds = |puzzles: &[&str], options, expected: &[&str]| {
        assert_eq!(faults(puzzles, None, options), expected);
    };
    finds(&[PUZZLE], any.level(1).blanks(51..=51).box_blanks(4), &[]);
    finds(&[empty, &format!("{}1", &empty[1..]), PUZZLE], any, &[]);
    finds(&[unsolvable], any.level(1), &["line 1: the puzzle has no solution"]);
    let clash = "line 1: the puzzle has no solution: 5 is repeated in row 1 (r1c1, r1c3)";
    finds(&[clashing], any, &[clash]);
    finds(&[empty], any.unique(true), &["line 1: the puzzle has several solutions"]);
    finds(&[empty], any.level(3), &["line 1: the puzzle has several solutions"]);
    finds(&[PUZZLE], any.level(2), &["line 1: the puzzle is of level 1, not 2"]);
    finds(&[PUZZLE], any.blanks(20..=50), &["line 1: the puzzle has 51 blanks, not 20 to 50"]);
    finds(&[PUZZLE], any.box_blanks(5), &["line 1: box 1 has 4 blanks, not 5 or more"]);
    finds(&[PUZZLE, empty, PUZZLE], any, &["line 3: the puzzle repeats the one at line 1"]);
    finds(
        &[PUZZLE, &transposed(&PUZZLE.replacen('0', "4", 1))],
        any.distinct(Distinct::Symmetry),
        &["line 2: the solution is equivalent to that of the puzzle at line 1"],
    );
}

#[test]
fn a_puzzle_that_is_written_back_is_named() {
    let (clashing, unsolvable) = (&PUZZLE.replacen('0', "5", 1), &PUZZLE.replacen('0', "1", 1));
    let puzzles = [clashing, unsolvable, PUZZLE];
    assert_eq!(
        faults(&puzzles, Some(&puzzles), Options::new()),
        [
            "line 1: the puzzle at line 1 has no solution, and is written back as it was",
            "line 2: the puzzle at line 2 has no solution, and is written back as it was",
            "line 3: the grid has 51 blanks",
        ]
    );
}

#[test]
fn repeats_are_found_however_far_apart() {
    let mut grids = vec![Grid::EMPTY; 30_000];
    sudoku::create_grids(&mut grids, &Options::new()).unwrap();
    grids.extend([grids[0], grids[29_999], grids[0]]);
    let text = sudoku::format(&grids, &Options::new().format(Format::Line)).unwrap();
    let repeat =
        |(line, earlier)| format!("line {line}: the grid repeats the one at line {earlier}");
    let expected = [(30_001, 1), (30_002, 30_000), (30_003, 1)].map(repeat);
    assert_eq!(faults(&[&text], None, Options::new()), expected);
}

#[test]
fn every_file_is_a_row_in_the_order_given() {
    let folder = TempDir::new().unwrap();
    let (puzzles, marks) = (file(&folder, "puzzles", &[PUZZLE; 3000]), folder.path().join("marks"));
    let class = [
        (file(&folder, "good", &[SOLUTION; 3000]), "pass, grids: 3000, faults: 0"),
        (file(&folder, "few", &[SOLUTION]), "fail, grids: 1, faults: 1; line 1: 1 grid for 3000"),
        (
            file(&folder, "cut", &[SOLUTION, &SOLUTION[1..]]),
            "malformed, grids: 1, faults: 1; line 2",
        ),
        (file(&folder, "empty", &[]), "malformed, grids: 0, faults: 1; it is empty"),
        (folder.path().join("no/file"), "missing, grids: 0, faults: 1; cannot open"),
        (folder.path().into(), "unreadable, grids: 0, faults: 1; cannot"),
    ];
    let inputs = class.each_ref().map(|(path, _)| Location::from(path)).repeat(10);
    let check = |against: &PathBuf, options: Options| {
        sudoku::check_files(&inputs, Some(against.into()), &marks, Table::Text, &options)
            .unwrap_err()
    };
    assert_eq!(
        check(&puzzles, Options::new().progress(&|_, _| false)).kind(),
        ErrorKind::Cancelled
    );
    // A fault in the puzzles is nobody's in the class.
    assert_eq!(check(&class[2].0, Options::new()).kind(), ErrorKind::Malformed);
    assert!(!marks.exists());
    let error = check(&puzzles, Options::new().threads(4));
    assert_eq!(error.to_string(), "50 of 60 files did not pass");
    assert_eq!((error.report().read, error.report().faults), (30_020, 50));
    let table = fs::read_to_string(&marks).unwrap();
    assert_eq!(table.lines().count(), 60);
    for (row, (path, start)) in table.lines().zip(class.iter().cycle()) {
        assert!(row.starts_with(&format!("{}: {start}", path.display())), "{row}");
    }
}
