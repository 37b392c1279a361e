//! The techniques that look for a pattern, a file for each kind. Chains are in ../chains.

pub(super) mod aligned;
pub(super) mod bug;
pub(super) mod colours;
pub(super) mod fish;
pub(super) mod locked;
pub(super) mod rectangles;
pub(super) mod rules;
pub(super) mod singles;
pub(super) mod subset_search;
pub(super) mod subsets;
pub(super) mod sue_de_coq;
pub(super) mod unique_loop;
pub(super) mod wings;

mod escapes;
mod fillings;
