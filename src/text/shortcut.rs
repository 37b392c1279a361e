//! The shortcut for puzzles that repeat one plain shape, byte for byte.
//!
//! It gives only what the full reader would. The last puzzle of a run is left to that reader,
//! which is then in the state that reading the whole run would have left it in.

use super::forms::rows::counts_up;
use super::forms::titles::is_date;
use super::record::{is_finished, is_jumbled};
use crate::model::error::Result;
use crate::model::form::Form;
use crate::model::grid::{CELLS, Grid};
use crate::model::puzzle::keeps_clues;
use crate::runtime::cpu;
use fearless_simd::{dispatch, prelude::*};
use std::ops::Range;

/// The longest puzzle that has a shape, in bytes; a whole number of the widest vectors.
const LONGEST: usize = 256;

/// Stand for a cell, and for a byte past the puzzle's end, in a shape.
const CELL: u8 = 0xFE;
const ANY: u8 = 0xFF;

struct Shape {
    pattern: [u8; LONGEST],
    length: usize,
    line_length: usize,
    /// Of the text on one line, without trailing spaces: 81, 17 or 9.
    width: usize,
    lines: u64,
}

impl Shape {
    /// The shape of the puzzle that `bytes` would start, going by its first line.
    fn of(bytes: &[u8]) -> Option<Self> {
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
        let mut shape = Self {
            pattern: [ANY; LONGEST],
            length: rows * line.len(),
            line_length: line.len(),
            width,
            lines: rows as u64,
        };
        for row in shape.pattern.get_mut(..shape.length)?.chunks_exact_mut(line.len()) {
            row.fill(b' ');
            row[..width].iter_mut().step_by(step).for_each(|byte| *byte = CELL);
            row[text.len()..].copy_from_slice(line_end);
        }
        while bytes.get(shape.length..)?.starts_with(line_end) {
            let gap = shape.pattern.get_mut(shape.length..shape.length + line_end.len())?;
            gap.copy_from_slice(line_end);
            shape.length += line_end.len();
            shape.lines += 1;
        }
        Some(shape)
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

    #[inline(always)]
    fn read<S: Simd>(
        &self,
        simd: S,
        mut bytes: &[u8],
        run: &mut PlainRun,
        headers_are_rows: bool,
    ) -> Result<()> {
        let (mut padded, mut follows_puzzle, grids) = ([0; LONGEST], false, &mut run.grids);
        while bytes.len() >= self.length {
            let window = bytes.first_chunk().unwrap_or_else(|| {
                padded[..bytes.len()].copy_from_slice(bytes);
                &padded
            });
            if !self.fits(simd, window) {
                break;
            }
            let index = grids.len();
            grids.try_reserve(1)?;
            grids.push(Grid::EMPTY);
            self.cells(simd, window, &mut grids[index]);
            let cells = &grids[index].0;
            let is_header = self.width != CELLS && counts_up(&cells[..9]);
            let is_puzzle = !is_finished(cells);
            let is_doubtful = is_header
                && (!headers_are_rows || cells[0] == 0 || (is_puzzle && is_jumbled(cells, true)));
            if is_doubtful || (self.width == 9 && is_date(&window[..9])) {
                grids.pop();
                break;
            }
            run.has_header |= is_header;
            if follows_puzzle && !is_puzzle && keeps_clues(cells, &grids[index - 1].0) {
                run.solutions.try_reserve(1)?;
                run.solutions.push(index);
            }
            (follows_puzzle, run.has_blanks) = (is_puzzle, run.has_blanks | is_puzzle);
            bytes = &bytes[self.length..];
        }
        Ok(())
    }
}

/// Puzzles of one shape, one after another.
#[derive(Default)]
pub(crate) struct PlainRun {
    pub(super) grids: Vec<Grid>,
    /// The indices of the grids that solve the one before them.
    pub(super) solutions: Vec<usize>,
    pub(super) has_blanks: bool,
    /// Whether some first row could be a header.
    pub(super) has_header: bool,
    pub(super) bytes: Range<usize>,
    pub(super) lines_each: u64,
    is_one_a_line: bool,
    /// Set by the reader that accepts the run.
    pub(super) first_line: u64,
    pub(super) keeps_solutions: bool,
}

impl PlainRun {
    /// Reads the run that starts `bytes`. Returns whether there is one.
    pub(super) fn read(&mut self, bytes: &[u8], headers_are_rows: bool) -> Result<bool> {
        self.grids.clear();
        let Some(shape) = Shape::of(bytes) else {
            return Ok(false);
        };
        self.solutions.clear();
        (self.has_blanks, self.has_header) = (false, false);
        dispatch!(cpu::level(), simd => shape.read(simd, bytes, self, headers_are_rows))?;
        self.grids.pop();
        self.solutions.pop_if(|index| *index == self.grids.len());
        self.bytes = 0..self.grids.len() * shape.length;
        self.lines_each = shape.lines;
        self.is_one_a_line = shape.width == CELLS;
        Ok(!self.grids.is_empty())
    }

    /// Reads the run that seems to start in the first lines of a block from the middle of a
    /// file. Only the reader that has seen all before it can say whether it really does.
    pub(crate) fn guess(&mut self, block: &[u8]) -> Result<()> {
        self.grids.clear();
        for line_end in memchr::memchr_iter(b'\n', block).take(12) {
            let start = line_end + 1;
            if self.read(&block[start..], true)? {
                self.bytes = start..start + self.bytes.end;
                break;
            }
        }
        Ok(())
    }

    pub(super) fn form(&self) -> Form {
        if self.is_one_a_line { Form::Lines } else { Form::Grids }
    }

    pub(super) fn line_of(&self, index: usize) -> u64 {
        self.first_line + index as u64 * self.lines_each
    }
}
