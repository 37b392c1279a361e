//! One small grammar a file, stated at its top.

pub(super) mod grids;
pub(super) mod lines;
pub(super) mod lists;
pub(super) mod marked_rows;
pub(super) mod marks;
pub(super) mod programs;
pub(super) mod rows;
pub(super) mod table;
pub(super) mod titles;
pub(super) mod triples;
pub(super) mod xml;
