//! Where a task writes its answers.

use super::pipeline::{Piece, Turn};
use crate::model::batch::Batch;
use crate::model::error::Result;
use crate::model::puzzle::Puzzle;
use crate::text::write::{Layout, leading_gap};
use std::fmt::Display;
use std::io::Write;

/// A longer answer is written as it grows.
const LONGEST_HELD: usize = 1 << 20;
/// The room that is made for a line before it is formatted, so that a lack of memory is an error.
const SHORT_LINE: usize = 128;

pub(crate) struct Printer<'a, 'b> {
    piece: &'a mut Piece,
    turn: &'a Turn<'a, 'b>,
    pub(in crate::jobs) layout: &'a Layout,
    /// Whether the piece still has old text, which is quicker to overwrite than to clear.
    is_stale: bool,
}

impl<'a, 'b> Printer<'a, 'b> {
    pub(super) fn new(piece: &'a mut Piece, turn: &'a Turn<'a, 'b>, layout: &'a Layout) -> Self {
        Self { piece, turn, layout, is_stale: true }
    }

    pub(in crate::jobs) fn line(&mut self, line: impl Display) -> Result<()> {
        let line_end = self.layout.line_end();
        let text = self.text()?;
        text.try_reserve(SHORT_LINE)?;
        _ = write!(text, "{line}");
        text.extend(line_end.as_bytes());
        Ok(())
    }

    /// Each line gets the line end of the layout.
    pub(in crate::jobs) fn lines(&mut self, lines: &str) -> Result<()> {
        lines.lines().try_for_each(|line| {
            self.text()?.try_reserve(line.len() + SHORT_LINE)?;
            self.line(line)
        })
    }

    /// Makes the grids the chunk's whole answer.
    pub(in crate::jobs) fn grids(&mut self, grids: &Batch) -> Result<()> {
        self.is_stale = false;
        self.layout.write_batch(grids, &mut self.piece.text)
    }

    /// The grid has no gap before it if it is `under_heading`.
    pub(in crate::jobs) fn grid(&mut self, grid: &Puzzle, under_heading: bool) -> Result<()> {
        let layout = self.layout;
        let text = self.text()?;
        let (start, gap) = (text.len(), if under_heading { layout.gap() } else { 0 });
        layout.add(grid, text)?;
        text.drain(start..start + leading_gap(&text[start..], gap));
        Ok(())
    }

    /// Leaves in the piece only what has been printed since it was last sent on.
    pub(super) fn finish(&mut self) {
        if std::mem::take(&mut self.is_stale) {
            self.piece.text.clear();
        }
    }

    /// Sends on what has been printed, once all that comes before it has gone.
    pub(super) fn flush(&mut self) -> Result<()> {
        self.finish();
        self.is_stale = true;
        self.turn.use_early(self.piece)
    }

    fn text(&mut self) -> Result<&mut Vec<u8>> {
        if !self.is_stale && self.piece.text.len() > LONGEST_HELD {
            self.flush()?;
        }
        self.finish();
        Ok(&mut self.piece.text)
    }
}
