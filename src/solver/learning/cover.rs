//! A puzzle as groups of candidates, of which exactly one each must be chosen.

use crate::model::cells::members;
use crate::model::houses::Houses;

/// A candidate is an index into `places`.
pub(super) struct Cover {
    /// Each candidate's cell, and its digit from 0.
    pub places: Vec<(usize, usize)>,
    /// The candidates of each cell, and then of each digit in each house.
    pub groups: Vec<Vec<usize>>,
    /// The groups that each candidate is in.
    pub groups_of: Vec<Vec<usize>>,
}

impl Cover {
    pub(super) fn new(houses: &Houses, cells: &[u32]) -> Self {
        let (mut places, mut groups) = (Vec::new(), Vec::new());
        for (cell, &digits) in cells.iter().enumerate() {
            let first = places.len();
            places.extend(members(digits).map(|digit| (cell, digit)));
            groups.push(Vec::from_iter(first..places.len()));
        }
        for house in houses.iter() {
            let mut by_digit = vec![Vec::new(); house.len()];
            for &candidate in house.iter().flat_map(|&cell| &groups[usize::from(cell)]) {
                by_digit[places[candidate].1].push(candidate);
            }
            groups.append(&mut by_digit);
        }
        let mut groups_of = vec![Vec::new(); places.len()];
        for (group, candidates) in groups.iter().enumerate() {
            candidates.iter().for_each(|&candidate| groups_of[candidate].push(group));
        }
        Self { places, groups, groups_of }
    }
}
