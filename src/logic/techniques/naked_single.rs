//! A cell with one candidate takes it.

use crate::logic::board::Board;
use crate::logic::step::Hint;
use crate::model::cells::members;
use crate::model::technique::Technique;

pub(super) fn find(board: &Board) -> Option<Hint> {
    let (mut once, mut twice) = (0u128, 0);
    for places in board.places {
        twice |= once & places;
        once |= places;
    }
    let cell = members(once & !twice).next()?;
    Some(Hint::placing(Technique::NakedSingle, cell, board.candidates[cell], 0))
}
