//! Whole jobs, from file to file or over a slice: their threads, order, progress and reports.

mod answers;
mod blocks;
pub(crate) mod check;
pub(crate) mod convert;
pub(crate) mod create;
mod distinct;
pub(crate) mod files;
pub(crate) mod generate;
mod grids;
pub(crate) mod memory;
pub(crate) mod next_step;
mod one_grid;
pub(crate) mod options;
mod pipeline;
mod progress;
pub(crate) mod puzzles;
pub(crate) mod reasoning;
pub(crate) mod settings;
pub(crate) mod shaped;
mod sheets;
mod stencil;
pub(crate) mod tally;
#[cfg(test)]
mod tests;
mod threads;
mod writer;
