//! The techniques that look for a pattern, a file for each kind. Chains are in ../chains.

mod aligned;
mod bug;
mod escapes;
mod fish;
mod found;
mod locked;
mod singles;
mod subsets;
mod unique_loop;
mod wings;

use super::board::{Board, Marks, Scope};
use crate::model::deduction::Deduction;
use crate::model::technique::Technique::{self, *};
use found::{Flow, Found};
use std::ops::ControlFlow::{Break, Continue};

/// The first step of a technique. It may overlook those that rest on nothing in `scope`.
///
/// `UniqueRectangle` stands for the loops too, since the easiest of either is taken.
pub(super) fn first(technique: Technique, board: &Board, scope: Scope) -> Option<Deduction> {
    let marks = &board.marks;
    match technique {
        FullHouse => singles::full_house(board),
        HiddenSingle => singles::hidden(marks),
        NakedSingle => singles::naked(marks),
        XyWing | XyzWing => wings::find(technique, marks),
        UniqueRectangle => unique_loop::find(marks),
        Bug => bug::find(marks),
        AlignedPair | AlignedTriple => aligned::find(technique, marks),
        _ => locks(technique, marks, scope, &mut Break).break_value(),
    }
}

/// Every step of a technique that confines digits to cells.
pub(super) fn every(technique: Technique, marks: &Marks, steps: &mut Vec<Deduction>) {
    _ = locks(technique, marks, Scope::ALL, &mut |step| {
        steps.push(step);
        Continue(())
    });
}

fn locks(technique: Technique, marks: &Marks, scope: Scope, found: Found) -> Flow {
    match technique {
        Pointing | Claiming | DirectPointing => locked::find(technique, marks, scope, found),
        NakedPair => subsets::naked(technique, 2, marks, scope, found),
        NakedTriple => subsets::naked(technique, 3, marks, scope, found),
        NakedQuad => subsets::naked(technique, 4, marks, scope, found),
        HiddenPair | DirectHiddenPair => subsets::hidden(technique, 2, marks, scope, found),
        HiddenTriple | DirectHiddenTriple => subsets::hidden(technique, 3, marks, scope, found),
        HiddenQuad => subsets::hidden(technique, 4, marks, scope, found),
        XWing => fish::find(technique, 2, marks, scope, found),
        Swordfish => fish::find(technique, 3, marks, scope, found),
        Jellyfish => fish::find(technique, 4, marks, scope, found),
        _ => unreachable!("{technique:?} confines no digits to cells"),
    }
}
