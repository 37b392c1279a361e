//! Generated puzzles are what was asked for.

use std::collections::HashSet;
use sudoku::{ErrorKind, Grid, Options, Symmetry};

fn generate(count: usize, options: Options) -> sudoku::Result<Vec<Grid>> {
    let mut puzzles = vec![Grid::EMPTY; count];
    sudoku::generate_grids(&mut puzzles, &options.seed(1)).map(|_| puzzles)
}

fn solutions(puzzle: &Grid) -> u64 {
    puzzle.count_solutions(2).unwrap()
}

/// The cells that a symmetry ties to `cell`, itself included.
fn group(symmetry: Symmetry, cell: usize) -> Vec<usize> {
    let (r, c) = (cell / 9, cell % 9);
    let others = match symmetry {
        Symmetry::Rotate180 => vec![(8 - r, 8 - c)],
        Symmetry::Rotate90 => vec![(c, 8 - r), (8 - r, 8 - c), (8 - c, r)],
        Symmetry::Mirror => vec![(r, 8 - c)],
        Symmetry::Diagonal => vec![(c, r)],
        _ => vec![],
    };
    others.into_iter().map(|(r, c)| r * 9 + c).chain([cell]).collect()
}

const SYMMETRIES: [Symmetry; 5] =
    [Symmetry::None, Symmetry::Rotate180, Symmetry::Rotate90, Symmetry::Mirror, Symmetry::Diagonal];

fn is_symmetric(puzzle: &Grid, symmetry: Symmetry) -> bool {
    let blank = |cell: usize| puzzle.cells()[cell] == 0;
    (0..81).all(|cell| group(symmetry, cell).into_iter().all(|other| blank(other) == blank(cell)))
}

fn is_minimal(puzzle: &Grid, symmetry: Symmetry) -> bool {
    (0..81).filter(|&cell| puzzle.cells()[cell] != 0).all(|clue| {
        let mut cells = *puzzle.cells();
        group(symmetry, clue).into_iter().for_each(|cell| cells[cell] = 0);
        solutions(&Grid::new(cells).unwrap()) == 2
    })
}

#[test]
fn minimal_puzzles_have_nothing_to_spare() {
    for symmetry in SYMMETRIES {
        let options = Options::new().symmetry(symmetry);
        let generated = generate(60, options.minimal(true).blanks(50..=57)).unwrap();
        assert!(generated.iter().all(|puzzle| (50..=57).contains(&puzzle.blanks())));
        let minimized = generated[0].solve().unwrap().minimize(&options).unwrap();
        for puzzle in generated.iter().chain([&minimized]) {
            assert!(solutions(puzzle) == 1 && is_symmetric(puzzle, symmetry), "{puzzle}");
            assert!(is_minimal(puzzle, symmetry), "{symmetry:?} {puzzle}");
        }
    }
}

#[test]
fn levels_blanks_and_symmetries_combine() {
    for (symmetry, level) in SYMMETRIES.into_iter().flat_map(|s| [(s, 1), (s, 2), (s, 3)]) {
        let options = Options::new().symmetry(symmetry).level(level).blanks(36..=50);
        for puzzle in generate(40, options).unwrap() {
            assert_eq!(puzzle.rate().unwrap().level, level, "{puzzle}");
            assert!(
                (36..=50).contains(&puzzle.blanks()) && is_symmetric(&puzzle, symmetry),
                "{puzzle}"
            );
        }
    }
}

#[test]
fn a_range_is_covered_and_is_unique_only_on_request() {
    for unique in [false, true] {
        let puzzles = generate(2000, Options::new().blanks(20..=55).unique(unique)).unwrap();
        assert_eq!(puzzles.iter().map(Grid::blanks).collect::<HashSet<_>>(), (20..=55).collect());
        let expected = if unique { vec![1] } else { vec![1, 2] };
        assert_eq!(
            puzzles.iter().map(solutions).collect::<HashSet<_>>(),
            expected.into_iter().collect()
        );
    }
    let exact = generate(200, Options::new().blanks(55..=55).unique(true)).unwrap();
    assert!(exact.iter().all(|puzzle| puzzle.blanks() == 55 && solutions(puzzle) == 1));
}

#[test]
fn a_seed_fixes_the_run_and_no_solution_comes_twice() {
    let puzzles = generate(3000, Options::new().level(1).threads(1)).unwrap();
    assert!(puzzles == generate(3000, Options::new().level(1).threads(5)).unwrap());
    assert!(puzzles[..3] == generate(3, Options::new().level(1)).unwrap());
    let solutions: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.solve().unwrap()).collect();
    assert_eq!(solutions.len(), 3000);
    assert_eq!(solutions.iter().map(|grid| grid.cells()[0]).collect::<HashSet<_>>().len(), 9);
}

#[test]
fn what_cannot_be_made_is_refused() {
    let options = Options::new();
    let requests = [
        (options.blanks(70..=75).unique(true), ErrorKind::Argument, "the most is 64"),
        (options.blanks(20..=22).level(3), ErrorKind::Argument, "at least 25 blanks"),
        (options.blanks(22..=23).symmetry(Symmetry::Rotate90), ErrorKind::Argument, "in groups"),
        (options.blanks(63..=64).unique(true), ErrorKind::Limit, "out of practical reach"),
        (options.blanks(20..=30).minimal(true), ErrorKind::Limit, "out of practical reach"),
    ];
    for (options, kind, words) in requests {
        let error = generate(1000, options).unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(words), "{error}");
        assert_eq!(error.report().made, 0);
    }
}

#[test]
fn a_level_alone_has_the_blanks_of_its_mode() {
    for (level, blanks) in [(1, 30..=40), (2, 41..=50), (3, 51..=55)] {
        let puzzles = generate(300, Options::new().level(level)).unwrap();
        assert!(puzzles.iter().all(|puzzle| puzzle.rate().unwrap().level == level));
        assert_eq!(
            HashSet::from_iter(puzzles.iter().map(Grid::blanks)),
            blanks.collect::<HashSet<_>>()
        );
    }
}
