//! Every step is true of the solution, and follows from its own reasons, in every shape.

use super::checker::{Checker, Mark};
use crate::logic::board::Board;
use crate::logic::chains::family::{Family, for_size};
use crate::logic::chains::forcing::Search;
use crate::logic::deduction::{Cause, Deduction, Effect, Why};
use crate::logic::geometry::tables::Tables;
use crate::logic::guide::{Guide, Manner, Style};
use crate::logic::orders::PLAYER;
use crate::logic::path::NO_CEILING;
use crate::logic::score::score;
use crate::logic::step::{Depth, Step};
use crate::model::cell_set::CellSet;
use crate::model::poll::NEVER;
use crate::model::puzzle::Puzzle;
use crate::model::symbols::Spelling;
use crate::model::technique::Technique::{self, *};
use crate::solver::any::Solver;
use crate::{Difficulty, Grid, Language, Options, Shape, Variant};
use std::collections::BTreeSet;
use std::sync::LazyLock;

const AS_A_PLAYER: Manner = Manner {
    style: Some(Style::Player),
    techniques: &[],
    wants_all: false,
    spelling: Spelling::DECIMAL,
};
const AS_EXPLAINER: Manner = Manner { style: Some(Style::Explainer), ..AS_A_PLAYER };

/// The techniques that only cages, lines and dots call for.
const OF_RULES: [Technique; 6] =
    [Constraint, CageCombinations, CageLock, InniesOuties, WideInniesOuties, InnieOutieDifference];

fn left(board: &Board) -> Vec<Mark> {
    let open = board.among(board.cells_where(|_| true), !0).into_iter().map(|one| one.written());
    open.chain(board.digits().iter().copied().enumerate().filter(|mark| mark.1 != 0)).collect()
}

fn solution_of(puzzle: &Puzzle) -> Vec<u8> {
    let mut solutions = Vec::new();
    let mut keep_two = |cells: &[u8]| {
        solutions.push(cells.to_vec());
        solutions.len() < 2
    };
    Solver::default().list(puzzle, NEVER, &mut keep_two).unwrap();
    assert_eq!(solutions.len(), 1);
    solutions.remove(0)
}

fn assert_sound(board: &Board, step: &Deduction, solution: &[u8], checker: &Checker) {
    let removals = step.removals().iter().map(|&gone| (gone, false));
    for (candidate, is_true) in removals.chain(step.placement().map(|placed| (placed, true))) {
        let (cell, digit) = candidate.written();
        let is_right = board.has(candidate) && (solution[cell] == digit) == is_true;
        assert!(is_right, "{board:?}: {step:?}");
    }
    assert_eq!(checker.check(step, &left(board)), Ok(()), "{board:?}: {step:?}");
}

/// A few steps of each technique that is quick to try.
fn survey(board: &Board, manner: Manner, solution: &[u8]) -> Vec<Step> {
    let few = |one: Technique| {
        let manner = Manner { techniques: &[one], wants_all: !one.is_a_general_chain(), ..manner };
        let steps = Guide::new(board.clone(), manner, Some(solution), NEVER).steps().unwrap();
        steps.into_iter().take(4)
    };
    Technique::all().filter(|one| !one.is_a_last_resort()).flat_map(few).collect()
}

/// Wherever the easy techniques fail, up to `surveys` times, it checks some steps of every other.
/// Returns the techniques that it has checked.
fn assert_sound_path(puzzle: &Puzzle, manner: Manner, mut surveys: usize) -> Vec<Technique> {
    let solution = solution_of(puzzle);
    let start = Board::of(Tables::of(&puzzle.rules).unwrap(), puzzle);
    let checker = Checker::new(puzzle, &solution, start.geometry.clone());
    let mut used = Vec::new();
    let mut guide = Guide::new(start.clone(), manner, Some(&solution), NEVER);
    while let Some(step) = guide.steps().unwrap().pop() {
        let mut steps = vec![step.clone()];
        if step.technique().unwrap().level() > 1 && surveys > 0 {
            surveys -= 1;
            steps.extend(survey(&step.board, manner, &solution));
        }
        for step in &steps {
            assert_sound(&step.board, step.deduction().unwrap(), &solution, &checker);
            let text = |language| step.text(Depth::Whole, language);
            assert_ne!(text(Language::English), text(Language::Chinese));
            assert!(!step.cells().is_empty(), "{step}");
            used.extend(step.technique());
        }
        let can_rate = step.technique().unwrap().can_rate(step.rating());
        assert!(can_rate || !guide.follows_explainer(), "{step}");
        guide.take(&step);
    }
    assert_eq!(guide.board.digits(), solution);
    if guide.follows_explainer() {
        let explained = guide.score(&start).unwrap().unwrap();
        let (scored, reached) = score(Board::classic(&puzzle.grid()), NO_CEILING, NEVER).unwrap();
        assert_eq!(reached.0[..], solution);
        assert!(explained == scored || explained.score > NestedChains.rating(), "{puzzle:?}");
    }
    used
}

