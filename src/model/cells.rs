//! Cells: the way between two, and sets of them as bits 0 to 80 of an integer.

use super::grid::{CELLS, units_of};

/// The cells of each row, column and box.
pub(crate) static UNIT_CELLS: [u128; 27] = {
    let mut units = [0; 27];
    let mut cell = 0;
    while cell < CELLS {
        let [row, column, block] = units_of(cell);
        units[row] |= only(cell);
        units[column] |= only(cell);
        units[block] |= only(cell);
        cell += 1;
    }
    units
};

/// The 20 other cells that share a unit with each cell.
pub(crate) static PEERS: [u128; CELLS] = {
    let mut peers = [0; CELLS];
    let mut cell = 0;
    while cell < CELLS {
        let [row, column, block] = units_of(cell);
        peers[cell] = (UNIT_CELLS[row] | UNIT_CELLS[column] | UNIT_CELLS[block]) ^ only(cell);
        cell += 1;
    }
    peers
};

pub(crate) const fn only(cell: usize) -> u128 {
    1 << cell
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn members(set: impl Into<u128>) -> impl Iterator<Item = usize> + Clone {
    let mut set = set.into();
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// The steps from one cell to another, along rows and columns.
pub(crate) fn distance(from: usize, to: usize, side: usize) -> usize {
    (from / side).abs_diff(to / side) + (from % side).abs_diff(to % side)
}
