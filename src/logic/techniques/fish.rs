//! A digit whose places on N lines lie on N crossing lines leaves the rest of those:
//! X-Wing, Swordfish and Jellyfish.

use super::subsets::{locked_sets, transposed};
use crate::logic::board::Board;
use crate::logic::step::{Hint, Pattern};
use crate::model::cells::{UNIT_CELLS, members};
use crate::model::technique::Technique;

pub(super) fn find(board: &Board, technique: Technique, size: u32) -> Option<Hint> {
    (0..9).find_map(|digit| {
        let places = board.places[digit];
        let rows = std::array::from_fn(|row| (places >> (9 * row)) as u16 & 0x1FF);
        // Each with the number of its first unit, and of the first that crosses it.
        [(rows, 0, 9), (transposed(&rows), 9, 0)].iter().find_map(
            |(lines, first, first_crossing)| {
                let (lines, crossing) = locked_sets(lines, size)?;
                let within = u32::from(lines) << first;
                let pattern = Pattern {
                    technique,
                    cells: members(within)
                        .fold(0, |cells, unit| cells | (places & UNIT_CELLS[unit])),
                    digits: 1 << digit,
                    within,
                    across: u32::from(crossing) << first_crossing,
                };
                pattern.clearing(board)
            },
        )
    })
}
