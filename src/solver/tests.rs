//! Every vector level against plain backtracking, and bounds on the engine's effort.

use super::any::Solver;
use super::batch::Found;
use super::effort;
use super::engine::Engine;
use super::search::BUDGET;
use crate::jobs::options::Options;
use crate::model::batch::Batch;
use crate::model::grid::{ALL_DIGITS, CELLS, Grid, digit_set, units_of};
use crate::model::poll::NEVER;
use crate::model::puzzle::keeps_clues;
use crate::runtime::cpu;
use crate::runtime::rng::Rng;
use fearless_simd::Level;
use std::cell::Cell;

/// Counts solutions up to `limit` with no deduction at all.
fn oracle(grid: &mut Grid, limit: u64) -> u64 {
    let (seen, repeated) = grid.digits_by_unit();
    if repeated != [0; 27] {
        return 0;
    }
    let free =
        |cell: usize| units_of(cell).iter().fold(ALL_DIGITS, |free, &unit| free & !seen[unit]);
    let blanks = (0..CELLS).filter(|&cell| grid.0[cell] == 0);
    let Some(cell) = blanks.min_by_key(|&cell| free(cell).count_ones()) else {
        return 1;
    };
    let mut found = 0;
    for digit in (1..=9).filter(|&digit| free(cell) & digit_set(digit) != 0) {
        if found < limit {
            grid.0[cell] = digit;
            found += oracle(grid, limit - found);
        }
    }
    grid.0[cell] = 0;
    found
}

fn generated(count: usize, options: Options) -> Vec<Grid> {
    let mut puzzles = vec![Grid::EMPTY; count];
    crate::generate_grids(&mut puzzles, &options.seed(1).threads(1)).unwrap();
    puzzles
}

/// Puzzles with one solution and with many, and both kinds again with one cell changed.
fn mixed_puzzles() -> Vec<Grid> {
    let mut puzzles =
        [generated(150, Options::new()), generated(450, Options::new().blanks(0..=56))].concat();
    let rng = &mut Rng::new(1, 0);
    for mut puzzle in puzzles.clone() {
        puzzle.0[rng.below(CELLS)] = 1 + rng.below(9) as u8;
        puzzles.push(puzzle);
    }
    rng.shuffle(&mut puzzles);
    puzzles
}

fn solver(level: Level, budget: u32) -> Solver {
    let mut solver = Solver::default();
    solver.engine = Engine::new(level, budget);
    solver
}

fn batch(puzzles: &[Grid]) -> Batch {
    let mut batch = Batch::default();
    batch.extend(puzzles, 1..=puzzles.len() as u64).unwrap();
    batch
}

fn solve(solver: &mut Solver, puzzles: &[Grid], at_once: usize) -> (Vec<Grid>, Vec<Found>) {
    let (mut grids, mut found) = (Vec::new(), Vec::new());
    for mut batch in puzzles.chunks(at_once).map(batch) {
        found.extend(solver.solve_all(&mut batch, NEVER).unwrap());
        grids.extend(batch.grids);
    }
    (grids, found)
}

#[test]
fn a_limit_on_effort_gives_up_on_the_same_puzzles_in_lanes_as_alone() {
    let puzzles = generated(400, Options::new().level(3).minimal(true));
    let solutions = solve(&mut Solver::default(), &puzzles, usize::MAX).0;
    let (grids, found) = solve(&mut Solver::new(1), &puzzles, 1);
    for kind in [Found::ONE, Found::GivenUp] {
        assert!(found.iter().filter(|&&found| found == kind).count() > 20, "{kind:?}");
    }
    for index in 0..puzzles.len() {
        let expected = if found[index] == Found::ONE { &solutions } else { &puzzles };
        assert_eq!(grids[index], expected[index]);
    }
    for level in cpu::all_levels() {
        let mut solver = solver(level, BUDGET);
        solver.effort = 1;
        assert!(solve(&mut solver, &puzzles, usize::MAX) == (grids.clone(), found.clone()));
    }
}

