//! The jobs that answer each puzzle of a file: solve, convert, reduce, count and rate.

use super::blocks::{Block, Blocks};
use super::memory::{count_limit, some_unsolvable};
use super::options::{Options, reported};
use super::pipeline::{self, Piece, Turn};
use super::writer::Writer;
use crate::io::input::Input;
use crate::io::location::Location;
use crate::logic::rating;
use crate::model::equivalence::canonical::Distinct;
use crate::model::error::{Result, try_resize};
use crate::model::grid::Grid;
use crate::model::poll::{Poll, poll_now_and_then};
use crate::model::report::Report;
use crate::model::words::message::{Position, Role};
use crate::solver::engine::Engine;
use crate::text::write::Format;
use std::fmt::Write;
use std::path::Path;

/// The most puzzles answered at once. One long line can bring far more.
const SHARE: usize = 2048;

#[derive(Default)]
struct Scratch {
    block: Block,
    engine: Engine,
    solved: Vec<bool>,
}

/// Some puzzles to answer in `text`, marking those that have a solution.
struct Share<'a> {
    engine: &'a mut Engine,
    grids: &'a mut [Grid],
    solved: &'a mut [bool],
    text: &'a mut Vec<u8>,
    poll: Poll<'a>,
}

/// What it means to a job that a puzzle has no solution.
#[derive(PartialEq)]
enum Solving {
    /// It does not find out.
    None,
    /// That is an answer like any other.
    Tried,
    /// It fails, once all is written.
    Needed,
}

struct Job<'a> {
    /// The bytes that part one answer from the last.
    gap: usize,
    solving: Solving,
    answer: &'a (dyn Fn(Share) -> Result<()> + Sync),
}

/// Writes a solution for each puzzle of `input`: [`solve_file`] with the defaults.
pub fn solve(input: impl AsRef<Path>, output: impl AsRef<Path>) -> Result<()> {
    solve_file(&input, &output, &Options::new()).map(drop)
}

/// Writes a solution for each puzzle of `input`, in order. The two may be the same file.
///
/// A puzzle with no solution is written back as it was. The others are still solved and the
/// output is still written, and the result is [`Unsolvable`](crate::ErrorKind::Unsolvable).
pub fn solve_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    options: &Options,
) -> Result<Report> {
    let layout = options.settings.layout();
    let job = Job {
        gap: layout.gap(),
        solving: Solving::Needed,
        answer: &|share| {
            share.engine.solve(share.grids, share.solved, share.poll)?;
            layout.write(share.grids, share.text)
        },
    };
    job.run(input.into(), output.into(), options)
}

/// Writes the puzzles of `input` as they were read, in the format of `options`.
pub fn convert_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    options: &Options,
) -> Result<Report> {
    let layout = options.settings.layout();
    let answer = |share: Share| {
        share.solved.fill(true);
        layout.write(share.grids, share.text)
    };
    let job = Job { gap: layout.gap(), solving: Solving::None, answer: &answer };
    job.run(input.into(), output.into(), options)
}

/// Writes the [`canonical`](Grid::canonical) form of each grid or puzzle, 81 digits a line.
pub fn canonical_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    options: &Options,
) -> Result<Report> {
    let layout = options.format(Format::Line).blank('0').settings.layout();
    let answer = |share: Share| {
        share.solved.fill(true);
        Distinct::Symmetry.reduce(share.grids, share.poll)?;
        layout.write(share.grids, share.text)
    };
    let job = Job { gap: 0, solving: Solving::None, answer: &answer };
    job.run(input.into(), output.into(), options)
}

/// Writes each puzzle's number of solutions, up to `limit`, a number a line.
pub fn count_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    limit: u64,
    options: &Options,
) -> Result<Report> {
    let limit =
        count_limit(limit).map_err(|error| error.in_language(options.settings.language()))?;
    let describe = |text: &mut String, _: &Grid, count| _ = write!(text, "{count}");
    in_words(input.into(), output.into(), options, limit, &describe)
}

/// Writes a line for each puzzle: its [`Rating`](crate::Rating), `no solution` or
/// `several solutions`. These are for programs, so they are always English.
pub fn rate_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    options: &Options,
) -> Result<Report> {
    let describe = |text: &mut String, grid: &Grid, count| {
        _ = match count {
            0 => write!(text, "no solution"),
            1 => write!(text, "{}", rating::rate(grid)),
            _ => write!(text, "several solutions"),
        };
    };
    in_words(input.into(), output.into(), options, 2, &describe)
}

