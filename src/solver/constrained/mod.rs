//! The engine for puzzles with constraints. Sixteen branches of one search lie in the lanes of a
//! vector, and every rule prunes them all at once. docs/solver.md says why.

mod board;
mod branches;
mod cases;
mod facts;
mod groups;
mod implied;
mod network;
mod pairs;
mod ratings;
pub(super) mod search;
mod sums;
#[cfg(test)]
mod tests;
