//! N cells of a unit with N candidates between them take those digits from the rest of the unit.

use super::subsets::{cells_at, locked_sets};
use crate::logic::board::Board;
use crate::logic::step::{Hint, Pattern};
use crate::model::technique::Technique;

pub(super) fn find(board: &Board, technique: Technique, size: u32) -> Option<Hint> {
    (0..27).find_map(|unit| {
        let (places, digits) = locked_sets(&board.candidates_in(unit), size)?;
        let pattern = Pattern {
            technique,
            cells: cells_at(unit, places),
            digits,
            within: 1 << unit,
            across: 1 << unit,
        };
        pattern.clearing(board)
    })
}
