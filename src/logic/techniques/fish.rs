//! A digit whose places on N lines lie on N crossing lines leaves the rest of those: X-Wing,
//! Swordfish and Jellyfish. If it has other places on the N lines, its fins, it leaves only the cells
//! that see them all.

use super::subset_search::Subsets;
use crate::logic::board::Board;
use crate::logic::candidate::{has_several, passing, size};
use crate::logic::deduction::{Lock, LockKind, Why};
use crate::logic::geometry::tables::{Geometry, Houses, Kind};
use crate::logic::hunt::{Flow, Hunt};
use crate::model::cells::members;
use crate::model::constraints::demand::LARGEST_SIDE;
use crate::model::technique::Technique::*;
use std::ops::ControlFlow::Continue;

/// One digit on all the rows, or on all the columns.
struct Lines {
    digit: usize,
    /// The first line, and the first that crosses it.
    firsts: [usize; 2],
    places: [u16; LARGEST_SIDE],
}

impl Lines {
    #[inline(always)]
    fn each<G: Geometry>(
        board: &Board<G>,
        digits: u16,
        mut visit: impl FnMut(Self) -> Flow,
    ) -> Flow {
        let g = &*board.geometry;
        let [rows, columns] = [Kind::Row, Kind::Column].map(|kind| g.of_kind(kind));
        for firsts in [[columns.start, rows.start], [rows.start, columns.start]] {
            for digit in members(digits & g.every()).filter(|_| !rows.is_empty()) {
                let mut places = [0; LARGEST_SIDE];
                (0..g.side)
                    .for_each(|line| places[line] = board[g.places(firsts[0] + line, digit)]);
                visit(Self { digit, firsts, places })?;
            }
        }
        Continue(())
    }

    fn lock<G: Geometry>(&self, board: &Board<G>, lines: u16, crossing: u16) -> Lock {
        let within = Houses::from(lines) << self.firsts[0];
        Lock {
            kind: LockKind::Crossing,
            cells: board.cells_with(self.digit) & board.geometry.cells_of(within),
            digits: 1 << self.digit,
            within,
            across: Houses::from(crossing) << self.firsts[1],
        }
    }
}

pub(in crate::logic) fn plain<G: Geometry>(board: &Board<G>, hunt: &mut Hunt, count: u8) -> Flow {
    let (g, rest) = (&*board.geometry, if hunt.is_for_a_rating { count } else { 1 });
    Lines::each(board, hunt.scope.digits, |all| {
        let subsets = Subsets { sets: &all.places, count, room: count };
        subsets.each(subsets.eligible(rest), 0, &mut |lines, crossing| {
            if !subsets.reaches_others(lines, crossing) {
                return Continue(());
            }
            let lock = all.lock(board, lines, crossing);
            hunt.remove(
                board.among(g.cells_of(lock.across) - lock.cells, lock.digits),
                Why::Lock(lock),
            )
        })
    })
}

/// For each candidate, it looks for a plain fish among the places that do not see it.
pub(in crate::logic) fn finned<G: Geometry>(board: &Board<G>, hunt: &mut Hunt, count: u8) -> Flow {
    let g = &*board.geometry;
    let wants_sashimi =
        matches!(hunt.technique, SashimiXWing | SashimiSwordfish | SashimiJellyfish);
    Lines::each(board, hunt.scope.digits, |all| {
        let (having, first) = (board.cells_with(all.digit), all.firsts[0]);
        let open = passing(&all.places, has_several) as u16;
        for target in having.iter().filter(|_| size(open) > count) {
            let (row, column) = (target / g.side, target % g.side);
            let (own, crossing) = if first == 0 { (row, column) } else { (column, row) };
            let mut unseen = all.places;
            for cell in (having & g.peers(target)).iter() {
                let (row, column) = (cell / g.side, cell % g.side);
                let (line, place) = if first == 0 { (row, column) } else { (column, row) };
                unseen[line] &= !(1 << place);
            }
            let subsets = Subsets { sets: &unseen, count, room: count };
            subsets.each(open & !(1 << own), 1 << crossing, &mut |lines, crossing| {
                let bodies = members(lines).map(|line| size(all.places[line] & crossing));
                let (fewest, reached) =
                    (bodies.min(), members(lines).fold(0, |any, line| any | all.places[line]));
                if size(crossing & reached) < count
                    || fewest == Some(0)
                    || (fewest == Some(1)) != wants_sashimi
                {
                    return Continue(());
                }
                let lock = all.lock(board, lines, crossing);
                let (cover, fins) = (g.cells_of(lock.across), lock.cells - g.cells_of(lock.across));
                let gone = having & (cover - lock.cells) & g.seeing_all(fins);
                // Each is met from every candidate that it removes.
                match !fins.is_empty() && gone.first() == Some(target) {
                    true => hunt.remove(board.among(gone, lock.digits), Why::Finned(lock)),
                    false => Continue(()),
                }
            })?;
        }
        Continue(())
    })
}
