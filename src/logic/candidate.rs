//! Candidates, and the groups of which exactly one member each is true.

use crate::model::cell_set::CellSet;
use crate::model::short;
use fearless_simd::{Level, dispatch, i8x16, prelude::*};
use std::ops::Not;

/// A digit in a cell. Here, digits count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Candidate(u16);

impl Candidate {
    /// The indices that each cell takes up, whatever the side.
    pub(super) const IN_A_CELL: usize = 16;

    pub(crate) const fn new(cell: usize, digit: usize) -> Self {
        Self((Self::IN_A_CELL * cell + digit) as u16)
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn cell(self) -> usize {
        self.index() / Self::IN_A_CELL
    }

    pub(super) fn digit(self) -> usize {
        self.index() % Self::IN_A_CELL
    }

    /// Its cell, and its digit from 1.
    pub(super) fn written(self) -> (usize, u8) {
        (self.cell(), self.digit() as u8 + 1)
    }

    pub(super) fn is(self, on: bool) -> Fact {
        Fact { candidate: self, on }
    }

    pub(super) fn cells(all: impl IntoIterator<Item = Self>) -> CellSet {
        CellSet::of(all.into_iter().map(Self::cell))
    }

    pub(super) fn digits(all: &[Self]) -> u16 {
        all.iter().fold(0, |digits, one| digits | 1 << one.digit())
    }

    /// Each once, the lowest first.
    pub(super) fn in_order(mut all: Vec<Self>) -> Vec<Self> {
        short::sort(&mut all);
        all.dedup();
        all
    }
}

/// The digits of a cell, or the places of a digit in a house. The cells' are numbered first, and
/// the geometry numbers the rest. A set of its members is a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Group(u16);

impl Group {
    pub(super) const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub(super) const fn cell(cell: usize) -> Self {
        Self::new(cell)
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A candidate taken as true or as false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fact {
    pub candidate: Candidate,
    pub on: bool,
}

impl Fact {
    pub(super) fn index(self) -> usize {
        2 * self.candidate.index() + usize::from(self.on)
    }
}

impl Not for Fact {
    type Output = Self;

    fn not(self) -> Self {
        self.candidate.is(!self.on)
    }
}

/// The number of members in a set.
#[inline(always)]
pub(super) fn size(set: u16) -> u8 {
    set.count_ones() as u8
}

#[inline(always)]
pub(super) fn has_several(set: u16) -> bool {
    set & set.wrapping_sub(1) != 0
}

#[inline(always)]
pub(super) fn is_single(set: u16) -> bool {
    (set != 0) & !has_several(set)
}

#[inline(always)]
pub(super) fn is_pair(set: u16) -> bool {
    is_single(set & set.wrapping_sub(1))
}

#[inline(always)]
pub(super) fn is_triple(set: u16) -> bool {
    is_pair(set & set.wrapping_sub(1))
}

/// A bit for each of up to 128 sets that passes a test. It takes sixteen at a time, without a branch.
#[inline(always)]
pub(super) fn passing<T: Copy>(sets: &[T], test: impl Fn(T) -> bool) -> u128 {
    let (sixteens, rest) = sets.as_chunks::<16>();
    let mut bits = rest.iter().rfold(0, |bits, &set| bits << 1 | u128::from(test(set)));
    for sixteen in sixteens.iter().rev() {
        let signs: [i8; 16] = std::array::from_fn(|index| -i8::from(test(sixteen[index])));
        let mask = dispatch!(Level::baseline(), simd => {
            i8x16::simd_from(simd, signs).simd_lt(0).to_bitmask()
        });
        bits = bits << 16 | u128::from(mask);
    }
    bits
}

/// `Vec::retain`, for a test that no branch could foresee.
#[inline(always)]
pub(super) fn keep<T: Copy>(items: &mut Vec<T>, test: impl Fn(T) -> bool) {
    let mut count = 0;
    for index in 0..items.len() {
        let item = items[index];
        items[count] = item;
        count += usize::from(test(item));
    }
    items.truncate(count);
}

/// The lowest member of a set that is not empty.
#[inline(always)]
pub(super) fn lowest(set: u16) -> usize {
    set.trailing_zeros() as usize
}
