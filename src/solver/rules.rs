//! The deductions, written once for one box and used by both layouts.
//!
//! A vector element is a set of digits. A *triad* is the three cells where a box meets a line,
//! and a *band* is three boxes along the same lines. Nothing here knows whether those lines are
//! rows or columns. docs/solver.md has a picture.

use super::vector::Sets;
use fearless_simd::prelude::*;

/// The dearer rules, which a sweep may add to the rule of the band.
const NAKED_SINGLES: u8 = 1;
const CAPACITY: u8 = 2;
const HIDDEN_SINGLES: u8 = 4;
/// The sweep notes the arrangements for the survey. The last one, down, also notes what triads lost.
pub(super) const LOOK: u8 = 8;

/// A digit takes one triad in each line and each box of a band, in one of six *arrangements*.
/// For each, this is the line that it takes in each box.
pub(super) const LINES: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The cells of a box, by triad.
pub(super) type Block<V> = [[V; 3]; 3];

/// A set of digits for each triad of a box.
pub(super) type Triads<V> = [V; 3];

/// For each arrangement in a band, the digits that can take it.
pub(super) type Arrangements<V> = [V; 6];

/// One less, but for the top bit. The compiler would make a plain -1 anew for each use.
#[inline(always)]
fn below<S: Simd, V: Sets<S>>(set: V) -> V {
    set + i16::MAX
}

#[inline(always)]
fn without_lowest<S: Simd, V: Sets<S>>(set: V) -> V {
    set & below(set)
}

/// The cell's digit if it has only one left, else nothing: a second makes `below` the greater.
#[inline(always)]
fn placed<S: Simd, V: Sets<S>>(cell: V) -> V {
    (cell ^ below(cell)).cast_unsigned().saturating_sub(below(cell).cast_unsigned()).bitcast()
}

/// The digits that are in at least two of the sets.
#[inline(always)]
pub(super) fn repeated<S: Simd, V: Sets<S>>([a, b, c]: [V; 3]) -> V {
    (a & b) | (c & (a | b))
}

/// The digits each triad can hold: its candidates, less those placed in the rest of the box.
#[inline(always)]
pub(super) fn room_in_box<S: Simd, V: Sets<S>, const RULES: u8>(block: &Block<V>) -> Triads<V> {
    let (mut room, mut taken) = (block[0], block[0]);
    for line in 0..3 {
        let [a, b, c] = block[line];
        (room[line], taken[line]) = (a | b | c, placed(a) | placed(b) | placed(c));
    }
    if RULES & NAKED_SINGLES != 0 {
        for line in 0..3 {
            room[line] &= !(taken[(line + 1) % 3] | taken[(line + 2) % 3]);
        }
    }
    room
}

#[inline(always)]
pub(super) fn arrangements<S: Simd, V: Sets<S>>(boxes: &[Triads<V>; 3]) -> Arrangements<V> {
    let mut sets = [boxes[0][0]; 6];
    for (set, [a, b, c]) in sets.iter_mut().zip(LINES) {
        *set = boxes[0][a] & boxes[1][b] & boxes[2][c];
    }
    sets
}

/// A digit stays in a triad only if one of the two arrangements through it is left.
#[inline(always)]
pub(super) fn room_in_band<S: Simd, V: Sets<S>>(sets: &Arrangements<V>, block: usize) -> Triads<V> {
    let mut room = [V::splat(sets[0].token(), 0); 3];
    for (&set, lines) in sets.iter().zip(LINES) {
        room[lines[block]] |= set;
    }
    room
}

#[inline(always)]
pub(super) fn lost<S: Simd, V: Sets<S>>(before: &Triads<V>, after: &Triads<V>) -> V {
    (before[0] ^ after[0]) | (before[1] ^ after[1]) | (before[2] ^ after[2])
}

/// A triad holds three digits: with three that must go there, no other can. A fourth is left with
/// no room at all.
#[inline(always)]
fn within_capacity<S: Simd, V: Sets<S>>(room: V, must: V) -> V {
    let past_two = without_lowest(without_lowest(must));
    let all_if_full = below(past_two) >> 15;
    room ^ (all_if_full & (room ^ must ^ without_lowest(past_two)))
}

/// Cuts each cell down to its triad's room, or to its hidden single: a digit that must go in the
/// triad and fits only that cell of it.
#[inline(always)]
pub(super) fn narrowed<S: Simd, V: Sets<S>, const RULES: u8>(
    mut block: Block<V>,
    room: &Triads<V>,
) -> Block<V> {
    for (line, cells) in block.iter_mut().enumerate() {
        let must = room[line] & !(room[(line + 1) % 3] | room[(line + 2) % 3]);
        let room =
            if RULES & CAPACITY != 0 { within_capacity(room[line], must) } else { room[line] };
        let hidden = must & !repeated(*cells);
        for cell in cells {
            let single = *cell & hidden;
            *cell &= room;
            if RULES & HIDDEN_SINGLES != 0 {
                *cell = single.simd_eq(0).select(*cell, single);
            }
        }
    }
    block
}

/// A way to lay grids out in vectors.
pub(super) trait Layout {
    /// Applies the rules to the three bands across, or the three down.
    fn sweep<const DOWN: bool, const RULES: u8>(&mut self);

    /// The work between two surveys of a grid. Both layouts follow it exactly, which is why they
    /// guess alike and give the same answer.
    #[inline(always)]
    fn round(&mut self) {
        self.sweep::<false, NAKED_SINGLES>();
        // A hidden single in a row is left alone in its box, where this sweep finds it.
        self.sweep::<true, { NAKED_SINGLES | CAPACITY | HIDDEN_SINGLES }>();
        self.sweep::<false, CAPACITY>();
        self.sweep::<true, HIDDEN_SINGLES>();
        self.sweep::<false, LOOK>();
        self.sweep::<true, LOOK>();
    }
}
