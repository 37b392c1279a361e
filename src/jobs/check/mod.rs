//! The jobs that check somebody's grids or puzzles.

pub(crate) mod file;
pub(crate) mod files;
mod findings;
mod judge;
mod seen;
