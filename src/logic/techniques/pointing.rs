//! A digit whose places in a box lie on one line leaves the rest of that line.

use crate::logic::board::Board;
use crate::logic::step::{Hint, Pattern};
use crate::model::cells::{UNIT_CELLS, members};
use crate::model::grid::units_of;
use crate::model::technique::Technique;
use std::ops::Range;

pub(super) fn find(board: &Board) -> Option<Hint> {
    locked(board, Technique::Pointing, 18..27, 0..2)
}

/// Finds a digit whose places in one of `units` all lie in another unit. That one is among
/// `kinds`: 0 for a row, 1 for a column, 2 for a box.
pub(super) fn locked(
    board: &Board,
    technique: Technique,
    units: Range<usize>,
    kinds: Range<usize>,
) -> Option<Hint> {
    for unit in units {
        for digit in 0..9 {
            let cells = board.places[digit] & UNIT_CELLS[unit];
            let Some(first) = members(cells).next() else {
                continue;
            };
            for &other in &units_of(first)[kinds.clone()] {
                let in_other = board.places[digit] & UNIT_CELLS[other];
                if cells & !in_other == 0 && in_other != cells {
                    let pattern = Pattern {
                        technique,
                        cells,
                        digits: 1 << digit,
                        within: 1 << unit,
                        across: 1 << other,
                    };
                    return pattern.clearing(board);
                }
            }
        }
    }
    None
}