#[test]
fn every_level_agrees_with_the_oracle_and_with_the_others() {
    const LIMIT: u64 = 20;
    let puzzles = mixed_puzzles();
    let expected: Vec<_> =
        puzzles.iter().map(|puzzle| oracle(&mut puzzle.clone(), LIMIT)).collect();
    for kind in [0, 1, LIMIT] {
        assert!(expected.iter().filter(|&&count| count == kind).count() > 50);
    }
    let (answers, found) = solve(&mut Solver::default(), &puzzles, usize::MAX);
    for (index, (answer, puzzle)) in answers.iter().zip(&puzzles).enumerate() {
        assert_eq!(found[index].has_solution(), expected[index] > 0, "{puzzle}");
        let solves = answer.blanks() == 0 && oracle(&mut answer.clone(), 1) == 1;
        assert!(if found[index].has_solution() {
            solves && keeps_clues(&answer.0, &puzzle.0)
        } else {
            answer == puzzle
        });
    }
    for level in cpu::all_levels() {
        let solver = &mut solver(level, BUDGET);
        // Alone, mostly as stragglers, and in full lanes.
        for at_once in [1, 7, usize::MAX] {
            assert!(solve(solver, &puzzles, at_once).0 == answers, "{level:?}, {at_once} at once");
            let counts =
                list(solver, &puzzles, LIMIT, at_once).into_iter().map(|all| all.len() as u64);
            assert!(counts.eq(expected.iter().copied()), "{level:?}, {at_once} at once");
        }
    }
}

/// Each puzzle's first solutions, in the order found.
fn list(solver: &mut Solver, puzzles: &[Grid], limit: u64, at_once: usize) -> Vec<Vec<Grid>> {
    let mut found = vec![Vec::new(); puzzles.len()];
    for (puzzles, found) in puzzles.chunks(at_once).zip(found.chunks_mut(at_once)) {
        let keep = |_: &mut Batch, index: usize, solution: &[u8], count| {
            found[index].push(Grid(solution.try_into().unwrap()));
            count < limit
        };
        solver.search(&mut batch(puzzles), &|_| None, NEVER, keep).unwrap();
    }
    found
}

#[test]
fn learning_neither_loses_nor_repeats_a_solution() {
    // Hard puzzles less a clue have dead ends between their solutions.
    let mut puzzles = generated(200, Options::new().level(3).minimal(true));
    for puzzle in &mut puzzles[..100] {
        *puzzle.0.iter_mut().find(|cell| **cell != 0).unwrap() = 0;
    }
    for puzzle in &mut puzzles[150..] {
        let free = puzzle.candidates();
        let cell = (0..CELLS).max_by_key(|&cell| free[cell].count_ones()).unwrap();
        puzzle.0[cell] = free[cell].trailing_zeros() as u8 + 1;
    }
    let sorted = |mut lists: Vec<Vec<Grid>>| {
        lists.iter_mut().for_each(|solutions| solutions.sort_unstable());
        lists
    };
    let plain = list(&mut solver(cpu::level(), u32::MAX), &puzzles, u64::MAX, usize::MAX);
    for budget in [0, 2] {
        let learned = list(&mut solver(cpu::level(), budget), &puzzles, u64::MAX, 1);
        assert!(learned != plain, "the order shows that it has learned");
        assert!(sorted(learned.clone()) == sorted(plain.clone()));
        for (level, at_once) in
            cpu::all_levels().into_iter().zip([7, usize::MAX].into_iter().cycle())
        {
            assert!(list(&mut solver(level, budget), &puzzles, u64::MAX, at_once) == learned);
        }
    }
}

