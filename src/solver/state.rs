//! One grid's candidates outside the vectors, and the choice of a digit to try.

use super::work::Task;
use crate::model::grid::{ALL_DIGITS, CELLS, Grid, digit_set};
use crate::runtime::rng::Rng;

/// Cells are moved in and out of a lane eight at a time.
pub(super) const TILES: usize = CELLS.div_ceil(8);

/// The candidates of each cell, row by row, padded to whole tiles.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct State(pub [i16; TILES * 8]);

impl State {
    pub(super) const BLANK: Self = Self([0; TILES * 8]);

    #[inline(always)]
    pub(super) fn start(task: &Task) -> Self {
        let mut state = Self::BLANK;
        for cell in 0..CELLS {
            let clue = task.clues.0[cell] & 15;
            let candidates = if clue == 0 { ALL_DIGITS } else { digit_set(clue) };
            state.0[cell] = candidates as i16;
        }
        if let Some(marks) = task.marks {
            (0..CELLS).for_each(|cell| state.0[cell] = marks[cell] as i16);
        }
        if let Some((cell, digit)) = task.forbidden {
            state.0[cell] &= !digit_set(digit) as i16;
        }
        state
    }

    /// The digits of a solved state.
    #[inline(always)]
    pub(super) fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for cell in 0..CELLS {
            // Each mask holds the digits with one bit set. Unlike a bit scan, this vectorises.
            let any = |digits: i16| (self.0[cell] & digits).min(1);
            grid.0[cell] = (any(0x155) + 2 * any(0x66) + 4 * any(0x78) + 8 * any(0x180)) as u8;
        }
        grid
    }
}

/// The candidate to try first: the lowest, or one at random.
#[inline(always)]
pub(super) fn first_try(mut candidates: i16, rng: &mut Option<Rng>) -> i16 {
    if let Some(rng) = rng {
        let skipped = rng.below(candidates.count_ones() as usize);
        // A fixed number of steps, since a random one would be mispredicted.
        for step in 0..8 {
            candidates &= candidates - i16::from(step < skipped);
        }
    }
    candidates & -candidates
}
