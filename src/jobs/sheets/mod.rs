//! The jobs that draw: they gather all their puzzles first, and then lay them out.

pub(super) mod compose;
pub(super) mod files;
#[cfg(feature = "pdf")]
mod fonts;
