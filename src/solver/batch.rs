//! The plain uses of the engine: solving, counting and listing.

use super::engine::Engine;
use super::work::{LANES, Task, Work};
use crate::model::error::Result;
use crate::model::grid::Grid;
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
    pub(crate) fn solve(&mut self, grids: &mut [Grid], solved: &mut [bool]) -> Result<()> {
        self.solve_guessing(grids, solved, &|_| None)
    }

    /// The same, with the order of each grid's guesses drawn from `guesses(index)`.
    pub(crate) fn solve_guessing(
        &mut self,
        grids: &mut [Grid],
        solved: &mut [bool],
        guesses: &dyn Fn(usize) -> Option<Rng>,
    ) -> Result<()> {
        solved.fill(false);
        let count = grids.len();
        let queue = Queue::new(count);
        let mut work = Solving { queue, grids, solved, guesses };
        self.run(&mut work, count)
    }

    /// Shows `visit` each puzzle's index and solutions, for as long as it wants more of them.
    pub(crate) fn list(
        &mut self,
        puzzles: &[Grid],
        visit: impl FnMut(usize, &Grid) -> bool,
    ) -> Result<()> {
        let queue = Queue::new(puzzles.len());
        let mut work = Listing { queue, puzzles, visit };
        self.run(&mut work, puzzles.len())
    }

    /// Counts each puzzle's solutions up to `limit`. A high limit can take for ever, so `poll`
    /// is asked now and then whether to go on.
    pub(crate) fn count(
        &mut self,
        puzzles: &[Grid],
        limit: u64,
        counts: &mut [u64],
        poll: &mut dyn FnMut() -> Result<()>,
    ) -> Result<()> {
        counts.fill(0);
        let (mut found, mut going) = (0u16, Ok(()));
        self.list(puzzles, |index, _| {
            counts[index] += 1;
            found = found.wrapping_add(1);
            if found == 0 && going.is_ok() {
                going = poll();
            }
            counts[index] < limit && going.is_ok()
        })?;
        going
    }
}
