//! The shortcut for puzzles that repeat one plain layout, or one template.
//!
//! It gives only what the full reader would. The last puzzle of a run is left to that reader,
//! which is then in the state that reading the whole run would have left it in.

use super::classify::rows::counts_up;
use super::plain::Plain;
use super::record::{is_finished, is_jumbled};
use super::template::Template;
use crate::model::batch::Batch;
use crate::model::error::Result;
use crate::model::form::Form;
use crate::model::grid::{CELLS, Grid};
use crate::runtime::cpu;
use fearless_simd::{Simd, dispatch};
use std::ops::Range;

/// The record just before a run of a template, which must read as the template says.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    /// It ends where the run starts.
    pub start: usize,
    pub grid: Grid,
    pub lines_before: u64,
    pub has_solution: bool,
}

/// Puzzles written alike, one after another.
#[derive(Default)]
pub(crate) struct Run {
    pub(super) grids: Vec<Grid>,
    pub(super) has_blanks: bool,
    pub(super) has_finished: bool,
    /// Whether a first row that counts up may be taken as a row, and whether one has been.
    pub(super) takes_headers: bool,
    pub(super) has_header: bool,
    pub(super) bytes: Range<usize>,
    pub(super) lines_each: u64,
    is_one_a_line: bool,
    /// Only the run of a template has one.
    pub(super) sample: Option<Sample>,
    /// Set by the reader that accepts the run.
    pub(super) first_line: u64,
}

impl Run {
    fn clear(&mut self) {
        self.grids.clear();
        let grids = std::mem::take(&mut self.grids);
        *self = Self { grids, takes_headers: self.takes_headers, ..Self::default() };
    }

    /// Reads the plain run that starts at `start`. Returns whether there is one.
    pub(super) fn read_plain(&mut self, bytes: &[u8], start: usize) -> Result<bool> {
        self.clear();
        let bytes = &bytes[start..];
        let Some(plain) = Plain::of(bytes).and_then(|plain| plain.with_gaps(bytes)) else {
            return Ok(false);
        };
        dispatch!(cpu::level(), simd => self.add_plain(simd, &plain, bytes))?;
        self.grids.pop();
        self.bytes = start..start + self.grids.len() * plain.length;
        (self.lines_each, self.is_one_a_line) = (plain.lines, plain.width == CELLS);
        Ok(!self.grids.is_empty())
    }

    #[inline(always)]
    fn add_plain<S: Simd>(&mut self, simd: S, plain: &Plain, mut bytes: &[u8]) -> Result<()> {
        let grids = &mut self.grids;
        loop {
            let index = grids.len();
            grids.try_reserve(1)?;
            grids.push(Grid::EMPTY);
            let fits = plain.read(simd, bytes, &mut grids[index]);
            let cells = &grids[index].0;
            let is_header = plain.width != CELLS && counts_up(&cells[..9]);
            let is_puzzle = !is_finished(cells);
            let is_doubtful = is_header
                && (!self.takes_headers || cells[0] == 0 || (is_puzzle && is_jumbled(cells, true)));
            if !fits || is_doubtful {
                grids.pop();
                return Ok(());
            }
            self.has_header |= is_header;
            self.has_blanks |= is_puzzle;
            self.has_finished |= !is_puzzle;
            bytes = &bytes[plain.length..];
        }
    }

    /// Reads the run of a template that follows the first grid from `start`, if there is one.
    pub(super) fn read_repeats(&mut self, bytes: &[u8], start: usize) -> Result<bool> {
        self.clear();
        // The first may have lost its start, so the template is made from the second.
        let Some(first) = Template::of(&bytes[start..]) else { return Ok(false) };
        let mut at = start + first.length;
        let Some(template) = Template::of(&bytes[at..]).and_then(Template::if_usable) else {
            return Ok(false);
        };
        let Template { lines_before, has_solution, .. } = template;
        let mut grid = Grid::EMPTY;
        // One record puts the reader in step, the next is the sample, and the last is left to it.
        for index in 0.. {
            let previous = grid;
            let Some(rest) = template.read(&bytes[at..], &mut grid) else { break };
            match index {
                0 => {}
                1 => self.sample = Some(Sample { start: at, grid, lines_before, has_solution }),
                2 => self.bytes = at..at,
                _ => {
                    self.grids.try_reserve(1)?;
                    self.grids.push(previous);
                    self.bytes.end = at;
                }
            }
            at = bytes.len() - rest.len();
        }
        self.lines_each = template.lines_each;
        Ok(!self.grids.is_empty())
    }

    /// Reads the run that seems to start in the first lines of a block from the middle of a
    /// file. Only the reader that has seen all before it can say whether it really does.
    pub(crate) fn guess(&mut self, block: &[u8]) -> Result<()> {
        self.clear();
        self.takes_headers = true;
        let mut starts = memchr::memchr_iter(b'\n', block).map(|line_end| line_end + 1).take(12);
        for start in starts.clone() {
            if self.read_plain(block, start)? {
                return Ok(());
            }
        }
        starts.next().map_or(Ok(()), |start| self.read_repeats(block, start).map(drop))
    }

    /// Where it starts, with its sample.
    pub(super) fn start(&self) -> usize {
        self.sample.map_or(self.bytes.start, |sample| sample.start)
    }

    pub(super) fn form(&self) -> Form {
        if self.is_one_a_line { Form::Lines } else { Form::Grids }
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = u64> {
        (0..self.grids.len() as u64).map(|index| self.first_line + index * self.lines_each)
    }
}

impl Batch {
    /// Adds a run that the reader has accepted.
    pub(crate) fn append_run(&mut self, run: &Run) -> Result<()> {
        self.extend(&run.grids, run.lines())
    }
}
