//! A killer's innies and outies: the cells by which some houses and their cages differ.

use super::rule::{Rule, Source};
use super::tables::{Houses, Kind, Tables};
use crate::model::cell_set::CellSet;
use crate::model::constraints::demand::Demand;
use crate::model::short;

/// The most rows or columns side by side that people add up.
const MOST_LINES: usize = 4;

/// A rule for each set of leftover cells, those of the fewest houses first.
pub(super) fn leftovers(tables: &Tables) -> Vec<Rule> {
    let (mut cages, mut caged) = (Vec::new(), CellSet::NONE);
    for rule in tables.rules() {
        // Of two cages that overlap, only one can count.
        if let (Source::Cage { total, .. }, false) = (rule.source, rule.area.meets(caged)) {
            cages.push((rule.area, total));
            caged |= rule.area;
        }
    }
    let mut rules: Vec<Rule> = Vec::new();
    for houses in areas(tables).into_iter().filter(|_| !cages.is_empty()) {
        let area = tables.cells_of(houses);
        // The cages that count: those wholly inside; those that reach in; those mostly inside.
        for share_inside in [100, 1, 50] {
            let (mut covered, mut sum) = (CellSet::NONE, 0);
            for &(cells, total) in &cages {
                if 100 * (cells & area).len() >= share_inside * cells.len() {
                    covered |= cells;
                    sum += total;
                }
            }
            let (innies, outies) = (area - covered, covered - area);
            if !covered.is_empty()
                && (1..=tables.side).contains(&(innies | outies).len())
                && rules.iter().all(|rule| rule.area != innies | outies)
            {
                let signed = |cells: CellSet, sign| cells.iter().map(move |cell| (cell, sign));
                let terms = signed(innies, 1).chain(signed(outies, -1)).collect();
                let is_mixed = !innies.is_empty() && !outies.is_empty();
                let demand = Demand::Sum { terms, total: tables.sum_of(area) - sum };
                let source = Source::Leftovers { houses, cages: sum, is_mixed };
                rules.push(Rule::new(source, vec![demand]));
            }
        }
    }
    rules
}

/// Each house; two boxes that one line crosses; and runs of rows or columns.
fn areas(tables: &Tables) -> Vec<Houses> {
    let mut areas = Vec::from_iter(tables.by_sight(!0).map(|house| 1 << house));
    let boxes = tables.of_kind(Kind::Box);
    for one in boxes.clone() {
        let in_line = tables.seeing_any(tables.house(one));
        let is_beside = |cells: CellSet| cells.meets(in_line) && !cells.meets(tables.house(one));
        let others = (boxes.start..one).filter(|&other| is_beside(tables.house(other)));
        areas.extend(others.map(|other| 1 << one | 1 << other));
    }
    for lines in [Kind::Row, Kind::Column].map(|kind| tables.of_kind(kind)) {
        for count in 2..=MOST_LINES.min(lines.len()) {
            let run: Houses = (1 << count) - 1;
            areas.extend((lines.start..=lines.end - count).map(|first| run << first));
        }
    }
    short::sort_by_key(&mut areas, |houses: &Houses| houses.count_ones());
    areas
}
