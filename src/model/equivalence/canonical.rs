//! The one grid that stands for all its equivalents.

use super::any_grid::Search;
use super::finished;
use super::lines::lines_of;
use crate::model::error::Result;
use crate::model::grid::Grid;

/// So many of the slowest grids take a few milliseconds.
const BETWEEN_POLLS: usize = 16;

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
    pub(crate) fn reduce(
        self,
        grids: &mut [Grid],
        poll: &mut dyn FnMut() -> Result<()>,
    ) -> Result<()> {
        if self == Self::Renaming {
            grids.iter_mut().for_each(rename);
            return Ok(());
        }
        let (mut search, mut searched) = (Search::default(), 0);
        for grid in grids {
            if grid.is_solved() {
                *grid = finished::least(&lines_of(grid));
                continue;
            }
            *grid = search.least(&lines_of(grid))?;
            searched += 1;
            if searched % BETWEEN_POLLS == 0 {
                poll()?;
            }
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
