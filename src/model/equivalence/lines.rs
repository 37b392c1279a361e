//! A grid as 18 lines, any of which a transformation can make a row.

use crate::model::grid::Grid;

/// The rows, and then the columns. Each three in turn are a band.
pub(super) type Lines = [[u8; 9]; 18];

pub(super) fn lines_of(grid: &Grid) -> Lines {
    let mut lines = [[0; 9]; 18];
    for row in 0..9 {
        for column in 0..9 {
            lines[row][column] = grid.0[row * 9 + column];
            lines[9 + column][row] = grid.0[row * 9 + column];
        }
    }
    lines
}
