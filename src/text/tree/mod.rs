//! What lists and XML share: values inside values, folded into cells, rows and grids.

pub(super) mod builder;
mod frame;
pub(super) mod key;
mod scalar;
mod slots;
