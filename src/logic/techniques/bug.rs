//! If every blank had two digits, and every digit two places in each unit, there would be two
//! solutions or none: a bivalue universal grave. A puzzle with one solution must escape it.

use super::escapes::{Escapes, harder};
use crate::logic::board::{Marks, size};
use crate::model::candidate::Group;
use crate::model::deduction::Deduction;
use crate::model::grid::CELLS;
use crate::model::short;
use crate::model::technique::Technique;

pub(super) fn find(marks: &Marks) -> Option<Deduction> {
    let is_uneven = |marks: &Marks, group| !matches!(size(marks[group]), 0 | 2);
    let (mut grave, mut escapes) = (marks.clone(), Vec::new());
    // A digit with too many places escapes at the only one of them that has too many digits.
    for group in Group::all().skip(CELLS).filter(|&group| is_uneven(marks, group)) {
        let mut crowded = marks.members(group).filter(|one| size(marks.cells()[one.cell()]) > 2);
        let escape = crowded.next()?;
        if crowded.next().is_none() && grave.has(escape) {
            grave.remove(escape);
            escapes.push(escape);
        }
    }
    let blanks = marks.cells_of_size(|size| size > 0);
    if Group::all().any(|group| is_uneven(&grave, group))
        || grave.cells_of_size(|size| size > 0) != blanks
    {
        return None;
    }
    short::sort(&mut escapes);
    let escapes = Escapes::new(marks, Technique::Bug, blanks, escapes)?;
    escapes
        .in_one_cell()
        .or_else(|| harder(escapes.of_one_digit().or_else(|| escapes.beside_conjugate()), 1))
        .or_else(|| (1..=5).find_map(|count| harder(escapes.in_naked_subset(count, 0), 1 + count)))
}
