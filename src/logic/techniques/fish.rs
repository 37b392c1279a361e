//! A digit whose places on N lines lie on N crossing lines leaves the rest of those: X-Wing,
//! Swordfish and Jellyfish. If it has other places on the N lines, its fins, it leaves only the cells
//! that see them all.

use super::subset_search::{Subsets, each_locked};
use crate::logic::board::Board;
use crate::logic::candidate::{has_several, passing, size};
use crate::logic::deduction::{Lock, Why};
use crate::logic::geometry::tables::{Geometry, Houses, Kind};
use crate::logic::hunt::{Flow, Hunt};
use crate::model::cells::members;
use crate::model::constraints::demand::LARGEST_SIDE;
use crate::model::technique::Technique::*;

/// One digit on all the rows, or on all the columns.
struct Lines {
    digit: usize,
    /// The first line, and the first that crosses it.
    firsts: [usize; 2],
    places: [u16; LARGEST_SIDE],
}

#[inline(always)]
fn each<G: Geometry>(board: &Board<G>, digits: u16, mut visit: impl FnMut(Lines) -> Flow) -> Flow {
    let g = &*board.geometry;
    let [rows, columns] = [Kind::Row, Kind::Column].map(|kind| g.of_kind(kind));
    for firsts in [[columns.start, rows.start], [rows.start, columns.start]] {
        for digit in members(digits & g.every()).filter(|_| !rows.is_empty()) {
            let mut places = [0; LARGEST_SIDE];
            (0..g.side).for_each(|line| places[line] = board[g.places(firsts[0] + line, digit)]);
            visit(Lines { digit, firsts, places })?;
        }
    }
    Ok(())
}

impl Lines {
    fn lock<G: Geometry>(&self, board: &Board<G>, lines: u16, crossing: u16) -> Lock {
        let within = Houses::from(lines) << self.firsts[0];
        let cells = board.cells_with(self.digit) & board.geometry.cells_of(within);
        Lock::crossing(cells, self.digit, within, Houses::from(crossing) << self.firsts[1])
    }
}

pub(in crate::logic) fn plain<G: Geometry>(board: &Board<G>, hunt: &mut Hunt, count: u8) -> Flow {
    let rest = if hunt.is_for_a_rating { count } else { 1 };
    each(board, hunt.scope.digits, |all| {
        each_locked(&all.places, count, rest, |lines, crossing| {
            let lock = all.lock(board, lines, crossing);
            let others = board.geometry.cells_of(lock.across) - lock.cells;
            hunt.remove(board.among(others, lock.digits), Why::Lock(lock))
        })
    })
}

/// For each candidate, it looks for a plain fish among the places that do not see it.
pub(in crate::logic) fn finned<G: Geometry>(board: &Board<G>, hunt: &mut Hunt, count: u8) -> Flow {
    let g = &*board.geometry;
    let is_sashimi = matches!(hunt.technique, SashimiXWing | SashimiSwordfish | SashimiJellyfish);
    each(board, hunt.scope.digits, |all| {
        let having = board.cells_with(all.digit);
        let open = passing(&all.places, has_several) as u16;
        let line_and_place = |cell: usize| match all.firsts[0] {
            0 => (cell / g.side, cell % g.side),
            _ => (cell % g.side, cell / g.side),
        };
        for target in having.iter().filter(|_| size(open) > count) {
            let mut unseen = all.places;
            for (line, place) in (having & g.peers(target)).iter().map(line_and_place) {
                unseen[line] &= !(1 << place);
            }
            let (own, crossing) = line_and_place(target);
            let subsets = Subsets { sets: &unseen, count, room: count };
            subsets.each(open & !(1 << own), 1 << crossing, &mut |lines, crossing| {
                let bodies = members(lines).map(|line| all.places[line] & crossing);
                let fewest = bodies.clone().map(size).min().unwrap_or(0);
                let reached = bodies.fold(0, |any, body| any | body);
                if size(reached) < count || fewest == 0 || (fewest == 1) != is_sashimi {
                    return Ok(());
                }
                let lock = all.lock(board, lines, crossing);
                let fins = lock.fins(g);
                let gone = having & (g.cells_of(lock.across) - lock.cells) & g.seeing_all(fins);
                // Each is met from every candidate that it removes.
                match !fins.is_empty() && gone.first() == Some(target) {
                    true => hunt.remove(board.among(gone, lock.digits), Why::Finned(lock)),
                    false => Ok(()),
                }
            })?;
        }
        Ok(())
    })
}
