//! A pivot {x, y} sees cells {x, z} and {y, z}. One of those two is z, so no cell that sees both
//! is: an XY-Wing. In an XYZ-Wing the pivot may be z too, so the cell must see all three.

use super::found::{removing, seeing_all};
use crate::logic::board::{Marks, size};
use crate::model::cells::{PEERS, members, only};
use crate::model::deduction::{Deduction, Why};
use crate::model::technique::Technique;

pub(super) fn find(technique: Technique, marks: &Marks) -> Option<Deduction> {
    let (cells, pairs) = (marks.cells(), marks.cells_of_size(|size| size == 2));
    let pivot_has_z = technique == Technique::XyzWing;
    let pivots = if pivot_has_z { marks.cells_of_size(|size| size == 3) } else { pairs };
    for pivot in members(pivots) {
        let fits = |&end: &usize| size(cells[end] & cells[pivot]) == 1 + u8::from(pivot_has_z);
        let ends = members(pairs & PEERS[pivot]).filter(fits).fold(0, |ends, end| ends | only(end));
        for a in members(ends) {
            for b in members(ends & (only(a) - 1)) {
                let z = cells[a] & cells[b];
                if size(z) != 1 || cells[pivot] & !z != cells[a] ^ cells[b] {
                    continue;
                }
                let holders = only(a) | only(b) | u128::from(pivot_has_z) << pivot;
                let gone = seeing_all(marks, holders, z.trailing_zeros() as usize);
                if let Some(step) = removing(technique, gone, Why::Wing { pivot, ends: [b, a] }) {
                    return Some(step);
                }
            }
        }
    }
    None
}
