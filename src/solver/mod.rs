//! The engines: vector lanes for classic 9x9, bit sets for any other shape, the learning search
//! behind both, and one for constraints. They know nothing of text or files.
//!
//! Every function that touches a vector is `#[inline(always)]`. One that is not is compiled
//! without the CPU's features, and is correct but ten times slower.

pub(crate) mod any;
pub(crate) mod batch;
mod bits;
mod constrained;
mod effort;
mod engine;
mod groups;
mod guess;
mod lanes;
mod learning;
mod lone;
pub(crate) mod marked;
mod matching;
mod rules;
mod search;
pub(crate) mod searcher;
mod state;
#[cfg(test)]
mod tests;
mod vector;
pub(crate) mod work;
