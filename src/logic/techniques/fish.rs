//! A digit whose places on N lines lie on N crossing lines leaves the rest of those:
//! X-Wing, Swordfish and Jellyfish.

use super::found::{Flow, Found, Subsets, removing};
use crate::logic::board::{Marks, Scope};
use crate::model::cells::{cells_of, members};
use crate::model::deduction::{Lock, LockKind, Why};
use crate::model::technique::Technique;
use std::ops::ControlFlow::Continue;

pub(super) fn find(
    technique: Technique,
    count: u8,
    marks: &Marks,
    scope: Scope,
    found: Found,
) -> Flow {
    // Each kind of line by its first unit, with the first that crosses it.
    for (first, first_crossing) in [(9, 0), (0, 9)] {
        for digit in members(scope.digits) {
            let sets = &std::array::from_fn(|line| marks.places()[first + line][digit]);
            let subsets = Subsets { sets, count, room: count };
            subsets.each(subsets.eligible(count), 0, &mut |lines, crossing| {
                if !subsets.reaches_others(lines, crossing) {
                    return Continue(());
                }
                let (within, across) =
                    (u32::from(lines) << first, u32::from(crossing) << first_crossing);
                let (cells, digits) = (marks.cells_with(digit) & cells_of(within), 1 << digit);
                let lock = Lock { kind: LockKind::Crossing, cells, digits, within, across };
                let gone = marks.among(cells_of(across) & !cells, digits);
                removing(technique, gone, Why::Lock(lock)).map_or(Continue(()), &mut *found)
            })?;
        }
    }
    Continue(())
}
