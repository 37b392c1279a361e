//! Turns finished grids into puzzles.
//!
//! In a large grid, to show that a clue can go may take for ever. So every group of clues first
//! gets a quick test, and stays if that settles nothing. Only a request that is still unmet pays for
//! longer ones.

use super::grids;
use crate::generate::aim::{Aim, Fit};
use crate::generate::attempt::{Attempt, fingerprint};
use crate::generate::recipe::Recipe;
use crate::generate::setting::{cages, marks};
use crate::generate::symmetry::Group;
use crate::logic::board::Board;
use crate::logic::fill::singles_finish;
use crate::logic::geometry::any::Any;
use crate::logic::geometry::tables::Tables;
use crate::model::cell_set::CellSet;
use crate::model::error::{Error, ErrorKind, Result};
use crate::model::houses::Houses;
use crate::model::poll::Poll;
use crate::model::puzzle::Puzzle;
use crate::model::shape::Variant;
use crate::solver::any::{ANY_EFFORT, Solver};
use crate::solver::searcher::{Searcher, Task};
use std::mem::{replace, take};

/// It leaves a small puzzle minimal or nearly, and keeps a large one quick to solve.
const QUICK_EFFORT: u64 = 32;
/// The effort of a longer test, made for the sake of more blanks, unless the caller sets one.
const LONGER_EFFORT: u64 = 2000;

/// What any attempt costs, however small its search.
const WORK_TO_START: u64 = 500;
/// What the techniques' tables cost, for each cell.
const WORK_OF_TABLES: u64 = 400;
/// A try whose cages or lines could not be set counts as this many whose grid was not found.
const WORK_OF_UNSET_MARKS: u64 = 100;

pub(in crate::generate) fn attempt(
    recipe: &Recipe,
    attempt: &mut Attempt,
    solver: &mut Solver,
    poll: Poll,
) -> Result<()> {
    let Recipe { shape, request, aim, .. } = *recipe;
    let rng = &mut attempt.number.rng(recipe.seed);
    attempt.work = WORK_TO_START + shape.cells().pow(2) as u64;
    let Some(mut solution) = grids::random(shape, solver, rng, poll)? else { return Ok(()) };
    let is_killer = shape.has(Variant::Killer);
    // An easy killer has givens, so its cages need not be easy by themselves.
    let of_cages = aim.filter(|aim| is_killer && (aim.is_demanding() || !request.is_graded()));
    if shape.rules.are_stated()
        && (!marks::set(shape, &mut solution, rng)
            || is_killer && !cages::set(&mut solution, of_cages, solver, rng, poll)?)
    {
        attempt.work *= WORK_OF_UNSET_MARKS;
        return Ok(());
    }
    let target = recipe.target(rng);
    let groups = recipe.shuffled_groups(rng);
    let mut puzzle = solution.clone();
    let mut dig = Dig::new(&mut puzzle, solver, poll)?;
    dig.is_blind = !recipe.unique || is_killer;
    dig.box_blanks = request.box_blanks.into();
    if aim.is_some() {
        dig.tables = Tables::of(&solution.rules).ok();
        dig.work += WORK_OF_TABLES * shape.cells() as u64;
    }
    // Few blanks seldom make a hard puzzle, so those are dug right out and then refilled.
    let depth = if aim.is_some_and(Aim::is_demanding) { shape.cells() } else { target };
    let guard =
        aim.filter(|_| !request.minimal && of_cages.is_none()).and_then(Aim::gentle_ceiling);
    let doubtful = dig.pass(groups.clone(), depth, dig.effort.min(QUICK_EFFORT), guard)?;
    if request.minimal {
        dig.settle(doubtful)?;
    } else if request.bounds_blanks() && aim.is_none() {
        let longer = if dig.effort == ANY_EFFORT { LONGER_EFFORT } else { dig.effort };
        dig.pass(doubtful, recipe.targets[0], longer, None)?;
    }
    let mut fit = Fit::Right;
    if let Some(aim) = aim.filter(|_| request.is_graded()) {
        fit = dig.fit(aim, &dig.puzzle.cells.clone())?;
        if !request.minimal {
            fit = dig.harden(&groups, aim, fit, *recipe.blanks.start())?;
            let target = if fit == Fit::Right { target } else { depth };
            dig.refill(&groups, aim, &solution.cells, target)?;
        }
    }
    let is_right = fit == Fit::Right && dig.crowded_box(&dig.puzzle.cells).is_none();
    attempt.work = WORK_TO_START + dig.work + dig.searcher.take_work();
    attempt.fingerprint = match recipe.distinct.map(|_| solution.in_first_order()) {
        Some(base) => fingerprint(&base.cells, &base.rules.regions, 0),
        None => fingerprint(&puzzle.cells, &puzzle.rules.regions, marks::fingerprint(&puzzle)),
    };
    attempt.made = (is_right && recipe.blanks.contains(&puzzle.blanks())).then_some(puzzle);
    Ok(())
}

/// Whether a puzzle can do without a group of clues.
enum Verdict {
    /// With the clues that are left.
    Spare(Vec<u8>),
    Needed,
    Unsure,
}

pub(in crate::generate) struct Dig<'a> {
    puzzle: &'a mut Puzzle,
    houses: Houses,
    /// `None` if the grid is too large for any technique but singles, or none is wanted.
    tables: Option<Any>,
    searcher: &'a mut dyn Searcher,
    /// The caller's.
    effort: u64,
    /// Besides the searcher's.
    work: u64,
    /// Whether clues go whatever that does to the number of solutions.
    is_blind: bool,
    /// A box with fewer blanks than this is dug before the others.
    box_blanks: usize,
    poll: Poll<'a>,
}

