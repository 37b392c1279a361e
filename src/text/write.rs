//! Grids to text.

use super::board;
use super::classify::marks;
use super::pair::regions::looks_like_map;
use super::stated::{fpuzzles_writer, iss_writer};
use crate::model::batch::Batch;
use crate::model::error::{Error, Result, try_resize};
use crate::model::grid::{CELLS, Grid};
use crate::model::puzzle::Puzzle;
use crate::model::rules::Rules;
use crate::model::shape::Shape;
use crate::model::symbols::{Spelling, Symbols};
use crate::model::words::message::Refusal;
use crate::model::words::misstatement::Misstatement;
use crate::runtime::cpu;
use fearless_simd::{Level, dispatch, prelude::*, u8x16, u64x2};

/// How grids are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The course format: a line of spaced digits for each row, and an empty line between grids.
    #[default]
    Grid,
    /// A grid a line.
    Line,
    /// A picture. Several grids, or one with a title, are laid out with captions.
    Svg,
    /// Sheets to print. It needs the `pdf` feature.
    Pdf,
    /// The text of the Interactive Sudoku Solver, a puzzle a line. It is the default for a puzzle
    /// that states its own rules, and needs the `constraints` feature.
    Iss,
    /// A link that opens in SudokuPad, a puzzle a line. It needs the same feature.
    Link,
}

impl Format {
    pub(crate) fn states_rules(self) -> bool {
        matches!(self, Self::Iss | Self::Link)
    }

    pub(crate) fn stated_writer(self) -> Option<StatedWriter> {
        match self {
            Self::Iss => Some(iss_writer::text_of),
            Self::Link => Some(fpuzzles_writer::link_to),
            _ => None,
        }
    }

    pub(crate) fn is_drawn(self) -> bool {
        matches!(self, Self::Svg | Self::Pdf)
    }
}

/// Gives the line of a puzzle with its rules. A program links only those that it can ask for.
type StatedWriter = fn(&Puzzle) -> Result<String>;

/// What ends a line of output. The default is what C's text mode writes on the platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineEnd {
    /// `\n`
    Lf,
    /// `\r\n`
    CrLf,
}

impl Default for LineEnd {
    fn default() -> Self {
        if cfg!(windows) { Self::CrLf } else { Self::Lf }
    }
}

/// How grids are written as text. A record of rows starts with its [`gap`](Self::gap), so that records
/// can be made in any order; the file's first is then cut off.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub format: Format,
    /// For a puzzle that states its rules; `None` if the format has no room for them.
    pub stated_writer: Option<StatedWriter>,
    /// Whether such a puzzle may be written as just its cells, as a solution may.
    pub may_drop_rules: bool,
    pub line_end: LineEnd,
    pub blank: u8,
    pub spelling: Spelling,
}