fn generated(count: u64, options: Options) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    crate::jobs::make::generate::generate_into(count, &options.seed(1), &mut |puzzle| {
        puzzles.push(puzzle.clone());
        Ok(())
    })
    .unwrap();
    puzzles
}

fn used_on(puzzles: &[Puzzle], manner: Manner, surveys: usize) -> BTreeSet<Technique> {
    puzzles.iter().flat_map(|puzzle| assert_sound_path(puzzle, manner, surveys)).collect()
}

/// Where a hard puzzle needs its first dynamic chain.
static HARD_POSITION: LazyLock<(Puzzle, Board)> = LazyLock::new(|| {
    let puzzle = generated(1, Options::new().scores(90..=99)).remove(0);
    let solution = solution_of(&puzzle);
    let mut guide =
        Guide::new(Board::of(Tables::classic(), &puzzle), AS_EXPLAINER, Some(&solution), NEVER);
    while let Some(step) =
        guide.steps().unwrap().pop_if(|step| step.rating() <= DynamicChains.rating())
    {
        guide.take(&step);
    }
    (puzzle, guide.board)
});

fn depth(step: &Deduction) -> u8 {
    let Why::Chain(chain) = &step.why else { return 0 };
    let inner = chain.branches.iter().flatten().map(|link| match &link.cause {
        Cause::Inner(inner) => 1 + depth(&inner.deduction),
        _ => 0,
    });
    inner.max().unwrap_or(0)
}

#[test]
fn every_step_is_sound_and_the_techniques_fire() {
    let mut puzzles = generated(1500, Options::new().minimal(true));
    puzzles.extend(generated(300, Options::new().scores(Difficulty::Extreme.scores())));
    let used = used_on(&puzzles, AS_EXPLAINER, 0);
    // The quads are met in tests/suite/reasoning.rs, and the last two below.
    let rare = [NakedQuad, Jellyfish, HiddenQuad, DynamicChainsPlus, NestedChains];
    let unused =
        Vec::from_iter(Technique::all().filter(|one| one.is_on_the_scale() && !used.contains(one)));
    assert!(unused.iter().all(|technique| rare.contains(technique)), "{unused:?}");
}

