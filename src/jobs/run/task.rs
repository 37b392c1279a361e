//! What a job says of itself, and what it is given to work on.

use super::printer::Printer;

use super::tally::{Solving, Tally};
use crate::model::activity::Activity;
use crate::model::batch::Batch;
use crate::model::error::Result;
use crate::model::poll::{Poll, poll_now_and_then};
use crate::model::shape::Shape;
use crate::model::words::message::Classic;
use crate::solver::any::Solver;
use crate::solver::batch::Found;
use crate::text::write::Layout;

/// The most puzzles answered at once: enough that the lanes are seldom idle at the end.
pub(in crate::jobs) const LARGEST_CHUNK: usize = 2048;

/// A job that answers each puzzle by itself.
pub(crate) trait Task: Sync {
    type Answer: Send;
    /// What it does besides reading and writing.
    const DOES: &[Activity] = &[];
    /// Why it takes only classic 9x9, if it does.
    const ONLY: Option<Classic> = None;
    const SOLVING: Solving = Solving::Tried;
    /// Whether the work besides searching takes only microseconds a puzzle.
    const IS_QUICK: bool = true;

    /// An answer for each puzzle. A task whose result is a grid leaves it in the puzzle's place.
    fn answer(&self, chunk: &mut Chunk) -> Result<Vec<Self::Answer>>;

    /// Whether many puzzles of this shape should be answered at once. If not, they are dealt out a
    /// few at a time, so that a short list of hard ones still keeps every thread busy.
    fn likes_batches(shape: &Shape) -> bool {
        Self::IS_QUICK && Solver::is_batched(&shape.rules)
    }
}

/// A task whose answers can be written as text.
pub(crate) trait Printed: Task {
    /// Whether it writes grids, in the format that the options choose.
    const WRITES_GRIDS: bool = false;

    fn print(&self, chunk: &mut Chunk, answers: &[Self::Answer], out: &mut Printer) -> Result<()>;

    /// What this one does, besides what all of its type do.
    fn also_does(&self) -> &'static [Activity] {
        &[]
    }

    /// The layout that it writes in, given the one that was asked for.
    fn layout(&self, asked: Layout) -> Layout {
        asked
    }

    /// The bytes that each answer starts with, and the first loses.
    fn gap(&self, layout: &Layout) -> usize {
        if Self::WRITES_GRIDS { layout.gap() } else { 0 }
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

    /// Counts for the report what came of a search that the task has run itself.
    pub(in crate::jobs) fn note(&mut self, index: usize, found: Found) {
        let puzzles = &*self.puzzles;
        self.tally.note(found, puzzles.position(puzzles.lines[index]), || puzzles.puzzle(index));
    }

    fn noted(&mut self, found: Vec<Found>) -> Vec<Found> {
        let failures = found.iter().enumerate().filter(|(_, found)| !found.has_solution());
        failures.for_each(|(index, &found)| self.note(index, found));
        found
    }

    /// `answer` for each puzzle that has exactly one solution, and for each other what it has.
    pub(in crate::jobs) fn if_unique<T>(
        &mut self,
        answer: impl Fn(&Self, usize) -> Result<T>,
    ) -> Result<Vec<Result<T, Found>>> {
        let mut answers = Vec::new();
        answers.try_reserve(self.puzzles.len())?;
        for (index, found) in self.count(2)?.into_iter().enumerate() {
            poll_now_and_then(index, self.poll)?;
            answers.push(if found == Found::ONE { Ok(answer(self, index)?) } else { Err(found) });
        }
        Ok(answers)
    }
}
