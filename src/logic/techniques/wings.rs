//! A pivot {x, y} sees cells {x, z} and {y, z}. One of those two is z, so no cell that sees both
//! is: an XY-Wing. In an XYZ-Wing the pivot may be z too, so the cell must see all three.

use crate::logic::board::Board;
use crate::logic::candidate::{is_pair, is_single, is_triple, lowest};
use crate::logic::deduction::Why;
use crate::logic::geometry::tables::Geometry;
use crate::logic::hunt::{Flow, Hunt};
use crate::model::cell_set::CellSet;
use crate::model::cells::members;
use crate::model::constraints::demand::LARGEST_SIDE;
use crate::model::technique::Technique;

pub(in crate::logic) fn find<G: Geometry>(board: &Board<G>, hunt: &mut Hunt) -> Flow {
    let (g, cells, pairs) = (&*board.geometry, board.cells(), board.cells_where(is_pair));
    let pivot_has_z = hunt.technique == Technique::XyzWing;
    let pivots = if pivot_has_z { board.cells_where(is_triple) } else { pairs };
    let mut pairs_with = [CellSet::NONE; LARGEST_SIDE];
    for pair in pairs.iter() {
        pairs_with[lowest(cells[pair])] |= CellSet::only(pair);
        pairs_with[cells[pair].ilog2() as usize] |= CellSet::only(pair);
    }
    for pivot in (pivots & (hunt.scope.cells | g.seeing_any(pairs & hunt.scope.cells))).iter() {
        let (mut once, mut twice) = (CellSet::NONE, CellSet::NONE);
        for having in members(cells[pivot]).map(|digit| pairs_with[digit]) {
            (once, twice) = (once | having, twice | once & having);
        }
        let ends = g.peers(pivot) & if pivot_has_z { twice } else { once - twice };
        for a in ends.iter() {
            for b in ends.before(a).iter() {
                let z = cells[a] & cells[b];
                if is_single(z) && cells[pivot] & !z == cells[a] ^ cells[b] {
                    let holders = CellSet::of([a, b, if pivot_has_z { pivot } else { a }]);
                    let why = Why::Wing { pivot, ends: [b, a] };
                    hunt.remove(board.seeing_all(holders, lowest(z)), why)?;
                }
            }
        }
    }
    Ok(())
}