/// The course format.
impl Default for Layout {
    fn default() -> Self {
        Self {
            format: Format::Grid,
            stated_writer: Some(iss_writer::text_of),
            may_drop_rules: false,
            line_end: LineEnd::default(),
            blank: b'0',
            spelling: Spelling::DECIMAL,
        }
    }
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
            Format::Line | Format::Iss | Format::Link => 0,
            _ => self.line_end().len(),
        }
    }

    pub(crate) fn record_length(&self) -> usize {
        match self.format {
            Format::Line => CELLS + self.line_end().len(),
            _ => self.gap() + 9 * (17 + self.line_end().len()),
        }
    }

    /// Makes `text` the records of `grids`.
    pub(crate) fn write(&self, grids: &[Grid], text: &mut Vec<u8>) -> Result<()> {
        self.write_from(0, grids, text)
    }

    /// Keeps the bytes before `start`, and puts the records after them.
    fn write_from(&self, start: usize, grids: &[Grid], text: &mut Vec<u8>) -> Result<()> {
        let length = self.record_length();
        try_resize(text, start + grids.len() * length, 0)?;
        for (grid, record) in grids.iter().zip(text[start..].chunks_exact_mut(length)) {
            dispatch!(Level::baseline(), simd => match self.line_end {
                LineEnd::Lf => self.lay_out(simd, &grid.0, *b"\n", record),
                LineEnd::CrLf => self.lay_out(simd, &grid.0, *b"\r\n", record),
            })
        }
        Ok(())
    }

    /// Makes `text` the records of puzzles of any shape.
    pub(crate) fn write_batch(&self, puzzles: &Batch, text: &mut Vec<u8>) -> Result<()> {
        if puzzles.is_plain() && !self.format.states_rules() {
            return self.write(&puzzles.grids, text);
        }
        text.clear();
        (0..puzzles.len()).try_for_each(|index| match puzzles.other(index) {
            Some(puzzle) if puzzle.rules.are_stated() => self
                .add(puzzle, text)
                .map_err(|error| error.at_position(puzzles.position(puzzles.lines[index]))),
            Some(puzzle) => self.add(puzzle, text),
            None => self.add(&puzzles.puzzle(index), text),
        })
    }

    /// The character before those of the digits 1 to 9.
    pub(crate) fn zero(&self) -> u8 {
        self.spelling.characters()[0] - 1
    }

    /// Adds the record of a puzzle of any shape. A jigsaw's regions follow it as another grid.
    pub(crate) fn add(&self, puzzle: &Puzzle, text: &mut Vec<u8>) -> Result<()> {
        if puzzle.rules.are_stated() || self.format.states_rules() {
            return self.add_stated(puzzle, text);
        }
        if puzzle.is_grid() {
            return self.write_from(text.len(), &[puzzle.grid()], text);
        }
        if puzzle.marks.is_some() && self.spelling.symbols == Symbols::Letters {
            return Err(Error::argument(Refusal::LetteredMarks));
        }
        if !puzzle.rules.regions.is_empty() && !looks_like_map(&puzzle.rules.regions) {
            return Err(Error::argument(Refusal::ScatteredRegions));
        }
        // No form takes more for a cell.
        text.try_reserve(16 * puzzle.cells.len())?;
        match &puzzle.marks {
            Some(sets) => self.add_marks(sets, text),
            None => self.add_cells(&puzzle.cells, text),
        }
        if !puzzle.rules.regions.is_empty() {
            self.add_cells(&puzzle.rules.regions, text);
        }
        Ok(())
    }

    fn add_stated(&self, puzzle: &Puzzle, text: &mut Vec<u8>) -> Result<()> {
        let is_customary = |shape: Shape| shape.rules.stating(Vec::new()) == puzzle.rules;
        let line = match self.stated_writer {
            Some(write) => write(puzzle)?,
            _ if !self.may_drop_rules
                && !Shape::customary(puzzle.side()).is_some_and(is_customary) =>
            {
                return Err(Error::argument(Misstatement::RulesLost));
            }
            _ if self.spelling.symbols == Symbols::Hex && puzzle.side() <= 9 => {
                return Err(Error::argument(Refusal::SmallHex));
            }
            _ => return self.add(&Puzzle::new(puzzle.cells.clone()), text),
        };
        text.try_reserve(line.len() + self.line_end().len())?;
        text.extend(line.as_bytes());
        text.extend(self.line_end().as_bytes());
        Ok(())
    }

    fn add_cells(&self, cells: &[u8], text: &mut Vec<u8>) {
        let (side, line_end) = (cells.len().isqrt(), self.line_end().as_bytes());
        let is_spaced =
            self.format == Format::Grid || (side > 9 && self.spelling.symbols == Symbols::Decimal);
        text.extend(&line_end[..self.gap()]);
        for line in cells.chunks(if self.format == Format::Grid { side } else { cells.len() }) {
            for &cell in line {
                match cell {
                    0 => text.push(self.blank),
                    digit => self.spelling.write(digit, text),
                }
                text.extend(is_spaced.then_some(b' '));
            }
            text.truncate(text.len() - usize::from(is_spaced));
            text.extend(line_end);
        }
    }

    fn add_marks(&self, sets: &[u16; CELLS], text: &mut Vec<u8>) {
        let lines = match self.format == Format::Grid && marks::fit_a_frame(sets) {
            true => board::Frame::new(&Rules::CLASSIC, Spelling::DECIMAL).show(&[0; CELLS], sets),
            false => marks::line_of(sets),
        };
        let line_end = self.line_end().as_bytes();
        text.extend(&line_end[..self.gap()]);
        for line in lines.lines() {
            text.extend(line.as_bytes());
            text.extend(line_end);
        }
    }

    #[inline(always)]
    fn lay_out<S: Simd, const N: usize>(
        &self,
        simd: S,
        cells: &[u8; CELLS],
        line_end: [u8; N],
        record: &mut [u8],
    ) {
        let (zero, blank) = (self.zero(), self.blank);
        let character = |cell: u8| if cell == 0 { blank } else { zero + cell };
        if self.format == Format::Line {
            record[..CELLS].iter_mut().zip(cells).for_each(|(byte, &cell)| *byte = character(cell));
            record[CELLS..].copy_from_slice(&line_end);
            return;
        }
        let record = &mut record[..N + 9 * (17 + N)];
        record[..N].copy_from_slice(&line_end);
        let [blanks, spaces] = [blank, b' '].map(|byte| u8x16::splat(simd, byte));
        for (row, [first @ .., last]) in cells.as_chunks::<9>().0.iter().enumerate() {
            let text = &mut record[N + row * (17 + N)..][..17 + N];
            let first: u8x16<S> = u64x2::splat(simd, u64::from_ne_bytes(*first)).bitcast();
            let first = first.simd_eq(0).select(blanks, first + zero);
            first.zip_low(spaces).store_slice(&mut text[..16]);
            text[16] = character(*last);
            text[17..].copy_from_slice(&line_end);
        }
    }
}

/// How much of a `gap` the records in `text` start with. One on a line of its own has none.
pub(crate) fn leading_gap(text: &[u8], gap: usize) -> usize {
    if matches!(text, [b'\r' | b'\n', ..]) { gap } else { 0 }
}

/// Copies the text of finished grids, with each digit `d` changed to `digits[d - 1]`.
pub(crate) fn relabel(text: &[u8], digits: [u8; 9], zero: u8, copy: &mut [u8]) {
    // The characters of such text all differ in their low four bits, so it is one byte shuffle.
    let mut table = *b" 123456789\n..\r..";
    table[1..10].copy_from_slice(&digits.map(|digit| zero + digit));
    dispatch!(cpu::level(), simd => look_up(simd, table, text, copy));
}

#[inline(always)]
fn look_up<S: Simd>(simd: S, table: [u8; 16], text: &[u8], copy: &mut [u8]) {
    let lookup = S::u8s::block_splat(u8x16::simd_from(simd, table));
    let (mut text, mut copy) = (text.chunks_exact(S::u8s::LEN), copy.chunks_exact_mut(S::u8s::LEN));
    for (from, to) in (&mut text).zip(&mut copy) {
        lookup.swizzle_dyn_within_blocks(S::u8s::from_slice(simd, from) & 15).store_slice(to);
    }
    for (from, to) in text.remainder().iter().zip(copy.into_remainder()) {
        *to = table[usize::from(from & 15)];
    }
}
