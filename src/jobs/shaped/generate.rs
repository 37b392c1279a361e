//! Makes puzzles: it tries numbered candidates, and keeps those that fit and are new, in order.

use super::create::lack_of_bases;
use super::prints::{Counts, fingerprint};
use crate::generate::shaped::puzzles::Recipe;
use crate::jobs::options::Options;
use crate::jobs::pipeline::{self, Piece, Plan, Turn};
use crate::jobs::writer::Keep;
use crate::model::error::{Error, Result};
use crate::model::report::Report;
use crate::model::shape::Shape;
use crate::model::words::message::Refusal;
use crate::runtime::rng;
use crate::solver::any::Solver;

/// The cells in a piece's candidates.
const PIECE: usize = 400;
/// A request is out of reach once this much work running, some seconds' worth, has given nothing.
const DROUGHT: u64 = 500_000_000;
/// What any attempt costs, however small its search.
const WORK_TO_START: u64 = 500;

pub(crate) struct Generation<'a> {
    shape: &'a Shape,
    recipe: Recipe,
    count: u64,
}

impl<'a> Generation<'a> {
    /// Fails if there can be no such puzzles.
    pub(crate) fn new(
        shape: &'a Shape,
        count: u64,
        options: &Options,
        report: &mut Report,
    ) -> Result<Self> {
        let seed = *report.seed.insert(options.settings.seed.unwrap_or_else(rng::fresh_seed));
        let recipe = Recipe::new(&options.settings.puzzles, shape, seed)?;
        let wanted = if options.settings.distinct.is_some() { count } else { count.min(1) };
        match lack_of_bases(shape, wanted, options)? {
            Some(available) => Err(Error::limit(Refusal::MoreThanExist {
                count,
                skip: 0,
                available,
                shape: shape.to_string(),
            })),
            None => Ok(Self { shape, recipe, count }),
        }
    }

    pub(crate) fn run(
        &self,
        options: &Options,
        report: &mut Report,
        keep: &mut Keep,
    ) -> Result<()> {
        let (settings, size) = (options.settings, (PIECE / self.shape.cells()).max(1) as u64);
        let pieces = if self.count == 0 { 0 } else { u64::MAX };
        let plan = Plan {
            pieces,
            alone: u64::from(self.count <= size),
            useful_threads: u64::MAX,
            total: self.count,
        };
        let make = |solver: &mut Option<_>, turn: &Turn, piece: &mut Piece| {
            let solver = solver.get_or_insert_with(|| Solver::new(self.shape, settings.effort()));
            piece.puzzles.clear();
            for index in turn.index * size..(turn.index + 1) * size {
                let attempt = self.recipe.attempt(solver, index, &|| turn.poll())?;
                piece.puzzles.extend(attempt.made.into_iter().flatten());
                piece.tally.work += attempt.work + WORK_TO_START;
            }
            Ok(())
        };
        let (mut seen, mut tried, mut wasted) = (Counts::default(), 0, 0);
        pipeline::run(plan, options, &make, &mut |piece| {
            (tried, wasted) = (tried + size, wasted + piece.tally.work);
            for [puzzle, solution] in piece.puzzles.as_chunks().0 {
                let print = settings.distinct.map_or_else(
                    || fingerprint(puzzle, 0),
                    |_| fingerprint(&solution.in_first_order(), 0),
                );
                if report.made < self.count && seen.add(print)? == 0 {
                    keep(puzzle)?;
                    (report.made, piece.tally.done, wasted) =
                        (report.made + 1, piece.tally.done + 1, 0);
                }
            }
            piece.tally.is_last = report.made == self.count;
            match wasted > DROUGHT {
                true => Err(Error::limit(Refusal::OutOfReach {
                    wanted: (&self.recipe).into(),
                    found: report.made,
                    tried,
                })),
                false => Ok(()),
            }
        })
    }
}
