//! The job that makes puzzles.

use super::create::require_bases;
use super::fingerprints::Fingerprints;
use super::keep;
use super::slots::Slots;
use crate::generate::recipe::Recipe;
use crate::io::location::Location;
use crate::jobs::options::Options;
use crate::jobs::run::storage::{Keep, Storage};
use crate::model::activity::Activity::{Generating, Writing, WritingGrids};
use crate::model::error::{Error, Result};
use crate::model::grid::Grid;
use crate::model::report::Report;
use crate::model::shape::Shape;
use crate::model::words::message::{OutOfReach, Unmakeable};
use crate::runtime::rng;
use std::ops::Range;

struct Generation<'a> {
    recipe: Recipe<'a>,
    wanted: Range<u64>,
}

impl<'a> Generation<'a> {
    /// Fails if there can be no such puzzles.
    fn new(count: u64, options: &Options<'a>, report: &mut Report) -> Result<Self> {
        let (shape, settings) = (options.shape_or_classic(), &options.settings);
        let seed = *report.seed.insert(settings.seed.unwrap_or_else(rng::fresh_seed));
        let recipe = Recipe::new(&settings.puzzles, settings.distinct, shape, seed)?;
        let end = settings.skip.checked_add(count).filter(|&end| end <= recipe.slots());
        let end =
            end.ok_or_else(|| Error::limit(Unmakeable::TooManyPuzzles { most: recipe.slots() }))?;
        let puzzles_a_base = if settings.distinct.is_some() { 1 } else { u64::MAX };
        require_bases(count, puzzles_a_base, options)?;
        Ok(Self { recipe, wanted: settings.skip..end })
    }

    fn run(self, options: &Options, report: &mut Report, keep: &mut Keep) -> Result<()> {
        let Self { recipe, wanted } = self;
        let mut seen = Fingerprints::new(if recipe.may_repeat() { wanted.end } else { 0 });
        let mut is_new = |_: &mut _, fingerprint| seen.insert(fingerprint);
        let slots = Slots {
            wanted,
            chunk_size: recipe.chunk_size(),
            patience: recipe.patience(),
            make: &|attempts, solver, poll| recipe.attempt(attempts, solver, poll),
            is_new: recipe.may_repeat().then_some(&mut is_new),
            out_of_reach: &|found, tried| {
                Error::limit(OutOfReach { wanted: (&recipe).into(), found, tried })
            },
        };
        slots.fill(options, report, keep)
    }
}

/// Writes `count` different puzzles. A shorter run is the start of a longer one.
///
/// An impossible request fails with [`ErrorKind::Argument`](crate::ErrorKind::Argument), and one
/// out of practical reach with [`ErrorKind::Limit`](crate::ErrorKind::Limit). Neither writes.
pub fn generate_file<'a>(
    count: u64,
    output: impl Into<Location<'a>>,
    options: &Options,
) -> Result<Report> {
    options.reported(&[Generating, Writing, WritingGrids], |report| {
        let generation = Generation::new(count, options, report)?;
        keep::in_file(count, output.into(), options, |keep| generation.run(options, report, keep))
    })
}

/// Fills `puzzles` with those that [`generate_file`] would write.
pub fn generate_grids(puzzles: &mut [Grid], options: &Options) -> Result<Report> {
    generate_each(puzzles, options)
}

pub(crate) fn generate_each<S: Storage>(puzzles: &mut [S], options: &Options) -> Result<Report> {
    options.reported(&[Generating], |report| {
        let shape = S::shape(options)?;
        shape.require_bare()?;
        let generation = Generation::new(S::count(puzzles, shape)? as u64, options, report)?;
        generation.run(options, report, &mut keep::in_memory(puzzles, shape))
    })
}

/// Gives `keep` the puzzles that [`generate_file`] would write.
pub(crate) fn generate_into(count: u64, options: &Options, keep: &mut Keep) -> Result<Report> {
    options.reported(&[Generating], |report| {
        Generation::new(count, options, report)?.run(options, report, keep)
    })
}

impl Shape {
    /// [`generate_grids`] for this shape.
    pub fn generate(&self, puzzles: &mut [u8], options: &Options) -> Result<Report> {
        generate_each(puzzles, &options.shape(self))
    }
}
