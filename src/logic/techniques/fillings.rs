//! The ways to fill the cells of one rule, with no digit twice among cells that see each other.

use crate::logic::board::Board;
use crate::logic::candidate::{has_several, lowest, size};
use crate::logic::geometry::rule::Rule;
use crate::logic::geometry::tables::{Geometry, Tables};
use crate::model::cells::members;
use crate::model::constraints::demand::Demand;

/// After so many tries, more than anybody would make, whatever is in doubt counts as possible.
const MOST_TRIES: u32 = 4000;

pub(super) struct Fillings<'a> {
    tables: &'a Tables,
    demands: &'a [Demand],
    cells: Vec<usize>,
    /// The places of those that are blank. What a filled one holds has already left its peers.
    blanks: Vec<usize>,
    /// What each cell may hold; and then the same for each level of the search.
    sets: Vec<u16>,
    tries: u32,
}

impl<'a> Fillings<'a> {
    pub(super) fn new<G: Geometry>(board: &'a Board<G>, rule: &'a Rule) -> Self {
        let cells = Vec::from_iter(rule.area.iter());
        let mut sets = Vec::with_capacity(8 * cells.len());
        sets.extend(cells.iter().map(|&cell| board.may_hold(cell)));
        let blanks = (0..cells.len()).filter(|&place| board.digits()[cells[place]] == 0).collect();
        Self { tables: &board.geometry, demands: &rule.demands, cells, blanks, sets, tries: 0 }
    }

    /// Each cell's digits that are in some filling.
    pub(super) fn used(&mut self) -> Vec<u16> {
        let mut used = vec![0; self.cells.len()];
        for place in 0..used.len() {
            for digit in members(self.sets[place]).map(|digit| 1 << digit) {
                if used[place] & digit == 0
                    && self.any_with(|own| if own == place { digit } else { !0 }, &mut used)
                {
                    used[place] |= digit;
                }
            }
        }
        used
    }

    /// Whether a filling has in each place one of the digits that are `allowed` there. If it finds
    /// one, it adds it to `used`.
    pub(super) fn any_with(&mut self, allowed: impl Fn(usize) -> u16, used: &mut [u16]) -> bool {
        let count = self.cells.len();
        self.sets.truncate(count);
        (0..count).for_each(|place| self.sets.push(self.sets[place] & allowed(place)));
        let mut open = std::mem::take(&mut self.blanks);
        let is_any = self.search(&mut open, used);
        self.blanks = open;
        is_any
    }

    /// Fills the `open` places of the last level.
    fn search(&mut self, open: &mut [usize], used: &mut [u16]) -> bool {
        let level = self.sets.len() - self.cells.len();
        let sets = &self.sets[level..];
        if sets.contains(&0) || !self.demands.iter().all(|demand| may_meet(demand, sets)) {
            return false;
        }
        let Some(fewest) = (0..open.len()).min_by_key(|&index| size(sets[open[index]])) else {
            used.iter_mut().zip(sets).for_each(|(used, digit)| *used |= digit);
            return true;
        };
        open.swap(0, fewest);
        let (place, digits) = (open[0], sets[open[0]]);
        self.tries += u32::from(has_several(digits));
        if self.tries > MOST_TRIES {
            return true;
        }
        let peers = self.tables.peers(self.cells[place]);
        members(digits).any(|digit| {
            self.sets.truncate(level + self.cells.len());
            for (other, &cell) in self.cells.iter().enumerate() {
                let left = self.sets[level + other] & !(u16::from(peers.has(cell)) << digit);
                self.sets.push(if other == place { 1 << digit } else { left });
            }
            self.search(&mut open[1..], used)
        })
    }
}

/// It is exact once each cell has one digit, and until then errs towards yes.
fn may_meet(demand: &Demand, sets: &[u16]) -> bool {
    match demand {
        Demand::Digits(cell, digits) => sets[*cell] & digits != 0,
        Demand::Different(_) => true,
        Demand::Sum { terms, total } => {
            let (least, most) = terms.iter().fold((0, 0), |(least, most), &(cell, weight)| {
                let [low, high] = [lowest(sets[cell]) as i32, sets[cell].ilog2() as i32]
                    .map(|digit| weight * (digit + 1));
                (least + low.min(high), most + low.max(high))
            });
            (least..=most).contains(total)
        }
        Demand::Pair { cells: [first, second], allowed } => {
            members(sets[*first]).any(|digit| allowed[digit] & sets[*second] != 0)
        }
        Demand::Sets { cells, sets: all } => {
            let any = cells.iter().fold(0, |any, &cell| any | sets[cell]);
            all.iter().any(|set| set & !any == 0 && cells.iter().all(|&cell| sets[cell] & set != 0))
        }
        Demand::Cases { cells, cases } => cases
            .iter()
            .any(|case| cells.iter().zip(case).all(|(&cell, digits)| sets[cell] & digits != 0)),
    }
}
