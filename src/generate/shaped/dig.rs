//! Turns finished grids into puzzles.
//!
//! In a large grid, to show that a clue can go may take for ever. So every group of clues first
//! gets a quick test, and stays if that settles nothing. Only a request that is still unmet pays for
//! longer ones.

use super::grids;
use super::judge::Judge;
use crate::generate::aim::{Aim, Fit};
use crate::generate::attempt::{Attempt, Patience, fingerprint};
use crate::generate::recipe::Recipe;
use crate::generate::setting::marks;
use crate::generate::symmetry::Group;
use crate::model::error::{ErrorKind, Result};
use crate::model::houses::Houses;
use crate::model::poll::Poll;
use crate::model::puzzle::Puzzle;
use crate::model::shape::{Shape, Variant};
use crate::runtime::rng::Rng;
use crate::solver::any::{ANY_EFFORT, Solver};
use crate::solver::searcher::{Searcher, Task};

/// It leaves a small puzzle minimal or nearly, and keeps a large one quick to solve.
const QUICK_EFFORT: u64 = 32;
/// The effort of a longer test, made for the sake of more blanks, unless the caller sets one.
const LONGER_EFFORT: u64 = 2000;

/// Some seconds' worth of the solver's work.
pub(in crate::generate) const PATIENCE: Patience = Patience::for_each(500_000_000);
/// What any attempt costs, however small its search.
const WORK_TO_START: u64 = 500;
/// A try whose cages or lines could not be set counts as this many whose grid was not found.
const WORK_OF_UNSET_MARKS: u64 = 100;

pub(in crate::generate) fn chunk_size(shape: &Shape) -> usize {
    (400 / shape.cells()).max(1)
}

pub(in crate::generate) fn attempt(
    recipe: &Recipe,
    attempt: &mut Attempt,
    solver: &mut Solver,
    poll: Poll,
) -> Result<()> {
    let (rng, effort, request) =
        (&mut attempt.number.rng(recipe.seed), solver.effort, &recipe.request);
    let shape = recipe.shape;
    attempt.work = WORK_TO_START + shape.cells().pow(2) as u64;
    let Some(mut solution) = grids::random(shape, solver, rng, poll)? else { return Ok(()) };
    // An easy killer has givens, so its cages need not be easy by themselves.
    let of_cages = recipe
        .aim
        .filter(|aim| shape.has(Variant::Killer) && (aim.is_demanding() || !request.is_graded()));
    if shape.rules.are_stated() && !marks::set(shape, &mut solution, of_cages, solver, rng, poll)? {
        attempt.work *= WORK_OF_UNSET_MARKS;
        return Ok(());
    }
    let (target, box_blanks) = (recipe.target(rng), request.box_blanks.into());
    let is_blind = !recipe.unique || shape.has(Variant::Killer);
    let mut judge = recipe.aim.map(|aim| Judge::new(aim, &solution.rules, poll)).transpose()?;
    let mut puzzle = solution.clone();
    let mut dig = Dig { is_blind, box_blanks, ..Dig::new(&mut puzzle, solver, poll)? };
    let mut groups = recipe.groups.clone();
    rng.shuffle(&mut groups);
    // Few blanks seldom make a hard puzzle, so those are dug right out and then refilled.
    let depth = if recipe.aim.is_some_and(Aim::is_demanding) { shape.cells() } else { target };
    let guard = judge
        .as_mut()
        .filter(|judge| judge.aim.ceiling.is_some() && !request.minimal && of_cages.is_none());
    let doubtful = dig.pass(groups.clone(), depth, effort.min(QUICK_EFFORT), guard)?;
    if request.minimal {
        dig.settle(doubtful, effort)?;
    } else if request.bounds_blanks() && judge.is_none() {
        let longer = if effort == ANY_EFFORT { LONGER_EFFORT } else { effort };
        dig.pass(doubtful, recipe.targets[0], longer, None)?;
    }
    let mut fit = Fit::Right;
    if let Some(judge) = judge.as_mut().filter(|_| request.is_graded()) {
        fit = judge.fit(&dig.puzzle.cells)?;
        if !request.minimal {
            fit =
                dig.harden(&groups, fit, *recipe.blanks.start(), effort.min(QUICK_EFFORT), judge)?;
            dig.refill(
                &groups,
                &solution.cells,
                if fit == Fit::Right { target } else { depth },
                judge,
            )?;
        }
    }
    let crowded = dig.houses.box_with_fewer_blanks(&dig.puzzle.cells, box_blanks);
    attempt.work =
        WORK_TO_START + dig.work + dig.searcher.take_work() + judge.map_or(0, |judge| judge.work);
    let compared = if recipe.distinct.is_some() { &solution.in_first_order() } else { &puzzle };
    let marks = if recipe.distinct.is_some() { 0 } else { marks::fingerprint(&puzzle) };
    attempt.fingerprint = fingerprint(&compared.cells, &compared.rules.regions, marks);
    attempt.made =
        (fit == Fit::Right && recipe.blanks.contains(&puzzle.blanks()) && crowded.is_none())
            .then_some(puzzle);
    Ok(())
}

pub(in crate::generate) fn minimize(
    puzzle: &mut Puzzle,
    mut groups: Vec<Group>,
    rng: &mut Rng,
    solver: &mut Solver,
    poll: Poll,
) -> Result<()> {
    rng.shuffle(&mut groups);
    let effort = solver.effort;
    Dig::new(puzzle, solver, poll)?.settle(groups, effort)
}

