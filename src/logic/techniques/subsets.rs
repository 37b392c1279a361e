//! N cells of a unit with N digits between them take those digits from the rest of it: a naked
//! subset. N digits with N places between them push the others out of those cells: a hidden one.

use super::found::{Flow, Found, Subsets, cells_at, placing, removing};
use crate::logic::board::{Marks, Scope, size};
use crate::model::candidate::Group;
use crate::model::cells::members;
use crate::model::deduction::{Lock, LockKind, Why};
use crate::model::grid::ALL_DIGITS;
use crate::model::technique::Technique;
use std::ops::ControlFlow::Continue;

pub(super) fn naked(
    technique: Technique,
    count: u8,
    marks: &Marks,
    scope: Scope,
    found: Found,
) -> Flow {
    scope.units().try_for_each(|unit| {
        let subsets = Subsets { sets: &marks.digits_in(unit), count, room: count };
        subsets.each(subsets.eligible(count), 0, &mut |places, digits| {
            if !subsets.reaches_others(places, digits) {
                return Continue(());
            }
            let (cells, within) = (cells_at(unit, places), 1 << unit);
            let lock = Lock { kind: LockKind::Naked, cells, digits, within, across: 0 };
            let gone = marks.among(cells_at(unit, !places & 0x1FF), digits);
            removing(technique, gone, Why::Lock(lock)).map_or(Continue(()), &mut *found)
        })
    })
}

/// The direct kinds place the hidden single that the subset leaves in its unit.
pub(super) fn hidden(
    technique: Technique,
    count: u8,
    marks: &Marks,
    scope: Scope,
    found: Found,
) -> Flow {
    let direct = matches!(technique, Technique::DirectHiddenPair | Technique::DirectHiddenTriple);
    scope.units().try_for_each(|unit| {
        let subsets = Subsets { sets: &marks.places()[unit], count, room: count };
        let eligible = subsets.eligible(if direct { 1 } else { count + 1 });
        subsets.each(eligible, 0, &mut |digits, places| {
            if !subsets.reaches_others(digits, places) {
                return Continue(());
            }
            let (cells, within) = (cells_at(unit, places), 1 << unit);
            let lock = Lock { kind: LockKind::Hidden, cells, digits, within, across: 0 };
            let step = if direct {
                let mut others = members(ALL_DIGITS & !digits).map(|d| Group::places(unit, d));
                others.find(|&group| size(marks[group] & !places) == 1).map(|group| {
                    placing(
                        technique,
                        group.first(marks[group] & !places),
                        Why::Direct(lock, group),
                    )
                })
            } else {
                removing(technique, marks.among(cells, !digits), Why::Lock(lock))
            };
            step.map_or(Continue(()), &mut *found)
        })
    })
}
