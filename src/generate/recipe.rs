//! What puzzles are wanted, and how a finished grid is turned into one or given up on.

use super::dig::{self, Dig};
use super::goal::{Fit, Goal};
use super::random::RandomGrids;
use super::request::{Request, targets};
use super::symmetry::{Group, Symmetry, groups};
use crate::logic::rating;
use crate::model::error::{Error, Result, try_resize};
use crate::model::grid::{CELLS, Grid};
use crate::model::poll::{Poll, poll_now_and_then};
use crate::model::words::message::{Refusal, Wanted};
use crate::runtime::rng::Rng;
use crate::solver::engine::Engine;
use std::ops::RangeInclusive;

/// No puzzle with 16 clues has one solution (McGuire, Tugemann and Civario).
const MOST_BLANKS_IF_UNIQUE: usize = 64;

/// With fewer blanks, a level 3 puzzle is one trick among a few singles, and is not offered.
const FEWEST_BLANKS_AT_LEVEL_3: usize = 25;

pub(crate) struct Recipe {
    grids: RandomGrids,
    seed: u64,
    groups: Vec<Group>,
    blanks: RangeInclusive<usize>,
    box_blanks: usize,
    /// The numbers of blanks to aim for, one at random for each puzzle.
    targets: Vec<usize>,
    unique: bool,
    minimal: bool,
    level: Option<u8>,
    goal: Option<Goal>,
    symmetry: Symmetry,
}

impl Recipe {
    /// Fails if no puzzle can fit.
    pub(crate) fn new(request: &Request, seed: u64) -> Result<Self> {
        request.validate_blanks(9)?;
        let goal = Goal::new(request.min_score, request.max_score, request.needs)?;
        let box_blanks = usize::from(request.box_blanks);
        let floor = if request.level == Some(3) { FEWEST_BLANKS_AT_LEVEL_3 } else { 0 };
        let blanks = match request.bounds_blanks() {
            true => Some(request.blanks(9)),
            false if request.minimal => None,
            false => goal
                .and_then(|goal| goal.usual_blanks())
                .filter(|usual| 9 * box_blanks <= *usual.end()),
        };
        let (bounded, graded) = (blanks.is_some(), request.is_graded());
        let unique = !bounded || request.unique || request.minimal || graded;
        let (asked, most) = blanks.unwrap_or(0..=CELLS).into_inner();
        let least = asked.max(floor).max(9 * box_blanks);
        if floor > most {
            return Err(Error::argument(Refusal::TooFewBlanksForLevel3 { floor, most }));
        }
        let groups = groups(request.symmetry, 9);
        let mut targets =
            targets(&groups, &(least..=most), unique.then_some(MOST_BLANKS_IF_UNIQUE))?;
        if !bounded || request.minimal {
            targets = vec![CELLS];
        }
        Ok(Self {
            grids: RandomGrids::new(seed, None),
            seed,
            groups,
            blanks: least..=most,
            box_blanks,
            targets,
            unique,
            minimal: request.minimal,
            level: request.level,
            goal,
            symmetry: request.symmetry,
        })
    }

    /// How many candidates there are, each with a finished grid of its own.
    pub(crate) fn candidates(&self) -> u64 {
        self.grids.len()
    }

    /// Leaves in `puzzles` those that come of the `count` candidates from `start`.
    pub(crate) fn attempt(
        &self,
        engine: &mut Engine,
        start: u64,
        count: usize,
        puzzles: &mut Vec<Grid>,
        poll: Poll,
    ) -> Result<()> {
        let mut solutions = Vec::new();
        try_resize(&mut solutions, count, Grid::EMPTY)?;
        self.grids.fill(engine, start, &mut solutions, poll)?;
        // Few blanks seldom make a hard puzzle, so those are dug right out and then refilled.
        let is_hard = self.level > Some(1) || self.goal.is_some_and(|goal| goal.is_demanding());
        let refills = is_hard && !self.minimal;
        let (mut digs, mut plans) = (Vec::with_capacity(count), Vec::with_capacity(count));
        for (index, solution) in (start..).zip(&solutions) {
            let mut rng = Rng::new(self.seed, index);
            let target = self.targets[rng.below(self.targets.len())];
            digs.push(Dig::new(
                *solution,
                &self.groups,
                if refills { CELLS } else { target },
                self.box_blanks,
                &mut rng,
            ));
            plans.push((target, rng));
        }
        // Clues that go in fours leave a puzzle about a level easier.
        if self.level >= Some(if self.symmetry == Symmetry::Rotate90 { 2 } else { 3 }) {
            digs.iter_mut().for_each(Dig::favour_hard);
        }
        if self.unique {
            dig::keeping_unique(engine, &mut digs, poll)?;
        } else {
            digs.iter_mut().for_each(Dig::blindly);
        }
        puzzles.clear();
        for (index, (target, mut rng)) in plans.into_iter().enumerate() {
            poll_now_and_then(index, poll)?;
            let (mut puzzle, solution) = (digs[index].puzzle, &solutions[index]);
            if self.is_too_full(&puzzle) {
                continue;
            }
            let mut fit = self.fit(&puzzle, poll)?;
            if let (Fit::Other, Some(goal), false) = (&fit, self.goal, self.minimal) {
                let groups = self.blank_groups(&puzzle, &mut rng);
                goal.ease(&mut puzzle, solution, &groups, poll)?;
                fit = self.fit(&puzzle, poll)?;
            }
            if fit == Fit::Right && refills && puzzle.blanks() > target {
                self.refill(&mut puzzle, solution, target, &mut rng, poll)?;
                // More clues can change which step is hardest, though not the level.
                fit = if self.goal.is_some() { self.fit(&puzzle, poll)? } else { fit };
            }
            if fit == Fit::Right
                && !self.is_too_full(&puzzle)
                && self.blanks.contains(&puzzle.blanks())
            {
                puzzles.push(puzzle);
            }
        }
        Ok(())
    }

    fn is_too_full(&self, puzzle: &Grid) -> bool {
        puzzle.blanks() < *self.blanks.start() || self.crowds_a_box(puzzle)
    }

    fn crowds_a_box(&self, puzzle: &Grid) -> bool {
        puzzle.box_with_fewer_blanks(self.box_blanks).is_some()
    }

    fn fit(&self, puzzle: &Grid, poll: Poll) -> Result<Fit> {
        if self.level.is_some_and(|level| !rating::is_at_level(puzzle, level)) {
            return Ok(Fit::Other);
        }
        self.goal.map_or(Ok(Fit::Right), |goal| goal.fit(puzzle, poll))
    }

    /// As much of a puzzle as the steps that are too easy can fill in.
    fn solved_below(&self, puzzle: &Grid, poll: Poll) -> Result<Grid> {
        match self.goal.filter(Goal::is_demanding) {
            Some(goal) => goal.solved_below(puzzle, poll),
            None => Ok(rating::solved_below(puzzle, self.level.unwrap_or(1))),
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

impl From<&Recipe> for Wanted {
    fn from(recipe: &Recipe) -> Self {
        Self {
            minimal: recipe.minimal,
            symmetric: recipe.symmetry != Symmetry::None,
            unique: recipe.unique,
            level: recipe.level,
            scores: recipe.goal.and_then(|goal| goal.scores()),
            needs: recipe.goal.and_then(|goal| goal.needs),
            least_blanks: *recipe.blanks.start(),
            most_blanks: *recipe.blanks.end(),
        }
    }
}
