//! Checks grids or puzzles: those of one file, of many, or in memory.

pub(crate) mod file;
pub(crate) mod files;
mod findings;
mod judge;
pub(crate) mod memory;
mod pairs;
mod repeats;
mod seen;
pub(crate) mod solution;
pub(crate) mod table;