impl<'a> Dig<'a> {
    pub(crate) fn new(
        puzzle: &'a mut Puzzle,
        solver: &'a mut Solver,
        poll: Poll<'a>,
    ) -> Result<Self> {
        Ok(Self {
            houses: puzzle.rules.houses().into_owned(),
            tables: None,
            effort: solver.effort,
            searcher: solver.searcher(&puzzle.rules, poll)?,
            puzzle,
            work: 0,
            is_blind: false,
            box_blanks: 0,
            poll,
        })
    }

    /// Tries each group, the last first, up to `target` blanks. Returns those that it was unsure of.
    /// With a `guard`, it keeps those without which the techniques up to that rank would not finish.
    fn pass(
        &mut self,
        mut groups: Vec<Group>,
        target: usize,
        effort: u64,
        guard: Option<usize>,
    ) -> Result<Vec<Group>> {
        let mut doubtful = Vec::new();
        while let Some(group) = self.next_group(&mut groups) {
            let clues = group.cells().filter(|&cell| self.puzzle.cells[cell] != 0).count();
            if self.puzzle.blanks() + clues > target {
                continue;
            }
            match self.without(group, effort)? {
                Verdict::Spare(clues) if self.finds_again(group, &clues, guard)? => {
                    self.puzzle.cells = clues
                }
                Verdict::Unsure => doubtful.push(group),
                _ => {}
            }
        }
        Ok(doubtful)
    }

    /// Tries each group, and fails if it is unsure of one.
    pub(crate) fn settle(&mut self, groups: Vec<Group>) -> Result<()> {
        for group in groups {
            match self.without(group, self.effort)? {
                Verdict::Spare(clues) => self.puzzle.cells = clues,
                Verdict::Needed => {}
                Verdict::Unsure => return Err(Error::effort_spent()),
            }
        }
        Ok(())
    }

    /// Takes out more clues, while that does not make the puzzle too hard, until it fits and has
    /// `least` blanks. Returns how it then fits.
    fn harden(&mut self, groups: &[Group], aim: Aim, mut fit: Fit, least: usize) -> Result<Fit> {
        for &group in groups {
            if fit == Fit::Other || fit == Fit::Right && self.puzzle.blanks() >= least {
                break;
            }
            if group.cells().any(|cell| self.puzzle.cells[cell] != 0)
                && let Verdict::Spare(clues) = self.without(group, self.effort.min(QUICK_EFFORT))?
                && let new @ (Fit::TooEasy | Fit::Right) = self.fit(aim, &clues)?
            {
                (self.puzzle.cells, fit) = (clues, new);
            }
        }
        Ok(fit)
    }

    /// Puts clues back, down to `target` blanks, wherever the puzzle then still fits.
    fn refill(&mut self, groups: &[Group], aim: Aim, solution: &[u8], target: usize) -> Result<()> {
        for group in groups.iter().rev() {
            let mut clues = self.puzzle.cells.clone();
            group.cells().for_each(|cell| clues[cell] = solution[cell]);
            if clues != self.puzzle.cells
                && self.puzzle.blanks() >= target + group.len()
                && self.crowded_box(&clues).is_none()
                && self.fit(aim, &clues)? == Fit::Right
            {
                self.puzzle.cells = clues;
            }
        }
        Ok(())
    }

    /// The first box that is short of blanks.
    fn crowded_box(&self, clues: &[u8]) -> Option<&[u16]> {
        let (index, _) = self.houses.box_with_fewer_blanks(clues, self.box_blanks)?;
        self.houses.boxes().nth(index)
    }

    fn next_group(&self, groups: &mut Vec<Group>) -> Option<Group> {
        let Some(crowded) = self.crowded_box(&self.puzzle.cells) else { return groups.pop() };
        let helps = |group: &Group| group.cells().any(|cell| crowded.contains(&(cell as u16)));
        groups.iter().rposition(helps).map(|next| groups.remove(next))
    }

    fn without(&mut self, group: Group, effort: u64) -> Result<Verdict> {
        let mut clues = self.puzzle.cells.clone();
        for cell in group.cells() {
            let digit = take(&mut clues[cell]);
            self.work += clues.len() as u64;
            if digit == 0 || self.is_blind {
                continue;
            }
            let task = Task { clues: &clues, forbidden: Some((cell, digit)), rng: None, effort };
            let mut is_needed = false;
            match self.searcher.run(task, self.poll, &mut |_| replace(&mut is_needed, true)) {
                Err(error) if error.kind() == ErrorKind::Effort => return Ok(Verdict::Unsure),
                Ok(()) if is_needed => return Ok(Verdict::Needed),
                searched => searched?,
            }
        }
        Ok(Verdict::Spare(clues))
    }

    /// Whether the techniques up to any `rank` find again a group that a puzzle has just lost. If
    /// they finished it before, they still do.
    fn finds_again(&mut self, group: Group, clues: &[u8], rank: Option<usize>) -> Result<bool> {
        let Some(rank) = rank else { return Ok(true) };
        let Some(tables) = self.tables.clone() else {
            return Ok(singles_finish(&self.houses, clues));
        };
        let start = Board::new(tables, clues);
        let outcome = start.play(rank, CellSet::of(group.cells()), self.poll)?;
        self.work += outcome.work;
        Ok(group.cells().all(|cell| outcome.board.digits()[cell] != 0))
    }

    /// The clues must leave one solution.
    fn fit(&mut self, aim: Aim, clues: &[u8]) -> Result<Fit> {
        let Some(tables) = self.tables.clone() else { return Ok(Fit::Right) };
        let (fit, outcome) = aim.fit(Board::new(tables, clues), self.poll)?;
        self.work += outcome.work;
        Ok(fit)
    }
}
