//! Grids and puzzles of any shape but classic 9x9.

pub(crate) mod grids;
pub(crate) mod puzzles;
mod regions;
