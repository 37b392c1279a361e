//! The deductions, written once for one box and used by both layouts.
//!
//! A vector element is a set of digits. A *triad* is the three cells where a box meets a line,
//! and a *band* is three boxes along the same lines. Nothing here knows whether those lines are
//! rows or columns. docs/solver.md has a picture.

use super::vector::Sets;
use fearless_simd::{Select, Simd};

/// The cells of a box, by triad.
pub(super) type Block<V> = [[V; 3]; 3];

/// A set of digits for each triad of a box.
pub(super) type Triads<V> = [V; 3];

#[inline(always)]
fn without_lowest<S: Simd, V: Sets<S>>(set: V) -> V {
    set & (set - 1)
}

/// The cell's digit if it has only one left, else nothing.
#[inline(always)]
fn placed<S: Simd, V: Sets<S>>(cell: V) -> V {
    let nothing = V::splat(cell.token(), 0);
    without_lowest(cell).simd_eq(0).select(cell, nothing)
}

/// The digits each triad can hold: its candidates, less those placed in the rest of the box.
#[inline(always)]
pub(super) fn room_in_box<S: Simd, V: Sets<S>>(block: &Block<V>) -> Triads<V> {
    let (mut room, mut taken) = (block[0], block[0]);
    for line in 0..3 {
        let [a, b, c] = block[line];
        room[line] = a | b | c;
        taken[line] = placed(a) | placed(b) | placed(c);
    }
    [
        room[0] & !(taken[1] | taken[2]),
        room[1] & !(taken[2] | taken[0]),
        room[2] & !(taken[0] | taken[1]),
    ]
}

/// A digit takes one triad in each line and each box of a band. So it stays in a triad only if
/// the other two boxes can still hold it on the other two lines, one each.
#[inline(always)]
pub(super) fn room_in_band<S: Simd, V: Sets<S>>(
    own: &Triads<V>,
    p: &Triads<V>,
    q: &Triads<V>,
) -> Triads<V> {
    [
        own[0] & ((p[1] & q[2]) | (p[2] & q[1])),
        own[1] & ((p[2] & q[0]) | (p[0] & q[2])),
        own[2] & ((p[0] & q[1]) | (p[1] & q[0])),
    ]
}

/// A triad holds three digits: with three that must go there no other can, and with more,
/// nothing fits.
#[inline(always)]
fn within_capacity<S: Simd, V: Sets<S>>(room: V, must: V) -> V {
    let past_two = without_lowest(without_lowest(must));
    let nothing = V::splat(room.token(), 0);
    let full = without_lowest(past_two).simd_eq(0).select(must, nothing);
    past_two.simd_eq(0).select(room, full)
}

/// Cuts a triad's cells down to its room, or to their hidden singles: the digits that must go in
/// the triad and fit only one cell of it.
#[inline(always)]
fn with_hidden_singles<S: Simd, V: Sets<S>>([a, b, c]: [V; 3], room: V, must: V) -> [V; 3] {
    let hidden = must & room & !((a & b) | (c & (a | b)));
    let mut cells = [a, b, c];
    for cell in &mut cells {
        let single = *cell & hidden;
        *cell = single.simd_eq(0).select(*cell & room, single);
    }
    cells
}

/// Cuts each cell down to its triad's room. `THOROUGH` adds the two dearer rules.
#[inline(always)]
pub(super) fn narrowed<S: Simd, V: Sets<S>, const THOROUGH: bool>(
    block: &Block<V>,
    room: &Triads<V>,
) -> Block<V> {
    let mut result = *block;
    for line in 0..3 {
        let ([a, b, c], own) = (block[line], room[line]);
        result[line] = if THOROUGH {
            let must = own & !(room[(line + 1) % 3] | room[(line + 2) % 3]);
            with_hidden_singles([a, b, c], within_capacity(own, must), must)
        } else {
            [a & own, b & own, c & own]
        };
    }
    result
}

/// A way to lay grids out in vectors.
pub(super) trait Layout {
    /// Applies the rules to the three bands across, or the three down. With `WATCH`, it also
    /// notes which grids changed.
    fn sweep<const DOWN: bool, const THOROUGH: bool, const WATCH: bool>(&mut self);

    /// The work between two looks at a grid. Both layouts follow it exactly, which is why they
    /// guess alike and give the same answer.
    #[inline(always)]
    fn round(&mut self) {
        self.sweep::<false, false, false>();
        self.sweep::<true, false, false>();
        self.sweep::<false, true, false>();
        self.sweep::<true, true, true>();
    }
}

/// The 6 and the 255 of [`guess_rank`], each in its bits.
const RANK_OFFSET: i16 = 6 << 12 | 255 << 4;

/// Ranks a cell as the place to guess, lowest first: fewest candidates, then most candidates in
/// its row, column and box together (`crowd`), then leftmost.
///
/// All three keys share one signed 16-bit number, so that one `min` compares them:
///
/// | Bits | Hold |
/// |---|---|
/// | 12 to 15 | The cell's candidates plus 6, which sets the sign bit from two candidates up |
/// | 4 to 11 | 255 less the candidates in its row, column and box, which are at most 243 |
/// | 0 to 3 | Its column |
///
/// So a rank is negative exactly if its cell is still open.
#[inline(always)]
pub(super) fn guess_rank<S: Simd, V: Sets<S>>(count: V, line_and_box: V, column: V) -> V {
    (count << 12) - line_and_box - column
}

/// A unit's share of [`guess_rank`], from the number of candidates in it.
#[inline(always)]
pub(super) fn crowd<S: Simd, V: Sets<S>>(candidates: V) -> V {
    candidates << 4
}

/// A column's share of [`guess_rank`], which also carries the offset and the column's number.
#[inline(always)]
pub(super) fn column_crowd<S: Simd, V: Sets<S>>(candidates: V, column: V) -> V {
    crowd(candidates) - column - RANK_OFFSET
}

/// The column in a [`guess_rank`].
#[inline(always)]
pub(super) fn ranked_column(rank: i16) -> usize {
    (rank & 15) as usize
}
