//! Turns finished grids of classic 9x9 into puzzles, many at once, and grades them.

use super::aim::Fit;
use super::attempt::{Attempt, Patience, fingerprint};
use super::dig::{self, Dig};
use super::goal::Goal;
use super::random::RandomGrids;
use super::recipe::Recipe;
use super::symmetry::{Group, Symmetry};
use crate::logic::rating;
use crate::model::batch::Batch;
use crate::model::error::Result;
use crate::model::grid::{CELLS, Grid};
use crate::model::poll::{Poll, poll_now_and_then};
use crate::runtime::rng::Rng;
use crate::solver::any::Solver;

/// Several attempts for each lane.
pub(super) const CHUNK_SIZE: usize = 512;

/// In attempts. Once the first slots are filled, odds of about one in 10^100 are against another's failing.
pub(super) const PATIENCE: Patience =
    Patience { first_slots: 16, for_first_slots: 16_384, for_each_other: 16 * 16_384 };

pub(super) fn grids(recipe: &Recipe) -> RandomGrids {
    RandomGrids::new(recipe.seed, None)
}

pub(super) fn attempt(
    recipe: &Recipe,
    attempts: &mut [Attempt],
    solver: &mut Solver,
    poll: Poll,
) -> Result<()> {
    let (request, mut batch) = (&recipe.request, Batch::default());
    grids(recipe).fill(
        attempts.len(),
        &|index| attempts[index].number,
        &mut batch,
        solver,
        poll,
    )?;
    let (mut digs, mut plans) = (Vec::with_capacity(batch.len()), Vec::with_capacity(batch.len()));
    for (attempt, solution) in attempts.iter().zip(&batch.grids) {
        let mut rng = attempt.number.rng(recipe.seed);
        let target = recipe.target(&mut rng);
        let depth = if recipe.refills() { CELLS } else { target };
        digs.push(Dig::new(*solution, &recipe.groups, depth, request.box_blanks.into(), &mut rng));
        plans.push((target, rng));
    }
    // Clues that go in fours leave a puzzle about a level easier.
    if request.level >= Some(if request.symmetry == Symmetry::Rotate90 { 2 } else { 3 }) {
        digs.iter_mut().for_each(Dig::favour_hard);
    }
    match recipe.unique {
        true => dig::keeping_unique(&mut digs, solver, poll)?,
        false => digs.iter_mut().for_each(Dig::blindly),
    }
    for (index, (dig, (target, mut rng))) in digs.iter().zip(plans).enumerate() {
        poll_now_and_then(index, poll)?;
        if !(request.minimal && dig.is_unsure) {
            let made =
                recipe.shape_to_fit(dig.puzzle, &batch.grids[index], target, &mut rng, poll)?;
            attempts[index].made = made.as_ref().map(Into::into);
        }
    }
    let Some(distinct) = recipe.distinct else { return Ok(()) };
    // Of several solutions, it is the solver's first that a check compares.
    let made = attempts.iter().flat_map(|attempt| &attempt.made);
    batch.grids = made.map(|puzzle| puzzle.grid()).collect();
    solver.complete_all(&mut batch, &|_| None, poll)?;
    distinct.reduce(&mut batch.grids, poll)?;
    let fits = attempts.iter_mut().filter(|attempt| attempt.made.is_some());
    fits.zip(&batch.grids).for_each(|(fit, form)| fit.fingerprint = fingerprint(&form.0, &[], 0));
    Ok(())
}

impl Recipe<'_> {
    /// Few blanks seldom make a hard puzzle, so those are dug right out and then refilled.
    fn refills(&self) -> bool {
        let is_hard =
            self.request.level > Some(1) || self.goal.is_some_and(|goal| goal.is_demanding());
        is_hard && !self.request.minimal
    }

    /// Gives a dug puzzle the clues that make it fit, if any do.
    fn shape_to_fit(
        &self,
        mut puzzle: Grid,
        solution: &Grid,
        target: usize,
        rng: &mut Rng,
        poll: Poll,
    ) -> Result<Option<Grid>> {
        if self.is_too_full(&puzzle) {
            return Ok(None);
        }
        let mut fit = self.fit(&puzzle, poll)?;
        if let (Fit::Other, Some(goal), false) = (&fit, self.goal, self.request.minimal) {
            let groups = self.blank_groups(&puzzle, rng);
            goal.ease(&mut puzzle, solution, &groups, poll)?;
            fit = self.fit(&puzzle, poll)?;
        }
        if fit == Fit::Right && self.refills() && puzzle.blanks() > target {
            self.refill(&mut puzzle, solution, target, rng, poll)?;
            // More clues can change which step is hardest, though not the level.
            fit = if self.goal.is_some() { self.fit(&puzzle, poll)? } else { fit };
        }
        let has_its_blanks = !self.is_too_full(&puzzle) && self.blanks.contains(&puzzle.blanks());
        Ok((fit == Fit::Right && has_its_blanks).then_some(puzzle))
    }

    fn is_too_full(&self, puzzle: &Grid) -> bool {
        puzzle.blanks() < *self.blanks.start() || self.crowds_a_box(puzzle)
    }

    fn crowds_a_box(&self, puzzle: &Grid) -> bool {
        puzzle.box_with_fewer_blanks(self.request.box_blanks.into()).is_some()
    }

    fn fit(&self, puzzle: &Grid, poll: Poll) -> Result<Fit> {
        if self.request.level.is_some_and(|level| !rating::is_at_level(puzzle, level)) {
            return Ok(Fit::Other);
        }
        self.goal.map_or(Ok(Fit::Right), |goal| goal.fit(puzzle, poll))
    }

    /// As much of a puzzle as the steps that are too easy can fill in.
    fn solved_below(&self, puzzle: &Grid, poll: Poll) -> Result<Grid> {
        match self.goal.filter(Goal::is_demanding) {
            Some(goal) => goal.solved_below(puzzle, poll),
            None => Ok(rating::solved_below(puzzle, self.request.level.unwrap_or(1))),
        }
    }

    fn blank_groups(&self, puzzle: &Grid, rng: &mut Rng) -> Vec<Group> {
        let mut groups = self.groups.clone();
        groups.retain(|group| group.cells().all(|cell| puzzle.0[cell] == 0));
        rng.shuffle(&mut groups);
        groups
    }

    /// Puts clues back, down to `target` blanks, wherever that does not make the puzzle too easy.
    fn refill(
        &self,
        puzzle: &mut Grid,
        solution: &Grid,
        target: usize,
        rng: &mut Rng,
        poll: Poll,
    ) -> Result<()> {
        let mut easy = self.solved_below(puzzle, poll)?;
        for group in self.blank_groups(puzzle, rng) {
            let (fuller, easier) = (group.filled(puzzle, solution), group.filled(&easy, solution));
            if fuller.blanks() < target || self.crowds_a_box(&fuller) {
                continue;
            }
            // A clue that easier techniques would find anyway changes nothing.
            let easier = if easier == easy { easy } else { self.solved_below(&easier, poll)? };
            if easier.blanks() > 0 {
                (*puzzle, easy) = (fuller, easier);
            }
        }
        Ok(())
    }
}
