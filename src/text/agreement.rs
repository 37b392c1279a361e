//! For the tests and the fuzzer: the reader's result must not depend on how its input is cut.

use super::clean::CleanRun;
use super::reader::{Batch, Reader};
use crate::model::error::Result;
use crate::model::grid::Grid;

/// Reads `bytes` whole, a byte at a time (which never takes the shortcut), and in blocks as the
/// threads do. Returns each puzzle with its line, or the message; panics if the ways disagree.
pub fn read_every_way(bytes: &[u8]) -> std::result::Result<Vec<(Grid, u64)>, String> {
    let outcome = |size| match read_in_blocks(bytes, size) {
        Ok(batch) => Ok(batch.grids.into_iter().zip(batch.lines).collect()),
        Err(error) => Err(error.to_string()),
    };
    let whole = outcome(usize::MAX);
    for size in [1, 173, 400 + bytes.len() % 300] {
        assert_eq!(outcome(size), whole, "in blocks of {size}");
    }
    whole
}

fn read_in_blocks(bytes: &[u8], size: usize) -> Result<Batch> {
    let (mut reader, mut batch, mut run) =
        (Reader::default(), Batch::default(), CleanRun::default());
    for mut block in bytes.chunks(size) {
        if run.guess(block)? {
            reader.feed(&block[..run.bytes().start], &mut batch)?;
            block = match reader.accept(&run) {
                Some(line) => batch
                    .extend(run.grids(), run.lines(line))
                    .map(|()| &block[run.bytes().end..])?,
                None => &block[run.bytes().start..],
            };
        }
        reader.feed(block, &mut batch)?;
    }
    reader.finish(&mut batch).map(|()| batch)
}