#[test]
fn a_players_steps_are_sound_and_the_patterns_fire() {
    let mut puzzles = generated(60, Options::new().scores(66..=89));
    puzzles.extend(generated(1, Options::new().needs(AvoidableRectangle)));
    let used = used_on(&puzzles, AS_A_PLAYER, 6);
    let is_due = |one: &Technique| {
        !one.is_on_the_scale() && !one.is_a_last_resort() && !OF_RULES.contains(one)
    };
    let unused = Vec::from_iter(Technique::all().filter(|one| is_due(one) && !used.contains(one)));
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn steps_are_sound_in_every_shape() {
    use Variant::*;
    let shapes: [(&str, &[Variant], u64); 16] = [
        ("4", &[], 4),
        ("6", &[], 20),
        ("6", &[Diagonal], 10),
        ("7:none", &[], 4),
        ("7", &[Jigsaw], 4),
        ("8:4x2", &[], 4),
        ("9", &[Diagonal], 4),
        ("9", &[Windoku], 4),
        ("9", &[Jigsaw], 4),
        ("12", &[], 1),
        ("6", &[Killer], 10),
        ("9", &[Killer], 4),
        ("6", &[Thermo, Arrow], 6),
        ("6", &[Xv], 6),
        ("6", &[Kropki], 3),
        ("9", &[AntiKnight], 2),
    ];
    let mut used = BTreeSet::new();
    for (name, variants, count) in shapes {
        let shape = Shape::new(name, variants).unwrap();
        let puzzles = generated(count, Options::new().shape(&shape).minimal(true));
        used.extend(used_on(&puzzles, AS_A_PLAYER, 3));
    }
    let largest = Shape::new("16", &[]).unwrap();
    let hard = generated(1, Options::new().shape(&largest).scores(Difficulty::Hard.scores()));
    used_on(&hard, AS_A_PLAYER, 1);
    let mut due = OF_RULES.iter().chain(&[SharedPeer, UniqueRectangle, Aic]);
    assert!(due.all(|one| used.contains(one)), "{used:?}");
}

#[test]
fn the_players_order_goes_grade_by_grade_and_lacks_only_what_people_do_not_look_for() {
    assert!(PLAYER.is_sorted_by_key(|technique| technique.grade()));
    let lacking = Vec::from_iter(Technique::all().filter(|one| !PLAYER.contains(one)));
    assert_eq!(
        lacking,
        [DirectPointing, DirectHiddenPair, DirectHiddenTriple, AlignedPair, AlignedTriple]
    );
}

#[test]
fn chains_hold_at_every_level_of_nesting() {
    let (puzzle, board) = HARD_POSITION.clone();
    let solution = solution_of(&puzzle);
    let checker = Checker::new(&puzzle, &solution, Tables::classic());
    for level in 0..=5 {
        let mut search = Search::new(&board, Family::Dynamic(level), NEVER);
        let mut deepest = 0;
        for lead in search.leads(NO_CEILING, !0).unwrap() {
            let step = search.follow(lead).unwrap().unwrap();
            assert_sound(&board, &step, &solution, &checker);
            deepest = deepest.max(depth(&step));
        }
        assert!(deepest >= level.min(1), "nothing inside at level {level}");
    }
}

#[test]
fn the_checker_refuses_a_chain_that_lacks_any_link() {
    let (puzzle, board) = HARD_POSITION.clone();
    let checker = Checker::new(&puzzle, &[0; 81], Tables::classic());
    let mut search = Search::new(&board, Family::Dynamic(2), NEVER);
    let leads = search.leads(NO_CEILING, !0).unwrap();
    assert!(leads.len() > 10);
    for lead in leads.into_iter().step_by(5) {
        let step = search.follow(lead).unwrap().unwrap();
        let Why::Chain(chain) = &step.why else { panic!("{step:?}") };
        for missing in (0..chain.branches[0].len()).filter(|_| chain.branches[0].len() > 1) {
            let mut chain = chain.clone();
            chain.branches[0].remove(missing);
            let broken = Deduction { why: Why::Chain(chain), ..step.clone() };
            assert!(checker.check(&broken, &left(&board)).is_err(), "{broken:?}");
        }
        let before_any_clue = left(&Board::new(Tables::classic(), &Grid::EMPTY.0));
        assert!(checker.check(&step, &before_any_clue).is_err(), "{step:?}");
    }
}

#[test]
fn the_checker_refuses_a_pattern_that_removes_a_true_candidate() {
    let killer = Shape::new("9", &[Variant::Killer]).unwrap();
    let mut puzzles = generated(8, Options::new().scores(66..=79));
    puzzles.extend(generated(1, Options::new().shape(&killer)));
    for puzzle in puzzles {
        let (solution, tables) = (solution_of(&puzzle), Tables::of(&puzzle.rules).unwrap());
        let checker = Checker::new(&puzzle, &solution, tables.clone());
        let mut guide = Guide::new(Board::of(tables, &puzzle), AS_A_PLAYER, Some(&solution), NEVER);
        while let Some(step) = guide.steps().unwrap().pop() {
            let deduction = step.deduction().unwrap();
            if let Some(cell) = deduction.removals().first().map(|gone| gone.cell()) {
                let answer = step.board.among(CellSet::only(cell), 1 << (solution[cell] - 1));
                let broken = Deduction { effect: Effect::Remove(answer), ..deduction.clone() };
                assert!(checker.check(&broken, &left(&step.board)).is_err(), "{broken:?}");
            }
            guide.take(&step);
        }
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
    let puzzles = Vec::from_iter(crate::parse(&text).unwrap().iter().map(Puzzle::from));
    let count =
        |manner| puzzles.iter().map(|one| assert_sound_path(one, manner, 0).len()).sum::<usize>();
    let steps = count(AS_EXPLAINER) + count(AS_A_PLAYER);
    assert!(steps > 0);
    println!("{steps} steps");
}
