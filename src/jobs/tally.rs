//! How a job's puzzles have fared.

use crate::model::error::{Error, ErrorKind, Result};
use crate::model::puzzle::Puzzle;
use crate::model::report::Report;
use crate::model::shape::Shape;
use crate::model::symbols::Spelling;
use crate::model::words::message::{Failure, Position};

/// What became of one puzzle.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Outcome {
    #[default]
    Unreached,
    Solved,
    Unsolvable,
    GivenUp,
}

impl Outcome {
    /// From whether a search found a solution. To spend its effort is no failure of the job's.
    pub(super) fn of(has_solution: Result<bool>) -> Result<Self> {
        match has_solution {
            Ok(true) => Ok(Self::Solved),
            Ok(false) => Ok(Self::Unsolvable),
            Err(error) if error.kind() == ErrorKind::Effort => Ok(Self::GivenUp),
            Err(error) => Err(error),
        }
    }
}

#[derive(Default)]
pub(super) struct Tally {
    pub read: u64,
    pub unsolvable: u64,
    pub first_unsolvable: Option<(Position, Puzzle)>,
    pub given_up: u64,
    pub first_given_up: Option<Position>,
    /// What a piece cost to make, where that is measured.
    pub work: u64,
    /// A piece's share of the job, in the units of progress.
    pub done: u64,
    pub is_last: bool,
}

impl Tally {
    /// Counts a puzzle that has been read.
    pub(super) fn note(
        &mut self,
        outcome: Outcome,
        position: Position,
        puzzle: impl FnOnce() -> Puzzle,
    ) {
        if outcome == Outcome::Unsolvable {
            self.unsolvable += 1;
            self.first_unsolvable.get_or_insert_with(|| (position, puzzle()));
        } else if outcome == Outcome::GivenUp {
            self.given_up += 1;
            self.first_given_up.get_or_insert(position);
        }
    }

    /// Adds the puzzles that came after its own.
    pub(super) fn add(&mut self, later: &mut Self) {
        self.read += later.read;
        self.unsolvable += later.unsolvable;
        self.given_up += later.given_up;
        self.first_unsolvable = self.first_unsolvable.take().or(later.first_unsolvable.take());
        self.first_given_up = self.first_given_up.or(later.first_given_up);
    }

    pub(super) fn report(&self, report: &mut Report) {
        (report.read, report.unsolvable, report.given_up) =
            (self.read, self.unsolvable, self.given_up);
        report.solved = self.read - self.unsolvable - self.given_up;
    }

    /// Fails if a puzzle was given up on.
    pub(super) fn require_answers(&self) -> Result<()> {
        let (count, read) = (self.given_up, self.read);
        self.first_given_up.map_or(Ok(()), |first| {
            Err(failure(ErrorKind::Effort, Failure::GivenUp { count, read, first }, first))
        })
    }

    /// Fails unless every puzzle has been solved.
    pub(super) fn require_solutions(&self, shape: &Shape, spelling: Spelling) -> Result<()> {
        self.require_answers()?;
        let Some((first, puzzle)) = &self.first_unsolvable else { return Ok(()) };
        let clash = shape.houses.with_regions(&puzzle.regions).first_clash(&puzzle.cells, spelling);
        let cause = Failure::Unsolvable {
            count: self.unsolvable,
            read: self.read,
            first: *first,
            clash,
            shape: shape.unless_classic(),
        };
        Err(failure(ErrorKind::Unsolvable, cause, *first))
    }
}

fn failure(kind: ErrorKind, cause: Failure, first: Position) -> Error {
    match first {
        Position::Line(line) => Error::new(kind, cause).on_line(line),
        Position::Index(_) => Error::new(kind, cause),
    }
}
