//! Fills in what singles can, many times faster than step by step.

use crate::model::cells::{PEERS, UNIT_CELLS, members, only};
use crate::model::grid::{CELLS, Grid};
use crate::model::houses::Houses;
use crate::model::words::message::Unit;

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

/// Whether singles finish a puzzle of any size that has a solution.
pub(crate) fn singles_finish(houses: &Houses, clues: &[u8]) -> bool {
    let drawn = houses.named().filter(|(_, unit)| !matches!(unit, Unit::ImpliedWindow(_)));
    let of_clue =
        |&clue: &u8| if clue == 0 { (1u32 << houses.side()) - 1 } else { 1 << (clue - 1) };
    let (drawn, mut sets) = (Vec::from_iter(drawn), Vec::from_iter(clues.iter().map(of_clue)));
    let mut is_changed = true;
    while std::mem::take(&mut is_changed) {
        for (house, _) in &drawn {
            let (mut placed, mut once, mut twice) = (0, 0, 0);
            for set in house.iter().map(|&cell| sets[usize::from(cell)]) {
                placed |= if set & (set - 1) == 0 { set } else { 0 };
                (twice, once) = (twice | once & set, once | set);
            }
            for &cell in *house {
                let set = &mut sets[usize::from(cell)];
                let left =
                    [*set & !placed & !twice, *set & !placed].into_iter().find(|&left| left != 0);
                is_changed |= left.is_some_and(|left| std::mem::replace(set, left) != left);
            }
        }
    }
    sets.iter().all(|set| set.is_power_of_two())
}
