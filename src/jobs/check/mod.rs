//! The jobs that check somebody's grids or puzzles.

mod fault;
pub(crate) mod file;
pub(crate) mod files;
mod grids;
mod judge;
mod seen;
