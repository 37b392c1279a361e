//! Makes grids and puzzles. Each is a function of its number, so any thread can make any of them.

mod dig;
mod random;
mod recipe;
mod sequence;
mod symmetry;

pub(crate) use dig::minimize;
pub(crate) use random::RandomGrids;
pub(crate) use recipe::Recipe;
pub(crate) use sequence::{Sequence, Stencil};

/// The orders of three things, ascending.
const ORDERS_OF_3: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// 8!, the ways to relabel a grid that keep its first digit.
const LABELLINGS: u64 = 40_320;

/// Labelling number `rank`, ascending, of those that start with `first`.
fn labelling(first: u8, mut rank: u32) -> [u8; 9] {
    let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    digits[..first.into()].rotate_right(1);
    let mut block = LABELLINGS as u32;
    for place in 1..8 {
        block /= 9 - place as u32;
        digits[place..=place + (rank / block) as usize].rotate_right(1);
        rank %= block;
    }
    digits
}
