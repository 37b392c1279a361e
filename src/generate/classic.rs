//! Turns finished grids of classic 9x9 into puzzles, many at once, and grades them.

use super::aim::Fit;
use super::attempt::{Attempt, fingerprint};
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

pub(super) fn attempt(
    recipe: &Recipe,
    attempts: &mut [Attempt],
    solver: &mut Solver,
    poll: Poll,
) -> Result<()> {
    let request = &recipe.request;
    let mut batch = Batch::default();
    let number = |index: usize| attempts[index].number;
    let grids = RandomGrids::new(recipe.seed, None);
    grids.fill(attempts.len(), &number, &mut batch, solver, poll)?;
    let (mut digs, mut drafts) = (Vec::with_capacity(batch.len()), Vec::with_capacity(batch.len()));
    for (attempt, solution) in attempts.iter().zip(&batch.grids) {
        let mut rng = attempt.number.rng(recipe.seed);
        let target = recipe.target(&mut rng);
        let depth = if recipe.refills() { CELLS } else { target };
        let groups = recipe.shuffled_groups(&mut rng);
        digs.push(Dig::new(*solution, groups, depth, request.box_blanks.into()));
        drafts.push(Draft { recipe, solution, target, rng, poll });
    }
    // Clues that go in fours leave a puzzle about a level easier.
    if request.level >= Some(if request.symmetry == Symmetry::Rotate90 { 2 } else { 3 }) {
        digs.iter_mut().for_each(Dig::favour_hard);
    }
    match recipe.unique {
        true => dig::keeping_unique(&mut digs, solver, poll)?,
        false => digs.iter_mut().for_each(Dig::blindly),
    }
    for (index, (dig, draft)) in digs.iter().zip(drafts).enumerate() {
        poll_now_and_then(index, poll)?;
        if !(request.minimal && dig.is_unsure) {
            attempts[index].made = draft.finish(dig.puzzle)?.as_ref().map(Into::into);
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

    fn crowds_a_box(&self, puzzle: &Grid) -> bool {
        puzzle.box_with_fewer_blanks(self.request.box_blanks.into()).is_some()
    }
}

/// What it takes to put clues back into one dug puzzle.
struct Draft<'a> {
    recipe: &'a Recipe<'a>,
    solution: &'a Grid,
    /// The blanks to aim for.
    target: usize,
    rng: Rng,
    poll: Poll<'a>,
}

impl Draft<'_> {
    /// Gives the puzzle the clues that make it fit, if any do.
    fn finish(mut self, mut puzzle: Grid) -> Result<Option<Grid>> {
        let recipe = self.recipe;
        if puzzle.blanks() < *recipe.blanks.start() || recipe.crowds_a_box(&puzzle) {
            return Ok(None);
        }
        let mut fit = self.fit(&puzzle)?;
        if let (Fit::Other, Some(goal), false) = (fit, recipe.goal, recipe.request.minimal) {
            puzzle = self.eased(puzzle, goal)?;
            fit = self.fit(&puzzle)?;
        }
        if fit == Fit::Right && recipe.refills() && puzzle.blanks() > self.target {
            puzzle = self.refilled(puzzle)?;
            // More clues can change which step is hardest, though not the level.
            fit = if recipe.goal.is_some() { self.fit(&puzzle)? } else { fit };
        }
        let has_its_blanks =
            recipe.blanks.contains(&puzzle.blanks()) && !recipe.crowds_a_box(&puzzle);
        Ok((fit == Fit::Right && has_its_blanks).then_some(puzzle))
    }

    fn fit(&self, puzzle: &Grid) -> Result<Fit> {
        if self.recipe.request.level.is_some_and(|level| !rating::is_at_level(puzzle, level)) {
            return Ok(Fit::Other);
        }
        self.recipe.goal.map_or(Ok(Fit::Right), |goal| goal.fit(puzzle, self.poll))
    }

    /// As much of a puzzle as the steps that are too easy can fill in.
    fn solved_below(&self, puzzle: &Grid) -> Result<Grid> {
        match self.recipe.goal.filter(Goal::is_demanding) {
            Some(goal) => goal.solved_below(puzzle, self.poll),
            None => Ok(rating::solved_below(puzzle, self.recipe.request.level.unwrap_or(1))),
        }
    }

    fn blank_groups(&mut self, puzzle: &Grid) -> Vec<Group> {
        let mut groups = self.recipe.groups.clone();
        groups.retain(|group| group.cells().all(|cell| puzzle.0[cell] == 0));
        self.rng.shuffle(&mut groups);
        groups
    }

    /// `puzzle`, with a group's cells as clues.
    fn with(&self, group: &Group, mut puzzle: Grid) -> Grid {
        group.cells().for_each(|cell| puzzle.0[cell] = self.solution.0[cell]);
        puzzle
    }

    /// Adds clues to a puzzle that is too hard, looking at each turn for the one group that makes
    /// it fit. Each is a new chance at a rare technique, for a fraction of the cost of a new puzzle.
    /// The result may still not fit.
    fn eased(&mut self, mut puzzle: Grid, goal: Goal) -> Result<Grid> {
        let groups = self.blank_groups(&puzzle);
        loop {
            let stuck = goal.solved_below(&puzzle, self.poll)?;
            let mut still_hard = None;
            for group in groups.iter().filter(|one| one.cells().any(|cell| stuck.0[cell] == 0)) {
                match goal.fit(&self.with(group, stuck), self.poll)? {
                    Fit::Right => return Ok(self.with(group, puzzle)),
                    Fit::Other => still_hard = still_hard.or(Some(group)),
                    Fit::TooEasy => {}
                }
            }
            (self.poll)()?;
            let Some(group) = still_hard else { return Ok(puzzle) };
            puzzle = self.with(group, puzzle);
        }
    }

    /// Puts clues back, down to the target, wherever that does not make the puzzle too easy.
    fn refilled(&mut self, mut puzzle: Grid) -> Result<Grid> {
        let mut easy = self.solved_below(&puzzle)?;
        for group in self.blank_groups(&puzzle) {
            let (fuller, easier) = (self.with(&group, puzzle), self.with(&group, easy));
            if fuller.blanks() < self.target || self.recipe.crowds_a_box(&fuller) {
                continue;
            }
            // A clue that easier techniques would find anyway changes nothing.
            let easier = if easier == easy { easy } else { self.solved_below(&easier)? };
            if easier.blanks() > 0 {
                (puzzle, easy) = (fuller, easier);
            }
        }
        Ok(puzzle)
    }
}
