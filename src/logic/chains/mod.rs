//! Chains. A true candidate makes false the others of its groups (a weak link), and a group's last
//! member is true once the others are false (a strong link).
//!
//! `alternating` finds the players' single chains and loops in a `graph` of links. `plain` finds the
//! one that Sudoku Explainer would take, many times faster. `forcing` finds the rest: `reach` tells
//! it, for all candidates at once, which assumptions are worth a `trace`.

pub(super) mod alternating;
pub(super) mod family;
pub(super) mod forcing;
pub(super) mod plain;

mod bits;
mod graph;
mod names;
mod reach;
mod trace;
