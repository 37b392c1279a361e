//! One grid's candidates outside the vectors.

use super::vector::sets_of;
use super::work::Task;
use crate::model::grid::{CELLS, digit_set};
use fearless_simd::Simd;

/// Cells are moved in and out of a lane eight at a time.
pub(super) const TILES: usize = CELLS.div_ceil(8);

/// The candidates of each cell, row by row, padded to whole tiles.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct State(pub [i16; TILES * 8]);

impl State {
    pub(super) const BLANK: Self = Self([0; TILES * 8]);

    #[inline(always)]
    pub(super) fn start<S: Simd>(&mut self, simd: S, task: &Task) {
        let (most, last) = task.clues.0.as_chunks();
        for (index, &clues) in most.iter().enumerate() {
            self.0.as_chunks_mut().0[index] = sets_of(simd, clues);
        }
        self.0[CELLS - 1..].copy_from_slice(&sets_of(simd, [last[0]; 16])[..8]);
        if let Some(marks) = task.marks {
            (0..CELLS).for_each(|cell| self.0[cell] = marks[cell] as i16);
        }
        if let Some((cell, digit)) = task.forbidden {
            self.0[cell] &= !digit_set(digit) as i16;
        }
    }
}
