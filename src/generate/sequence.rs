//! The original program's sequence of grids, and its continuation.
//!
//! Grid `i` is base `i / 8!` under labelling `i % 8!`. Every base has the first row 1 to 9, so the
//! labelling shows in a grid's first row, and no two grids can be equal unless their bases are.

use crate::model::grid::Grid;
use crate::model::orders::{LABELLINGS, ORDERS_OF_3, labelling};

/// The original's bases: the orders of the rows in the second and third bands.
const ORIGINAL_BASES: u64 = 36;

/// See [`further_base`].
const FURTHER_BASES: u64 = 7 * 12u64.pow(6);

pub(crate) struct Sequence {
    first_digit: u8,
}

impl Sequence {
    pub(crate) const LEN: u64 = (ORIGINAL_BASES + FURTHER_BASES) * LABELLINGS;

    pub(crate) fn new(first_digit: u8) -> Self {
        Self { first_digit }
    }

    /// Fills `grids` with the sequence from `start` on.
    pub(crate) fn fill(&self, start: u64, grids: &mut [Grid]) {
        let mut current = base(start / LABELLINGS);
        for (index, grid) in (start..).zip(grids) {
            if index % LABELLINGS == 0 {
                current = base(index / LABELLINGS);
            }
            let digits = self.digits(index);
            grid.0 = current.0.map(|label| digits[usize::from(label) - 1]);
        }
    }

    /// The digit that each label stands for in grid `index`.
    pub(crate) fn digits(&self, index: u64) -> [u8; 9] {
        labelling(self.first_digit, (index % LABELLINGS) as u32)
    }
}

fn base(number: u64) -> Grid {
    match number.checked_sub(ORIGINAL_BASES) {
        None => original_base(number as usize),
        Some(number) => further_base(number as usize),
    }
}

/// Each row is the first rotated left, by 0 3 6, then 1 4 7 and 2 5 8 in some order.
fn original_base(number: usize) -> Grid {
    let orders = [0, number / 6, number % 6].map(|order| ORDERS_OF_3[order]);
    Grid(std::array::from_fn(|cell| {
        let (band, line) = (cell / 27, cell / 9 % 3);
        ((cell % 9 + band + 3 * orders[band][line]) % 9 + 1) as u8
    }))
}

/// In an original base, the columns `c`, `c + 3` and `c + 6` of a band hold a Latin square of three
/// digits, and any of the 12 such squares will do there. The top band's three squares have their
/// first rows fixed, which leaves two each; the choice that the original makes is left out.
fn further_base(mut number: usize) -> Grid {
    let mut squares = [[0; 3]; 3];
    for square in squares[1..].as_flattened_mut().iter_mut().rev() {
        (*square, number) = (number % 12, number / 12);
    }
    squares[0] = [0, 1, 2].map(|place| (number + 1) >> place & 1);
    Grid(std::array::from_fn(|cell| {
        let (band, line, stack, place) = (cell / 27, cell / 9 % 3, cell % 9 / 3, cell % 3);
        let square = squares[band][place];
        let symbol = ORDERS_OF_3[square / 2][(stack + line * (1 + square % 2)) % 3];
        (3 * symbol + (place + band) % 3 + 1) as u8
    }))
}
