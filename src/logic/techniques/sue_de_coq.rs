//! Cells where two houses meet have at least two digits more than they can hold. If some cells of
//! each house use up the excess, and none of it twice, every digit is locked in one house or both.

use super::subset_search::Subsets;
use crate::logic::board::Board;
use crate::logic::candidate::{has_several, size};
use crate::logic::deduction::{Lock, LockKind, Why};
use crate::logic::geometry::tables::Geometry;
use crate::logic::hunt::{Flow, Hunt};
use crate::model::cells::members;
use crate::model::short;
use std::ops::ControlFlow::Continue;

/// The most cells that a house adds.
const MOST_ADDED: u8 = 5;

/// Some further cells of one of the houses.
struct Wing {
    places: u16,
    digits: u16,
    /// How many of the middle's digits it must hold.
    uses: u8,
}

pub(in crate::logic) fn find<G: Geometry>(board: &Board<G>, hunt: &mut Hunt) -> Flow {
    let g = &*board.geometry;
    for &[(block, inside), (line, _)] in g.meetings[0].iter() {
        let houses = [block, line].map(usize::from);
        let (sets, open) = (board.digits_in(houses[0]), inside & board.blanks[houses[0]]);
        let parts = std::iter::successors(Some(open), |&part| Some(part.checked_sub(1)? & open));
        for part in parts.filter(|&part| has_several(part) && size(part) <= MOST_ADDED) {
            let (middle, digits) = (
                g.cells_at(houses[0], part),
                members(part).fold(0, |all, place| all | sets[place]),
            );
            let Some(excess @ 2..) = size(digits).checked_sub(size(part)) else { continue };
            let [ones, others] =
                houses.map(|house| wings(board, house, g.places_of(house, middle), digits));
            for (one, other) in
                ones.iter().flat_map(|one| others.iter().map(move |other| (one, other)))
            {
                if one.uses + other.uses != excess || one.digits & other.digits & digits != 0 {
                    continue;
                }
                let locks = [(houses[0], one, other), (houses[1], other, one)].map(
                    |(house, own, other)| Lock {
                        kind: LockKind::Naked,
                        cells: middle | g.cells_at(house, own.places),
                        digits: own.digits | digits & !other.digits,
                        within: 1 << house,
                        across: 0,
                    },
                );
                let rest = |lock: &Lock| {
                    board.among(
                        g.cells_of(lock.within) - locks[0].cells - locks[1].cells,
                        lock.digits,
                    )
                };
                let mut gone = Vec::from_iter(locks.iter().flat_map(rest));
                short::sort(&mut gone);
                gone.dedup();
                if locks[0].cells & locks[1].cells == middle {
                    hunt.remove(gone, Why::TwoLocks(Box::new(locks)))?;
                }
            }
        }
    }
    Continue(())
}

/// The smallest first.
fn wings<G: Geometry>(board: &Board<G>, house: usize, middle: u16, digits: u16) -> Vec<Wing> {
    let (sets, mut wings) = (&board.digits_in(house), Vec::new());
    for count in 1..=MOST_ADDED {
        let subsets = Subsets { sets, count, room: count + size(middle) - 1 };
        _ = subsets.each(subsets.eligible(0) & !middle, 0, &mut |places, own| {
            if let Some(uses @ 1..) = count.checked_sub(size(own & !digits)) {
                wings.push(Wing { places, digits: own, uses });
            }
            Continue(())
        });
    }
    wings
}
