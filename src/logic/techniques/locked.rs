//! A digit whose places in one house all lie in another leaves the rest of that other: pointing from
//! a box, claiming from a line. Direct pointing places the hidden single that this would leave.

use crate::logic::board::Board;
use crate::logic::candidate::{has_several, is_single};
use crate::logic::deduction::{Lock, Why};
use crate::logic::geometry::tables::Geometry;
use crate::logic::hunt::{Flow, Hunt};
use crate::model::cells::members;
use crate::model::technique::Technique::*;

pub(in crate::logic) fn find<G: Geometry>(board: &Board<G>, hunt: &mut Hunt) -> Flow {
    let g = &*board.geometry;
    for meeting in g.meetings[usize::from(hunt.technique == Claiming)].iter() {
        let [(house, inside), (other, shared)] = meeting.map(|(at, places)| (at as usize, places));
        // The single that direct pointing leaves may be in any box.
        if hunt.scope.houses >> house & 1 == 0 && hunt.technique != DirectPointing {
            continue;
        }
        let each = board.places(house).iter().zip(board.places(other)).enumerate();
        let locked = each.fold(0, |digits, (digit, (&here, &there))| {
            let is_locked = (here != 0) & (here & !inside == 0) & (there & !shared != 0);
            digits | u16::from(is_locked) << digit
        });
        for digit in members(locked & hunt.scope.digits) {
            let cells = || g.cells_at(house, board.places(house)[digit]);
            let lock = || Lock::crossing(cells(), digit, 1 << house, 1 << other);
            let gone = g.members(g.places(other, digit), board.places(other)[digit] & !shared);
            if hunt.technique != DirectPointing {
                hunt.remove(gone.collect(), Why::Lock(lock()))?;
                continue;
            }
            for (group, _) in gone.clone().map(|one| g.seats(one)[1]) {
                let seats = gone.clone().map(|one| g.seats(one)[1]).filter(|seat| seat.0 == group);
                let left = seats.fold(board[group], |left, (_, place)| left & !place);
                if is_single(left) {
                    hunt.place(g.first(group, left), Why::Direct(lock(), group))?;
                }
            }
        }
    }
    Ok(())
}

/// A cell that sees all of a digit's places in a house cannot have it, however it sees them.
pub(in crate::logic) fn shared_peer<G: Geometry>(board: &Board<G>, hunt: &mut Hunt) -> Flow {
    let g = &*board.geometry;
    for house in g.by_sight(hunt.scope.houses) {
        for (digit, &places) in board.places(house).iter().enumerate() {
            if has_several(places) {
                let lock = Lock::crossing(g.cells_at(house, places), digit, 1 << house, 0);
                hunt.remove(board.seeing_all(lock.cells, digit), Why::Finned(lock))?;
            }
        }
    }
    Ok(())
}
