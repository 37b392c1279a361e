//! The 729 candidates, and the 324 groups of which exactly one member each is true.

use super::grid::{CELLS, UNITS, units_of};
use std::ops::Not;

pub(crate) const CANDIDATES: usize = 9 * CELLS;
pub(crate) const GROUPS: usize = 4 * CELLS;

/// A digit in a cell. Here, digits count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Candidate(u16);

impl Candidate {
    pub(crate) const fn new(cell: usize, digit: usize) -> Self {
        Self((9 * cell + digit) as u16)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn cell(self) -> usize {
        self.index() / 9
    }

    pub(crate) fn digit(self) -> usize {
        self.index() % 9
    }

    /// Its cell, and its digit from 1.
    pub(crate) fn written(self) -> (usize, u8) {
        (self.cell(), self.digit() as u8 + 1)
    }

    /// Its groups, each with its bit there: the cell, the box, the row and the column.
    pub(crate) fn seats(self) -> &'static [(Group, u16); 4] {
        &TABLES.seats[self.index()]
    }

    pub(crate) fn is(self, on: bool) -> Fact {
        Fact { candidate: self, on }
    }
}

/// The digits of a cell, or the places of a digit in a unit. A set of its members is nine bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Group(u16);

impl Group {
    /// The cells first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..GROUPS as u16).map(Self)
    }

    pub(crate) const fn cell(cell: usize) -> Self {
        Self(cell as u16)
    }

    pub(crate) const fn places(unit: usize, digit: usize) -> Self {
        Self((CELLS + 9 * unit + digit) as u16)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// `None` for a cell.
    pub(crate) fn unit(self) -> Option<usize> {
        self.index().checked_sub(CELLS).map(|index| index / 9)
    }

    /// The lowest of a set that is not empty.
    pub(crate) fn first(self, set: u16) -> Candidate {
        TABLES.members[self.index()][set.trailing_zeros() as usize]
    }

    pub(crate) fn members(self, mut set: u16) -> impl Iterator<Item = Candidate> + Clone {
        std::iter::from_fn(move || {
            let lowest = (set != 0).then(|| self.first(set));
            set &= set.wrapping_sub(1);
            lowest
        })
    }
}

/// A candidate taken as true or as false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fact {
    pub candidate: Candidate,
    pub on: bool,
}

impl Fact {
    pub(crate) fn index(self) -> usize {
        2 * self.candidate.index() + usize::from(self.on)
    }
}

impl Not for Fact {
    type Output = Self;

    fn not(self) -> Self {
        self.candidate.is(!self.on)
    }
}

struct Tables {
    seats: [[(Group, u16); 4]; CANDIDATES],
    members: [[Candidate; 9]; GROUPS],
}

static TABLES: Tables = {
    let mut seats = [[(Group(0), 0); 4]; CANDIDATES];
    let mut members = [[Candidate(0); 9]; GROUPS];
    let mut index = 0;
    while index < CANDIDATES {
        let (cell, digit) = (index / 9, index % 9);
        let [row, column, block] = units_of(cell);
        seats[index][0] = (Group::cell(cell), 1 << digit);
        members[cell][digit] = Candidate::new(cell, digit);
        let mut kind = 0;
        while kind < 3 {
            let unit = [block, row, column][kind];
            let mut place = 0;
            while UNITS[unit][place] as usize != cell {
                place += 1;
            }
            let group = Group::places(unit, digit);
            seats[index][1 + kind] = (group, 1 << place);
            members[group.0 as usize][place] = Candidate::new(cell, digit);
            kind += 1;
        }
        index += 1;
    }
    Tables { seats, members }
};
