//! N cells of a house with N digits between them take those digits from the rest of it: a naked
//! subset. N digits with N places between them push the others out of those cells: a hidden one.

use super::subset_search::Subsets;
use crate::logic::board::Board;
use crate::logic::candidate::is_single;
use crate::logic::deduction::{Lock, LockKind, Why};
use crate::logic::geometry::tables::Geometry;
use crate::logic::hunt::{Flow, Hunt};
use crate::model::cells::members;
use crate::model::technique::Technique::*;
use std::ops::ControlFlow::Continue;

pub(in crate::logic) fn naked<G: Geometry>(board: &Board<G>, hunt: &mut Hunt, count: u8) -> Flow {
    let (g, rest) = (&*board.geometry, if hunt.is_for_a_rating { count } else { 1 });
    g.by_sight(hunt.scope.houses).try_for_each(|house| {
        let subsets = Subsets { sets: &board.digits_in(house), count, room: count };
        subsets.each(subsets.eligible(rest), 0, &mut |places, digits| {
            if !subsets.reaches_others(places, digits) {
                return Continue(());
            }
            let cells = g.cells_at(house, places);
            let within = 1 << house
                | if hunt.is_for_a_rating { 0 } else { board.houses_losing(cells, digits) };
            let lock = Lock { kind: LockKind::Naked, cells, digits, within, across: 0 };
            hunt.remove(board.among(g.cells_of(within) - cells, digits), Why::Lock(lock))
        })
    })
}

/// The direct kinds place the hidden single that the subset leaves in its house.
pub(in crate::logic) fn hidden<G: Geometry>(board: &Board<G>, hunt: &mut Hunt, count: u8) -> Flow {
    let is_direct = matches!(hunt.technique, DirectHiddenPair | DirectHiddenTriple);
    let (g, rest) =
        (&*board.geometry, if hunt.is_for_a_rating && !is_direct { count + 1 } else { 1 });
    g.by_sight(hunt.scope.houses).try_for_each(|house| {
        let subsets = Subsets { sets: &board.places_in(house), count, room: count };
        subsets.each(subsets.eligible(rest), 0, &mut |digits, places| {
            if !subsets.reaches_others(digits, places) {
                return Continue(());
            }
            let (cells, within) = (g.cells_at(house, places), 1 << house);
            let lock = Lock { kind: LockKind::Hidden, cells, digits, within, across: 0 };
            if !is_direct {
                return hunt.remove(board.among(cells, !digits), Why::Lock(lock));
            }
            let others = members(g.every() & !digits).map(|digit| g.places(house, digit));
            others.filter(|&group| is_single(board[group] & !places)).try_for_each(|group| {
                hunt.place(g.first(group, board[group] & !places), Why::Direct(lock, group))
            })
        })
    })
}
