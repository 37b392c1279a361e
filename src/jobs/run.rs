//! Runs any task on a file or on grids in memory: the threads, order, progress and tally.

mod blocks;
pub(super) mod files;
pub(crate) mod memory;
pub(super) mod pipeline;
pub(super) mod printer;
pub(super) mod progress;
pub(super) mod source;
pub(crate) mod storage;
pub(super) mod stream;
pub(super) mod tally;
pub(crate) mod task;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod threads;
