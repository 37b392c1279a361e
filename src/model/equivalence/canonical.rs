//! The one grid that stands for all its equivalents.

use super::any_grid::Search;
use super::finished;
use super::lines::lines_of;
use crate::model::error::Result;
use crate::model::feature::Feature;
use crate::model::grid::Grid;
use crate::model::poll::{Poll, poll_now_and_then};

/// The changes that do not count when grids are required to differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Distinct {
    /// Renaming the digits.
    Renaming,
    /// Renaming the digits, transposing, and reordering bands, stacks and the lines within them.
    Symmetry,
}

impl Distinct {
    /// Replaces each grid by the least that these changes can make of it.
    pub(crate) fn reduce(self, grids: &mut [Grid], poll: Poll) -> Result<()> {
        if self == Self::Renaming {
            grids.iter_mut().for_each(rename);
            return Ok(());
        }
        Feature::Canonical.require()?;
        let mut search = Search::default();
        for (index, grid) in grids.iter_mut().enumerate() {
            poll_now_and_then(index, poll)?;
            let lines = lines_of(grid);
            *grid = if grid.is_solved() {
                finished::least(&lines)
            } else {
                search.least(&lines, poll)?
            };
        }
        Ok(())
    }
}

/// Numbers the digits in the order that they first appear.
fn rename(grid: &mut Grid) {
    let (mut names, mut named) = ([0; 16], 0);
    for &digit in grid.0.iter().filter(|&&digit| digit != 0) {
        if names[usize::from(digit & 15)] == 0 {
            named += 1;
            names[usize::from(digit & 15)] = named;
        }
        if named == 9 {
            break;
        }
    }
    grid.0 = grid.0.map(|digit| names[usize::from(digit & 15)]);
}
