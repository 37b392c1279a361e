//! A pivot {x, y} sees cells {x, z} and {y, z}. One of those two is z, so no cell that sees both
//! is: an XY-Wing. In an XYZ-Wing the pivot may be z too, so the cell must see all three.

use crate::logic::board::Board;
use crate::logic::candidate::{is_pair, is_single, is_triple, lowest, size};
use crate::logic::deduction::Why;
use crate::logic::geometry::tables::Geometry;
use crate::logic::hunt::{Flow, Hunt};
use crate::model::cell_set::CellSet;
use crate::model::technique::Technique;
use std::ops::ControlFlow::Continue;

pub(in crate::logic) fn find<G: Geometry>(board: &Board<G>, hunt: &mut Hunt) -> Flow {
    let (cells, pairs) = (board.cells(), board.cells_where(is_pair));
    let pivot_has_z = hunt.technique == Technique::XyzWing;
    let pivots = if pivot_has_z { board.cells_where(is_triple) } else { pairs };
    for pivot in pivots.iter() {
        let fits = |&end: &usize| size(cells[end] & cells[pivot]) == 1 + u8::from(pivot_has_z);
        let ends = CellSet::of((pairs & board.geometry.peers(pivot)).iter().filter(fits));
        for a in ends.iter() {
            for b in ends.before(a).iter() {
                let z = cells[a] & cells[b];
                if is_single(z) && cells[pivot] & !z == cells[a] ^ cells[b] {
                    let holders =
                        CellSet::of([a, b].into_iter().chain(pivot_has_z.then_some(pivot)));
                    hunt.remove(
                        board.seeing_all(holders, lowest(z)),
                        Why::Wing { pivot, ends: [b, a] },
                    )?;
                }
            }
        }
    }
    Continue(())
}
