//! Runs work in the lanes, and what is left of it alone.

use super::lanes;
use super::lone;
use super::search::{BUDGET, DEEPEST, Search};
use super::work::{LANES, Work};
use crate::model::error::Result;
use crate::model::poll::Poll;
use crate::runtime::cpu;
use fearless_simd::{Level, dispatch};

/// Up to this many tasks are quicker one by one than in mostly idle lanes.
const FEW_TASKS: usize = 4;

/// One thread's solver. It allocates on first use and keeps its memory between runs.
pub(crate) struct Engine {
    level: Level,
    budget: u32,
    effort: u64,
    searches: Vec<Search>,
    lone_stack: Vec<lone::Spread>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(cpu::level(), BUDGET)
    }
}

impl Engine {
    pub(super) fn new(level: Level, budget: u32) -> Self {
        Self { level, budget, effort: u64::MAX, searches: Vec::new(), lone_stack: Vec::new() }
    }

    /// Makes a run fail once a search meets more dead ends on the way to a solution.
    pub(crate) fn set_effort(&mut self, effort: u64) {
        if effort != self.effort {
            *self = Self { effort, ..Self::new(self.level, effort.min(BUDGET.into()) as u32) };
        }
    }

    /// Runs `work`, which can keep up to `parallel` lanes busy, to its end.
    pub(crate) fn run(&mut self, work: &mut dyn Work, parallel: usize, poll: Poll) -> Result<()> {
        self.lone_stack.try_reserve_exact(DEEPEST)?;
        if parallel <= FEW_TASKS {
            return self.finish_alone(0, &mut Search::new(self.budget, self.effort), work, poll);
        }
        let mut searches = std::mem::take(&mut self.searches);
        searches.resize_with(LANES, || Search::new(self.budget, self.effort));
        for search in &mut searches {
            search.untried.clear();
            search.untried.try_reserve_exact(DEEPEST)?;
        }
        let stragglers =
            dispatch!(self.level, simd => lanes::run(simd, &mut searches, work, poll))?;
        for lane in lanes::Bits(stragglers) {
            self.finish_alone(lane, &mut searches[lane], work, poll)?;
        }
        self.searches = searches;
        Ok(())
    }

    fn finish_alone(
        &mut self,
        lane: usize,
        search: &mut Search,
        work: &mut dyn Work,
        poll: Poll,
    ) -> Result<()> {
        dispatch!(self.level, simd => lone::run(simd, lane, search, &mut self.lone_stack, work, poll))
    }
}
