//! Makes distinct finished grids.
//!
//! The plain sequence takes the bases in the solver's order, each under all its labellings. Random
//! grids draw a base, and take the next labelling that it has not had.

use super::prints::{Counts, fingerprint};
use crate::generate::shaped::grids::{self, Labellings};
use crate::jobs::options::Options;
use crate::jobs::pipeline::{self, Piece, Plan, Turn};
use crate::jobs::progress::Progress;
use crate::jobs::writer::Keep;
use crate::model::error::{Error, Result};
use crate::model::poll::poll_now_and_then;
use crate::model::puzzle::Puzzle;
use crate::model::report::Report;
use crate::model::shape::Shape;
use crate::model::words::message::Refusal;
use crate::runtime::rng::{self, Rng};
use crate::solver::any::Solver;

use std::ops::Range;

/// The cells in a piece of random grids, or in the plain grids between two polls.
const PIECE: usize = 4096;
/// Nobody has counted jigsaws. After this many tries running that give nothing new, there are no more.
const JIGSAW_DROUGHT: u64 = 20_000;

pub(crate) struct Creation<'a> {
    shape: &'a Shape,
    /// The numbers of the grids wanted.
    range: Range<u64>,
    labellings: Labellings,
    /// How many grids each base gives.
    uses: u64,
    /// `None` for the plain sequence.
    seed: Option<u64>,
}

/// How many bases a shape has, if that is known to be fewer than `wanted`.
pub(super) fn lack_of_bases(shape: &Shape, wanted: u64, options: &Options) -> Result<Option<u64>> {
    if shape.is_jigsaw() || wanted == 0 {
        return Ok(None);
    }
    let (mut solver, progress) =
        (Solver::new(shape, options.settings.effort()), Progress::new(options, 0));
    let bases = solver.count(&grids::puzzle_of_bases(shape), wanted, &|| progress.report(0))?;
    Ok(Some(bases).filter(|&bases| bases < wanted))
}

impl<'a> Creation<'a> {
    /// Fails if there are not so many grids.
    pub(crate) fn new(
        shape: &'a Shape,
        count: u64,
        options: &Options,
        report: &mut Report,
    ) -> Result<Self> {
        let (settings, skip) = (&options.settings, options.settings.skip);
        report.seed = settings.random.then(|| settings.seed.unwrap_or_else(rng::fresh_seed));
        let is_drawn = settings.random || settings.distinct.is_some() || shape.is_jigsaw();
        let seed = is_drawn.then(|| report.seed.or(settings.seed).unwrap_or(0));
        let labellings = Labellings { side: shape.side(), first: settings.first_digit };
        let uses = if settings.distinct.is_some() { 1 } else { labellings.count() };
        let end = skip.checked_add(count).ok_or_else(|| {
            Error::limit(Refusal::PastSequence { count, skip, available: u64::MAX })
        })?;
        if let Some(bases) = lack_of_bases(shape, end.div_ceil(uses), options)? {
            return Err(Error::limit(Refusal::MoreThanExist {
                count,
                skip,
                available: bases * uses,
                shape: shape.to_string(),
            }));
        }
        Ok(Self { shape, range: skip..end, labellings, uses, seed })
    }

    pub(crate) fn run(
        &self,
        options: &Options,
        report: &mut Report,
        keep: &mut Keep,
    ) -> Result<()> {
        match self.seed {
            _ if self.range.is_empty() => Ok(()),
            None => self.in_order(options, report, keep),
            Some(seed) => self.at_random(seed, options, report, keep),
        }
    }

    fn in_order(&self, options: &Options, report: &mut Report, keep: &mut Keep) -> Result<()> {
        let (Range { start, end }, mut grid) = (self.range.clone(), Puzzle::default());
        let (progress, made) =
            (Progress::new(options, end - start), std::cell::Cell::from_mut(&mut report.made));
        let poll = &|| progress.report(made.get());
        let (mut first, mut outcome) = (0, Ok(()));
        let mut solver = Solver::new(self.shape, options.settings.effort());
        solver.list(&grids::puzzle_of_bases(self.shape), poll, &mut |cells| {
            let (base, next) = (
                Puzzle::new(cells.into()).in_first_order(),
                end.min(self.uses.saturating_add(first)),
            );
            outcome = (first.max(start)..next).try_for_each(|number| {
                self.labellings.apply(&base, number - first, None, &mut grid);
                keep(&grid)?;
                made.set(made.get() + 1);
                if number.is_multiple_of(PIECE as u64) { poll() } else { Ok(()) }
            });
            first = next;
            outcome.is_ok() && first < end
        })?;
        outcome.and_then(|()| poll())
    }

    fn at_random(
        &self,
        seed: u64,
        options: &Options,
        report: &mut Report,
        keep: &mut Keep,
    ) -> Result<()> {
        let (Range { start, end }, effort) = (self.range.clone(), options.settings.effort());
        let size = end.min((PIECE / self.shape.cells()) as u64);
        let plan = Plan { pieces: u64::MAX, alone: 0, useful_threads: end / size, total: end };
        let make = |solver: &mut Option<_>, turn: &Turn, piece: &mut Piece| {
            let (solver, poll) =
                (solver.get_or_insert_with(|| Solver::new(self.shape, effort)), &|| turn.poll());
            piece.puzzles.clear();
            for index in turn.index * size..(turn.index + 1) * size {
                poll_now_and_then(index as usize, poll)?;
                let grid = grids::random(solver, &mut Rng::new(seed, index), poll)?;
                piece.puzzles.extend(grid.map(|grid| grid.in_first_order()));
            }
            Ok(())
        };
        // Should two bases share a fingerprint, they share their labellings out between them.
        let (mut uses, mut grid, mut found, mut missed) =
            (Counts::default(), Puzzle::default(), 0, 0);
        pipeline::run(plan, options, &make, &mut |piece| {
            missed += size;
            for base in &piece.puzzles {
                let print = fingerprint(base, seed);
                let rank = uses.add(print)?;
                if rank < self.uses && found < end {
                    if found >= start {
                        self.labellings.apply(base, rank, Some(Rng::new(print, 0)), &mut grid);
                        keep(&grid)?;
                        report.made += 1;
                    }
                    (found, missed, piece.tally.done) = (found + 1, 0, piece.tally.done + 1);
                }
            }
            piece.tally.is_last = found == end;
            match self.shape.is_jigsaw() && missed > JIGSAW_DROUGHT {
                true => Err(Error::limit(Refusal::SeedExhausted { found })),
                false => Ok(()),
            }
        })
    }
}
