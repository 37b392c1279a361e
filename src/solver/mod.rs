//! The engine: depth-first search over vectorised deductions. It knows nothing of text or files.
//!
//! Every function that touches a vector is `#[inline(always)]`. One that is not is compiled
//! without the CPU's features, and is correct but ten times slower.

mod batch;
mod effort;
mod lanes;
mod lone;
mod pigeonhole;
mod rules;
mod state;
#[cfg(test)]
mod tests;
mod vector;

use crate::grid::{CELLS, Grid};
use crate::rng::Rng;
use crate::{Result, cpu};
use fearless_simd::{Level, dispatch};
use state::State;

/// The most lanes on any CPU.
pub(crate) const LANES: usize = 32;

/// Up to this many tasks are quicker one by one than in mostly idle lanes.
const FEW_TASKS: usize = 4;

/// After each this many dead ends, the untried branches get the pigeonhole test.
const PATIENCE: u32 = 256;

/// One search.
pub(crate) struct Task<'a> {
    pub clues: &'a Grid,
    /// A cell and a digit that it may not take.
    pub forbidden: Option<(usize, u8)>,
    /// Makes the guesses random instead of lowest first.
    pub rng: Option<Rng>,
}

impl<'a> Task<'a> {
    pub(crate) fn new(clues: &'a Grid) -> Self {
        Self { clues, forbidden: None, rng: None }
    }
}

/// A source of searches and the place their solutions go.
///
/// A task's solutions, and their order, depend on that task alone: not on the lane, the CPU or
/// the other tasks.
pub(crate) trait Work {
    /// The lane's last task is over. Gives it another, or retires it.
    fn next(&mut self, lane: usize) -> Option<Task<'_>>;

    /// Takes a solution of the lane's task. Returns whether to look for another.
    fn solution(&mut self, lane: usize, grid: &Grid) -> bool;
}

/// A lane's search in progress.
#[derive(Default)]
struct Search {
    /// The branches left behind by its guesses.
    untried: Vec<State>,
    rng: Option<Rng>,
    dead_ends: u32,
}

impl Search {
    #[inline(always)]
    fn start(&mut self, task: &Task) -> State {
        self.untried.clear();
        (self.rng, self.dead_ends) = (task.rng, 0);
        State::start(task)
    }

    /// Counts a dead end, and says whether it is time to weed the untried branches.
    #[inline(always)]
    fn loses_patience(&mut self) -> bool {
        self.dead_ends = (self.dead_ends + 1) % PATIENCE;
        self.dead_ends == 0
    }
}

/// One thread's solver. It allocates on first use and keeps its memory between runs.
pub(crate) struct Engine {
    level: Level,
    searches: Vec<Search>,
    lone_stack: Vec<lone::Spread>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::at(cpu::level())
    }
}

impl Engine {
    pub(crate) fn at(level: Level) -> Self {
        Self { level, searches: Vec::new(), lone_stack: Vec::new() }
    }

    /// Runs `work`, which can keep up to `parallel` lanes busy, to its end.
    pub(crate) fn run(&mut self, work: &mut dyn Work, parallel: usize) -> Result<()> {
        // Each guess fills a cell, so no stack grows past this and the search never allocates.
        let depth = CELLS + 1;
        self.lone_stack.try_reserve_exact(depth)?;
        if parallel <= FEW_TASKS {
            self.finish_alone(0, &mut Search::default(), work);
            return Ok(());
        }
        let mut searches = std::mem::take(&mut self.searches);
        searches.resize_with(LANES, Search::default);
        for search in &mut searches {
            search.untried.clear();
            search.untried.try_reserve_exact(depth)?;
        }
        let stragglers = dispatch!(self.level, simd => lanes::run(simd, &mut searches, work));
        for lane in lanes::Bits(stragglers) {
            self.finish_alone(lane, &mut searches[lane], work);
        }
        self.searches = searches;
        Ok(())
    }

    fn finish_alone(&mut self, lane: usize, search: &mut Search, work: &mut dyn Work) {
        dispatch!(self.level, simd => lone::run(simd, lane, search, &mut self.lone_stack, work));
    }
}
