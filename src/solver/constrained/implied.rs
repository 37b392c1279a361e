//! Sums that no rule states, but that follow from those that do and from the houses.

use super::board::MOST_CELLS;
use crate::model::cell_set::CellSet;
use crate::model::error::Result;
use crate::model::poll::{Poll, poll_now_and_then};
use crate::model::short;

/// The most houses in an area, but for the whole grid.
const LARGEST_AREA: usize = 3;
/// The most cells left over from an area. A longer sum seldom prunes.
const MOST_LEFT_OVER: i32 = 6;
/// The most by which a combined sum can pass its total, for each hundred cells, if it is to prune.
const MOST_SLACK: i32 = 150;
/// The most sums that are tried together, since the time for that grows with their square.
const MOST_COMBINED: usize = 96;

/// Cells, each times its weight, add up to a total. The cells ascend, and no weight is 0.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Equation {
    pub terms: Vec<(usize, i32)>,
    pub total: i32,
}

impl Equation {
    fn weight(&self) -> i32 {
        self.terms.iter().map(|term| term.1.abs()).sum()
    }

    /// Twice what its total is above that of average digits.
    #[inline(never)]
    fn excess(&self, side: usize) -> i32 {
        2 * self.total - self.terms.iter().map(|term| term.1).sum::<i32>() * (side as i32 + 1)
    }

    #[inline(never)]
    fn cells(&self) -> CellSet {
        CellSet::of(self.terms.iter().map(|term| term.0))
    }
}

/// An equation with a weight for every cell.
#[derive(Clone)]
pub(super) struct Ledger {
    pub weights: Vec<i32>,
    pub total: i32,
}

impl Ledger {
    pub(super) fn new(side: usize) -> Self {
        Self { weights: vec![0; side * side], total: 0 }
    }

    /// With its first weight positive, so that equal ones look it.
    pub(super) fn equation(&self) -> Equation {
        let terms = self.weights.iter().copied().enumerate().filter(|term| term.1 != 0);
        let sign = terms.clone().next().map_or(1, |term| term.1.signum());
        let terms = terms.map(|(cell, weight)| (cell, sign * weight)).collect();
        Equation { terms, total: sign * self.total }
    }

    fn add(&mut self, equation: &Equation, times: i32) {
        equation.terms.iter().for_each(|&(cell, weight)| self.weights[cell] += times * weight);
        self.total += times * equation.total;
    }

    /// Adds some whole houses.
    fn add_area(&mut self, area: CellSet, times: i32) {
        area.iter().for_each(|cell| self.weights[cell] += times);
        self.total += times * (area.len() * (self.weights.len().isqrt() + 1) / 2) as i32;
    }

    /// Adds an equation, or takes it away, if that leaves less weight. Returns whether it did.
    fn simplify(&mut self, by: &Equation) -> bool {
        let growth = |times: i32| -> i32 {
            let each = |&(cell, weight): &(usize, i32)| {
                (self.weights[cell] + times * weight).abs() - self.weights[cell].abs()
            };
            by.terms.iter().map(each).sum()
        };
        [1, -1]
            .into_iter()
            .find(|&times| growth(times) < 0)
            .map(|times| self.add(by, times))
            .is_some()
    }

    fn sorted_weights(&self, house: CellSet) -> [i32; 16] {
        let mut weights = [0; 16];
        weights
            .iter_mut()
            .zip(house.iter())
            .for_each(|(weight, cell)| *weight = self.weights[cell]);
        short::sort(&mut weights[..house.len()]);
        weights
    }

    /// The most that the cells of some houses can give: the highest digits on the most weight.
    fn most_in(&self, houses: impl Iterator<Item = CellSet>) -> i32 {
        let most = |house| {
            self.sorted_weights(house)
                .iter()
                .zip(1..)
                .map(|(weight, digit)| weight * digit)
                .sum::<i32>()
        };
        houses.map(most).sum()
    }
}

