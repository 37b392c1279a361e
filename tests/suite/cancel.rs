//! A job hears a cancel in the middle of its work, and not only between pieces of it.

use std::cell::Cell;
use std::fs;
use sudoku::{ErrorKind, Grid, Options, Result};

/// It spends its whole budget of dead ends.
const SLOW: &str =
    "000900000450000062000000000600000005004000100790504000005006270060090300000002050";

/// Runs `job` on one thread, and cancels it once it has reported five times with no headway.
#[track_caller]
fn is_cancelled_midway<T>(job: impl FnOnce(&Options) -> Result<T>) {
    let (last, repeats) = (Cell::new(0), Cell::new(0));
    let progress = |done, _| {
        repeats.set(if last.replace(done) == done { repeats.get() + 1 } else { 0 });
        repeats.get() < 5
    };
    let outcome = job(&Options::new().threads(1).progress(&progress));
    assert_eq!(outcome.err().map(|error| error.kind()), Some(ErrorKind::Cancelled));
    assert_eq!(repeats.get(), 5, "the callback was called after it had refused");
}

#[test]
fn in_hard_puzzles() {
    let slow: Grid = SLOW.parse().unwrap();
    for count in [4, 200] {
        is_cancelled_midway(|options| sudoku::solve_grids(&mut vec![slow; count], options));
    }
}

#[test]
fn in_a_count_with_no_limit() {
    for count in [1, 200] {
        let (puzzles, mut counts) = (vec![Grid::EMPTY; count], vec![0; count]);
        is_cancelled_midway(|options| {
            sudoku::count_grids(&puzzles, u64::MAX, &mut counts, options)
        });
    }
}

#[test]
fn in_generating_rating_reading_and_checking() {
    let folder = tempfile::tempdir().unwrap();
    let [many, list, one, out] =
        ["many", "list", "one", "out"].map(|name| folder.path().join(name));
    let mut puzzles = [Grid::EMPTY; 256];
    is_cancelled_midway(|options| sudoku::generate_grids(&mut puzzles, options));

    sudoku::generate_grids(&mut puzzles, &Options::new().seed(1)).unwrap();
    fs::write(&many, format!("{}\n", puzzles[0]).repeat(20_000)).unwrap();
    fs::write(&list, format!("[{}]", format!("\"{}\",", puzzles[0]).repeat(1000))).unwrap();
    fs::write(&one, puzzles[0].solve().unwrap().to_string()).unwrap();
    is_cancelled_midway(|options| sudoku::rate_file(&many, &out, options));
    is_cancelled_midway(|options| sudoku::convert_file(&list, &out, options));
    is_cancelled_midway(|options| sudoku::check_file(&one, Some((&many).into()), options));
    assert!(!out.exists());
}

#[test]
fn in_nested_chains() {
    // Arto Inkala's puzzle of 2012.
    let text = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
    let puzzle: Grid = text.parse().unwrap();
    is_cancelled_midway(|options| puzzle.score(options));
    is_cancelled_midway(|options| sudoku::score_grids(&[puzzle], options));
    assert_eq!(
        puzzle.score(&Options::new()).unwrap().hardest,
        Some(sudoku::Technique::NestedChains)
    );
}
