//! Numbered orders of lines and of digits.

/// The orders of three things, ascending.
pub(crate) const ORDERS_OF_3: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// 8!, the ways to relabel a grid that keep its first digit.
pub(crate) const LABELLINGS: u64 = 40_320;

/// Labelling number `rank`, ascending, of those that start with `first`.
pub(crate) fn labelling(first: u8, mut rank: u32) -> [u8; 9] {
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
