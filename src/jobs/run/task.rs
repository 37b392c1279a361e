//! What a job says of itself, and what it is given to work on.

use super::tally::{Solving, Tally};
use crate::logic::geometry::any::require_side;
use crate::model::activity::Activity::{self, Reading, ReadingPuzzles, Writing, WritingGrids};
use crate::model::batch::Batch;
use crate::model::error::Result;
use crate::model::poll::{Poll, poll_now_and_then};
use crate::model::puzzle::Puzzle;
use crate::model::shape::Shape;
use crate::model::words::message::Classic;
use crate::solver::any::Solver;
use crate::solver::batch::Found;
use crate::text::write::Layout;

/// The most puzzles answered at once: enough that the lanes are seldom idle at the end.
pub(in crate::jobs) const LARGEST_CHUNK: usize = 2048;

/// What the runner must know of a job that answers each puzzle by itself.
pub(crate) struct Task {
    /// What it does besides reading and writing.
    pub does: &'static [Activity],
    /// Why it takes only classic 9x9, if it does.
    pub only: Option<Classic>,
    pub solving: Solving,
    /// Whether many puzzles of a shape should be answered at once. If not, they are dealt out a
    /// few at a time, so that a short list of hard ones still keeps every thread busy.
    pub likes_batches: fn(&Shape) -> bool,
    /// Whether it writes grids, in the format that the options choose.
    pub writes_grids: bool,
    /// Whether each answer is several lines, after an empty one.
    pub has_paragraphs: bool,
    /// The layout that it writes in, given the one that was asked for.
    pub layout: fn(Layout) -> Layout,
}

impl Task {
    /// A task whose work besides searching takes only microseconds a puzzle.
    pub(crate) const QUICK: Self = Self {
        does: &[],
        only: None,
        solving: Solving::Tried,
        likes_batches: |shape| Solver::is_batched(&shape.rules),
        writes_grids: false,
        has_paragraphs: false,
        layout: |asked| asked,
    };
    pub(crate) const SLOW: Self = Self { likes_batches: |_| false, ..Self::QUICK };

    /// All that it does from one file to another.
    pub(in crate::jobs) fn on_files(&self) -> Vec<Activity> {
        let writing = if self.writes_grids { WritingGrids } else { Writing };
        [self.does, &[Reading, ReadingPuzzles, Writing, writing]].concat()
    }

    pub(super) fn require_shape(&self, shape: &Shape) -> Result<()> {
        self.only.map_or(Ok(()), |what| shape.require_classic(what))
    }

    pub(super) fn refuses_marks(&self) -> bool {
        matches!(self.only, Some(Classic::Equivalence))
    }

    /// The bytes that each answer starts with, and the first loses.
    pub(super) fn gap(&self, layout: &Layout) -> usize {
        match (self.has_paragraphs, self.writes_grids) {
            (true, _) => layout.line_end().len(),
            (false, true) => layout.gap(),
            (false, false) => 0,
        }
    }
}

/// How many of so many slow puzzles to deal at once.
pub(in crate::jobs) fn small_chunk_size(waiting: usize) -> usize {
    (waiting / 128).clamp(1, 32)
}

/// Some puzzles, and the means to answer them.
pub(crate) struct Chunk<'a> {
    pub puzzles: &'a mut Batch,
    pub solver: &'a mut Solver,
    pub poll: Poll<'a>,
    pub(super) tally: &'a mut Tally,
}

impl Chunk<'_> {
    pub(in crate::jobs) fn solve(&mut self) -> Result<Vec<Found>> {
        let found = self.solver.solve_all(self.puzzles, self.poll)?;
        Ok(self.noted(found))
    }

    pub(in crate::jobs) fn count(&mut self, limit: u64) -> Result<Vec<Found>> {
        let found = self.solver.count_all(self.puzzles, limit, self.poll)?;
        Ok(self.noted(found))
    }

    /// Fails if a puzzle is too large for the techniques.
    pub(in crate::jobs) fn require_sides(&self) -> Result<()> {
        (0..self.puzzles.len())
            .try_for_each(|at| require_side(self.puzzles.cells(at).len().isqrt()))
    }

    /// Counts for the report what came of a search that the task has run itself.
    pub(in crate::jobs) fn note(&mut self, index: usize, found: Found) {
        let position = self.puzzles.position(self.puzzles.lines[index]);
        self.tally.note(found, position, || self.puzzles.puzzle(index));
    }

    fn noted(&mut self, found: Vec<Found>) -> Vec<Found> {
        let failures = found.iter().enumerate().filter(|(_, found)| !found.has_solution());
        failures.for_each(|(index, &found)| self.note(index, found));
        found
    }

    /// `answer` for each puzzle that has exactly one solution, and for each other what it has.
    pub(in crate::jobs) fn if_unique<T>(
        &mut self,
        answer: impl Fn(&Puzzle, Poll) -> Result<T>,
    ) -> Result<Vec<Result<T, Found>>> {
        let mut answers = Vec::new();
        answers.try_reserve(self.puzzles.len())?;
        for (index, found) in self.count(2)?.into_iter().enumerate() {
            poll_now_and_then(index, self.poll)?;
            answers.push(match found {
                Found::ONE => Ok(answer(&self.puzzles.puzzle(index), self.poll)?),
                _ => Err(found),
            });
        }
        Ok(answers)
    }
}
