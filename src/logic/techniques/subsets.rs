//! N cells of a house with N digits between them take those digits from the rest of it: a naked
//! subset. N digits with N places between them push the others out of those cells: a hidden one.

use super::subset_search::each_locked;
use crate::logic::board::Board;
use crate::logic::candidate::is_single;
use crate::logic::deduction::{Lock, Why};
use crate::logic::geometry::tables::Geometry;
use crate::logic::hunt::{Flow, Hunt};
use crate::model::cells::members;
use crate::model::technique::Technique::*;

pub(in crate::logic) fn naked<G: Geometry>(board: &Board<G>, hunt: &mut Hunt, count: u8) -> Flow {
    let g = &*board.geometry;
    let rest = if hunt.is_for_a_rating { count } else { 1 };
    g.by_sight(hunt.scope.houses).try_for_each(|house| {
        each_locked(&board.digits_in(house), count, rest, |places, digits| {
            let cells = g.cells_at(house, places);
            let others = if hunt.is_for_a_rating { 0 } else { board.houses_losing(cells, digits) };
            let lock = Lock::naked(cells, digits, 1 << house | others);
            hunt.remove(board.among(g.cells_of(lock.within) - cells, digits), Why::Lock(lock))
        })
    })
}

/// The direct kinds place the hidden single that the subset leaves in its house.
pub(in crate::logic) fn hidden<G: Geometry>(board: &Board<G>, hunt: &mut Hunt, count: u8) -> Flow {
    let g = &*board.geometry;
    let is_direct = matches!(hunt.technique, DirectHiddenPair | DirectHiddenTriple);
    let rest = if hunt.is_for_a_rating && !is_direct { count + 1 } else { 1 };
    g.by_sight(hunt.scope.houses).try_for_each(|house| {
        each_locked(&board.places_in(house), count, rest, |digits, places| {
            let lock = Lock::hidden(g.cells_at(house, places), digits, 1 << house);
            if !is_direct {
                return hunt.remove(board.among(lock.cells, !digits), Why::Lock(lock));
            }
            let others = members(g.every() & !digits).map(|digit| g.places(house, digit));
            others.filter(|&group| is_single(board[group] & !places)).try_for_each(|group| {
                hunt.place(g.first(group, board[group] & !places), Why::Direct(lock, group))
            })
        })
    })
}
