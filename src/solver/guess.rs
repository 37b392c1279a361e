//! Where to guess, written once for both layouts.
//!
//! The guess is in the band with the fewest open digits, on one with the fewest arrangements there:
//! it takes a certain triad, or it does not.

use super::rules::{Arrangements, LINES, repeated, room_in_band};
use super::vector::{Sets, sizes};
use crate::runtime::rng::Rng;
use fearless_simd::{Select, Simd};

/// A [`rank`] is below this if its band is open.
pub(super) const OPEN: i16 = 0;

/// The digits that have some arrangement. A grid in which one has none is dead.
#[inline(always)]
pub(super) fn arranged<S: Simd, V: Sets<S>>([a, b, c, d, e, f]: Arrangements<V>) -> V {
    (a | b) | (c | d) | (e | f)
}

/// The digits that have several arrangements. Any two of those differ in one of the first two boxes.
#[inline(always)]
pub(super) fn open<S: Simd, V: Sets<S>>(sets: &Arrangements<V>) -> V {
    repeated(room_in_band(sets, 0)) | repeated(room_in_band(sets, 1))
}

/// Ranks a band as the place to guess, lowest first: by its open digits, then by its `number`.
/// Any open digit wraps the sum to negative, so that settled bands come last.
#[inline(always)]
pub(super) fn rank<S: Simd, V: Sets<S>>(sets: &Arrangements<V>, number: V) -> V {
    (sizes(open(sets)) << 3) + (number + (i16::MAX - 7))
}

/// The digit to guess at in an open band, and the set of its arrangements.
#[inline(always)]
pub(super) fn digit<S: Simd, V: Sets<S>>(sets: &Arrangements<V>) -> [V; 2] {
    let nothing = V::splat(sets[0].token(), 0);
    let [mut one, mut two, mut three, mut four] = [nothing; 4];
    for &set in sets {
        (one, two, three, four) =
            (one | set, two | one & set, three | two & set, four | three & set);
    }
    let mut fewest = two;
    for too_many in [four, three] {
        let fewer = two & !too_many;
        fewest = fewer.simd_eq(0).select(fewest, fewer);
    }
    let digit = fewest & (nothing - fewest);
    let mut ways = nothing;
    for (index, &set) in sets.iter().enumerate() {
        ways |= (set & digit).simd_eq(0).select(nothing, nothing + (1 << index));
    }
    [digit, ways]
}

/// Whether a digit takes one triad of a box.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub digit: i16,
    /// 0 to 2 across, and 3 to 5 down.
    band: usize,
    block: usize,
    line: usize,
}

impl Guess {
    /// From a band's [`rank`], and what [`digit`] gave for it. The triad is one that sets apart the
    /// first arrangement, or one at random.
    #[inline(always)]
    pub(super) fn new(rank: i16, [digit, ways]: [i16; 2], rng: &mut Option<Rng>) -> Self {
        // Each remainder changes nothing, but spares a bounds check.
        let ways = ways as usize % 64;
        let mut later = ways;
        if let Some(rng) = rng {
            let skipped = rng.below(ways.count_ones() as usize);
            // A fixed number of steps, since a random one would be mispredicted.
            for step in 0..5 {
                later &= later - usize::from(step < skipped);
            }
        }
        let [block, line] = APART[later.trailing_zeros() as usize % 8][ways].map(usize::from);
        Self { digit, band: rank as usize % 8, block, line }
    }

    /// The cells of the box: first the triad's, which lose the digit if the guess is wrong, and then
    /// the six that lose it if the guess is right.
    #[inline(always)]
    pub(super) fn cells(&self) -> &'static [u8; 9] {
        &CELLS[self.band][self.block][self.line]
    }

    /// The box's band across, and its band down.
    #[inline(always)]
    pub(super) fn bands(&self) -> [usize; 2] {
        if self.band < 3 { [self.band, self.block] } else { [self.block, self.band - 3] }
    }

    /// For each cell of the box, row by row, all ones if it is in the triad.
    #[inline(always)]
    pub(super) fn places(&self) -> &'static [i16; 9] {
        static PLACES: [[i16; 9]; 6] = [
            [!0, !0, !0, 0, 0, 0, 0, 0, 0],
            [0, 0, 0, !0, !0, !0, 0, 0, 0],
            [0, 0, 0, 0, 0, 0, !0, !0, !0],
            [!0, 0, 0, !0, 0, 0, !0, 0, 0],
            [0, !0, 0, 0, !0, 0, 0, !0, 0],
            [0, 0, !0, 0, 0, !0, 0, 0, !0],
        ];
        &PLACES[self.line + if self.band < 3 { 0 } else { 3 }]
    }
}

/// For an arrangement and the set of open ones, the box and line of a triad that it takes and that,
/// if there is such, no other does.
static APART: [[[u8; 2]; 64]; 8] = {
    let (mut table, mut index) = ([[[0; 2]; 64]; 8], 0);
    while index < 6 * 64 {
        let (own, ways) = (index / 64, index % 64);
        let (mut block, mut best) = (0, u32::MAX);
        while block < 3 {
            let (mut other, mut sharing) = (0, 0);
            while other < 6 {
                sharing +=
                    (ways >> other & 1 == 1 && LINES[other][block] == LINES[own][block]) as u32;
                other += 1;
            }
            if sharing < best {
                (best, table[own][ways]) = (sharing, [block as u8, LINES[own][block] as u8]);
            }
            block += 1;
        }
        index += 1;
    }
    table
};

static CELLS: [[[[u8; 9]; 3]; 3]; 6] = {
    let (mut table, mut index) = ([[[[0; 9]; 3]; 3]; 6], 0);
    while index < 6 * 81 {
        let (band, block, line, place) = (index / 81, index / 27 % 3, index / 9 % 3, index % 9);
        let (own, along) = (band % 3 * 3 + (line + place / 3) % 3, block * 3 + place % 3);
        table[band][block][line][place] =
            if band < 3 { own * 9 + along } else { along * 9 + own } as u8;
        index += 1;
    }
    table
};
