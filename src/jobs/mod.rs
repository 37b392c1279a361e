//! Whole jobs, from file to file or over a slice: their options, threads, order, progress and reports.

mod admission;
pub(crate) mod check;
pub(crate) mod make;
pub(crate) mod options;
pub(crate) mod puzzle;
pub(crate) mod run;
pub(crate) mod settings;
pub(crate) mod sheets;
pub(crate) mod tasks;
