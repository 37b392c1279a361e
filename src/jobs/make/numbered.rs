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
use crate::model::error::{Error, Result, try_resize};
use crate::model::grid::Grid;
use crate::model::report::Report;
use crate::model::shape::Shape;
use crate::model::words::message::Refusal;
use crate::model::words::name::Role;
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
        Numbered::Sequence(Sequence::new(FIRST_DIGIT)).write(count, (&path).into(), options, report)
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
        let (skip, layout) = (options.settings.skip, options.layout()?);
        let mut output = Output::open(output.resolve(Role::Output)?)?;
        let plan = Plan {
            pieces: count.div_ceil(PIECE),
            alone: 0,
            // The sequence costs a tenth of its writing, which no number of threads can share.
            useful_threads: if let Self::Random(_) = self { count / PIECE } else { 1 },
            total: count,
        };
        let make = |(stencil, batch, solver): &mut (Stencil, _, _),
                    turn: &Turn,
                    piece: &mut Piece| {
            let first = skip + turn.index * PIECE;
            let length = PIECE.min(skip + count - first);
            piece.tally.done = length;
            match self {
                Self::Sequence(grids) => {
                    stencil.write(grids, first..first + length, &layout, &mut piece.text)
                }
                Self::Random(grids) => {
                    grids.fill(length as usize, &numbers(first), batch, solver, &|| turn.poll())?;
                    layout.write(&batch.grids, &mut piece.text)
                }
            }
        };
        let mut gap = layout.gap();
        pipeline::run(plan, options, &make, &mut |piece| {
            output.write(&piece.text[std::mem::take(&mut gap)..])?;
            report.made += piece.tally.done;
            Ok(())
        })?;
        output.commit()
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
