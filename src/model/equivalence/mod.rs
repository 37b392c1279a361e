//! When two grids are the same in all but looks, and the least of those that are.

mod any_grid;
pub(crate) mod canonical;
mod finished;
mod lines;
#[cfg(test)]
mod tests;
