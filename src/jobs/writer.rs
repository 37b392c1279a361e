//! Writes the answers of a job, with a gap between them.

use crate::io::location::Resolved;
use crate::io::output::Output;
use crate::model::error::Result;

/// An output of records that each start with a gap, which the first must lose.
pub(super) struct Writer {
    pub output: Output,
    gap_to_cut: usize,
}

impl Writer {
    pub(super) fn open(location: Resolved, gap: usize) -> Result<Self> {
        Ok(Self { output: Output::open(location)?, gap_to_cut: gap })
    }

    pub(super) fn write(&mut self, text: &[u8]) -> Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        self.output.write(&text[std::mem::take(&mut self.gap_to_cut)..])
    }
}
