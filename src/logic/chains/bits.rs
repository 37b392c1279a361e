//! Sets of a position's candidates, numbered afresh so that a few words hold them all.

use fearless_simd::{Level, dispatch, prelude::*, u64x2};
use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not};

/// The most members of a set.
pub(super) const MOST: usize = 64 * 12;

/// Calls a function that is generic over the words in a set, with enough for `count` members.
macro_rules! with_words {
    ($count:expr, $function:ident($($argument:expr),*)) => {
        match $count {
            0..=128 => $function::<2>($($argument),*),
            129..=256 => $function::<4>($($argument),*),
            _ => $function::<12>($($argument),*),
        }
    };
}
pub(super) use with_words;

#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub(super) const NONE: Self = Self([0; WORDS]);

    pub(super) fn only(member: usize) -> Self {
        Self(from_fn(|word| u64::from(word == member / 64) << (member % 64)))
    }

    pub(super) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Itself or nothing, without a branch.
    pub(super) fn kept_if(self, keep: bool) -> Self {
        self & Self([u64::from(keep).wrapping_neg(); WORDS])
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub(super) fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * index + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}

/// Turns "the members of each set" into "the sets that have each member".
pub(super) fn transposed<const WORDS: usize>(sets: &[Bits<WORDS>]) -> Vec<Bits<WORDS>> {
    let mut having = vec![Bits::NONE; sets.len()];
    for (across, sets) in sets.chunks(64).enumerate() {
        for (down, having) in having.chunks_mut(64).enumerate() {
            let mut square: [u64; 64] = from_fn(|row| sets.get(row).map_or(0, |set| set.0[down]));
            // Swaps the quarters that are off the diagonal, then the quarters of each quarter.
            for half in [32, 16, 8, 4, 2, 1] {
                let low = u64::MAX / ((1 << half) + 1);
                for rows in square.chunks_exact_mut(2 * half) {
                    let (upper, lower) = rows.split_at_mut(half);
                    for (upper, lower) in upper.iter_mut().zip(lower) {
                        let differing = (*upper >> half ^ *lower) & low;
                        (*upper, *lower) = (*upper ^ differing << half, *lower ^ differing);
                    }
                }
            }
            having.iter_mut().zip(square).for_each(|(set, word)| set.0[across] = word);
        }
    }
    having
}

/// Operators that take two words at a time. Left to itself, the compiler takes one.
macro_rules! by_vectors {
    ($($operator:ident::$function:ident),*) => {$(
        impl<const WORDS: usize> $operator for Bits<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $function(mut self, other: Self) -> Self {
                for (own, &other) in self.0.as_chunks_mut().0.iter_mut().zip(other.0.as_chunks().0) {
                    *own = dispatch!(Level::baseline(), simd => {
                        let vector = |two: [u64; 2]| u64x2::simd_from(simd, two);
                        vector(*own).$function(vector(other)).into()
                    });
                }
                self
            }
        }
    )*};
}
by_vectors!(BitAnd::bitand, BitOr::bitor, BitXor::bitxor);

impl<const WORDS: usize> BitOrAssign for Bits<WORDS> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize> Not for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self([!0; WORDS])
    }
}
