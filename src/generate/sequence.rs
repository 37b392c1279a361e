//! The original program's sequence of grids, and its continuation.
//!
//! Grid `i` is base `i / 8!` under labelling `i % 8!`. Every base has the first row 1 to 9, so the
//! labelling shows in a grid's first row, and no two grids can be equal unless their bases are.

use super::{LABELLINGS, ORDERS_OF_3, labelling};
use crate::text::Layout;
use crate::{Grid, Result};
use std::ops::Range;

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

    /// Makes `text` the grids in `range`, which must share a base.
    pub(crate) fn write(
        &self,
        range: Range<u64>,
        layout: &Layout,
        text: &mut Vec<u8>,
    ) -> Result<()> {
        let mut labellings = self.labellings_from(range.start);
        let labellings = (0..(range.end - range.start) as usize).map(|_| labellings.advance());
        layout.write_relabelled(&base(range.start / LABELLINGS), self.first_digit, labellings, text)
    }

    /// Fills `grids` with the sequence from `start` on.
    pub(crate) fn fill(&self, start: u64, grids: &mut [Grid]) {
        let (mut current, mut labellings) = (base(start / LABELLINGS), self.labellings_from(start));
        let mut digits = [self.first_digit; 10];
        for (index, grid) in (start..).zip(grids) {
            if index % LABELLINGS == 0 {
                (current, labellings) = (base(index / LABELLINGS), self.labellings_from(index));
            }
            digits[2..].copy_from_slice(&labellings.advance().to_le_bytes());
            grid.0 = current.0.map(|label| digits[usize::from(label)]);
        }
    }

    fn labellings_from(&self, index: u64) -> Labellings {
        let [_, rest @ ..] = labelling(self.first_digit, (index % LABELLINGS) as u32);
        Labellings(u64::from_be_bytes(rest))
    }
}

/// The last eight digits of a first row, the leftmost in the top byte. Kept in one integer,
/// because permuting an array would cost more than writing the grid.
struct Labellings(u64);

impl Labellings {
    /// Returns the digits, leftmost in the lowest byte, and moves to the next permutation.
    #[inline(always)]
    fn advance(&mut self) -> u64 {
        let digits = self.0;
        let digit = |place: u32| digits >> (8 * place) & 0xFF;
        if let Some(pivot) = (1..8).find(|&place| digit(place) < digit(place - 1)) {
            let larger = (0..pivot).find(|&place| digit(place) > digit(pivot)).unwrap_or(0);
            let difference = digit(pivot) ^ digit(larger);
            let swapped = digits ^ (difference << (8 * pivot)) ^ (difference << (8 * larger));
            let reversed_tail = swapped.swap_bytes() >> (64 - 8 * pivot);
            self.0 = (swapped >> (8 * pivot) << (8 * pivot)) | reversed_tail;
        }
        digits.swap_bytes()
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
