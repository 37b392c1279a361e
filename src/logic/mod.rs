//! A solver that reasons as a person does.
//!
//! The `finders`, in `techniques` and `chains`, look for steps on a `board` of any `geometry`. A
//! `ladder` tries them in one of three `orders`: the `path` in that of the score, `rating` in that of
//! the levels, and `grade` in the player's. A `guide` makes each `step` ready for a player.

pub(crate) mod board;
pub(crate) mod candidate;
pub(crate) mod drawing;
pub(crate) mod fill;
pub(crate) mod geometry;
pub(crate) mod grade;
pub(crate) mod guide;
pub(crate) mod hint;
pub(crate) mod orders;
pub(crate) mod path;
pub(crate) mod rating;
pub(crate) mod score;
pub(crate) mod step;

mod chains;
mod deduction;
mod eureka;
mod finders;
mod hunt;
mod ladder;
mod techniques;
#[cfg(test)]
mod tests;
mod wording;
