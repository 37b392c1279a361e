//! A cell with one digit left takes it, and so does a digit's one place in a unit.

use super::found::placing;
use crate::logic::board::{Board, Marks};
use crate::model::candidate::Group;
use crate::model::deduction::{Deduction, Why};
use crate::model::grid::UNITS;
use crate::model::technique::Technique;

/// A hidden single is harder to see on a line than in a box.
const ON_A_LINE: u8 = 15;

pub(super) fn full_house(board: &Board) -> Option<Deduction> {
    let unit =
        [18, 9, 0].iter().find_map(|&at| Some(at + first_single(&board.blanks[at..][..9])?))?;
    let cell = UNITS[unit][board.blanks[unit].trailing_zeros() as usize];
    let last = board.marks.members(Group::cell(cell.into())).next()?;
    Some(placing(Technique::FullHouse, last, Why::Single(Group::places(unit, last.digit()))))
}

pub(super) fn hidden(marks: &Marks) -> Option<Deduction> {
    [18, 9, 0].into_iter().find_map(|first| {
        let index = first_single(marks.places()[first..][..9].as_flattened())?;
        let step = last_of(Technique::HiddenSingle, marks, Group::places(first, index));
        Some(if first == 18 { step } else { Deduction { rating: ON_A_LINE, ..step } })
    })
}

pub(super) fn naked(marks: &Marks) -> Option<Deduction> {
    Some(last_of(Technique::NakedSingle, marks, Group::cell(first_single(marks.cells())?)))
}

fn last_of(technique: Technique, marks: &Marks, group: Group) -> Deduction {
    placing(technique, group.first(marks[group]), Why::Single(group))
}

#[inline(always)]
fn first_single(sets: &[u16]) -> Option<usize> {
    // With no early exit, it vectorises.
    let rank = |(&set, index): (&u16, i16)| {
        if set != 0 && set & set.wrapping_sub(1) == 0 { index } else { i16::MAX }
    };
    let first = sets.iter().zip(0..).map(rank).fold(i16::MAX, i16::min);
    (first != i16::MAX).then_some(first as usize)
}
