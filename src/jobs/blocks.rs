//! Reads one file's puzzles on many threads.
//!
//! Each thread reads a block and parses the clean run in it by itself. Only the ragged ends go
//! through the one reader, in order, and that reader has the last word on the run.

use super::pipeline::{Plan, Tally, Turn, lock};
use crate::io::input::Input;
use crate::model::error::{Error, ErrorKind, Result, try_resize};
use crate::text::clean::CleanRun;
use crate::text::reader::{Batch, Reader};
use std::sync::Mutex;

/// Large enough to make the ends and the system calls cheap, small enough to stay in the cache.
pub(super) const LARGEST_BLOCK: usize = 128 << 10;
const SMALLEST_BLOCK: usize = 16 << 10;

/// A smaller file is done before a thread would have started.
const BYTES_A_THREAD: u64 = 32 << 10;

/// More puzzles than this in one block came from a very long line.
const MOST_PUZZLES_A_BLOCK: usize = 8192;

pub(super) struct Blocks<'a> {
    input: &'a Input,
    block_size: usize,
    /// `None` once the file has ended or failed.
    reader: Mutex<Option<Reader>>,
}

/// One thread's buffers.
#[derive(Default)]
pub(super) struct Block {
    bytes: Vec<u8>,
    run: CleanRun,
    after_run: Batch,
    pub puzzles: Batch,
}

impl Block {
    /// Frees the puzzles of a very long line, once they have been answered.
    pub(super) fn free_if_oversized(&mut self) {
        if self.puzzles.grids.len() > MOST_PUZZLES_A_BLOCK {
            self.puzzles = Batch::default();
        }
    }
}

impl<'a> Blocks<'a> {
    pub(super) fn new(input: &'a Input) -> Self {
        // A short file of hard puzzles still needs enough blocks to go round.
        let share = input.size().map_or(u64::MAX, |size| size / 64);
        Self {
            input,
            block_size: (share.min(LARGEST_BLOCK as u64) as usize).max(SMALLEST_BLOCK),
            reader: Mutex::new(Some(Reader::default())),
        }
    }

    pub(super) fn plan(&self) -> Plan {
        let size = self.input.size();
        Plan {
            pieces: u64::MAX,
            alone: u64::from(size.is_none()),
            useful_threads: size.map_or(u64::MAX, |size| size / BYTES_A_THREAD),
            total: size.unwrap_or(0),
        }
    }

    /// Leaves in `block.puzzles` the puzzles that end in this turn's block.
    pub(super) fn read(&self, turn: &Turn, block: &mut Block, tally: &mut Tally) -> Result<()> {
        block.puzzles.clear();
        block.after_run.clear();
        let offset = turn.index * self.block_size as u64;
        let fill = |block: &mut Block| {
            try_resize(&mut block.bytes, self.block_size, 0)?;
            let length = self.input.read(offset, &mut block.bytes)?;
            block.bytes.truncate(length);
            Ok(())
        };
        let ahead =
            self.input.size().map(|_| fill(block).and_then(|()| block.run.guess(&block.bytes)));
        let run_line = turn.in_order(|| {
            let mut slot = lock(&self.reader);
            let Some(mut reader) = slot.take() else {
                tally.is_last = true;
                return Ok(None);
            };
            let has_run = ahead.unwrap_or_else(|| fill(block).map(|()| false))?;
            tally.done = block.bytes.len() as u64;
            tally.is_last = block.bytes.len() < self.block_size;
            let read = read_in_order(&mut reader, block, has_run, tally.is_last);
            *slot = (read.is_ok() && !tally.is_last).then_some(reader);
            if block.puzzles.grids.len() > MOST_PUZZLES_A_BLOCK {
                // Or every thread could be left holding one such line.
                turn.wait_until_due()?;
            }
            read.map_err(|error| in_input(error, self.input))
        })?;
        if let Some(line) = run_line {
            block.puzzles.extend(block.run.grids(), block.run.lines(line))?;
        }
        let after = &block.after_run;
        block.puzzles.extend(&after.grids, after.lines.iter().copied())
    }
}

/// The serial part of reading. Returns the first line of the block's run, if that was accepted.
// Kept out of line so that a profile can measure it.
#[inline(never)]
fn read_in_order(
    reader: &mut Reader,
    block: &mut Block,
    has_run: bool,
    is_last: bool,
) -> Result<Option<u64>> {
    let run = if has_run { block.run.bytes() } else { 0..0 };
    reader.feed(&block.bytes[..run.start], &mut block.puzzles)?;
    let run_line = if has_run { reader.accept(&block.run) } else { None };
    let (rest, batch) = match run_line {
        Some(_) => (run.end, &mut block.after_run),
        None => (run.start, &mut block.puzzles),
    };
    reader.feed(&block.bytes[rest..], batch)?;
    if is_last {
        reader.finish(batch)?;
    }
    Ok(run_line)
}

/// Names the file in an error from its reader.
pub(super) fn in_input(error: Error, input: &Input) -> Error {
    match error.kind() {
        ErrorKind::Malformed | ErrorKind::Limit => error.in_file(input.name()),
        _ => error,
    }
}
