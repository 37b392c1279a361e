//! Solves from each cell's set of digits, by the learning search.

use super::learning::learner;
use crate::model::error::Result;
use crate::model::grid::{CELLS, Grid, UNITS};
use crate::model::poll::Poll;

/// A finished grid that has in each cell one of its `digits`, if there is one.
pub(crate) fn solution(digits: &[u16; CELLS], poll: Poll) -> Result<Option<Grid>> {
    let houses = UNITS.map(|unit| unit.map(usize::from).to_vec());
    let mut cells = digits.map(u32::from);
    let is_solved = learner::solve(&houses, &mut cells, poll)?;
    Ok(is_solved.then(|| Grid(cells.map(|digit| digit.trailing_zeros() as u8 + 1))))
}
