//! Reads one file's puzzles on many threads.
//!
//! Each thread reads a block and parses the plain run in it by itself. Only the ragged ends go
//! through the one reader, in order, and that reader has the last word on the run.

use super::pipeline::{Plan, Turn, lock};
use super::source::{Block, LARGEST_BLOCK, Source, in_input};
use super::tally::Tally;
use crate::io::input::Input;
use crate::model::error::{Result, try_resize};
use crate::model::report::Report;
use crate::text::reader::Reader;
use std::sync::Mutex;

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
    report: Mutex<Report>,
}

impl<'a> Blocks<'a> {
    pub(super) fn new(input: &'a Input, reader: Reader) -> Self {
        // A short file of hard puzzles still needs enough blocks to go round.
        let share = input.size().map_or(u64::MAX, |size| size / 64);
        Self {
            input,
            block_size: (share.min(LARGEST_BLOCK as u64) as usize).max(SMALLEST_BLOCK),
            reader: Mutex::new(Some(reader)),
            report: Mutex::default(),
        }
    }
}

impl Source for Blocks<'_> {
    fn take_report(&self) -> Report {
        std::mem::take(&mut lock(&self.report))
    }

    fn plan(&self) -> Plan {
        let size = self.input.size();
        Plan {
            pieces: u64::MAX,
            alone: u64::from(size.is_none()),
            useful_threads: size.map_or(u64::MAX, |size| size / BYTES_A_THREAD),
            total: size.unwrap_or(0),
        }
    }

    /// A turn's puzzles are those that end in its block.
    fn read(&self, turn: &Turn, block: &mut Block, tally: &mut Tally) -> Result<()> {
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
        let has_run = turn.in_order(|| {
            let mut slot = lock(&self.reader);
            let Some(mut reader) = slot.take() else {
                tally.is_last = true;
                return Ok(false);
            };
            ahead.unwrap_or_else(|| fill(block))?;
            tally.done = block.bytes.len() as u64;
            tally.is_last = block.bytes.len() < self.block_size;
            let Block { bytes, run, after_run, puzzles } = block;
            let poll = &|| turn.poll();
            let read =
                reader.feed_around(bytes, run, puzzles, after_run, poll).and_then(|has_run| {
                    if tally.is_last {
                        *lock(&self.report) = reader.finish(after_run, poll)?;
                    }
                    Ok(has_run)
                });
            *slot = (read.is_ok() && !tally.is_last).then_some(reader);
            if block.puzzles.len() > MOST_PUZZLES_A_BLOCK {
                // Or every thread could be left holding one such line.
                turn.wait_until_due()?;
            }
            read.map_err(|error| in_input(error, self.input))
        })?;
        if has_run {
            block.puzzles.append_run(&block.run)?;
        }
        block.puzzles.append(&block.after_run)
    }
}
