//! How a job's puzzles have fared.

use crate::model::error::{Error, ErrorKind, Result};
use crate::model::puzzle::Puzzle;
use crate::model::report::Report;
use crate::model::shape::Shape;
use crate::model::symbols::Spelling;
use crate::model::words::message::{Failure, Portion, Position};
use crate::solver::batch::Found;

/// What it means to a task that a puzzle has no solution.
#[derive(PartialEq)]
pub(crate) enum Solving {
    /// It does not find out.
    None,
    /// That is an answer like any other.
    Tried,
    /// The job fails, once every puzzle has had its turn.
    Needed,
}

#[derive(Default)]
pub(in crate::jobs) struct Tally {
    pub read: u64,
    pub unsolvable: u64,
    pub first_unsolvable: Option<(Position, Puzzle)>,
    pub given_up: u64,
    pub first_given_up: Option<Position>,
    /// A piece's share of the job, in the units of progress.
    pub done: u64,
    pub is_last: bool,
}

impl Tally {
    /// Counts a puzzle that has been searched.
    pub(in crate::jobs) fn note(
        &mut self,
        found: Found,
        position: Position,
        puzzle: impl FnOnce() -> Puzzle,
    ) {
        if found == Found::NONE {
            self.unsolvable += 1;
            self.first_unsolvable.get_or_insert_with(|| (position, puzzle()));
        } else if found == Found::GivenUp {
            self.given_up += 1;
            self.first_given_up.get_or_insert(position);
        }
    }

    /// Adds the puzzles that came after its own.
    pub(in crate::jobs) fn add(&mut self, later: &mut Self) {
        self.read += later.read;
        self.unsolvable += later.unsolvable;
        self.given_up += later.given_up;
        self.first_unsolvable = self.first_unsolvable.take().or(later.first_unsolvable.take());
        self.first_given_up = self.first_given_up.or(later.first_given_up);
    }

    pub(in crate::jobs) fn report(&self, solving: &Solving, report: &mut Report) {
        report.read = self.read;
        if *solving != Solving::None {
            report.unsolvable = self.unsolvable;
            report.given_up = self.given_up;
            report.solved = self.read - self.unsolvable - self.given_up;
        }
    }

    /// Fails if a puzzle was given up on.
    pub(in crate::jobs) fn require_answers(&self) -> Result<()> {
        let Some(first) = self.first_given_up else { return Ok(()) };
        let cause = Failure::GivenUp(Portion { count: self.given_up, read: self.read, first });
        Err(Error::new(ErrorKind::Effort, cause).on_line(first.line()))
    }

    /// Fails unless every puzzle has been solved.
    pub(in crate::jobs) fn require_solutions(
        &self,
        shape: &Shape,
        spelling: Spelling,
    ) -> Result<()> {
        self.require_answers()?;
        let Some((first, puzzle)) = &self.first_unsolvable else { return Ok(()) };
        let cause = Failure::Unsolvable {
            puzzles: Portion { count: self.unsolvable, read: self.read, first: *first },
            clash: puzzle.first_clash(spelling),
            shape: shape.unless_classic(),
        };
        Err(Error::new(ErrorKind::Unsolvable, cause).on_line(first.line()))
    }
}
