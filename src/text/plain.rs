//! The plainest ways to write a 9x9 puzzle, which are read a vector at a time: on one line, or in
//! rows with a space or nothing between the cells.

use super::classify::titles::is_date;
use crate::model::grid::{CELLS, Grid};
use fearless_simd::prelude::*;

/// The longest puzzle that is plain, in bytes; a whole number of the widest vectors.
const LONGEST: usize = 256;

/// Stand for a cell, and for a byte past the puzzle's end, in a pattern.
const CELL: u8 = 0xFE;
const ANY: u8 = 0xFF;

pub(super) struct Plain {
    pattern: [u8; LONGEST],
    pub length: usize,
    line_length: usize,
    /// The length of the text on one line, without trailing spaces: 81, 17 or 9.
    pub width: usize,
    pub lines: u64,
}

impl Plain {
    /// The layout of the puzzle that `bytes` would start, going by its first line.
    pub(super) fn of(bytes: &[u8]) -> Option<Self> {
        let line = &bytes[..=memchr::memchr(b'\n', &bytes[..bytes.len().min(100)])?];
        let line_end: &[u8] = if line.ends_with(b"\r\n") { b"\r\n" } else { b"\n" };
        let text = &line[..line.len() - line_end.len()];
        let width = text.iter().rposition(|&byte| byte != b' ')? + 1;
        let (rows, step) = match width {
            CELLS => (1, 1),
            17 => (9, 2),
            9 => (9, 1),
            _ => return None,
        };
        let mut plain = Self {
            pattern: [ANY; LONGEST],
            length: rows * line.len(),
            line_length: line.len(),
            width,
            lines: rows as u64,
        };
        for row in plain.pattern.get_mut(..plain.length)?.chunks_exact_mut(line.len()) {
            row.fill(b' ');
            row[..width].iter_mut().step_by(step).for_each(|byte| *byte = CELL);
            row[text.len()..].copy_from_slice(line_end);
        }
        Some(plain)
    }

    /// The layout with the empty lines that follow the puzzle.
    pub(super) fn with_gaps(mut self, bytes: &[u8]) -> Option<Self> {
        let line_end: &[u8] = if bytes[self.line_length - 2] == b'\r' { b"\r\n" } else { b"\n" };
        while bytes.get(self.length..)?.starts_with(line_end) {
            self.pattern
                .get_mut(self.length..self.length + line_end.len())?
                .copy_from_slice(line_end);
            (self.length, self.lines) = (self.length + line_end.len(), self.lines + 1);
        }
        Some(self)
    }

    /// Reads the puzzle that starts `bytes`, if it has this layout and cannot be a date.
    #[inline(always)]
    pub(super) fn read<S: Simd>(&self, simd: S, bytes: &[u8], grid: &mut Grid) -> bool {
        let mut padded;
        let window = match bytes.first_chunk() {
            Some(window) => window,
            None => {
                padded = [0; LONGEST];
                padded[..bytes.len()].copy_from_slice(bytes);
                &padded
            }
        };
        let fits = self.fits(simd, window) && !(self.width == 9 && is_date(&window[..9]));
        if fits {
            self.cells(simd, window, grid);
        }
        fits
    }

    #[inline(always)]
    fn fits<S: Simd>(&self, simd: S, window: &[u8; LONGEST]) -> bool {
        let mut fits = S::mask8s::splat(simd, true);
        let vectors = window.chunks_exact(S::u8s::LEN).zip(self.pattern.chunks_exact(S::u8s::LEN));
        for (bytes, pattern) in vectors.take(self.length.div_ceil(S::u8s::LEN)) {
            let bytes = S::u8s::from_slice(simd, bytes);
            let pattern = S::u8s::from_slice(simd, pattern);
            let is_cell = (bytes - b'0').simd_le(9) | bytes.simd_eq(b'.') | bytes.simd_eq(b'$');
            let wants_cell = pattern.simd_eq(CELL);
            fits &= (is_cell & wants_cell)
                | (bytes.simd_eq(pattern) & !wants_cell)
                | pattern.simd_eq(ANY);
        }
        fits.all_true()
    }

    #[inline(always)]
    fn cells<S: Simd>(&self, simd: S, window: &[u8; LONGEST], grid: &mut Grid) {
        // The blanks come before '0' in ASCII, so a saturating subtraction makes them all zero.
        if self.width == CELLS {
            for cell in 0..CELLS {
                grid.0[cell] = window[cell].saturating_sub(b'0');
            }
            return;
        }
        for (row, cells) in grid.0.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            let text = &window[row * self.line_length..][..17];
            let mut first = fearless_simd::u8x16::from_slice(simd, &text[..16]);
            if self.width == 17 {
                first = first.unzip_low(first);
            }
            cells[..8].copy_from_slice(&first.saturating_sub(b'0').as_slice()[..8]);
            cells[8] = text[self.width - 1].saturating_sub(b'0');
        }
    }
}
