//! The deductions, written once for one box and used by both layouts.
//!
//! A vector element is a set of digits. A *triad* is the three cells where a box meets a line,
//! and a *band* is three boxes along the same lines. Nothing here knows whether those lines are
//! rows or columns. docs/solver.md has a picture.

use super::vector::Sets;
use fearless_simd::{Select, Simd};

/// The dearer rules, which a sweep may add to the others.
const CAPACITY: u8 = 1;
const HIDDEN_SINGLES: u8 = 2;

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

/// The candidates of each triad.
#[inline(always)]
pub(super) fn triads<S: Simd, V: Sets<S>>([a, b, c]: &Block<V>) -> Triads<V> {
    [a[0] | a[1] | a[2], b[0] | b[1] | b[2], c[0] | c[1] | c[2]]
}

/// The sum of the triads' sets. Those only shrink, so it changes whenever one of them does.
#[inline(always)]
pub(super) fn total<S: Simd, V: Sets<S>>(block: &Block<V>) -> V {
    let [a, b, c] = triads(block);
    a + b + c
}

/// The digits each triad can hold: its candidates, less those placed in the rest of the box.
#[inline(always)]
pub(super) fn room_in_box<S: Simd, V: Sets<S>>(block: &Block<V>) -> Triads<V> {
    let (room, mut taken) = (triads(block), block[0]);
    for line in 0..3 {
        let [a, b, c] = block[line];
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
    let hidden = must & !((a & b) | (c & (a | b)));
    let mut cells = [a, b, c];
    for cell in &mut cells {
        let single = *cell & hidden;
        *cell = single.simd_eq(0).select(*cell & room, single);
    }
    cells
}

/// Cuts each cell down to its triad's room. `RULES` has the dearer rules to add.
#[inline(always)]
pub(super) fn narrowed<S: Simd, V: Sets<S>, const RULES: u8>(
    block: &Block<V>,
    room: &Triads<V>,
) -> Block<V> {
    let mut result = *block;
    for line in 0..3 {
        let ([a, b, c], own) = (block[line], room[line]);
        let must = own & !(room[(line + 1) % 3] | room[(line + 2) % 3]);
        let own = if RULES & CAPACITY != 0 { within_capacity(own, must) } else { own };
        result[line] = match RULES & HIDDEN_SINGLES {
            0 => [a & own, b & own, c & own],
            _ => with_hidden_singles([a, b, c], own, must),
        };
    }
    result
}

/// A way to lay grids out in vectors.
pub(super) trait Layout {
    /// Applies the rules to the three bands across, or the three down. With `WATCH`, it also
    /// notes which grids have a triad that changed.
    fn sweep<const DOWN: bool, const RULES: u8, const WATCH: bool>(&mut self);

    /// The work between two looks at a grid. Both layouts follow it exactly, which is why they
    /// guess alike and give the same answer.
    #[inline(always)]
    fn round(&mut self) {
        self.sweep::<true, 0, false>();
        // A hidden single in a row is left alone in its box, where the next sweep finds it.
        self.sweep::<false, CAPACITY, false>();
        self.sweep::<true, { CAPACITY | HIDDEN_SINGLES }, true>();
    }
}
