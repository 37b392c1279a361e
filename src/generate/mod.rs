//! Makes grids and puzzles. Each is a function of its number, so any thread can make any of them.

mod aim;
pub(crate) mod attempt;
mod classic;
mod dig;
pub(crate) mod equivalents;
mod goal;
pub(crate) mod puzzles;
pub(crate) mod random;
pub(crate) mod recipe;
pub(crate) mod request;
pub(crate) mod sequence;
mod setting;
pub(crate) mod shaped;
pub(crate) mod symmetry;
