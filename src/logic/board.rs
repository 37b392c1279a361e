//! A grid with its pencil marks.

use crate::model::cells::{PEERS, members, only};
use crate::model::grid::{CELLS, Grid, UNITS};

pub(crate) struct Board {
    pub(super) grid: Grid,
    /// The blank cells where each digit can still go. Here, digits count from 0.
    pub(super) places: [u128; 9],
    /// The same by cell.
    pub(crate) candidates: [u16; CELLS],
}

impl Board {
    pub(crate) fn new(grid: &Grid) -> Self {
        let (mut barred, mut blanks) = ([0; 9], 0);
        for cell in 0..CELLS {
            match grid.0[cell] {
                0 => blanks |= only(cell),
                digit => barred[usize::from(digit) - 1] |= PEERS[cell],
            }
        }
        let places = barred.map(|barred| blanks & !barred);
        let mut candidates = [0; CELLS];
        for digit in 0..9 {
            members(places[digit]).for_each(|cell| candidates[cell] |= 1 << digit);
        }
        Self { grid: *grid, places, candidates }
    }

    pub(super) fn has_candidates(&self) -> bool {
        self.places != [0; 9]
    }

    /// The cells that have any of `digits` as a candidate.
    pub(super) fn places_of(&self, digits: u16) -> u128 {
        members(digits).fold(0, |cells, digit| cells | self.places[digit])
    }

    /// The candidates of a unit's nine cells.
    pub(super) fn candidates_in(&self, unit: usize) -> [u16; 9] {
        UNITS[unit].map(|cell| self.candidates[usize::from(cell)])
    }

    pub(crate) fn remove(&mut self, cells: u128, digits: u16) {
        for digit in members(digits) {
            members(cells & self.places[digit])
                .for_each(|cell| self.candidates[cell] &= !(1 << digit));
            self.places[digit] &= !cells;
        }
    }
}
