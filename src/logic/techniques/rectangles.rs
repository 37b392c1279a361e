//! The players' tests on four cells whose two digits must not be free to change places. A corner may
//! have lost one of the two, or be filled, so long as the puzzle itself allows it both.

use super::escapes::{Escapes, harder};
use crate::logic::board::Board;
use crate::logic::candidate::{is_pair, size};
use crate::logic::deduction::{Deduction, Escape, Lock, LockKind};
use crate::logic::geometry::tables::{Geometry, Houses, Kind};
use crate::logic::hunt::{Flow, Hunt};
use crate::model::cell_set::CellSet;
use crate::model::cells::members;
use crate::model::technique::Technique::{AvoidableRectangle, HiddenRectangle};
use std::ops::ControlFlow::Continue;

struct Rectangle<'a, G: Geometry> {
    board: &'a Board<G>,
    /// In order round it. The first holds nothing but the pair.
    corners: [usize; 4],
    pair: u16,
    escapes: Escapes<'a, G>,
}

pub(in crate::logic) fn find<G: Geometry>(board: &Board<G>, hunt: &mut Hunt) -> Flow {
    let (g, is_avoidable) = (&*board.geometry, hunt.technique == AvoidableRectangle);
    let usable = match is_avoidable {
        true => CellSet::of(0..g.cells()) - board.fixed - g.ruled,
        false => board.cells_where(|digits| digits != 0) - g.ruled,
    };
    let is_start = |&cell: &usize| {
        if is_avoidable { board.digits()[cell] != 0 } else { is_pair(board.cells()[cell]) }
    };
    for first in usable.iter().filter(is_start).filter(|_| !g.of_kind(Kind::Row).is_empty()) {
        let (row, column) = (first / g.side, first % g.side);
        for across in (usable & g.house(row) & g.peers(first)).iter() {
            for down in (usable & g.house(g.side + column) & g.peers(first)).iter() {
                let corners = [first, across, down + across - first, down];
                let [a, b, c, d] = corners.map(|cell| g.houses_of(cell));
                // Each house must have one cell of each diagonal, or none.
                if !usable.has(corners[2]) || a & c != 0 || b & d != 0 || a | c != b | d {
                    continue;
                }
                let filled = corners.iter().filter(|&&cell| board.digits()[cell] != 0);
                let pair =
                    filled.fold(board.may_hold(first), |pair, &cell| pair | board.may_hold(cell));
                let allows = |&cell: &usize| match board.may_hold(cell) & pair {
                    0 => false,
                    held => held == pair || !board.fixed.has(cell),
                };
                let cells = CellSet::of(corners);
                if is_pair(pair)
                    && corners.iter().all(allows)
                    && let Some(escapes) = Escapes::new(
                        board,
                        hunt.technique,
                        (cells, pair),
                        board.among(cells, !pair),
                    )
                {
                    let steps = Rectangle { board, corners, pair, escapes }
                        .steps(hunt.technique == HiddenRectangle);
                    steps.into_iter().for_each(|step| hunt.weigh(step, Deduction::uniqueness_type));
                }
            }
        }
    }
    Continue(())
}

impl<G: Geometry> Rectangle<'_, G> {
    fn steps(&self, is_hidden: bool) -> Vec<Option<Deduction>> {
        let (Self { escapes, corners, .. }, digits) = (self, members(self.pair));
        if is_hidden {
            // With the other digit in the far corner, this one would be in both the near ones.
            return digits
                .map(|digit| self.forced(digit, &[corners[2]], self.pair ^ 1 << digit))
                .collect();
        }
        if escapes.cells.len() == 1 {
            return vec![escapes.in_one_cell()];
        }
        if self.board.geometry.houses_around(escapes.cells) == 0 {
            let is_diagonal = escapes.cells == CellSet::of([corners[1], corners[3]]);
            let crossed = digits
                .filter(|_| is_diagonal)
                .map(|digit| self.forced(digit, &[corners[1], corners[3]], 1 << digit));
            return crossed.chain([escapes.of_one_digit(Escape::Scattered)]).collect();
        }
        let mut steps = vec![escapes.of_one_digit(Escape::OneDigit)];
        let counts = size(escapes.digits).max(2) - 1..=4;
        steps.extend(
            counts.map(|count| harder(escapes.in_naked_subset(count, 0, false), count.min(3))),
        );
        steps.extend(digits.map(|digit| escapes.beside_conjugate(1 << digit)));
        steps
    }

    /// Removes `gone` from some corners, if `digit` has no place on their lines outside the rectangle.
    fn forced(&self, digit: usize, corners: &[usize], gone: u16) -> Option<Deduction> {
        let (g, all) = (&*self.board.geometry, CellSet::of(self.corners));
        let lines =
            |&cell: &usize| -> Houses { 1 << (cell / g.side) | 1 << (g.side + cell % g.side) };
        let within = corners.iter().map(lines).fold(0, |all, lines| all | lines);
        let places = |line| g.cells_at(line, self.board.places(line)[digit]);
        members(within)
            .map(places)
            .all(|cells| !cells.is_empty() && cells.is_within(all))
            .then_some(())?;
        let cells = CellSet::union(members(within).map(places));
        let lock = Lock { kind: LockKind::Hidden, cells, digits: 1 << digit, within, across: 0 };
        self.escapes.step(
            self.board.among(CellSet::of(corners.iter().copied()), gone),
            Escape::Forced(lock),
        )
    }
}
