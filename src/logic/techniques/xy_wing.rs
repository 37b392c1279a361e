//! A cell {x, y} sees cells {x, z} and {y, z}. One of those two is z, so no cell that sees both is.

use crate::logic::board::Board;
use crate::logic::step::{Hint, Pattern};
use crate::model::cells::{PEERS, members, only};
use crate::model::grid::CELLS;
use crate::model::technique::Technique;

pub(super) fn find(board: &Board) -> Option<Hint> {
    wing(board, Technique::XyWing, |wings, shared| wings & !shared)
}

/// Finds two cells of two candidates that share one, and a pivot that sees both and has the
/// candidates `pivot_digits(all three, the shared one)`.
pub(super) fn wing(
    board: &Board,
    technique: Technique,
    pivot_digits: fn(u16, u16) -> u16,
) -> Option<Hint> {
    let candidates = &board.candidates;
    let pairs = || (0..CELLS).filter(|&cell| candidates[cell].count_ones() == 2);
    for (a, b) in pairs().flat_map(|a| pairs().take_while(move |&b| b < a).map(move |b| (a, b))) {
        let (digits, shared) = (candidates[a] | candidates[b], candidates[a] & candidates[b]);
        if !shared.is_power_of_two() {
            continue;
        }
        let pivots = members(PEERS[a] & PEERS[b]);
        for pivot in pivots.filter(|&pivot| candidates[pivot] == pivot_digits(digits, shared)) {
            let cells = only(pivot) | only(a) | only(b);
            let holders = members(cells & board.places_of(shared));
            let seeing_all = holders.fold(u128::MAX, |seeing, holder| seeing & PEERS[holder]);
            let pattern = Pattern { technique, cells, digits, within: 0, across: 0 };
            if let Some(step) = pattern.removing(board, seeing_all, shared) {
                return Some(step);
            }
        }
    }
    None
}
