//! Solves classic 9x9 from each cell's set of digits, by the learning search.

use super::learning::learner::{self, Limits};
use crate::model::error::Result;
use crate::model::grid::{CELLS, Grid};
use crate::model::houses::CLASSIC;
use crate::model::poll::Poll;

/// A finished grid that has in each cell one of its `digits`, if there is one.
pub(crate) fn solution(digits: &[u16; CELLS], conflicts: u64, poll: Poll) -> Result<Option<Grid>> {
    let (mut cells, limits) = (digits.map(u32::from), Limits { conflicts, seed: 0 });
    let (is_solved, _) = learner::solve(&CLASSIC, &mut cells, limits, poll)?;
    Ok(is_solved.then(|| Grid(cells.map(|digit| digit.trailing_zeros() as u8 + 1))))
}
