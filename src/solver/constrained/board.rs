//! The sets of digits of every cell, in each of sixteen branches.

use fearless_simd::{prelude::*, u16x16};

/// The same on every CPU, so that answers are too.
pub(super) const LANES: usize = 16;
/// So a `u8` is always a cell.
pub(super) const MOST_CELLS: usize = 256;

/// A set of digits for each lane, at rest.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Row(pub [u16; LANES]);

#[inline(never)]
pub(super) fn empty_rows(count: usize) -> Vec<Row> {
    vec![Row::default(); count]
}

/// A row for every cell that there could be.
pub(super) fn empty_cells() -> Box<[Row; MOST_CELLS]> {
    empty_rows(MOST_CELLS).try_into().unwrap_or_else(|_| unreachable!())
}

/// A set of digits for each lane, at work.
pub(super) type Sets<S> = u16x16<S>;

pub(super) struct Board<'a, S: Simd> {
    pub simd: S,
    pub cells: &'a mut [Row; MOST_CELLS],
    /// Not empty in each lane where a rule is broken.
    pub faults: Sets<S>,
}

impl<S: Simd> Board<'_, S> {
    #[inline(always)]
    pub(super) fn all(&self, set: u16) -> Sets<S> {
        Sets::splat(self.simd, set)
    }

    #[inline(always)]
    pub(super) fn load(&self, row: &Row) -> Sets<S> {
        Sets::load_array_ref(self.simd, &row.0)
    }

    #[inline(always)]
    pub(super) fn get(&self, cell: u8) -> Sets<S> {
        self.load(&self.cells[usize::from(cell)])
    }

    #[inline(always)]
    pub(super) fn set(&mut self, cell: u8, digits: Sets<S>) {
        digits.store_array(&mut self.cells[usize::from(cell)].0);
    }

    #[inline(always)]
    pub(super) fn keep(&mut self, cell: u8, digits: Sets<S>) {
        self.set(cell, self.get(cell) & digits);
    }

    #[inline(always)]
    pub(super) fn union(&self, cells: &[u8]) -> Sets<S> {
        let mut union = self.all(0);
        for &cell in cells {
            union |= self.get(cell);
        }
        union
    }
}

/// All ones in each lane whose set is empty.
#[inline(always)]
pub(super) fn if_empty<S: Simd>(sets: Sets<S>) -> Sets<S> {
    sets.simd_eq(0).to_vector().bitcast()
}

/// Each set that has one digit; the others become empty.
#[inline(always)]
pub(super) fn singles<S: Simd>(sets: Sets<S>) -> Sets<S> {
    sets & if_empty(sets & (sets - 1))
}