/// What is left of a few houses, less the sums that lie mostly in them, where that is a few cells:
/// a killer's innies and outies. It uses no more sums than a grid could have cages.
pub(super) fn leftovers(
    side: usize,
    houses: &[CellSet],
    tilings: &[Vec<CellSet>],
    stated: &[Equation],
    poll: Poll,
) -> Result<Vec<Equation>> {
    let stated = &stated[..stated.len().min(MOST_CELLS)];
    let cells_of = Vec::from_iter(stated.iter().map(Equation::cells));
    let ledger_of = |area| {
        let mut ledger = Ledger::new(side);
        ledger.add_area(area, 1);
        ledger
    };
    let mut found = Vec::new();
    let mut keep = |ledger: Ledger| {
        let equation = ledger.equation();
        if !found.contains(&equation) && !stated.contains(&equation) {
            found.push(equation);
        }
    };
    for &house in houses {
        let mut ledger = ledger_of(house);
        let inside = stated.iter().zip(&cells_of).filter(|(_, cells)| cells.is_within(house));
        if inside.filter(|(one, _)| ledger.simplify(one)).count() > 0 {
            keep(ledger);
        }
    }
    for (index, area) in areas(houses, tilings, &cells_of).into_iter().enumerate() {
        poll_now_and_then(index, poll)?;
        let (mut ledger, mut is_changed) = (ledger_of(area), false);
        let near = || stated.iter().zip(&cells_of).filter(|(_, cells)| cells.meets(area));
        while near().filter(|(one, _)| ledger.simplify(one)).count() > 0 {
            is_changed = true;
        }
        if is_changed
            && ledger.weights.iter().map(|weight| weight.abs()).sum::<i32>() <= MOST_LEFT_OVER
        {
            keep(ledger);
        }
    }
    Ok(found)
}

/// Each house; some of one tiling that sums tie together; and the whole grid.
fn areas(houses: &[CellSet], tilings: &[Vec<CellSet>], sums: &[CellSet]) -> Vec<CellSet> {
    let mut all = houses.to_vec();
    for tiling in tilings {
        let mut latest = tiling.clone();
        for _ in 1..LARGEST_AREA {
            let mut larger = Vec::new();
            for &area in &latest {
                let reach =
                    CellSet::union(sums.iter().copied().filter(|sum| sum.meets(area))) - area;
                for &house in tiling.iter().filter(|house| house.meets(reach)) {
                    short::entry(&mut larger, area | house, ());
                }
            }
            latest = larger.into_iter().map(|(area, ())| area).collect();
            all.extend(&latest);
        }
    }
    all.extend(tilings.first().map(|tiling| CellSet::union(tiling.iter().copied())));
    all
}

/// High sums less low ones, chosen so that the houses of a tiling can only just reach their total.
///
/// It starts with them all, drops whichever leaves least slack, and takes the best on the way.
pub(super) fn tightest(
    tiling: &[CellSet],
    stated: &[Equation],
    poll: Poll,
) -> Result<Option<Equation>> {
    let side = tiling.len();
    let excess = |one: &Equation| one.excess(side);
    let mut members = Vec::from_iter(stated.iter().filter(|one| excess(one) != 0).take(MOST_CELLS));
    short::sort_by_key(&mut members, |one| -excess(one).abs());
    members.truncate(MOST_COMBINED);
    let mut ledger = Ledger::new(side);
    members.iter().for_each(|one| ledger.add(one, excess(one).signum()));
    let (mut best, mut least) = (None, MOST_SLACK);
    while members.len() > 1 {
        poll()?;
        let slack = ledger.most_in(tiling.iter().copied()) - ledger.total;
        let cells = ledger.weights.iter().filter(|&&weight| weight != 0).count() as i32;
        if slack * 100 < least * cells {
            (best, least) = (Some(ledger.clone()), slack * 100 / cells);
        }
        let mut growth = |one: &Equation| {
            let cells = one.cells();
            let touched = || tiling.iter().copied().filter(|house| house.meets(cells));
            let before = ledger.most_in(touched()) - ledger.total;
            ledger.add(one, -excess(one).signum());
            let after = ledger.most_in(touched()) - ledger.total;
            ledger.add(one, excess(one).signum());
            after - before
        };
        let dropped = members
            .remove((0..members.len()).min_by_key(|&index| growth(members[index])).unwrap_or(0));
        ledger.add(dropped, -excess(dropped).signum());
    }
    // Where most of a house has a weight, its other cells say the same in fewer terms.
    let Some(mut ledger) = best else { return Ok(None) };
    for &house in tiling {
        ledger.add_area(house, -ledger.sorted_weights(house)[side / 2]);
    }
    Ok(Some(ledger.equation()).filter(|equation| equation.weight() <= MOST_CELLS as i32))
}
