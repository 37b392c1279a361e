//! The jobs for shapes other than classic 9x9, where they differ.

pub(super) mod create;
pub(super) mod generate;
pub(crate) mod memory;
mod prints;
