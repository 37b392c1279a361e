//! What every layer speaks of: grids, errors and reports.

pub(crate) mod cells;
pub(crate) mod equivalence;
pub(crate) mod error;
pub(crate) mod form;
pub(crate) mod grid;
pub(crate) mod orders;
pub(crate) mod poll;
pub(crate) mod report;
