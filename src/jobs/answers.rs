//! Writes an answer of any length for each puzzle of a file. One may take long, so it deals out a
//! few puzzles at a time, and a short file of hard ones still keeps every thread busy.

use super::blocks::in_input;
use super::grids::Grids;
use super::options::{Options, reported};
use super::pipeline::{self, Piece, Plan, Turn, lock};
use super::writer::Writer;
use crate::io::input::Input;
use crate::io::location::Location;
use crate::model::error::Result;
use crate::model::report::Report;
use crate::model::words::message::Role;
use crate::solver::engine::Engine;
use crate::text::choice::Batch;
use crate::text::explanation::Explanation;
use crate::text::reader::Reader;
use std::sync::Mutex;

/// The most puzzles dealt at once: enough to fill the solver's lanes.
pub(super) const LARGEST_HAND: usize = 32;

/// A longer answer is written as it grows.
const LONGEST_HELD: usize = 1 << 20;

/// How many to deal of so many: few enough that there are plenty of hands.
pub(super) fn hand(waiting: usize) -> usize {
    (waiting / 128).clamp(1, LARGEST_HAND)
}

/// Where an answer goes.
pub(super) struct Page<'a> {
    piece: &'a mut Piece,
    use_early: &'a dyn Fn(&mut Piece) -> Result<()>,
    line_end: &'static str,
}

impl Page<'_> {
    pub(super) fn write(&mut self, lines: &str) -> Result<()> {
        lines.lines().try_for_each(|line| {
            self.add(line.as_bytes())?;
            self.add(self.line_end.as_bytes())
        })
    }

    pub(super) fn add(&mut self, bytes: &[u8]) -> Result<()> {
        if self.piece.text.len() > LONGEST_HELD {
            (self.use_early)(self.piece)?;
            self.piece.text.clear();
        }
        self.piece.text.try_reserve(bytes.len())?;
        self.piece.text.extend_from_slice(bytes);
        Ok(())
    }
}

type Answer<'a> = dyn Fn(&Explanation, &mut Page) -> Result<()> + Sync + 'a;

/// Answers that are `paragraphs` each start with an empty line, which the first loses.
pub(super) fn answer_each(
    input: Location,
    output: Location,
    options: &Options,
    paragraphs: bool,
    answer: &Answer,
) -> Result<Report> {
    let (line_end, language) = (options.settings.layout().line_end(), options.settings.language());
    reported(options, |report| {
        let (input, output) = (input.resolve(Role::Input)?, output.resolve(Role::Output)?);
        let input = Input::open(input)?;
        let mut writer = Writer::open(output, if paragraphs { line_end.len() } else { 0 })?;
        writer.output.set_input(&input)?;
        let dealer =
            Mutex::new(Grids::new(&input, Reader::of_puzzles(options.settings.reading), None));
        let make = |(engine, dealt): &mut (Engine, Batch), turn: &Turn, piece: &mut Piece| {
            let poll = &|| turn.poll();
            let (done, is_last) = turn.in_order(|| {
                let mut dealer = lock(&dealer);
                let (before, count) = (dealer.bytes_taken(), hand(dealer.waiting()));
                dealt.clear();
                dealer.take(count, dealt, &|_| poll()).map_err(|error| in_input(error, &input))?;
                Ok((dealer.bytes_taken().saturating_sub(before), dealer.is_over()))
            })?;
            let counts = &mut [0; LARGEST_HAND][..dealt.grids.len()];
            engine.count(&dealt.grids, 2, counts, poll)?;
            piece.text.clear();
            let mut page = Page { piece, use_early: &|piece| turn.use_early(piece), line_end };
            for (index, puzzle) in dealt.grids.iter().enumerate() {
                let (line, solutions) = (dealt.lines[index], counts[index]);
                answer(&Explanation { puzzle, line, solutions, language, poll }, &mut page)?;
            }
            piece.tally.read = counts.len() as u64;
            piece.tally.unsolvable = counts.iter().filter(|&&count| count == 0).count() as u64;
            (piece.tally.done, piece.tally.is_last) = (done, is_last);
            Ok(())
        };
        // A file has at most one puzzle in every 81 bytes.
        let useful_threads = input.size().map_or(u64::MAX, |size| size / 81);
        let plan =
            Plan { pieces: u64::MAX, alone: 0, useful_threads, total: input.size().unwrap_or(0) };
        pipeline::run(plan, options, &make, &mut |piece| {
            report.read += piece.tally.read;
            report.unsolvable += piece.tally.unsolvable;
            report.solved = report.read - report.unsolvable;
            writer.write(&piece.text)
        })?;
        report.describe_input(std::mem::take(&mut lock(&dealer).report));
        // Windows may refuse to replace a file that is open, even by us.
        drop(dealer);
        drop(input);
        writer.output.commit()
    })
}
