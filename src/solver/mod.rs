//! The engine: depth-first search over vectorised deductions. It knows nothing of text or files.
//!
//! Every function that touches a vector is `#[inline(always)]`. One that is not is compiled
//! without the CPU's features, and is correct but ten times slower.

mod batch;
mod effort;
pub(crate) mod engine;
mod lanes;
mod learning;
mod lone;
pub(crate) mod marked;
mod rules;
mod search;
mod state;
#[cfg(test)]
mod tests;
mod vector;
pub(crate) mod work;
