//! If every blank had two digits, and every digit two places in each house, there would be two
//! solutions or none: a bivalue universal grave. A puzzle with one solution must escape it.

use super::escapes::Escapes;
use crate::logic::board::Board;
use crate::logic::candidate::{Group, has_several, is_pair};
use crate::logic::deduction::{Deduction, Escape};
use crate::logic::geometry::tables::Geometry;
use crate::logic::hunt::{Flow, Hunt};
use crate::model::short;
use crate::model::technique::Technique;

pub(in crate::logic) fn find<G: Geometry>(board: &Board<G>, hunt: &mut Hunt) -> Flow {
    hunt.offer(step(board))
}

fn step<G: Geometry>(board: &Board<G>) -> Option<Deduction> {
    let g = &*board.geometry;
    let is_uneven = |set| set != 0 && !is_pair(set);
    // Every type needs a house that has all the escapes, or a cell that sees them all.
    let crowded = board.cells_where(|digits| has_several(digits) & !is_pair(digits));
    if g.seeing_all(crowded).is_empty() && g.houses_around(crowded) == 0 {
        return None;
    }
    let groups = || (0..g.groups()).map(Group::new);
    let mut escapes = Vec::new();
    // A digit with too many places escapes at the only one of them that has too many digits.
    for group in groups().skip(g.cells()).filter(|&group| is_uneven(board[group])) {
        let mut ways = board.members(group).filter(|one| crowded.has(one.cell()));
        let escape = ways.next()?;
        if ways.next().is_none() && !escapes.contains(&escape) {
            escapes.push(escape);
        }
    }
    let (mut grave, blanks) = (board.clone(), board.cells_where(|digits| digits != 0));
    escapes.iter().for_each(|&escape| grave.strike(escape));
    if groups().any(|group| is_uneven(grave[group]))
        || grave.cells_where(|digits| digits != 0) != blanks
        || blanks.meets(g.ruled)
    {
        return None;
    }
    short::sort(&mut escapes);
    let escapes = Escapes::new(board, Technique::Bug, (blanks, 0), escapes)?;
    let type_2 = || escapes.of_one_digit(Escape::OneDigit);
    let type_2_or_4 = || Some(type_2().or_else(|| escapes.beside_conjugate(!0))?.harder(1));
    let type_3 = |count| Some(escapes.in_naked_subset(count, 0, false)?.harder(1 + count));
    escapes.in_one_cell().or_else(type_2_or_4).or_else(|| (1..=5).find_map(type_3))
}
