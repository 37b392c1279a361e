//! A puzzle as groups of candidates, of which exactly one each must be chosen.

use crate::model::cells::members;
use crate::model::houses::Houses;

/// Lists of numbers, end to end.
pub(super) struct Lists {
    items: Vec<u32>,
    ends: Vec<u32>,
}

impl Lists {
    /// `count` lists, from pairs of a list's number and an item.
    fn new(count: usize, pairs: impl Iterator<Item = (usize, usize)> + Clone) -> Self {
        let mut ends = vec![0; count + 2];
        pairs.clone().for_each(|(list, _)| ends[list + 2] += 1);
        (1..ends.len()).for_each(|list| ends[list] += ends[list - 1]);
        let mut items = vec![0; ends[count + 1] as usize];
        for (list, item) in pairs {
            items[ends[list + 1] as usize] = item as u32;
            ends[list + 1] += 1;
        }
        ends.pop();
        Self { items, ends }
    }

    pub(super) fn len(&self) -> usize {
        self.ends.len() - 1
    }

    #[inline]
    pub(super) fn get(&self, list: usize) -> &[u32] {
        &self.items[self.ends[list] as usize..self.ends[list + 1] as usize]
    }
}

/// A candidate is an index into `places`.
pub(super) struct Cover {
    /// Each candidate's cell, and its digit from 0.
    pub places: Vec<(usize, usize)>,
    /// The candidates of each cell, and of each digit in each house.
    pub groups: Lists,
    /// The groups that each candidate is in.
    pub groups_of: Lists,
}

impl Cover {
    /// Cells that have one digit are left out, and so is that digit from their houses. `None` if
    /// two of them clash.
    pub(super) fn new(houses: &Houses, cells: &[u32]) -> Option<Self> {
        let placed = |set: u32| if set.is_power_of_two() { set } else { 0 };
        let mut open: Vec<_> = cells.iter().map(|&set| set ^ placed(set)).collect();
        let mut missing = Vec::with_capacity(houses.iter().len());
        for house in houses.iter() {
            let mut digits = house.iter().map(|&cell| placed(cells[usize::from(cell)]));
            let taken =
                digits.try_fold(0, |taken, digit| (taken & digit == 0).then_some(taken | digit))?;
            house.iter().for_each(|&cell| open[usize::from(cell)] &= !taken);
            missing.push(!taken & ((1 << houses.side()) - 1));
        }
        let (mut places, mut firsts) = (Vec::new(), Vec::with_capacity(cells.len()));
        for (cell, &digits) in open.iter().enumerate() {
            firsts.push(places.len());
            places.extend(members(digits).map(|digit| (cell, digit)));
        }
        let blanks = || (0..cells.len()).filter(|&cell| placed(cells[cell]) == 0);
        let mut seats = Vec::with_capacity(4 * places.len());
        for (group, cell) in blanks().enumerate() {
            seats.extend(
                (firsts[cell]..)
                    .take(open[cell].count_ones() as usize)
                    .map(|candidate| (group, candidate)),
            );
        }
        let mut count = blanks().count();
        for (house, missing) in houses.iter().zip(missing) {
            let mut group_of = [0; 32];
            for digit in members(missing) {
                (group_of[digit], count) = (count, count + 1);
            }
            for cell in house.iter().map(|&cell| usize::from(cell)) {
                seats.extend(members(open[cell]).map(|digit| group_of[digit]).zip(firsts[cell]..));
            }
        }
        let groups = Lists::new(count, seats.iter().copied());
        let groups_of =
            Lists::new(places.len(), seats.iter().map(|&(group, candidate)| (candidate, group)));
        Some(Self { places, groups, groups_of })
    }
}
