//! An option has the same effect in every call that takes it, and no other call ignores it in silence.

use std::cell::Cell;
use std::collections::HashSet;
use sudoku::{Difficulty, Distinct, ErrorKind, Grid, Language, Options, Shape, Symmetry, Variant};

const HARD: &str =
    "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

fn generated(shape: &Shape, count: usize, options: Options) -> Vec<Vec<u8>> {
    let mut puzzles = vec![0; count * shape.bytes()];
    shape.generate(&mut puzzles, &options).unwrap();
    puzzles.chunks(shape.bytes()).map(Vec::from).collect()
}

#[test]
fn an_option_that_does_not_apply_gets_a_note_or_is_refused() {
    let (mut grids, options) = ([Grid::EMPTY; 2], Options::new().seed(1).unique(true));
    let note = "Options::seed does not apply to this call without Options::random; \
                Options::unique does not apply to this call";
    let report = sudoku::create_grids(&mut grids, &options).unwrap();
    assert_eq!((&report.notes[..], report.unused_options()), (&[note.into()][..], Some(note)));
    assert!(grids[0].is_solved());

    grids[0] = Grid::EMPTY;
    let error = sudoku::create_grids(&mut grids, &options.refuse_unused(true)).unwrap_err();
    assert_eq!((error.kind(), error.to_string()), (ErrorKind::Argument, note.into()));
    assert_eq!(grids[0], Grid::EMPTY);

    let chinese = sudoku::create_grids(&mut grids, &options.language(Language::Chinese)).unwrap();
    assert!(chinese.notes[0].starts_with("没有 Options::random 时"), "{:?}", chinese.notes);
    let applies = Options::new().seed(1).random(true).threads(1).effort(9).refuse_unused(true);
    assert_eq!(sudoku::create_grids(&mut grids, &applies).unwrap().notes, [""; 0]);
}

#[test]
fn the_notes_on_the_input_come_first() {
    let solution = HARD.parse::<Grid>().unwrap().solve().unwrap();
    let text = format!("{HARD}\n{solution}\n");
    let (_, report) = sudoku::parse_with(text, &Options::new().ceiling(20)).unwrap();
    assert!(report.notes[0].starts_with("line 2"), "{:?}", report.notes);
    assert_eq!(report.notes[1], "Options::ceiling does not apply to this call");
}

#[test]
fn effort_binds_every_call_on_a_classic_puzzle() {
    let (hard, options) = (HARD.parse::<Grid>().unwrap(), Options::new().effort(1));
    let easy = hard.solve().unwrap();
    let mut grids = [hard, easy];
    let errors = [
        hard.score(&options).unwrap_err(),
        sudoku::score_grids(&[hard], &options).unwrap().remove(0).unwrap_err(),
        hard.minimize(&options).unwrap_err(),
        hard.next_step(&hard, None, &options).unwrap_err(),
        sudoku::count_grids(&grids, 2, &mut [0; 2], &options).unwrap_err(),
        sudoku::solve_grids(&mut grids, &options).unwrap_err(),
    ];
    assert!(errors.iter().all(|error| error.kind() == ErrorKind::Effort), "{errors:?}");
    assert_eq!(grids, [hard, easy]);
    assert_eq!((errors[5].report().solved, errors[5].report().given_up), (1, 1));
}

#[test]
fn minimizing_reports_progress_and_can_be_cancelled() {
    let (grid, last) = (HARD.parse::<Grid>().unwrap().solve().unwrap(), Cell::new((0, 0)));
    let progress = |done, total| {
        last.set((done, total));
        true
    };
    assert!(grid.minimize(&Options::new().progress(&progress)).unwrap().blanks() > 50);
    assert_eq!(last.get(), (1, 1));
    let cancelled = grid.minimize(&Options::new().progress(&|_, _| false));
    assert_eq!(cancelled.unwrap_err().kind(), ErrorKind::Cancelled);
}

#[test]
fn one_seed_gives_each_request_its_own_solutions() {
    let any = Options::new();
    let requests = [
        any,
        any.scores(Difficulty::Easy.scores()),
        any.scores(Difficulty::Medium.scores()),
        any.scores(Difficulty::Medium.scores()).symmetry(Symmetry::Rotate180),
        any.level(1),
        any.level(2),
        any.minimal(true),
        any.blanks(30..=30).unique(true),
        any.blanks(30..=31).unique(true),
        any.box_blanks(2),
        any.distinct(Distinct::Renaming),
    ];
    let (shape, mut solutions) = (Shape::default(), HashSet::new());
    for (seed, request) in (0..10).flat_map(|seed| requests.map(|request| (seed, request))) {
        for mut puzzle in generated(&shape, 3, request.seed(seed)) {
            shape.solve(&mut puzzle, &any).unwrap();
            assert!(solutions.insert(puzzle), "{request:?}");
        }
    }
}

#[test]
fn a_run_of_puzzles_can_be_split_anywhere() {
    let any = Options::new().seed(7);
    let shape = |name, variants: &[Variant]| Shape::new(name, variants).unwrap();
    let runs = [
        (Shape::default(), any),
        (Shape::default(), any.scores(Difficulty::Hard.scores())),
        (Shape::default(), any.distinct(Distinct::Symmetry).blanks(20..=60)),
        (shape("4", &[]), any.blanks(1..=1)),
        (shape("6", &[Variant::Jigsaw]), any),
    ];
    for (shape, options) in runs {
        let whole = generated(&shape, 90, options.threads(1));
        assert_eq!(whole.iter().collect::<HashSet<_>>().len(), 90);
        for (skip, count, threads) in [(0, 1, 1), (1, 20, 3), (21, 69, 2), (89, 1, 4)] {
            let part = generated(&shape, count, options.skip(skip as u64).threads(threads));
            assert!(part == whole[skip..][..count], "{options:?} from {skip}");
        }
    }
}

#[test]
fn skipping_classic_puzzles_makes_none_of_them() {
    let mut puzzle = [Grid::EMPTY];
    let far = Options::new().seed(1).skip(500_000_000_000);
    assert_eq!(sudoku::generate_grids(&mut puzzle, &far).unwrap().made, 1);
    assert_eq!(puzzle[0].count_solutions(2).unwrap(), 1);
    let past = sudoku::generate_grids(&mut puzzle, &far.skip(u64::MAX));
    assert_eq!(past.unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn no_part_of_a_run_is_refused_where_the_whole_is_not() {
    // About one attempt in a thousand fits, which is the edge of reach.
    let rare = Options::new().blanks(60..=60).unique(true);
    let made = |count, options: Options| {
        let mut puzzles = vec![Grid::EMPTY; count];
        sudoku::generate_grids(&mut puzzles, &options).ok().map(|_| puzzles)
    };
    let mut wholes = (0..).filter_map(|seed| Some((seed, made(32, rare.seed(seed))?)));
    for (seed, whole) in [wholes.next().unwrap(), wholes.next().unwrap()] {
        assert_eq!(made(16, rare.seed(seed).skip(16)).unwrap(), whole[16..]);
    }
}