struct Dig<'a> {
    puzzle: &'a mut Puzzle,
    houses: Houses,
    searcher: &'a mut dyn Searcher,
    /// Besides the searcher's.
    work: u64,
    /// Whether clues go whatever that does to the number of solutions.
    is_blind: bool,
    /// A box with fewer blanks than this is dug before the others.
    box_blanks: usize,
    poll: Poll<'a>,
}

impl<'a> Dig<'a> {
    fn new(puzzle: &'a mut Puzzle, solver: &'a mut Solver, poll: Poll<'a>) -> Result<Self> {
        let (houses, searcher) =
            (puzzle.rules.houses().into_owned(), solver.searcher(&puzzle.rules, poll)?);
        Ok(Self { puzzle, houses, searcher, work: 0, is_blind: false, box_blanks: 0, poll })
    }

    /// Tries each group, the last first, up to `target` blanks. Returns those that it was unsure of.
    /// With a `judge`, it keeps those without which the gentle techniques would not finish.
    fn pass(
        &mut self,
        mut groups: Vec<Group>,
        target: usize,
        effort: u64,
        mut judge: Option<&mut Judge>,
    ) -> Result<Vec<Group>> {
        let mut doubtful = Vec::new();
        while let Some(group) = self.next_group(&mut groups) {
            let clues = group.cells().filter(|&cell| self.puzzle.cells[cell] != 0).count();
            if self.puzzle.blanks() + clues <= target {
                match (self.without(group, effort), &mut judge) {
                    (Err(error), _) if error.kind() == ErrorKind::Effort => doubtful.push(group),
                    (Ok(Some(clues)), Some(judge)) => {
                        if judge.can_spare(&clues, group)? {
                            self.puzzle.cells = clues;
                        }
                    }
                    (tried, _) => tried?.into_iter().for_each(|clues| self.puzzle.cells = clues),
                }
            }
        }
        Ok(doubtful)
    }

    /// Tries each group, and fails if it is unsure of one.
    fn settle(&mut self, groups: Vec<Group>, effort: u64) -> Result<()> {
        for group in groups {
            self.without(group, effort)?.into_iter().for_each(|clues| self.puzzle.cells = clues);
        }
        Ok(())
    }

    /// Takes out more clues, while that does not make the puzzle too hard, until it fits and has
    /// `least` blanks. Returns how it then fits.
    fn harden(
        &mut self,
        groups: &[Group],
        mut fit: Fit,
        least: usize,
        effort: u64,
        judge: &mut Judge,
    ) -> Result<Fit> {
        for &group in groups {
            let is_done = fit == Fit::Other || fit == Fit::Right && self.puzzle.blanks() >= least;
            if is_done || group.cells().all(|cell| self.puzzle.cells[cell] == 0) {
                continue;
            }
            let clues = match self.without(group, effort) {
                Err(error) if error.kind() == ErrorKind::Effort => None,
                tried => tried?,
            };
            if let Some(clues) = clues
                && let new @ (Fit::TooEasy | Fit::Right) = judge.fit(&clues)?
            {
                (self.puzzle.cells, fit) = (clues, new);
            }
        }
        Ok(fit)
    }

    /// Puts clues back, down to `target` blanks, wherever the puzzle then still fits.
    fn refill(
        &mut self,
        groups: &[Group],
        solution: &[u8],
        target: usize,
        judge: &mut Judge,
    ) -> Result<()> {
        for group in groups.iter().rev() {
            let mut clues = self.puzzle.cells.clone();
            group.cells().for_each(|cell| clues[cell] = solution[cell]);
            if clues != self.puzzle.cells
                && self.puzzle.blanks() >= target + group.len()
                && self.houses.box_with_fewer_blanks(&clues, self.box_blanks).is_none()
                && judge.fit(&clues)? == Fit::Right
            {
                self.puzzle.cells = clues;
            }
        }
        Ok(())
    }

    fn next_group(&self, groups: &mut Vec<Group>) -> Option<Group> {
        let houses = &self.houses;
        let crowded = (self.box_blanks > 0)
            .then(|| houses.box_with_fewer_blanks(&self.puzzle.cells, self.box_blanks));
        let cells = crowded.flatten().and_then(|(index, _)| houses.boxes().nth(index));
        let helps = |group: &Group| {
            cells.is_none_or(|cells| group.cells().any(|cell| cells.contains(&(cell as u16))))
        };
        groups.iter().rposition(helps).map(|next| groups.remove(next))
    }

    /// The clues without a group's, unless one of those proves to be needed.
    fn without(&mut self, group: Group, effort: u64) -> Result<Option<Vec<u8>>> {
        let mut clues = self.puzzle.cells.clone();
        for cell in group.cells() {
            let (digit, mut is_needed) = (std::mem::take(&mut clues[cell]), false);
            self.work += clues.len() as u64;
            if digit != 0 && !self.is_blind {
                let task =
                    Task { clues: &clues, forbidden: Some((cell, digit)), rng: None, effort };
                self.searcher
                    .run(task, self.poll, &mut |_| std::mem::replace(&mut is_needed, true))?;
            }
            if is_needed {
                return Ok(None);
            }
        }
        Ok(Some(clues))
    }
}
