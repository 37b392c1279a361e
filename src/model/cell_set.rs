//! A set of the cells of a grid up to 16x16.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// Where the second half is plainly empty, as in classic 9x9, the compiler drops all work on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CellSet(pub [u128; 2]);

impl CellSet {
    pub(crate) const NONE: Self = Self([0; 2]);
    pub(crate) const ALL: Self = Self([!0; 2]);

    #[inline(always)]
    pub(crate) fn only(cell: usize) -> Self {
        let bit = 1 << (cell % 128);
        Self(if cell < 128 { [bit, 0] } else { [0, bit] })
    }

    #[inline]
    pub(crate) fn of(cells: impl IntoIterator<Item = usize>) -> Self {
        Self::union(cells.into_iter().map(Self::only))
    }

    #[inline]
    pub(crate) fn union(sets: impl Iterator<Item = Self>) -> Self {
        sets.fold(Self::NONE, Self::bitor)
    }

    /// Those of its cells that come before this one.
    #[inline(always)]
    pub(crate) fn before(self, cell: usize) -> Self {
        let lower = (1 << (cell % 128)) - 1;
        self & Self(if cell < 128 { [lower, 0] } else { [!0, lower] })
    }

    #[inline(always)]
    pub(crate) fn has(self, cell: usize) -> bool {
        self.0[usize::from(cell >= 128)] >> (cell % 128) & 1 == 1
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones()) as usize
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    #[inline(always)]
    pub(crate) fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline(always)]
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub(crate) fn first(self) -> Option<usize> {
        self.iter().next()
    }

    #[inline(always)]
    pub(crate) fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let [mut low, mut high] = self.0;
        let take = |half: &mut u128| {
            let lowest = half.trailing_zeros() as usize;
            *half &= *half - 1;
            lowest
        };
        std::iter::from_fn(move || match (low, high) {
            (0, 0) => None,
            (0, _) => Some(128 + take(&mut high)),
            _ => Some(take(&mut low)),
        })
    }

    /// For building tables, where a copy at each use would only add code.
    #[inline(never)]
    pub(crate) fn list(self) -> Vec<u8> {
        self.iter().map(|cell| cell as u8).collect()
    }
}

impl BitAnd for CellSet {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl BitOr for CellSet {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

impl BitOrAssign for CellSet {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for CellSet {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }
}
