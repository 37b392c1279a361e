//! A cell {x, y, z} sees cells {x, z} and {y, z}. One of the three is z, so no cell that sees all
//! three is.

use super::xy_wing::wing;
use crate::logic::board::Board;
use crate::logic::step::Hint;
use crate::model::technique::Technique;

pub(super) fn find(board: &Board) -> Option<Hint> {
    wing(board, Technique::XyzWing, |wings, _| wings)
}
