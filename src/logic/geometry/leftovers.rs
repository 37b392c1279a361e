//! A killer's innies and outies: the cells by which some houses and their cages differ.

use super::rule::{Rule, Source};
use super::tables::{Houses, Kind, Tables};
use crate::model::cell_set::CellSet;
use crate::model::cells::members;
use crate::model::constraints::demand::Demand;
use crate::model::short;

/// The most rows or columns side by side that people add up.
const MOST_LINES: usize = 4;

/// Those of the fewest houses first.
pub(super) fn leftovers(tables: &Tables) -> Vec<Rule> {
    let (mut cages, mut caged) = (Vec::new(), CellSet::NONE);
    for rule in tables.rules() {
        // Of two cages that overlap, only one can count.
        if let (Source::Cage { total }, false) = (rule.source, rule.area.meets(caged)) {
            cages.push((rule.area, total));
            caged |= rule.area;
        }
    }
    let mut rules: Vec<Rule> = Vec::new();
    for houses in areas(tables).into_iter().filter(|_| !cages.is_empty()) {
        let area = tables.cells_of(houses);
        // The cages that count: those wholly inside; those that reach in; those mostly inside.
        for share_inside in [100, 1, 50] {
            let own = cages
                .iter()
                .filter(|cage| 100 * (cage.0 & area).len() >= share_inside * cage.0.len());
            let (covered, sum) =
                own.fold((CellSet::NONE, 0), |all, cage| (all.0 | cage.0, all.1 + cage.1));
            let (innies, outies) = (area - covered, covered - area);
            if !covered.is_empty()
                && (1..=tables.side).contains(&(innies | outies).len())
                && rules.iter().all(|rule| rule.area != innies | outies)
            {
                let terms =
                    innies.iter().map(|cell| (cell, 1)).chain(outies.iter().map(|cell| (cell, -1)));
                let demand =
                    Demand::Sum { terms: terms.collect(), total: tables.sum_of(area) - sum };
                let is_mixed = !innies.is_empty() && !outies.is_empty();
                rules.push(Rule::new(
                    Source::Leftovers { houses, cages: sum, is_mixed },
                    vec![demand],
                ));
            }
        }
    }
    rules
}

/// Each house; two boxes that one line crosses; and runs of rows or columns.
fn areas(tables: &Tables) -> Vec<Houses> {
    let mut areas = Vec::from_iter(tables.by_sight(!0).map(|house| 1 << house));
    let boxes: Houses = tables.of_kind(Kind::Box).fold(0, |all, house| all | 1 << house);
    for one in members(boxes) {
        let in_line = tables.seeing_any(tables.house(one));
        let others =
            members(boxes).filter(|&other| other < one && tables.house(other).meets(in_line));
        let apart = others.filter(|&other| !tables.house(other).meets(tables.house(one)));
        areas.extend(apart.map(|other| 1 << one | 1 << other));
    }
    for lines in [Kind::Row, Kind::Column].map(|kind| tables.of_kind(kind)) {
        for count in 2..=MOST_LINES.min(lines.len()) {
            areas
                .extend((lines.start..=lines.end - count).map(|first| ((1 << count) - 1) << first));
        }
    }
    short::sort_by_key(&mut areas, |houses: &Houses| houses.count_ones());
    areas
}
