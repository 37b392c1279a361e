//! Grids to text.

use crate::error::try_resize;
use crate::grid::{CELLS, Grid};
use crate::{Format, LineEnd, Result, cpu};
use fearless_simd::{dispatch, prelude::*, u8x16, u64x2};

/// The longest record, rounded up to whole vectors of the widest kind.
const ROOM: usize = 192;

/// How grids are written. Every record starts with its [`gap`](Self::gap), so that records can be
/// made in any order; the file's first is then cut off.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub format: Format,
    pub line_end: LineEnd,
    pub blank: u8,
}

impl Layout {
    pub(crate) fn line_end(&self) -> &'static str {
        match self.line_end {
            LineEnd::Lf => "\n",
            LineEnd::CrLf => "\r\n",
        }
    }

    pub(crate) fn gap(&self) -> usize {
        match self.format {
            Format::Grid => self.line_end().len(),
            Format::Line => 0,
        }
    }

    pub(crate) fn record_length(&self) -> usize {
        match self.format {
            Format::Grid => self.gap() + 9 * (17 + self.line_end().len()),
            Format::Line => CELLS + self.line_end().len(),
        }
    }

    /// Makes `text` the records of `grids`.
    pub(crate) fn write(&self, grids: &[Grid], text: &mut Vec<u8>) -> Result<()> {
        try_resize(text, grids.len() * self.record_length(), 0)?;
        for (grid, record) in grids.iter().zip(text.chunks_exact_mut(self.record_length())) {
            let mut cells = grid.0;
            for cell in &mut cells {
                *cell = if *cell == 0 { self.blank } else { b'0' + *cell };
            }
            match self.line_end {
                LineEnd::Lf => self.lay_out(&cells, *b"\n", record),
                LineEnd::CrLf => self.lay_out(&cells, *b"\r\n", record),
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn lay_out<const N: usize>(&self, cells: &[u8; CELLS], line_end: [u8; N], record: &mut [u8]) {
        if self.format == Format::Line {
            record[..CELLS].copy_from_slice(cells);
            record[CELLS..].copy_from_slice(&line_end);
            return;
        }
        let record = &mut record[..N + 9 * (17 + N)];
        record[..N].copy_from_slice(&line_end);
        for row in 0..9 {
            let text = &mut record[N + row * (17 + N)..][..17 + N];
            let mut spaced = [b' '; 16];
            for column in 0..8 {
                spaced[2 * column] = cells[row * 9 + column];
            }
            text[..16].copy_from_slice(&spaced);
            text[16] = cells[row * 9 + 8];
            text[17..].copy_from_slice(&line_end);
        }
    }

    /// Makes `text` the records of `count` relabellings of one finished grid. Each of
    /// `labellings` gives the new digits for 2 to 9, a byte each from the lowest; 1 becomes `one`.
    pub(crate) fn write_relabelled(
        &self,
        grid: &Grid,
        one: u8,
        labellings: impl ExactSizeIterator<Item = u64>,
        text: &mut Vec<u8>,
    ) -> Result<()> {
        // The record is written once as indices into a 16-byte table; then each copy is a shuffle.
        let fixed = [b'0' + one, b' ', b'\r', b'\n', 0, 0, 0, 0];
        let mut stencil = Vec::new();
        self.write(&[*grid], &mut stencil)?;
        let mut indices = [0; ROOM];
        for (index, byte) in indices.iter_mut().zip(stencil) {
            *index = match byte {
                b'2'..=b'9' => byte - b'2',
                b'1' => 8,
                b' ' => 9,
                b'\r' => 10,
                _ => 11,
            };
        }
        let (length, count) = (self.record_length(), labellings.len());
        try_resize(text, count * length + ROOM, 0)?;
        let fixed = u64::from_le_bytes(fixed);
        dispatch!(cpu::level(), simd => stamp(simd, &indices, length, fixed, labellings, text));
        text.truncate(count * length);
        Ok(())
    }
}

#[inline(always)]
fn stamp<S: Simd>(
    simd: S,
    indices: &[u8; ROOM],
    length: usize,
    fixed: u64,
    labellings: impl Iterator<Item = u64>,
    text: &mut [u8],
) {
    for (index, digits) in labellings.enumerate() {
        let characters = digits | u64::from_le_bytes([b'0'; 8]);
        let table: u8x16<S> = u64x2::simd_from(simd, [characters.to_le(), fixed.to_le()]).bitcast();
        let table = S::u8s::block_splat(table);
        // What spills past the record is overwritten by the next.
        let record = text[index * length..][..ROOM].chunks_exact_mut(S::u8s::LEN);
        for (bytes, indices) in record.zip(indices.chunks_exact(S::u8s::LEN)) {
            table.swizzle_dyn_within_blocks(S::u8s::from_slice(simd, indices)).store_slice(bytes);
        }
    }
}
