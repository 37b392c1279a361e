//! Chains. A true candidate makes false the others of its groups (a weak link), and a group's last
//! member is true once the others are false (a strong link).
//!
//! `plain` finds single chains and cycles. `forcing` finds the rest: `reach` tells it, for all
//! candidates at once, which assumptions are worth a `trace`.

pub(super) mod family;
pub(super) mod forcing;
pub(super) mod plain;

mod bits;
mod reach;
mod trace;
