//! The branches of a search: those in the lanes, and a stack of those that wait for one.

use super::board::{LANES, MOST_CELLS, Row, empty_cells};
use super::ratings::{Candidate, Split};
use crate::model::cells::members;
use crate::model::constraints::demand::Digits;
use crate::model::error::Result;

/// The guess that made a branch, until that has been rated, and the number of candidates before it.
pub(super) type Origin = Option<(Candidate, u16)>;

pub(super) struct Branches {
    size: usize,
    pub cells: Box<[Row; MOST_CELLS]>,
    pub origins: [Origin; LANES],
    /// The lanes that have no branch, as bits.
    pub idle: u16,
    untried: Vec<Origin>,
    /// The sets of the cells of those, end to end.
    untried_sets: Vec<Digits>,
}

impl Branches {
    pub(super) fn new(root: Vec<Digits>) -> Self {
        Self {
            size: root.len(),
            cells: empty_cells(),
            origins: [None; LANES],
            idle: u16::MAX,
            untried: vec![None],
            untried_sets: root,
        }
    }

    /// Gives the latest untried branches to the idle ones of the first `width` lanes. Returns those.
    pub(super) fn fill_lanes(&mut self, width: u64) -> u16 {
        let before = self.idle;
        for lane in members(before).take_while(|&lane| (lane as u64) < width) {
            let Some(origin) = self.untried.pop() else { break };
            let sets = self.untried_sets.drain(self.untried.len() * self.size..);
            self.cells.iter_mut().zip(sets.as_slice()).for_each(|(row, &set)| row.0[lane] = set);
            self.origins[lane] = origin;
            self.idle ^= 1 << lane;
        }
        before ^ self.idle
    }

    pub(super) fn copy_lane(&self, lane: usize, sets: &mut [Digits]) {
        sets.iter_mut().zip(&*self.cells).for_each(|(set, row)| *set = row.0[lane]);
    }

    /// The lane, which has these `sets`, goes on with the guess. The rest of them waits.
    pub(super) fn split(
        &mut self,
        lane: usize,
        sets: &mut [Digits],
        split: Split,
        candidates: u16,
    ) -> Result<()> {
        let (cell, digit) = (usize::from(split.guess.cell), 1 << split.guess.digit);
        sets[cell] ^= digit;
        self.cells[cell].0[lane] = digit;
        self.origins[lane] = Some((split.guess, candidates));
        self.untried.try_reserve(1)?;
        self.untried_sets.try_reserve(sets.len())?;
        self.untried.push(split.otherwise.map(|guess| (guess, candidates)));
        self.untried_sets.extend(&*sets);
        Ok(())
    }

    /// Starts again from the union of the branches. That covers some of what has been searched, too.
    pub(super) fn merge(&mut self) {
        let mut root = vec![0; self.size];
        for branch in self.untried_sets.chunks(self.size) {
            root.iter_mut().zip(branch).for_each(|(all, set)| *all |= set);
        }
        for lane in members(!self.idle) {
            root.iter_mut().zip(&*self.cells).for_each(|(all, row)| *all |= row.0[lane]);
        }
        *self = Self::new(root);
    }
}
