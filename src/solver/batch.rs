//! The plain uses of the engine: solving, counting and listing.

use super::engine::Engine;
use super::work::{LANES, Task, Work};
use crate::model::error::Result;
use crate::model::grid::Grid;
use crate::model::poll::Poll;
use crate::runtime::rng::Rng;
use std::ops::Range;

/// Which puzzle each lane has.
struct Queue {
    waiting: Range<usize>,
    in_lane: [usize; LANES],
}

impl Queue {
    fn new(puzzles: usize) -> Self {
        Self { waiting: 0..puzzles, in_lane: [0; LANES] }
    }

    fn next<'a>(&mut self, lane: usize, puzzles: &'a [Grid]) -> Option<Task<'a>> {
        self.in_lane[lane] = self.waiting.next()?;
        Some(Task::new(&puzzles[self.in_lane[lane]]))
    }
}

struct Solving<'a> {
    queue: Queue,
    grids: &'a mut [Grid],
    solved: &'a mut [bool],
    guesses: &'a dyn Fn(usize) -> Option<Rng>,
}

impl Work for Solving<'_> {
    fn next(&mut self, lane: usize) -> Option<Task<'_>> {
        let task = self.queue.next(lane, self.grids)?;
        let rng = (self.guesses)(self.queue.in_lane[lane]);
        Some(Task { rng, ..task })
    }

    fn solution(&mut self, lane: usize, grid: &Grid) -> bool {
        let index = self.queue.in_lane[lane];
        self.grids[index] = *grid;
        self.solved[index] = true;
        false
    }
}

struct Listing<'a, F> {
    queue: Queue,
    puzzles: &'a [Grid],
    visit: F,
}

impl<F: FnMut(usize, &Grid) -> bool> Work for Listing<'_, F> {
    fn next(&mut self, lane: usize) -> Option<Task<'_>> {
        self.queue.next(lane, self.puzzles)
    }

    fn solution(&mut self, lane: usize, grid: &Grid) -> bool {
        (self.visit)(self.queue.in_lane[lane], grid)
    }
}

impl Engine {
    /// Replaces each grid by its first solution, or leaves it as it is.
    pub(crate) fn solve(
        &mut self,
        grids: &mut [Grid],
        solved: &mut [bool],
        poll: Poll,
    ) -> Result<()> {
        self.solve_guessing(grids, solved, &|_| None, poll)
    }

    /// The same, with the order of each grid's guesses drawn from `guesses(index)`.
    pub(crate) fn solve_guessing(
        &mut self,
        grids: &mut [Grid],
        solved: &mut [bool],
        guesses: &dyn Fn(usize) -> Option<Rng>,
        poll: Poll,
    ) -> Result<()> {
        solved.fill(false);
        let count = grids.len();
        let queue = Queue::new(count);
        let mut work = Solving { queue, grids, solved, guesses };
        self.run(&mut work, count, poll)
    }

    /// Shows `visit` each puzzle's index and solutions, for as long as it wants more of them.
    pub(crate) fn list(
        &mut self,
        puzzles: &[Grid],
        poll: Poll,
        visit: impl FnMut(usize, &Grid) -> bool,
    ) -> Result<()> {
        let queue = Queue::new(puzzles.len());
        let mut work = Listing { queue, puzzles, visit };
        self.run(&mut work, puzzles.len(), poll)
    }

    /// Counts each puzzle's solutions up to `limit`.
    pub(crate) fn count(
        &mut self,
        puzzles: &[Grid],
        limit: u64,
        counts: &mut [u64],
        poll: Poll,
    ) -> Result<()> {
        counts.fill(0);
        self.list(puzzles, poll, |index, _| {
            counts[index] += 1;
            counts[index] < limit
        })
    }
}
