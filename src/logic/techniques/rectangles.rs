//! The players' tests on four cells whose two digits must not be free to change places. A corner may
//! have lost one of the two, or be filled, so long as the puzzle itself allows it both.

use super::escapes::Escapes;
use crate::logic::board::Board;
use crate::logic::candidate::{is_pair, size};
use crate::logic::deduction::{Deduction, Escape};
use crate::logic::geometry::tables::{Geometry, Kind};
use crate::logic::hunt::{Flow, Hunt};
use crate::model::cell_set::CellSet;
use crate::model::cells::members;
use crate::model::technique::Technique::{self, AvoidableRectangle, HiddenRectangle};

pub(in crate::logic) fn find<G: Geometry>(board: &Board<G>, hunt: &mut Hunt) -> Flow {
    let g = &*board.geometry;
    let is_avoidable = hunt.technique == AvoidableRectangle;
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
                for step in steps(board, hunt.technique, corners).into_iter().flatten() {
                    hunt.weigh(step, Deduction::uniqueness_type);
                }
            }
        }
    }
    Ok(())
}

/// The `corners` are in order round a rectangle. The first holds nothing but the pair.
fn steps<G: Geometry>(
    board: &Board<G>,
    technique: Technique,
    corners: [usize; 4],
) -> Vec<Option<Deduction>> {
    let filled = corners.iter().filter(|&&cell| board.digits()[cell] != 0);
    let pair = filled.fold(board.may_hold(corners[0]), |pair, &cell| pair | board.may_hold(cell));
    let allows = |&cell: &usize| match board.may_hold(cell) & pair {
        0 => false,
        held => held == pair || !board.fixed.has(cell),
    };
    if !is_pair(pair) || !corners.iter().all(allows) {
        return Vec::new();
    }
    let cells = CellSet::of(corners);
    let Some(escapes) = Escapes::new(board, technique, (cells, pair), board.among(cells, !pair))
    else {
        return Vec::new();
    };
    let (far, near) = (CellSet::only(corners[2]), CellSet::of([corners[1], corners[3]]));
    if technique == HiddenRectangle {
        // With the other digit in the far corner, this one would be in both the near ones.
        members(pair).map(|digit| escapes.forced(digit, far, pair ^ 1 << digit)).collect()
    } else if escapes.cells.len() == 1 {
        vec![escapes.in_one_cell()]
    } else if board.geometry.houses_around(escapes.cells) == 0 {
        let digits = members(pair).filter(|_| escapes.cells == near);
        let crossed = digits.map(|digit| escapes.forced(digit, near, 1 << digit));
        crossed.chain([escapes.of_one_digit(Escape::Scattered)]).collect()
    } else {
        let in_subset = |count| Some(escapes.in_naked_subset(count, 0, true)?.harder(count.min(3)));
        let mut steps = vec![escapes.of_one_digit(Escape::OneDigit)];
        steps.extend((size(escapes.digits).max(2) - 1..=4).map(in_subset));
        steps.extend(members(pair).map(|digit| escapes.beside_conjugate(1 << digit)));
        steps
    }
}
