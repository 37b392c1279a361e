//! Makes puzzles to a recipe. Uniqueness has two tests: in the lanes, for the rules that the solver
//! batches, and one clue at a time for any others.

use super::attempt::{Attempt, Patience};
use super::classic;
use super::dig::{Dig, keeping_unique};
use super::random::RandomGrids;
use super::recipe::Recipe;
use super::shaped::dig as shaped;
use super::symmetry::{Symmetry, groups};
use crate::model::error::{Error, Result};
use crate::model::grid::CELLS;
use crate::model::poll::Poll;
use crate::model::puzzle::Puzzle;
use crate::runtime::rng::Rng;
use crate::solver::any::Solver;

impl Recipe<'_> {
    fn is_batched(&self) -> bool {
        Solver::is_batched(&self.shape.rules)
    }

    /// Whether two attempts could give puzzles that count as the same.
    pub(crate) fn may_repeat(&self) -> bool {
        self.distinct.is_some() || !self.is_batched()
    }

    /// The most puzzles in a run.
    pub(crate) fn slots(&self) -> u64 {
        if self.is_batched() { RandomGrids::new(self.seed, None).len() } else { u64::MAX }
    }

    /// The most attempts that are worth making at once: in the lanes, several for each.
    pub(crate) fn chunk_size(&self) -> usize {
        if self.is_batched() { 512 } else { (400 / self.shape.cells()).max(1) }
    }

    pub(crate) fn patience(&self) -> Patience {
        if !self.is_batched() {
            // Some seconds' worth of the solver's work.
            return Patience::for_each(500_000_000);
        }
        // In attempts. Once the first slots are filled, another fails about once in 10^100.
        Patience { first_slots: 16, for_first_slots: 16_384, for_each_other: 16 * 16_384 }
    }

    pub(crate) fn attempt(
        &self,
        attempts: &mut [Attempt],
        solver: &mut Solver,
        poll: Poll,
    ) -> Result<()> {
        match self.is_batched() {
            true => classic::attempt(self, attempts, solver, poll),
            false => {
                attempts.iter_mut().try_for_each(|one| shaped::attempt(self, one, solver, poll))
            }
        }
    }
}

/// Removes every clue, or symmetric group of clues, that a puzzle with one solution can spare.
/// Fails if the solver's effort leaves it unsure of one.
pub(crate) fn minimize(
    puzzle: &mut Puzzle,
    symmetry: Symmetry,
    seed: u64,
    solver: &mut Solver,
    poll: Poll,
) -> Result<()> {
    let mut groups = groups(symmetry, puzzle.side());
    Rng::new(seed, 0).shuffle(&mut groups);
    if !Solver::is_batched(&puzzle.rules) {
        return shaped::Dig::new(puzzle, solver, poll)?.settle(groups);
    }
    let mut digs = [Dig::new(puzzle.grid(), groups, CELLS, 0)];
    keeping_unique(&mut digs, solver, poll)?;
    puzzle.cells.copy_from_slice(&digs[0].puzzle.0);
    if digs[0].is_unsure { Err(Error::effort_spent()) } else { Ok(()) }
}
