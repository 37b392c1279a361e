//! Cells that are true by turns take two colours: a digit's places that are two to a house, or cells
//! with the same two candidates that see each other. One colour of each such web is true.

use crate::logic::board::Board;
use crate::logic::candidate::is_pair;
use crate::logic::deduction::Why;
use crate::logic::geometry::tables::Geometry;
use crate::logic::hunt::{Flow, Hunt};
use crate::model::cell_set::CellSet;
use crate::model::cells::members;

/// Fewer cells make only a pair, or locked candidates.
const FEWEST_CELLS: usize = 3;

/// Each web that `linked` makes of some cells, as its two colours.
fn webs(mut cells: CellSet, linked: impl Fn(usize) -> CellSet) -> Vec<[CellSet; 2]> {
    let mut webs = Vec::new();
    while let Some(start) = cells.first() {
        let (mut colours, mut fresh, mut turn) = ([CellSet::NONE; 2], CellSet::only(start), 0);
        while !fresh.is_empty() {
            colours[turn] |= fresh;
            cells = cells - fresh;
            fresh = CellSet::union(fresh.iter().map(&linked)) & cells;
            turn ^= 1;
        }
        webs.extend(Some(colours).filter(|colours| !colours[1].is_empty()));
    }
    webs
}

fn webs_of_digit<G: Geometry>(board: &Board<G>, digit: usize) -> Vec<[CellSet; 2]> {
    let g = &*board.geometry;
    webs(board.cells_with(digit), |cell| {
        let groups = members(g.houses_of(cell)).map(|house| g.places(house, digit));
        let pairs = groups.filter(|&group| is_pair(board[group]));
        CellSet::union(pairs.map(|group| g.cells_in(group, board[group])))
    })
}

/// A cell that sees both colours has neither digit.
pub(in crate::logic) fn remote_pair<G: Geometry>(board: &Board<G>, hunt: &mut Hunt) -> Flow {
    let g = &*board.geometry;
    let cells = board.cells();
    let alike = |cell: usize| board.cells_where(|digits| digits == cells[cell]) & g.peers(cell);
    for [one, other] in webs(board.cells_where(is_pair), alike) {
        if let Some(cell) = one.first().filter(|_| (one | other).len() > FEWEST_CELLS) {
            let gone = board.among(g.seeing_any(one) & g.seeing_any(other), cells[cell]);
            hunt.remove(gone, Why::Colours { digits: cells[cell], pairs: vec![[one, other]] })?;
        }
    }
    Ok(())
}

/// A colour that sees itself is false, and so is a place that sees both.
pub(in crate::logic) fn simple<G: Geometry>(board: &Board<G>, hunt: &mut Hunt) -> Flow {
    let g = &*board.geometry;
    for digit in members(hunt.scope.digits & g.every()) {
        let why = |web| Why::Colours { digits: 1 << digit, pairs: vec![web] };
        let mut offer = |gone, web| hunt.remove(board.among(gone, 1 << digit), why(web));
        for [a, b] in webs_of_digit(board, digit) {
            for web in [[a, b], [b, a]].into_iter().filter(|web| web[0].meets(g.seeing_any(web[0])))
            {
                offer(web[0], web)?;
            }
            if (a | b).len() >= FEWEST_CELLS {
                offer((g.seeing_any(a) & g.seeing_any(b)) - a - b, [a, b])?;
            }
        }
    }
    Ok(())
}

/// Of two colours that see each other one is false, so one of their opposites is true. A colour that
/// sees both of another web is false.
pub(in crate::logic) fn multiple<G: Geometry>(board: &Board<G>, hunt: &mut Hunt) -> Flow {
    let g = &*board.geometry;
    for digit in members(hunt.scope.digits & g.every()) {
        let both_ways = webs_of_digit(board, digit).into_iter().flat_map(|[a, b]| [[a, b], [b, a]]);
        let all = Vec::from_iter(both_ways.map(|web| (web, web.map(|cells| g.seeing_any(cells)))));
        for (index, &(one, seen)) in all.iter().enumerate() {
            for (other_index, &(other, other_seen)) in all.iter().enumerate() {
                if index / 2 == other_index / 2 || !other[0].meets(seen[0]) {
                    continue;
                }
                let why = || Why::Colours { digits: 1 << digit, pairs: vec![one, other] };
                let mut offer = |gone| hunt.remove(board.among(gone, 1 << digit), why());
                if other[1].meets(seen[0]) && other_index % 2 == 0 {
                    offer(one[0])?;
                }
                if index < other_index {
                    offer((seen[1] & other_seen[1]) - one[0] - one[1] - other[0] - other[1])?;
                }
            }
        }
    }
    Ok(())
}
