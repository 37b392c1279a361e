//! Sets cages, lines and dots on a finished grid, so that it obeys them.

pub(super) mod cages;
mod lines;
pub(super) mod marks;
