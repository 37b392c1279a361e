//! One file a technique. Each finds its first instance that changes the board.

mod claiming;
mod fish;
mod hidden_single;
mod hidden_subset;
mod naked_single;
mod naked_subset;
mod pointing;
mod subsets;
mod xy_wing;
mod xyz_wing;

use crate::logic::board::Board;
use crate::logic::step::Hint;
use crate::model::technique::Technique;

pub(super) fn find(board: &Board, technique: Technique) -> Option<Hint> {
    use Technique::*;
    match technique {
        NakedSingle => naked_single::find(board),
        HiddenSingle => hidden_single::find(board),
        Pointing => pointing::find(board),
        Claiming => claiming::find(board),
        NakedPair => naked_subset::find(board, technique, 2),
        HiddenPair => hidden_subset::find(board, technique, 2),
        NakedTriple => naked_subset::find(board, technique, 3),
        HiddenTriple => hidden_subset::find(board, technique, 3),
        NakedQuad => naked_subset::find(board, technique, 4),
        HiddenQuad => hidden_subset::find(board, technique, 4),
        XWing => fish::find(board, technique, 2),
        Swordfish => fish::find(board, technique, 3),
        Jellyfish => fish::find(board, technique, 4),
        XyWing => xy_wing::find(board),
        XyzWing => xyz_wing::find(board),
    }
}
