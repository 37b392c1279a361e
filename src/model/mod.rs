//! What every layer speaks of: grids, errors, reports and the words for them.

pub(crate) mod activity;
pub(crate) mod batch;
pub(crate) mod cell_set;
pub(crate) mod cells;
pub(crate) mod constraints;
pub(crate) mod difficulty;
pub(crate) mod equivalence;
pub(crate) mod error;
pub(crate) mod feature;
pub(crate) mod form;
pub(crate) mod grid;
pub(crate) mod houses;
pub(crate) mod orders;
pub(crate) mod poll;
pub(crate) mod puzzle;
pub(crate) mod report;
pub(crate) mod rules;
pub(crate) mod shape;
pub(crate) mod short;
pub(crate) mod student;
pub(crate) mod symbols;
pub(crate) mod technique;
pub(crate) mod words;