/// Adds the text for a puzzle, given its number of solutions.
type Describe<'a> = dyn Fn(&mut String, &Grid, u64) + Sync + 'a;

/// Counts each puzzle's solutions, and describes it in a line.
fn in_words(
    input: Location,
    output: Location,
    options: &Options,
    limit: u64,
    describe: &Describe,
) -> Result<Report> {
    let line_end = options.settings.layout().line_end();
    let answer = |share: Share| {
        let (mut counts, mut words) = (Vec::new(), String::new());
        try_resize(&mut counts, share.grids.len(), 0)?;
        share.engine.count(share.grids, limit, &mut counts, share.poll)?;
        share.text.clear();
        for (index, &count) in counts.iter().enumerate() {
            poll_now_and_then(index, share.poll)?;
            share.solved[index] = count > 0;
            words.clear();
            describe(&mut words, &share.grids[index], count);
            words += line_end;
            share.text.try_reserve(words.len())?;
            share.text.extend_from_slice(words.as_bytes());
        }
        Ok(())
    };
    let job = Job { gap: 0, solving: Solving::Tried, answer: &answer };
    job.run(input, output, options)
}

impl Job<'_> {
    fn run(&self, input: Location, output: Location, options: &Options) -> Result<Report> {
        reported(options, |report| {
            let (input, output) = (input.resolve(Role::Input)?, output.resolve(Role::Output)?);
            let input = Input::open(input)?;
            let mut writer = Writer::open(output, self.gap)?;
            writer.output.set_input(&input)?;
            let blocks = Blocks::new(&input, options.settings.reading);
            let mut first_unsolvable = None;
            let make = |scratch: &mut Scratch, turn: &Turn, piece: &mut Piece| {
                self.make(&blocks, scratch, turn, piece)
            };
            pipeline::run(blocks.plan(), options, &make, &mut |piece| {
                report.read += piece.tally.read;
                report.unsolvable += piece.tally.unsolvable;
                if self.solving != Solving::None {
                    report.solved = report.read - report.unsolvable;
                }
                first_unsolvable = first_unsolvable.or(piece.tally.first_unsolvable);
                writer.write(&piece.text)
            })?;
            // Windows may refuse to replace a file that is open, even by us.
            let name = input.name().clone();
            report.describe_input(blocks.into_report());
            drop(input);
            writer.output.commit()?;
            match first_unsolvable.filter(|_| self.solving == Solving::Needed) {
                Some((line, puzzle)) => {
                    let error = some_unsolvable(report, Position::Line(line), &puzzle);
                    Err(error.on_line(line).in_file(&name))
                }
                None => Ok(()),
            }
        })
    }

    fn make(
        &self,
        blocks: &Blocks,
        scratch: &mut Scratch,
        turn: &Turn,
        piece: &mut Piece,
    ) -> Result<()> {
        let mut extent = pipeline::Tally::default();
        blocks.read(turn, &mut scratch.block, &mut extent)?;
        let puzzles = &mut scratch.block.puzzles;
        if puzzles.grids.is_empty() {
            piece.text.clear();
        }
        let shares = puzzles.grids.chunks_mut(SHARE).zip(puzzles.lines.chunks(SHARE));
        for (index, (grids, lines)) in shares.enumerate() {
            if index > 0 {
                turn.use_early(piece)?;
            }
            try_resize(&mut scratch.solved, grids.len(), false)?;
            (self.answer)(Share {
                engine: &mut scratch.engine,
                grids,
                solved: &mut scratch.solved,
                text: &mut piece.text,
                poll: &|| turn.poll(),
            })?;
            let mut unsolvable = (0..grids.len()).filter(|&index| !scratch.solved[index]);
            piece.tally.read = grids.len() as u64;
            piece.tally.unsolvable = unsolvable.clone().count() as u64;
            piece.tally.first_unsolvable =
                unsolvable.next().map(|index| (lines[index], grids[index]));
        }
        scratch.block.free_if_oversized();
        (piece.tally.done, piece.tally.is_last) = (extent.done, extent.is_last);
        Ok(())
    }
}
