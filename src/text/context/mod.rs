//! What a line is, given its neighbours.

pub(super) mod doubts;
mod fork;
pub(super) mod item;
pub(super) mod place;
pub(super) mod reading;
pub(super) mod stubs;
