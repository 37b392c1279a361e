//! Removes clues for as long as the solution stays unique, from many puzzles at once.

use super::symmetry::Group;
use crate::model::cells::{PEERS, UNIT_CELLS, members, only};
use crate::model::error::Result;
use crate::model::grid::{CELLS, Grid, units_of};
use crate::model::poll::Poll;
use crate::solver::any::Solver;
use crate::solver::work::{LANES, Task, Work};

/// A puzzle being dug.
pub(super) struct Dig {
    pub puzzle: Grid,
    /// Whether a clue has stayed only because its test was given up on.
    pub is_unsure: bool,
    /// The groups still to try, the next one last.
    untried: Vec<Group>,
    /// The most blanks to make.
    target: usize,
    /// A box with fewer blanks than this is dug before the others.
    box_blanks: usize,
    /// Where each digit is a clue, and where any is.
    clues_of: [u128; 10],
    clues: u128,
    /// The group being tried, and the puzzle as it was before.
    trying: Group,
    before: Grid,
}

impl Dig {
    pub(super) fn new(puzzle: Grid, untried: Vec<Group>, target: usize, box_blanks: usize) -> Self {
        let mut clues_of = [0; 10];
        for cell in 0..CELLS {
            clues_of[usize::from(puzzle.0[cell])] |= only(cell);
        }
        Self {
            puzzle,
            is_unsure: false,
            untried,
            target,
            box_blanks,
            clues: clues_of[1..].iter().fold(0, |all, cells| all | cells),
            clues_of,
            trying: Group::default(),
            before: puzzle,
        }
    }

    /// Leaves until last some clues of which no two share both a box and a line. Clues that are spread
    /// so give few singles, and make a hard puzzle likelier.
    pub(super) fn favour_hard(&mut self) {
        let (mut crowded, mut spread) = (0, 0);
        for index in 0..self.untried.len() {
            let group = self.untried[index];
            if group.cells().all(|cell| crowded & only(cell) == 0) {
                for [row, column, block] in group.cells().map(units_of) {
                    crowded |= UNIT_CELLS[block] & (UNIT_CELLS[row] | UNIT_CELLS[column]);
                }
                self.untried.swap(spread, index);
                spread += 1;
            }
        }
    }

    /// Digs to the target, whatever that does to the number of solutions.
    pub(super) fn blindly(&mut self) {
        while self.next_doubt().is_some() {}
    }

    /// Removes clues until one goes that may have been needed, and returns its cell and digit.
    /// It was needed if the puzzle now has a solution with another digit there.
    fn next_doubt(&mut self) -> Option<(usize, u8)> {
        loop {
            while let Some(cell) = self.trying.cells().find(|&cell| self.puzzle.0[cell] != 0) {
                let digit = self.puzzle.0[cell];
                self.toggle(cell, digit);
                if !self.is_single(cell, digit) {
                    return Some((cell, digit));
                }
            }
            let room = self.target.saturating_sub(CELLS - self.clues.count_ones() as usize);
            self.trying = Group::default();
            while self.trying.len() == 0 {
                let group = self.next_group()?;
                if group.cells().filter(|&cell| self.puzzle.0[cell] != 0).count() <= room {
                    (self.trying, self.before) = (group, self.puzzle);
                }
            }
        }
    }

    /// `None` if none is left, or none that would help a box that is short of blanks.
    fn next_group(&mut self) -> Option<Group> {
        if self.box_blanks > 0 {
            let blanks = |cells: u128| (cells & !self.clues).count_ones() as usize;
            let short = UNIT_CELLS[18..].iter().filter(|&&cells| blanks(cells) < self.box_blanks);
            let wanted: u128 = short.sum();
            let helps = |group: &Group| group.cells().any(|cell| wanted & only(cell) != 0);
            if wanted != 0 {
                return self.untried.iter().rposition(helps).map(|next| self.untried.remove(next));
            }
            // Blanks that are kept are never filled again.
            self.box_blanks = 0;
        }
        self.untried.pop()
    }

    fn put_group_back(&mut self) {
        for cell in std::mem::take(&mut self.trying).cells() {
            if self.puzzle.0[cell] != self.before.0[cell] {
                self.toggle(cell, self.before.0[cell]);
            }
        }
    }

    fn toggle(&mut self, cell: usize, digit: u8) {
        self.puzzle.0[cell] ^= digit;
        self.clues_of[usize::from(digit)] ^= only(cell);
        self.clues ^= only(cell);
    }

    /// Whether the clues alone force `digit` into `cell`, which spares the engine half its tests.
    fn is_single(&self, cell: usize, digit: u8) -> bool {
        let seen = self.clues_of[1..].iter().filter(|&&clues| clues & PEERS[cell] != 0);
        if seen.count() == 8 {
            return true;
        }
        let barred = members(self.clues_of[usize::from(digit)])
            .fold(self.clues, |barred, clue| barred | PEERS[clue]);
        units_of(cell).iter().any(|&unit| UNIT_CELLS[unit] & !barred == only(cell))
    }
}

struct Digging<'a> {
    waiting: std::slice::IterMut<'a, Dig>,
    in_lane: [Option<&'a mut Dig>; LANES],
}

impl Work for Digging<'_> {
    fn next(&mut self, lane: usize) -> Option<Task<'_>> {
        let forbidden = loop {
            match self.in_lane[lane].as_mut().and_then(|dig| dig.next_doubt()) {
                None => self.in_lane[lane] = Some(self.waiting.next()?),
                doubt => break doubt,
            }
        };
        let task = Task::new(&self.in_lane[lane].as_ref()?.puzzle);
        Some(Task { forbidden, ..task })
    }

    fn solution(&mut self, lane: usize, _: &Grid) -> bool {
        if let Some(dig) = &mut self.in_lane[lane] {
            dig.put_group_back();
        }
        false
    }

    fn give_up(&mut self, lane: usize) -> Result<()> {
        if let Some(dig) = &mut self.in_lane[lane] {
            dig.put_group_back();
            dig.is_unsure = true;
        }
        Ok(())
    }
}

/// Digs each puzzle to its target, or until no more can go.
pub(super) fn keeping_unique(digs: &mut [Dig], solver: &mut Solver, poll: Poll) -> Result<()> {
    let count = digs.len();
    let mut work = Digging { waiting: digs.iter_mut(), in_lane: Default::default() };
    solver.run(&mut work, count, poll)
}
