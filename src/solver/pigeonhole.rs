//! A slower, stronger test for a search that keeps meeting dead ends.
//!
//! About one sparse puzzle in a million has a unit whose cells cannot all get different digits,
//! in a way that the vector rules miss. The search then tries everything else in the grid first.

use super::state::State;
use crate::model::cells::members;
use crate::model::grid::UNITS;

/// Whether some unit has more cells than digits to go round among them.
#[cold]
pub(super) fn is_hopeless(state: &State) -> bool {
    UNITS.iter().any(|unit| {
        let candidates = unit.map(|cell| state.0[usize::from(cell)] as u16);
        let mut holders = [None; 9];
        !(0..9).all(|cell| seat(cell, &candidates, &mut holders, &mut 0))
    })
}

/// Finds `cell` a digit, moving the cell that holds it to another if need be.
fn seat(
    cell: usize,
    candidates: &[u16; 9],
    holders: &mut [Option<usize>; 9],
    tried: &mut u16,
) -> bool {
    let untried = candidates[cell] & !*tried;
    *tried |= untried;
    let free = members(untried).find(|&digit| holders[digit].is_none());
    let freed = |&digit: &usize| {
        holders[digit].is_some_and(|holder| seat(holder, candidates, holders, tried))
    };
    let digit = free.or_else(|| members(untried).find(freed));
    digit.inspect(|&digit| holders[digit] = Some(cell)).is_some()
}
