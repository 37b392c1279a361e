//! A digit whose places on a line lie in one box leaves the rest of that box.

use super::pointing::locked;
use crate::logic::board::Board;
use crate::logic::step::Hint;
use crate::model::technique::Technique;

pub(super) fn find(board: &Board) -> Option<Hint> {
    locked(board, Technique::Claiming, 0..18, 2..3)
}
