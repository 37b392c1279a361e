//! A solver that reasons as a person does.
//!
//! `techniques` and `chains` find steps on a `board`. The `path` tries them in the order of the
//! score, and `rating` in that of the levels. A `step` is one of them made ready for a player.

pub(crate) mod board;
pub(crate) mod drawing;
pub(crate) mod fill;
pub(crate) mod hint;
pub(crate) mod path;
pub(crate) mod rating;
pub(crate) mod score;
pub(crate) mod step;

mod chains;
mod eureka;
mod techniques;
#[cfg(test)]
mod tests;
mod wording;
