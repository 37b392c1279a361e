//! Every step is sound, and every chain holds link by link.

use super::checker::check;
use crate::logic::board::Board;
use crate::logic::chains::family::{Family, for_size};
use crate::logic::chains::forcing::Search;
use crate::logic::path::{NO_CEILING, Path};
use crate::logic::score::score;
use crate::model::deduction::{Cause, Deduction, Why};
use crate::model::grid::Grid;
use crate::model::poll::NEVER;
use crate::model::technique::Technique;
use crate::{Difficulty, Options, generate_grids};
use std::collections::BTreeSet;

fn left(board: &Board) -> Vec<(usize, u8)> {
    board.marks.among((1 << 81) - 1, 0x1FF).into_iter().map(|one| one.written()).collect()
}

fn assert_sound(board: &Board, step: &Deduction, solution: &Grid) {
    let (left, grid) = (left(board), board.grid);
    assert!(step.technique.can_rate(step.rating), "{grid}: {step:?}");
    let removals = step.removals().iter().map(|gone| (gone, false));
    for (candidate, is_true) in
        removals.chain(step.placement().as_ref().map(|placed| (placed, true)))
    {
        let (cell, digit) = candidate.written();
        assert!(left.contains(&(cell, digit)), "{grid}: {step:?}");
        assert_eq!(solution.0[cell] == digit, is_true, "{grid}: {step:?}");
    }
    if let Why::Chain(_) | Why::Lock(_) = step.why {
        assert_eq!(check(step, &left), Ok(()), "{grid}: {step:?}");
    }
}

/// Returns the techniques that it took.
fn assert_sound_path(puzzle: &Grid) -> Vec<Technique> {
    let (solution, mut used) = (puzzle.solve().unwrap(), Vec::new());
    let mut path = Path::as_far_as_it_goes(Board::new(puzzle), 1, NEVER);
    let visit = |board: &Board, step: &Deduction| {
        assert_sound(board, step, &solution);
        used.push(step.technique);
        Ok(())
    };
    let explained = path.finish(visit).unwrap();
    let (scored, reached) = score(Board::new(puzzle), NO_CEILING, NEVER).unwrap();
    assert_eq!([path.board.grid, reached], [solution; 2]);
    assert!(explained == scored || explained.score > Technique::NestedChains.rating(), "{puzzle}");
    used
}

fn generated(count: usize, options: Options) -> Vec<Grid> {
    let mut puzzles = vec![Grid::EMPTY; count];
    generate_grids(&mut puzzles, &options.seed(1)).unwrap();
    puzzles
}

/// Where a hard puzzle needs its first dynamic chain.
fn hard_position() -> (Board, Grid) {
    let puzzle = generated(1, Options::new().scores(90..=99))[0];
    let mut path = Path::new(Board::new(&puzzle), Technique::DynamicChains.rating(), NEVER);
    path.finish(|_, _| Ok(())).unwrap();
    (path.board, puzzle.solve().unwrap())
}

fn depth(step: &Deduction) -> u8 {
    let links = step.chain().into_iter().flat_map(|chain| chain.branches.iter().flatten());
    let inner = links.map(|link| match &link.cause {
        Cause::Inner(inner) => 1 + depth(&inner.deduction),
        _ => 0,
    });
    inner.max().unwrap_or(0)
}

#[test]
fn every_step_is_sound_and_the_techniques_fire() {
    let mut puzzles = generated(1500, Options::new().minimal(true));
    puzzles.extend(generated(300, Options::new().scores(Difficulty::Extreme.scores())));
    let used: BTreeSet<_> = puzzles.iter().flat_map(assert_sound_path).collect();
    let unused: Vec<_> = Technique::all().filter(|technique| !used.contains(technique)).collect();
    // The quads are met in tests/reasoning.rs, and the last two below.
    use Technique::*;
    let rare = [NakedQuad, Jellyfish, HiddenQuad, DynamicChainsPlus, NestedChains];
    assert!(unused.iter().all(|technique| rare.contains(technique)), "{unused:?}");
}

#[test]
fn chains_hold_at_every_level_of_nesting() {
    let (board, solution) = hard_position();
    for level in 0..=5 {
        let mut search = Search::new(&board.marks, Family::Dynamic(level), NEVER);
        let mut deepest = 0;
        for lead in search.leads(NO_CEILING).unwrap() {
            let step = search.follow(lead).unwrap().unwrap();
            assert_sound(&board, &step, &solution);
            deepest = deepest.max(depth(&step));
        }
        assert!(deepest >= level.min(1), "nothing inside at level {level}");
    }
}

#[test]
fn the_checker_refuses_a_chain_that_lacks_any_link() {
    let (board, _) = hard_position();
    let mut search = Search::new(&board.marks, Family::Dynamic(2), NEVER);
    let leads = search.leads(NO_CEILING).unwrap();
    assert!(leads.len() > 10);
    for lead in leads.into_iter().step_by(5) {
        let step = search.follow(lead).unwrap().unwrap();
        let links = step.chain().unwrap().branches[0].len();
        for missing in (0..links).filter(|_| links > 1) {
            let mut broken = step.clone();
            if let Why::Chain(chain) = &mut broken.why {
                chain.branches[0].remove(missing);
            }
            assert!(check(&broken, &left(&board)).is_err(), "{broken:?}");
        }
        let before_any_clue = left(&Board::new(&Grid::EMPTY));
        assert!(check(&step, &before_any_clue).is_err(), "{step:?}");
    }
}

#[test]
fn size_adds_a_tenth_at_each_threshold() {
    for (tenths, threshold) in (0..).zip([4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192]) {
        assert_eq!([for_size(threshold + 2), for_size(threshold + 3)], [tenths, tenths + 1]);
    }
}

/// For sets that are not in the repository: `SUDOKU_PUZZLES=FILE cargo test --lib -- --ignored sound`.
#[test]
#[ignore = "needs a file of puzzles"]
fn every_step_of_a_file_is_sound() {
    let text = std::fs::read_to_string(std::env::var("SUDOKU_PUZZLES").unwrap()).unwrap();
    let steps: usize =
        crate::parse(&text).unwrap().iter().map(|one| assert_sound_path(one).len()).sum();
    assert!(steps > 0);
    println!("{steps} steps");
}
