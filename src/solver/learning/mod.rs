//! A search that learns from its dead ends, for any side and any list of houses.
//!
//! It is slower than the lanes on an ordinary puzzle, but it meets a hidden contradiction a few
//! hundred times where they would meet it millions of times. docs/solver.md says how it is used.

mod assignment;
mod cover;
pub(super) mod learner;
mod lessons;
#[cfg(test)]
mod tests;
