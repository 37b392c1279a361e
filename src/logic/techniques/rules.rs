//! A candidate goes if it is in no way to fill a cage, some innies or outies, or another constraint.

use super::fillings::Fillings;
use crate::logic::board::Board;
use crate::logic::candidate::{Group, has_several, is_single};
use crate::logic::deduction::Why;
use crate::logic::geometry::rule::{Rule, Source};
use crate::logic::geometry::tables::Geometry;
use crate::logic::hunt::{Flow, Hunt};
use crate::model::cell_set::CellSet;
use crate::model::cells::members;
use crate::model::constraints::demand::Demand;
use crate::model::technique::Technique::{self, *};

/// The most innies or outies in doubt that people add up: for one house, and at all.
const FEW: usize = 3;
const MOST: usize = 4;

/// The easiest technique that takes a rule, with so many of its cells in doubt.
fn technique_for(rule: &Rule, doubtful: usize) -> Option<Technique> {
    Some(match rule.source {
        Source::Cage { .. } => CageCombinations,
        Source::Clue(_) => Constraint,
        Source::Leftovers { .. } if doubtful > MOST => return None,
        Source::Leftovers { is_mixed: true, .. } => InnieOutieDifference,
        Source::Leftovers { houses, .. } if houses.is_power_of_two() && doubtful <= FEW => {
            InniesOuties
        }
        Source::Leftovers { .. } => WideInniesOuties,
    })
}

/// The rules for a technique that have changed, the least in doubt first.
fn due<G: Geometry>(board: &Board<G>, used: Technique, changed: CellSet) -> Vec<(usize, &Rule)> {
    let (rules, mut by_doubt) = (board.geometry.rules(), <[Vec<_>; MOST + 1]>::default());
    let open = if rules.is_empty() { CellSet::NONE } else { board.cells_where(has_several) };
    for (index, rule) in rules.iter().enumerate().filter(|(_, rule)| rule.area.meets(changed)) {
        let doubtful = (rule.area & open).len();
        if technique_for(rule, doubtful) == Some(used) {
            by_doubt[doubtful.min(MOST)].push((index, rule));
        }
    }
    by_doubt.concat()
}

pub(in crate::logic) fn find<G: Geometry>(board: &Board<G>, hunt: &mut Hunt) -> Flow {
    let g = &*board.geometry;
    for (index, rule) in due(board, hunt.technique, hunt.scope.cells) {
        let each = rule.area.iter().map(Group::cell).zip(Fillings::new(board, rule).used());
        let blanks = Vec::from_iter(each.filter(|&(cell, _)| board[cell] != 0));
        let unused = blanks.iter().flat_map(|&(cell, used)| g.members(cell, board[cell] & !used));
        let gone = Vec::from_iter(unused);
        if gone.is_empty() {
            continue;
        }
        let why = Why::Rule(index);
        match blanks[..] {
            [(last, digit)] if is_single(digit) => hunt.place(g.first(last, digit), why)?,
            _ => hunt.remove(gone, why)?,
        }
    }
    Ok(())
}

/// A digit that a cage must have leaves the cells that see all its places there.
pub(in crate::logic) fn cage_lock<G: Geometry>(board: &Board<G>, hunt: &mut Hunt) -> Flow {
    for (index, rule) in due(board, CageCombinations, hunt.scope.cells) {
        let sets = combinations(board, rule);
        for digit in
            members(sets.iter().fold(board.digits_among(rule.area), |needed, set| needed & set))
        {
            let gone = board.seeing_all(rule.area & board.cells_with(digit), digit);
            hunt.remove(gone, Why::Rule(index))?;
        }
    }
    Ok(())
}

/// The sets of digits that can still fill a cage.
pub(in crate::logic) fn combinations<G: Geometry>(board: &Board<G>, rule: &Rule) -> Vec<u16> {
    let [Demand::Sets { sets, .. }] = &rule.demands[..] else { return Vec::new() };
    let mut fillings = Fillings::new(board, rule);
    sets.iter().copied().filter(|&set| fillings.any_with(|_| set, &mut [])).collect()
}
