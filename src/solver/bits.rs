//! Depth-first search for any list of houses.
//!
//! It applies naked and hidden singles. As in the lanes, a branch that has met its budget of dead
//! ends with no solution goes to the learning search.

use super::groups::{Branch, Candidate, Groups, left};
use super::learning::learner::{self, Limits};
use super::searcher::{Searcher, Task, Visit, first_try};
use crate::model::error::{Error, Result, try_resize};
use crate::model::houses::Houses;
use crate::model::poll::Poll;
use crate::runtime::cpu;
use crate::runtime::rng::Rng;
use fearless_simd::dispatch;

/// The dead ends that a search may meet on the way to each solution, before it turns to learning.
const BUDGET: u64 = 512;
/// What a conflict of the learning search costs, in branches.
const WORK_A_CONFLICT: u64 = 4;
/// The branches between two polls: a few milliseconds' worth at the largest side.
const BRANCHES_A_POLL: u32 = 512;

pub(crate) struct BitSolver {
    groups: Groups,
    /// The sets of every group, for each untried branch and then the present one.
    stack: Vec<u32>,
    /// For each untried branch, the guess that is wrong there. So far only its cell has lost it.
    guessed: Vec<Candidate>,
    /// By cell: one more than the dead ends that it has had a part in.
    blame: Vec<f32>,
    singles: Vec<u32>,
    solution: Vec<u8>,
    branches: u32,
    work: u64,
}

impl BitSolver {
    pub(crate) fn new(houses: Houses) -> Self {
        let (cells, groups) = (houses.side().pow(2), Groups::new(houses));
        Self {
            stack: Vec::new(),
            guessed: Vec::new(),
            blame: vec![1.0; cells],
            singles: vec![0; groups.len() + 1],
            solution: vec![0; cells],
            groups,
            branches: 0,
            work: 0,
        }
    }
}

impl Searcher for BitSolver {
    fn run(&mut self, task: Task, poll: Poll, visit: &mut Visit) -> Result<()> {
        let Task { clues, forbidden, mut rng, effort } = task;
        let (size, all) = (self.groups.len(), (1 << self.groups.houses.side()) - 1);
        self.guessed.clear();
        self.blame.fill(1.0);
        try_resize(&mut self.stack, size, 0)?;
        for (set, &clue) in self.stack.iter_mut().zip(clues) {
            *set = if clue == 0 { all } else { 1 << (clue - 1) };
        }
        forbidden.inspect(|&(cell, digit)| self.stack[cell] &= !(1 << (digit - 1)));
        let mut is_alive = self.present().start();
        // The untried branches from `barren` on are all that is left of one with no solution so far.
        let (mut dead_ends, mut barren, mut guide) = (0, 0, Vec::new());
        loop {
            self.count_branch(poll)?;
            let top = self.stack.len() - size;
            if is_alive && let Some(cell) = self.cell_to_guess(&self.stack[top..]) {
                let digits = self.stack[top + cell];
                let digit = guide.get(cell).copied().unwrap_or_else(|| first_try(digits, &mut rng));
                self.stack.try_reserve(size)?;
                self.stack.extend_from_within(top..);
                self.stack[top + cell] ^= digit;
                let guess = (cell, digit.ilog2() as usize);
                self.guessed.push(guess);
                is_alive = self.decide(guess, true);
                continue;
            }
            if is_alive {
                let digits = self.solution.iter_mut().zip(&self.stack[top..]);
                digits.for_each(|(digit, set)| *digit = set.trailing_zeros() as u8 + 1);
                if !visit(&self.solution) {
                    return Ok(());
                }
                (dead_ends, barren) = (0, self.guessed.len());
                guide.clear();
            } else if !self.guessed.is_empty() {
                dead_ends += 1;
            }
            self.stack.truncate(top);
            if dead_ends > effort {
                return Err(Error::effort_spent());
            }
            if dead_ends > BUDGET && self.guessed.len() > barren {
                let limits = Limits {
                    conflicts: effort - dead_ends,
                    seed: rng.as_mut().map_or(0, Rng::next),
                };
                guide = self.merge_from(barren, size);
                let (is_solved, conflicts) =
                    learner::solve(&self.groups.houses, &mut guide, limits, poll)?;
                dead_ends += conflicts;
                self.work += WORK_A_CONFLICT * conflicts * clues.len() as u64;
                if is_solved {
                    // Guesses now lead straight to that solution, and stack all the rest.
                    is_alive = self.present().start();
                    continue;
                }
                guide.clear();
                self.stack.truncate(barren * size);
            }
            let Some(guess) = self.guessed.pop() else { return Ok(()) };
            barren = barren.min(self.guessed.len());
            is_alive = self.decide(guess, false);
        }
    }

    fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work)
    }
}

impl BitSolver {
    fn present(&mut self) -> Branch<'_> {
        let top = self.stack.len() - self.groups.len();
        Branch::new(&self.groups, &mut self.stack[top..], &mut self.singles)
    }

    /// Returns whether the present branch is still alive.
    fn decide(&mut self, guess: Candidate, is_right: bool) -> bool {
        let Err(groups) = self.present().decide(guess, is_right) else { return true };
        for group in groups {
            self.blame.get_mut(group).into_iter().for_each(|blame| *blame += 1.0);
        }
        false
    }

    /// The open cell with most blame for its number of digits, and of those the first. Guesses at the
    /// places of a digit would scatter, and make a sparse grid far slower to count.
    fn cell_to_guess(&self, sets: &[u32]) -> Option<usize> {
        const CELL_BITS: i32 = 1023;
        let mut best = 0;
        dispatch!(cpu::level(), _simd => {
            for ((&set, &blame), cell) in sets.iter().zip(&self.blame).zip(0..) {
                let spare = left(set).count_ones() as i32 - 1;
                // The bits of a positive float order as it does, and so the maximum vectorises.
                let worth = (blame / (spare * spare).max(1) as f32).to_bits() as i32;
                best = best.max(if spare > 0 { (worth | CELL_BITS) - cell } else { 0 });
            }
        });
        (best > 0).then_some((!best & CELL_BITS) as usize)
    }

    /// Replaces the untried branches from `first` on by one present branch that holds them all.
    /// Returns its cells' digits, from which its other groups are still to be made.
    fn merge_from(&mut self, first: usize, size: usize) -> Vec<u32> {
        let mut merged = vec![0; self.solution.len()];
        for branch in self.stack[first * size..].chunks(size) {
            merged.iter_mut().zip(branch).for_each(|(all, &set)| *all |= left(set));
        }
        self.stack[first * size..][..merged.len()].copy_from_slice(&merged);
        self.stack.truncate((first + 1) * size);
        self.guessed.truncate(first);
        merged
    }

    fn count_branch(&mut self, poll: Poll) -> Result<()> {
        self.work += self.solution.len() as u64;
        self.branches = (self.branches + 1) % BRANCHES_A_POLL;
        if self.branches == 0 { poll() } else { Ok(()) }
    }
}
