//! Whole jobs, from file to file or over a slice: their threads, order, progress and reports.

mod answers;
mod blocks;
pub(crate) mod check;
pub(crate) mod convert;
pub(crate) mod create;
mod distinct;
pub(crate) mod generate;
mod grids;
pub(crate) mod listing;
pub(crate) mod memory;
mod next_step;
mod one_grid;
pub(crate) mod options;
mod pipeline;
mod progress;
pub(crate) mod puzzles;
pub(crate) mod reasoning;
mod stencil;
#[cfg(test)]
mod tests;
mod threads;
mod writer;
