//! A cell with one digit left takes it, and so does a digit's one place in a house.

use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, Group, has_several, is_single, passing, size};
use crate::logic::deduction::{Deduction, Effect, Why};
use crate::logic::geometry::tables::{Geometry, Houses, Kind};
use crate::logic::hunt::{Flow, Hunt};
use crate::model::cells::members;

/// A hidden single is so much harder to see on a line than in a box.
pub(in crate::logic) const ON_A_LINE: u8 = 3;

pub(in crate::logic) fn full_house<G: Geometry>(board: &Board<G>, hunt: &mut Hunt) -> Flow {
    let g = &*board.geometry;
    let full = passing(&board.blanks, is_single) as Houses;
    for house in g.by_sight(full) {
        let cell = g.first(g.places(house, 0), board.blanks[house]).cell();
        let Some(last) = board.members(Group::cell(cell)).next() else { continue };
        hunt.place(last, Why::Single(g.places(house, last.digit())))?;
    }
    Ok(())
}

pub(in crate::logic) fn hidden<G: Geometry>(board: &Board<G>, hunt: &mut Hunt) -> Flow {
    let g = &*board.geometry;
    for kind in Kind::BY_SIGHT {
        let houses = g.of_kind(kind);
        let first = g.places(houses.start, 0).index();
        each_single(&board.sets[first..][..houses.len() * g.side], |index| {
            let group = Group::new(first + index);
            let effect = Effect::Place(g.first(group, board[group]));
            let step = Deduction::new(hunt.technique, effect, Why::Single(group));
            hunt.offer(Some(step.harder(if kind == Kind::Box { 0 } else { ON_A_LINE })))
        })?;
    }
    Ok(())
}

pub(in crate::logic) fn naked<G: Geometry>(board: &Board<G>, hunt: &mut Hunt) -> Flow {
    each_single(board.cells(), |cell| {
        let group = Group::cell(cell);
        hunt.place(board.geometry.first(group, board[group]), Why::Single(group))
    })
}

/// What a search would make a single: the answer to a cell with the fewest candidates.
pub(in crate::logic) fn by_trial<G: Geometry>(board: &Board<G>, hunt: &mut Hunt) -> Flow {
    let open = board.cells_where(has_several).iter().min_by_key(|&cell| size(board.cells()[cell]));
    let Some((cell, solution)) = open.zip(hunt.solution) else { return Ok(()) };
    hunt.place(Candidate::new(cell, usize::from(solution[cell]) - 1), Why::Trial)
}

#[inline(always)]
fn each_single(sets: &[u16], mut visit: impl FnMut(usize) -> Flow) -> Flow {
    for (index, some) in sets.chunks(128).enumerate() {
        members(passing(some, is_single)).try_for_each(|place| visit(128 * index + place))?;
    }
    Ok(())
}
