//! Classic grids that are each a function of their number, and so need no trying.
//!
//! [`create`] comes straight here, so that a program which calls only that links no other way to
//! make or to draw grids.

use super::stencil::Stencil;
use crate::generate::attempt::Number;
use crate::generate::random::RandomGrids;
use crate::generate::sequence::Sequence;
use crate::io::location::Location;
use crate::io::output::Output;
use crate::jobs::admission::with_defaults;
use crate::jobs::options::Options;
use crate::jobs::run::memory::Deal;
use crate::jobs::run::pipeline::{self, Piece, Plan, Turn};
use crate::jobs::run::storage::Storage;
use crate::jobs::run::task::Chunk;
use crate::model::batch::Batch;
use crate::model::error::{Error, Result, try_resize};
use crate::model::grid::Grid;
use crate::model::report::Report;
use crate::model::shape::Shape;
use crate::model::words::message::Refusal;
use crate::model::words::name::Role;
use crate::solver::any::Solver;
use crate::text::write::Layout;
use std::ops::Range;
use std::path::Path;

/// The top-left digit of the original program.
pub(super) const FIRST_DIGIT: u8 = 4;

/// So many grids' text stays in the cache.
const PIECE: u64 = 2400;

pub(super) enum Numbered {
    Sequence(Sequence),
    Random(RandomGrids),
}

pub(super) fn require_grids(count: u64, skip: u64, available: u64) -> Result<()> {
    match skip.checked_add(count) {
        Some(end) if end <= available => Ok(()),
        _ => Err(Error::limit(Refusal::PastSequence { count, skip, available })),
    }
}

/// Writes `count` distinct finished grids in the course format: [`create_file`](crate::create_file) with the defaults.
pub fn create(count: u64, path: impl AsRef<Path>) -> Result<()> {
    with_defaults(|options, report| {
        require_grids(count, 0, Sequence::LEN)?;
        let (grids, layout) = (Sequence::new(FIRST_DIGIT), Layout::default());
        write_sequence(&grids, count, ((&path).into(), &layout), options, report)
    })
}

/// The attempts that give the random grids from number `first` on.
fn numbers(first: u64) -> impl Fn(usize) -> Number {
    move |index| Number { slot: first + index as u64, retry: 0 }
}

impl Numbered {
    pub(super) fn write(
        &self,
        count: u64,
        output: Location,
        options: &Options,
        report: &mut Report,
    ) -> Result<()> {
        let layout = &options.layout()?;
        let grids = match self {
            Self::Sequence(grids) => {
                return write_sequence(grids, count, (output, layout), options, report);
            }
            Self::Random(grids) => grids,
        };
        let make = |(batch, solver): &mut (Batch, Solver),
                    range: Range<u64>,
                    turn: &Turn,
                    text: &mut _| {
            let count = (range.end - range.start) as usize;
            grids.fill(count, &numbers(range.start), batch, solver, &|| turn.poll())?;
            layout.write(&batch.grids, text)
        };
        write_pieces(count, count / PIECE, make, (output, layout), options, report)
    }

    pub(super) fn fill<S: Storage>(
        &self,
        grids: &mut [S],
        shape: &Shape,
        options: &Options,
        report: &mut Report,
    ) -> Result<()> {
        let (skip, each) = (options.settings.skip, S::per_grid(shape));
        let deal = Deal::new(grids.len() / each, true, options);
        let make = |Chunk { puzzles, solver, poll, .. }: &mut Chunk, first, room: &mut [S]| {
            let (first, count) = (skip + first as u64, room.len() / each);
            match self {
                Self::Sequence(grids) => {
                    try_resize(&mut puzzles.grids, count, Grid::EMPTY)?;
                    grids.fill(first, &mut puzzles.grids);
                }
                Self::Random(grids) => {
                    grids.fill(count, &numbers(first), puzzles, solver, *poll)?
                }
            }
            S::store(puzzles, shape, room);
            Ok(())
        };
        report.made = deal.run(grids.chunks_mut(deal.chunk_size * each), options, &make)?.read;
        Ok(())
    }
}

fn write_sequence(
    grids: &Sequence,
    count: u64,
    (output, layout): (Location, &Layout),
    options: &Options,
    report: &mut Report,
) -> Result<()> {
    let make = |stencil: &mut Stencil, range, _: &Turn, text: &mut _| {
        stencil.write(grids, range, layout, text)
    };
    // The sequence costs a tenth of its writing, which no number of threads can share.
    write_pieces(count, 1, make, (output, layout), options, report)
}

/// `make` gives the text of the grids with a range of numbers.
fn write_pieces<Scratch: Default>(
    count: u64,
    useful_threads: u64,
    make: impl Fn(&mut Scratch, Range<u64>, &Turn, &mut Vec<u8>) -> Result<()> + Sync,
    (output, layout): (Location, &Layout),
    options: &Options,
    report: &mut Report,
) -> Result<()> {
    let (skip, mut gap) = (options.settings.skip, layout.gap());
    let mut output = Output::open(output.resolve(Role::Output)?)?;
    let plan = Plan { pieces: count.div_ceil(PIECE), alone: 0, useful_threads, total: count };
    let make = |scratch: &mut Scratch, turn: &Turn, piece: &mut Piece| {
        let first = skip + turn.index * PIECE;
        piece.tally.done = PIECE.min(skip + count - first);
        make(scratch, first..first + piece.tally.done, turn, &mut piece.text)
    };
    pipeline::run(plan, options, &make, &mut |piece| {
        output.write(&piece.text[std::mem::take(&mut gap)..])?;
        report.made += piece.tally.done;
        Ok(())
    })?;
    output.commit()
}
