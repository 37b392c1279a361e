//! Pictures: sheets of puzzles to print, and a position in a game.

mod cages;
mod canvas;
mod figure;
#[cfg(feature = "pdf")]
pub(crate) mod glyphs;
mod grid;
mod key;
pub(crate) mod layout;
mod lines;
mod marks;
#[cfg(feature = "pdf")]
mod objects;
#[cfg(feature = "pdf")]
pub(crate) mod outlines;
pub(crate) mod pages;
pub(crate) mod paper;
#[cfg(feature = "pdf")]
pub(crate) mod pdf;
mod pencil;
mod position;
pub(crate) mod section;
mod shades;
pub(crate) mod svg;
#[cfg(all(test, feature = "constraints"))]
mod tests;
