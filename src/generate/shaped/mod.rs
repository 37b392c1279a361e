//! Grids and puzzles of any shape but classic 9x9.

pub(super) mod dig;
pub(crate) mod grids;
pub(super) mod regions;
