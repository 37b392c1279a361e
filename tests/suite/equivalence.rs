//! Canonical forms in bulk, and grids and puzzles that differ by more than looks.

use std::collections::HashSet;
use sudoku::{Distinct, ErrorKind, Grid, Options, Symmetry};

fn created(count: usize, options: Options) -> Vec<Grid> {
    let mut grids = vec![Grid::EMPTY; count];
    assert_eq!(sudoku::create_grids(&mut grids, &options).unwrap().made, count as u64);
    grids
}

fn generated(count: usize, options: Options) -> sudoku::Result<Vec<Grid>> {
    let mut puzzles = vec![Grid::EMPTY; count];
    sudoku::generate_grids(&mut puzzles, &options.seed(1)).map(|_| puzzles)
}

fn up_to_renaming(grids: &[Grid]) -> usize {
    let places = |grid: &Grid| {
        let top = &grid.cells()[..9];
        grid.cells().map(|digit| top.iter().position(|&other| other == digit).unwrap() as u8)
    };
    grids.iter().map(places).collect::<HashSet<_>>().len()
}

fn up_to_symmetry(grids: &[Grid]) -> usize {
    let mut forms = grids.to_vec();
    sudoku::canonical_grids(&mut forms, &Options::new()).unwrap();
    forms.into_iter().collect::<HashSet<_>>().len()
}

#[test]
fn one_grid_a_batch_and_a_file_agree() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("grids.txt");
    let mut grids = generated(3000, Options::new().blanks(0..=81)).unwrap();
    std::fs::write(&path, sudoku::format(&grids, &Options::new()).unwrap()).unwrap();
    let each: Vec<_> = grids.iter().map(|grid| grid.canonical().unwrap()).collect();
    let options = Options::new().threads(3).blank('.');
    sudoku::canonical_grids(&mut grids, &options).unwrap();
    sudoku::canonical_file(&path, &path, &options).unwrap();
    assert_eq!(grids, each);
    let text = std::fs::read_to_string(&path).unwrap();
    assert!(text.lines().eq(each.iter().map(Grid::to_string)));
    let cancelled = sudoku::canonical_file(&path, &path, &options.progress(&|_, _| false));
    assert_eq!(cancelled.unwrap_err().kind(), ErrorKind::Cancelled);
}

#[test]
fn symmetry_replaces_just_the_equivalent_grids() {
    let [renaming, symmetry] = [Distinct::Renaming, Distinct::Symmetry]
        .map(|distinct| created(200_000, Options::new().distinct(distinct).first_digit(7)));
    assert!(renaming.iter().all(|grid| grid.is_solved() && grid.cells()[0] == 7));
    assert_eq!(up_to_renaming(&renaming), 200_000);
    let classes = up_to_symmetry(&renaming);
    assert!(classes < 200_000, "the sample is too small to have equivalent grids");
    assert_eq!(up_to_symmetry(&symmetry), 200_000);
    let replaced = symmetry.iter().zip(&renaming).filter(|(one, other)| one != other);
    assert_eq!(replaced.count(), 200_000 - classes);
}

#[test]
fn distinct_runs_keep_the_promises_of_any_run() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("grids.txt");
    for distinct in [Distinct::Renaming, Distinct::Symmetry] {
        let options = Options::new().distinct(distinct);
        let long = created(7000, options.threads(1));
        assert_eq!(created(7000, options.threads(3).seed(0).random(true)), long);
        assert_eq!(created(3, options), long[..3]);
        assert_eq!(created(0, options), []);
        assert_ne!(created(3, options.seed(1)), long[..3]);
        assert_ne!(created(3, options.random(true)), long[..3]);
        sudoku::create_file(2500, &path, &options.skip(4500)).unwrap();
        assert_eq!(sudoku::parse(std::fs::read(&path).unwrap()).unwrap(), long[4500..]);
        let refused = sudoku::create_file(2_000_000_000, &path, &options).unwrap_err();
        assert_eq!(refused.kind(), ErrorKind::Limit);
    }
    let last = Options::new().distinct(Distinct::Renaming).skip(1_881_169_919);
    assert!(created(1, last)[0].is_solved());
}

#[test]
fn the_solutions_of_distinct_puzzles_differ() {
    let solutions = |options: Options| {
        let mut grids = generated(500, options.blanks(78..=80)).unwrap();
        sudoku::solve_grids(&mut grids, &options).unwrap();
        grids
    };
    assert!(up_to_renaming(&solutions(Options::new())) < 500);
    let options = |distinct| Options::new().distinct(distinct);
    assert_eq!(up_to_renaming(&solutions(options(Distinct::Renaming))), 500);
    assert_eq!(up_to_symmetry(&solutions(options(Distinct::Symmetry))), 500);
    let all_empty = generated(2, options(Distinct::Renaming).blanks(81..=81));
    assert_eq!(all_empty.unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn each_box_has_its_blanks() {
    let any = Options::new();
    for (least, blanks, options) in [
        (2, 18..=18, any),
        (2, 30..=60, any.unique(true)),
        (3, 27..=40, any.level(2)),
        (4, 20..=55, any.symmetry(Symmetry::Rotate90)),
        (6, 0..=81, any.minimal(true)),
        (9, 0..=81, any),
    ] {
        for puzzle in generated(30, options.box_blanks(least).blanks(blanks.clone())).unwrap() {
            let mut boxes = [0; 9];
            for (cell, &digit) in puzzle.cells().iter().enumerate() {
                boxes[cell / 27 * 3 + cell % 9 / 3] += u8::from(digit == 0);
            }
            assert!(boxes.iter().all(|&found| found >= least), "{puzzle}");
            assert!(blanks.contains(&boxes.iter().sum()), "{puzzle}");
        }
    }
    for impossible in [any.box_blanks(8), any.box_blanks(3).blanks(20..=26), any.box_blanks(10)] {
        assert_eq!(generated(1, impossible).unwrap_err().kind(), ErrorKind::Argument);
    }
}
