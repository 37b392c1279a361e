//! The solver for any puzzle. It alone chooses the engine, by the puzzle's rules.

use super::bits::BitSolver;
use super::constrained::search::Search;
use super::engine::Engine;
use super::learning::learner::{self, Limits};
use super::searcher::{self, Searcher, Visit};
use super::work::{Task, Work};
use crate::model::cells::members;
use crate::model::constraints::constraint::{Constraint, Scene};
use crate::model::constraints::digits::DIGITS;
use crate::model::error::Result;
use crate::model::grid::{CELLS, Grid};
use crate::model::poll::Poll;
use crate::model::puzzle::Puzzle;
use crate::model::rules::Rules;
use crate::runtime::rng::Rng;

/// For work with no limit on its effort.
pub(crate) const ANY_EFFORT: u64 = u64::MAX;

/// One thread's solver. Past its effort, a search for one puzzle fails with `ErrorKind::Effort`.
pub(crate) struct Solver {
    pub effort: u64,
    pub(super) engine: Engine,
    /// With the rules that it was made for.
    searcher: Option<(Box<dyn Searcher>, Rules)>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(ANY_EFFORT)
    }
}

impl Solver {
    pub(crate) fn new(effort: u64) -> Self {
        Self { effort, engine: Engine::default(), searcher: None }
    }

    /// Whether puzzles with these rules are solved many at once, so that large batches pay.
    pub(crate) fn is_batched(rules: &Rules) -> bool {
        rules.is_classic()
    }

    /// Runs searches of the caller's own making in the lanes, which know only classic 9x9.
    pub(crate) fn run(&mut self, work: &mut dyn Work, parallel: usize, poll: Poll) -> Result<()> {
        self.engine.run(work, parallel, self.effort, poll)
    }

    /// The engine for these rules, of those that take one puzzle of any shape at a time.
    pub(crate) fn searcher(&mut self, rules: &Rules, poll: Poll) -> Result<&mut dyn Searcher> {
        let kept = self.searcher.take().filter(|(_, own)| own == rules);
        let ready = match (kept, rules.constraints()) {
            (Some(kept), _) => kept,
            (None, constraints @ [_, ..]) if rules.are_stated() => {
                let scene = Scene { houses: &rules.houses(), constraints };
                (Box::new(Search::new(&scene, poll)?) as _, rules.clone())
            }
            _ => (Box::new(BitSolver::new(rules.houses().into_owned())) as _, rules.clone()),
        };
        Ok(&mut *self.searcher.insert(ready).0)
    }

    /// Shows `visit` each solution, for as long as it wants more.
    pub(crate) fn list(&mut self, puzzle: &Puzzle, poll: Poll, visit: &mut Visit) -> Result<()> {
        if Self::is_batched(&puzzle.rules) {
            let marks = puzzle.marks.as_deref();
            return self.list_classic(&puzzle.grid(), marks, poll, &mut |grid| visit(&grid.0));
        }
        let task = searcher::Task {
            clues: &puzzle.cells,
            forbidden: None,
            rng: None,
            effort: self.effort,
        };
        self.searcher(&puzzle.rules, poll)?.run(task, poll, visit)
    }

    /// [`list`](Self::list) for classic 9x9, with no memory asked for.
    pub(crate) fn list_classic(
        &mut self,
        clues: &Grid,
        marks: Option<&[u16; CELLS]>,
        poll: Poll,
        visit: &mut dyn FnMut(&Grid) -> bool,
    ) -> Result<()> {
        self.run(&mut Alone { task: Some(Task { marks, ..Task::new(clues) }), visit }, 1, poll)
    }

    pub(crate) fn count(&mut self, puzzle: &Puzzle, limit: u64, poll: Poll) -> Result<u64> {
        let mut count = 0;
        self.list(puzzle, poll, &mut |_| {
            count += 1;
            count < limit
        })?;
        Ok(count)
    }

    /// A finished grid that has in each cell one of its `digits`, if there is one.
    pub(crate) fn solution_within(
        &mut self,
        rules: &Rules,
        digits: &[u16],
        poll: Poll,
    ) -> Result<Option<Vec<u8>>> {
        if !rules.are_stated() {
            let mut cells = Vec::from_iter(digits.iter().map(|&set| u32::from(set)));
            let limits = Limits { conflicts: self.effort, seed: 0 };
            let (is_solved, _) = learner::solve(&rules.houses(), &mut cells, limits, poll)?;
            return Ok(is_solved
                .then(|| cells.iter().map(|digit| digit.trailing_zeros() as u8 + 1).collect()));
        }
        let allowed = digits.iter().enumerate().map(|(cell, &set)| Constraint {
            kind: &DIGITS,
            numbers: members(set).map(|digit| digit as i32 + 1).collect(),
            cells: vec![cell],
        });
        let rules =
            rules.clone().stating(rules.constraints().iter().cloned().chain(allowed).collect());
        let mut found = None;
        self.list(&Puzzle { rules, ..Puzzle::new(vec![0; digits.len()]) }, poll, &mut |cells| {
            found = Some(cells.into());
            false
        })?;
        Ok(found)
    }

    /// A random finished grid, if there is one. The rules must let digits be renamed.
    pub(crate) fn fill(
        &mut self,
        rules: &Rules,
        effort: u64,
        rng: &mut Rng,
        poll: Poll,
    ) -> Result<Option<Puzzle>> {
        let houses = rules.shared_houses();
        let mut clues = vec![0; houses.side().pow(2)];
        // Any order will do for one house, and that saves its guesses.
        let mut digits = Vec::from_iter(1..=houses.side() as u8);
        rng.shuffle(&mut digits);
        houses.fill_first(&digits, &mut clues);
        let rng = Some(Rng::new(rng.next(), 0));
        let task = searcher::Task { clues: &clues, forbidden: None, rng, effort };
        let mut found = None;
        self.searcher(rules, poll)?.run(task, poll, &mut |cells| {
            found = Some(Puzzle { rules: rules.clone(), ..Puzzle::new(cells.into()) });
            false
        })?;
        Ok(found)
    }
}

struct Alone<'a> {
    task: Option<Task<'a>>,
    visit: &'a mut dyn FnMut(&Grid) -> bool,
}

impl Work for Alone<'_> {
    fn next(&mut self, _: usize) -> Option<Task<'_>> {
        self.task.take()
    }

    fn solution(&mut self, _: usize, grid: &Grid) -> bool {
        (self.visit)(grid)
    }
}
