//! A grid with its pencil marks.

use crate::model::candidate::{Candidate, GROUPS, Group};
use crate::model::cells::members;
use crate::model::deduction::{Deduction, Effect};
use crate::model::grid::{ALL_DIGITS, CELLS, Grid, UNITS, units_of};
use crate::model::puzzle::Puzzle;
use std::ops::Index;

/// The members that each group has left.
#[derive(Clone, PartialEq)]
pub(crate) struct Marks([u16; GROUPS]);

impl Index<Group> for Marks {
    type Output = u16;

    fn index(&self, group: Group) -> &u16 {
        &self.0[group.index()]
    }
}

impl Marks {
    /// Each cell's digits.
    pub(crate) fn cells(&self) -> &[u16; CELLS] {
        &self.0.as_chunks().0[0]
    }

    /// Each unit's places for each digit.
    pub(super) fn places(&self) -> &[[u16; 9]] {
        self.0[CELLS..].as_chunks().0
    }

    /// The digits of a unit's nine cells.
    pub(super) fn digits_in(&self, unit: usize) -> [u16; 9] {
        UNITS[unit].map(|cell| self.0[usize::from(cell)])
    }

    /// The cells where a digit can go.
    pub(super) fn cells_with(&self, digit: usize) -> u128 {
        (0..9).fold(0, |cells, row| cells | u128::from(self.places()[row][digit]) << (9 * row))
    }

    /// The cells whose number of digits `fits`.
    pub(super) fn cells_of_size(&self, fits: impl Fn(u8) -> bool) -> u128 {
        let word = |cells: &[u16]| {
            cells.iter().rfold(0u64, |word, &digits| word << 1 | u64::from(fits(size(digits))))
        };
        u128::from(word(&self.0[64..CELLS])) << 64 | u128::from(word(&self.0[..64]))
    }

    pub(super) fn has(&self, candidate: Candidate) -> bool {
        let (cell, digit) = candidate.seats()[0];
        self[cell] & digit != 0
    }

    pub(super) fn members(&self, group: Group) -> impl Iterator<Item = Candidate> + Clone + use<> {
        group.members(self[group])
    }

    /// Those of `digits` that are left in `cells`.
    pub(super) fn among(&self, cells: u128, digits: u16) -> Vec<Candidate> {
        let left = |cell| Group::cell(cell).members(self.0[cell] & digits);
        members(cells).flat_map(left).collect()
    }

    /// The candidates of the cells that still have a choice.
    pub(super) fn open(&self) -> Vec<Candidate> {
        let mut open = Vec::with_capacity(256);
        for cell in (0..CELLS).filter(|&cell| size(self.0[cell]) > 1) {
            open.extend(self.members(Group::cell(cell)));
        }
        open
    }

    pub(super) fn remove(&mut self, candidate: Candidate) {
        candidate.seats().iter().for_each(|&(group, bit)| self.0[group.index()] &= !bit);
    }
}

/// The number of members in a set of nine. Not every CPU has an instruction for it.
pub(super) fn size(set: u16) -> u8 {
    static SIZES: [u8; 512] = {
        let (mut sizes, mut set) = ([0; 512], 0);
        while set < sizes.len() {
            sizes[set] = set.count_ones() as u8;
            set += 1;
        }
        sizes
    };
    SIZES[usize::from(set & ALL_DIGITS)]
}

/// Some units and some digits.
#[derive(Clone, Copy, Default)]
pub(super) struct Scope {
    pub units: u32,
    pub digits: u16,
}

impl Scope {
    pub(super) const ALL: Self = Self { units: (1 << 27) - 1, digits: ALL_DIGITS };

    pub(super) fn widen(&mut self, other: Self) {
        self.units |= other.units;
        self.digits |= other.digits;
    }

    /// Boxes first, where people look first; then columns; then rows.
    pub(super) fn units(self) -> impl Iterator<Item = usize> {
        let swap_rows_and_boxes = |unit: usize| 18 - unit / 9 * 9 + unit % 9;
        let swapped = self.units >> 18 | self.units & 0x1FF << 9 | (self.units & 0x1FF) << 18;
        members(swapped).map(swap_rows_and_boxes)
    }
}

#[derive(Clone)]
pub(crate) struct Board {
    pub(crate) grid: Grid,
    pub(crate) marks: Marks,
    /// The places of each unit's blanks.
    pub(super) blanks: [u16; 27],
    /// What has lost candidates since this was last cleared.
    pub(super) changed: Scope,
}

impl Board {
    pub(crate) fn new(grid: &Grid) -> Self {
        let (seen, _) = grid.digits_by_unit();
        let (mut marks, mut blanks) = ([0; GROUPS], [0; 27]);
        for cell in (0..CELLS).filter(|&cell| grid.0[cell] == 0) {
            let digits = units_of(cell).iter().fold(ALL_DIGITS, |left, &unit| left & !seen[unit]);
            marks[cell] = digits;
            for (unit, place) in places_of(cell) {
                blanks[unit] |= place;
                let places = &mut marks[CELLS + 9 * unit..][..9];
                (0..9).for_each(|digit| places[digit] |= (digits >> digit & 1) * place);
            }
        }
        Self { grid: *grid, marks: Marks(marks), blanks, changed: Scope::ALL }
    }

    /// With no candidates but those in `marks`.
    pub(crate) fn with_marks(grid: &Grid, marks: &[u16; CELLS]) -> Self {
        let mut board = Self::new(grid);
        for cell in (0..CELLS).map(Group::cell) {
            let unmarked = board.marks[cell] & !marks[cell.index()];
            cell.members(unmarked).for_each(|candidate| board.marks.remove(candidate));
        }
        board
    }

    /// The start of a 9x9 puzzle.
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        puzzle.marks.as_ref().map_or_else(
            || Self::new(&puzzle.grid()),
            |marks| Self::with_marks(&puzzle.grid(), marks),
        )
    }

    pub(super) fn is_full(&self) -> bool {
        self.blanks[..9] == [0; 9]
    }

    pub(super) fn apply(&mut self, deduction: &Deduction) {
        match &deduction.effect {
            Effect::Place(candidate) => self.place(*candidate),
            Effect::Remove(candidates) => candidates.iter().for_each(|&one| self.remove(one)),
        }
    }

    fn place(&mut self, candidate: Candidate) {
        let (cell, digit) = candidate.written();
        self.grid.0[cell] = digit;
        places_of(cell).iter().for_each(|&(unit, place)| self.blanks[unit] &= !place);
        for &(group, _) in candidate.seats() {
            self.marks.members(group).for_each(|member| self.remove(member));
        }
    }

    fn remove(&mut self, candidate: Candidate) {
        static UNITS_OF: [u32; CELLS] = {
            let (mut sets, mut cell) = ([0; CELLS], 0);
            while cell < CELLS {
                let [row, column, block] = units_of(cell);
                sets[cell] = 1 << row | 1 << column | 1 << block;
                cell += 1;
            }
            sets
        };
        let (cell, digits) = candidate.seats()[0];
        self.changed.widen(Scope { units: UNITS_OF[cell.index()], digits });
        self.marks.remove(candidate);
    }
}

/// A cell's units, each with its bit there.
fn places_of(cell: usize) -> [(usize, u16); 3] {
    let [_, units @ ..] = Candidate::new(cell, 0).seats();
    units.map(|(group, place)| (group.unit().unwrap_or_default(), place))
}
