//! Text to grids and back, in memory.

use super::blocks::LARGEST_BLOCK;
use super::options::Options;
use crate::model::error::Result;
use crate::model::grid::Grid;
use crate::model::poll::NEVER;
use crate::model::report::Report;
use crate::model::words::message::Name;
use crate::text::choice::Batch;
use crate::text::reader::Reader;

/// The puzzles in `text`, which is read as a file would be.
pub fn parse(text: impl AsRef<[u8]>) -> Result<Vec<Grid>> {
    parse_with(text, &Options::new()).map(|(puzzles, _)| puzzles)
}

/// [`parse`] with options, and with a report of how the text was read.
pub fn parse_with(text: impl AsRef<[u8]>, options: &Options) -> Result<(Vec<Grid>, Report)> {
    let mut batch = Batch::default();
    read(text.as_ref(), options, &mut batch).map(|report| (batch.grids, report))
}

/// The report of [`parse_with`], in constant memory.
pub(crate) fn count_puzzles(text: &[u8], options: &Options) -> Result<Report> {
    read(text, options, &mut Batch::discarding())
}

fn read(text: &[u8], options: &Options, batch: &mut Batch) -> Result<Report> {
    options.run(|| {
        let mut reader = Reader::of_puzzles(options.settings.reading);
        let fed = text.chunks(LARGEST_BLOCK).try_for_each(|block| reader.feed(block, batch, NEVER));
        fed.and_then(|()| reader.finish(batch, NEVER)).map_err(|error| error.in_file(&Name::Text))
    })
}

/// The text that a file of `grids` would have.
pub fn format(grids: &[Grid], options: &Options) -> Result<String> {
    options.run(|| {
        let (layout, mut text) = (options.settings.layout(), Vec::new());
        layout.write(grids, &mut text)?;
        text.drain(..layout.gap().min(text.len()));
        Ok(String::from_utf8(text).expect("the writer writes ASCII"))
    })
}
