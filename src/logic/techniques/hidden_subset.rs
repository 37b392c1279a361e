//! N digits with N places in a unit between them push every other digit out of those cells.

use super::subsets::{cells_at, locked_sets, transposed};
use crate::logic::board::Board;
use crate::logic::step::{Hint, Pattern};
use crate::model::grid::ALL_DIGITS;
use crate::model::technique::Technique;

pub(super) fn find(board: &Board, technique: Technique, size: u32) -> Option<Hint> {
    (0..27).find_map(|unit| {
        let (digits, places) = locked_sets(&transposed(&board.candidates_in(unit)), size)?;
        let cells = cells_at(unit, places);
        let pattern = Pattern { technique, cells, digits, within: 1 << unit, across: 0 };
        pattern.removing(board, cells, ALL_DIGITS & !digits)
    })
}
