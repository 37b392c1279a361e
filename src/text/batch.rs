//! What the reader hands to a job.

use super::record::Record;
use super::shortcut::Run;
use crate::model::error::{Result, try_resize};
use crate::model::grid::Grid;
use crate::model::puzzle::Puzzle;
use std::ops::Range;

/// Grids, and the line that each starts on.
#[derive(Default)]
pub(crate) struct Batch {
    pub grids: Vec<Grid>,
    pub lines: Vec<u64>,
    /// Those that are more than a `Grid`, in the same places, up to the last such.
    others: Vec<Option<Puzzle>>,
    /// Whether grids are dropped as they come, because only their number is wanted.
    pub(super) is_discarding: bool,
}

impl Batch {
    pub(crate) fn discarding() -> Self {
        Self { is_discarding: true, ..Self::default() }
    }

    pub(crate) fn clear(&mut self) {
        self.grids.clear();
        self.lines.clear();
        self.others.clear();
    }

    /// Whether `grids` is all there is to it.
    pub(crate) fn is_plain(&self) -> bool {
        self.others.is_empty()
    }

    pub(crate) fn other(&self, index: usize) -> Option<&Puzzle> {
        self.others.get(index)?.as_ref()
    }

    pub(crate) fn cells(&self, index: usize) -> &[u8] {
        self.other(index).map_or(&self.grids[index].0, |other| &other.cells)
    }

    pub(crate) fn puzzle(&self, index: usize) -> Puzzle {
        self.other(index).map_or_else(|| (&self.grids[index]).into(), Puzzle::clone)
    }

    /// Comes just before its `Grid` is added at `index`.
    fn add_other(&mut self, index: usize, other: &Puzzle) -> Result<()> {
        if !self.is_discarding {
            try_resize(&mut self.others, index + 1, None)?;
            self.others[index] = Some(other.clone());
        }
        Ok(())
    }

    fn extend(&mut self, grids: &[Grid], lines: impl IntoIterator<Item = u64>) -> Result<()> {
        if !self.is_discarding {
            self.grids.try_reserve(grids.len())?;
            self.lines.try_reserve(grids.len())?;
            self.grids.extend_from_slice(grids);
            self.lines.extend(lines);
        }
        Ok(())
    }

    pub(crate) fn append(&mut self, other: &Self) -> Result<()> {
        self.append_part(other, 0..other.grids.len())
    }

    pub(crate) fn append_part(&mut self, other: &Self, part: Range<usize>) -> Result<()> {
        for (offset, puzzle) in other.others.iter().take(part.end).skip(part.start).enumerate() {
            puzzle
                .iter()
                .try_for_each(|puzzle| self.add_other(self.grids.len() + offset, puzzle))?;
        }
        self.extend(&other.grids[part.clone()], other.lines[part].iter().copied())
    }

    /// Adds a run that the reader has accepted.
    pub(crate) fn append_run(&mut self, run: &Run) -> Result<()> {
        let (skipped, mut start) = (if run.keeps_solutions { &[][..] } else { &run.solutions }, 0);
        skipped.iter().chain([&run.grids.len()]).try_for_each(|&end| {
            let range = std::mem::replace(&mut start, end + 1)..end;
            self.extend(&run.grids[range.clone()], range.map(|index| run.line_of(index)))
        })
    }

    pub(super) fn push(&mut self, record: &Record) -> Result<()> {
        if !record.puzzle.is_grid() {
            self.add_other(self.grids.len(), &record.puzzle)?;
        }
        self.extend(&[record.puzzle.grid()], [record.line])
    }
}
