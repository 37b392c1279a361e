//! What the techniques know of a puzzle's rules: its `tables`. Those of `classic` 9x9 are
//! constants, and a `survey` makes those of `any` other.

pub(crate) mod any;
pub(crate) mod classic;
pub(super) mod rule;
pub(crate) mod tables;

mod leftovers;
mod survey;