#[test]
fn no_hidden_contradiction_takes_the_search_far_past_its_budget() {
    // From the benchmark's hill-climber.
    let slow = [
        "000900000450000062000000000600000005004000100790504000005006270060090300000002050",
        "003000800400080036008000700040060083000001900000000600004050068600002000500000000",
        "000002000000003000300000000000900400910000083000040000030498000100000000200000000",
    ];
    let rng = &mut Rng::new(3, 0);
    for puzzle in slow.map(|text| text.parse::<Grid>().unwrap()) {
        let mut forms = vec![puzzle];
        forms.extend((0..20).map(|_| disguised(&puzzle, rng)));
        // The learning search makes no guess that is counted, but it polls at each restart.
        let polls = Cell::new(0);
        let poll = || {
            polls.set(polls.get() + 1);
            Ok(())
        };
        let count = |form: Grid| {
            Solver::default().count(&(&form).into(), 2, &poll).unwrap();
            assert!(polls.take() <= 12, "{form}");
        };
        let most = forms.iter().map(|&form| effort::of(|| count(form)).0).max().unwrap();
        assert!((u64::from(BUDGET)..3 * u64::from(BUDGET)).contains(&most), "{most} guesses");
    }
}

#[test]
fn both_layouts_do_the_same_work() {
    let puzzles = mixed_puzzles();
    let effort = |at_once| effort::of(|| drop(solve(&mut Solver::default(), &puzzles, at_once)));
    assert_eq!(effort(1), effort(usize::MAX));
}

/// The same puzzle with its digits relabelled, its bands and stacks reordered, perhaps flipped.
fn disguised(puzzle: &Grid, rng: &mut Rng) -> Grid {
    let (mut digits, mut bands, mut stacks) =
        ([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], [0, 3, 6], [0, 3, 6]);
    rng.shuffle(&mut digits[1..]);
    rng.shuffle(&mut bands);
    rng.shuffle(&mut stacks);
    let (down, across) = [(9, 1), (1, 9)][rng.below(2)];
    Grid(std::array::from_fn(|cell| {
        let (row, column) = (bands[cell / 27] + cell / 9 % 3, stacks[cell % 9 / 3] + cell % 3);
        digits[usize::from(puzzle.0[row * down + column * across])]
    }))
}

#[test]
fn no_known_trap_takes_many_guesses() {
    let traps = [
        // From other solvers' bug reports.
        ("11...............................................................................", 0),
        (".........7.6.....6..........7..7...38.......523..9..7..5.7.....3.....7....7..9...", 0),
        (".99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6..", 0),
        ("001000000200000000003000000400000005005000600600000040007103000800000000009020000", 2),
        ("000007004000006003860200000509082000640000080000000700000000042010030000703000009", 1),
        // Peter Norvig's unsolvable puzzle, and his slowest solvable one.
        (".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........", 0),
        (".....6....59.....82....8....45........3........6..3.54...325..6..................", 2),
        (".................................................................................", 2),
    ];
    let rng = &mut Rng::new(3, 0);
    for (trap, solutions) in traps {
        for _ in 0..100 {
            let puzzle = disguised(&trap.parse().unwrap(), rng);
            let (guesses, _) =
                effort::of(|| assert_eq!(puzzle.count_solutions(2).unwrap(), solutions));
            assert!(guesses <= 100, "{guesses} guesses for {puzzle}");
        }
    }
}

/// A weaker rule or a worse guess changes no answer, so only this notices it.
#[test]
fn the_effort_does_not_creep_up() {
    let sets = [
        (generated(2000, Options::new().level(3).minimal(true)), 7600, 22_500),
        (generated(2000, Options::new().blanks(30..=60)), 8800, 12_800),
    ];
    for (puzzles, most_guesses, most_rounds) in sets {
        let (guesses, rounds) =
            effort::of(|| drop(solve(&mut Solver::default(), &puzzles, usize::MAX)));
        assert!(
            guesses <= most_guesses && rounds <= most_rounds,
            "{guesses} guesses, {rounds} rounds"
        );
    }
}
