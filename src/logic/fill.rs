//! Fills in what singles can, many times faster than step by step.

use crate::model::cells::{PEERS, UNIT_CELLS, members, only};
use crate::model::grid::{CELLS, Grid};

/// A puzzle that has a solution, with every naked and hidden single placed, until none is left.
pub(crate) fn with_singles(puzzle: &Grid) -> Grid {
    let (mut grid, mut blanks, mut places) = (*puzzle, 0, [!0; 9]);
    for cell in 0..CELLS {
        match grid.0[cell] {
            0 => blanks |= only(cell),
            digit => places[usize::from(digit) - 1] &= !PEERS[cell],
        }
    }
    // Where each digit could go when its houses were last searched.
    let mut searched = [0; 9];
    loop {
        let (once, twice) =
            places.iter().fold((0, 0), |(once, twice), own| (once | own, twice | once & own));
        let (before, naked) = (blanks, blanks & once & !twice);
        for (digit, own) in places.iter_mut().enumerate() {
            *own &= blanks;
            let mut singles = *own & naked;
            if naked == 0 && std::mem::replace(&mut searched[digit], *own) != *own {
                let alone =
                    |cells: u128| if cells & cells.wrapping_sub(1) == 0 { cells } else { 0 };
                singles = UNIT_CELLS.iter().fold(0, |all, unit| all | alone(unit & *own));
            }
            for cell in members(singles) {
                (grid.0[cell], *own) = (digit as u8 + 1, *own & !PEERS[cell]);
            }
            blanks &= !singles;
        }
        if blanks == 0 || blanks == before {
            return grid;
        }
    }
}
