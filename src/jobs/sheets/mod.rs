//! The jobs that draw. They gather their puzzles first, since an SVG begins with its length and the
//! answers follow the last puzzle. The drawing, a hundred times larger, is written as it is made.

pub(crate) mod book;
mod compose;
#[cfg(feature = "pdf")]
mod fonts;
pub(super) mod grids;
