//! Cells where two houses meet have at least two digits more than they can hold. If some cells of
//! each house use up the excess, and none of it twice, every digit is locked in one house or both.

use super::subset_search::Subsets;
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, has_several, size};
use crate::logic::deduction::{Lock, Why};
use crate::logic::geometry::tables::Geometry;
use crate::logic::hunt::{Flow, Hunt};
use crate::model::cell_set::CellSet;

/// The most cells that a house adds.
const MOST_ADDED: u8 = 5;

/// Some further cells of one of the houses.
struct Wing {
    cells: CellSet,
    digits: u16,
    /// How many of the middle's digits it must hold.
    uses: u8,
}

pub(in crate::logic) fn find<G: Geometry>(board: &Board<G>, hunt: &mut Hunt) -> Flow {
    let g = &*board.geometry;
    for &[(block, inside), (line, _)] in g.meetings[0].iter() {
        let [block, line] = [block, line].map(usize::from);
        let open = inside & board.blanks[block];
        let parts = std::iter::successors(Some(open), |&part| Some(part.checked_sub(1)? & open));
        for part in parts.filter(|&part| has_several(part) && size(part) <= MOST_ADDED) {
            let middle = g.cells_at(block, part);
            let digits = board.digits_among(middle);
            let Some(excess @ 2..) = size(digits).checked_sub(size(part)) else { continue };
            let lock = |house: usize, own: &Wing, other: &Wing| {
                Lock::naked(middle | own.cells, own.digits | digits & !other.digits, 1 << house)
            };
            let [ones, others] = [block, line].map(|house| wings(board, house, middle, digits));
            for (one, other) in ones.iter().flat_map(|one| std::iter::repeat(one).zip(&others)) {
                if one.uses + other.uses == excess
                    && one.digits & other.digits & digits == 0
                    && !one.cells.meets(other.cells)
                {
                    let locks = [lock(block, one, other), lock(line, other, one)];
                    let all = middle | one.cells | other.cells;
                    let rest = |lock: Lock| board.among(g.cells_of(lock.within) - all, lock.digits);
                    let gone = Candidate::in_order(locks.map(rest).concat());
                    hunt.remove(gone, Why::TwoLocks(Box::new(locks)))?;
                }
            }
        }
    }
    Ok(())
}

/// The wings that a house can add to the `middle` cells, which have `digits`; the smallest first.
fn wings<G: Geometry>(board: &Board<G>, house: usize, middle: CellSet, digits: u16) -> Vec<Wing> {
    let g = &*board.geometry;
    let sets = &board.digits_in(house);
    let taken = g.places_of(house, middle);
    let mut wings = Vec::new();
    for count in 1..=MOST_ADDED {
        let subsets = Subsets { sets, count, room: count + size(taken) - 1 };
        _ = subsets.each(subsets.eligible(0) & !taken, 0, &mut |places, own| {
            if let Some(uses @ 1..) = count.checked_sub(size(own & !digits)) {
                wings.push(Wing { cells: g.cells_at(house, places), digits: own, uses });
            }
            Ok(())
        });
    }
    wings
}
