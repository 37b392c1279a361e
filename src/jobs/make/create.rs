//! The job that makes distinct finished grids.
//!
//! In any shape but classic 9x9, the plain sequence takes the bases in the solver's order, each under
//! all its labellings. Random grids draw a base, and take the next labelling that it has not had.

use super::fingerprints::Fingerprints;
use super::keep;
use super::numbered::{FIRST_DIGIT, Numbered, require_grids};
use super::slots::{IsNew, Make, Slots};
use crate::generate::attempt::{Attempt, Patience, fingerprint};
use crate::generate::random::RandomGrids;
use crate::generate::sequence::Sequence;
use crate::generate::shaped::grids::{self, Labellings};
use crate::io::location::Location;
use crate::jobs::options::Options;
use crate::jobs::run::progress::Progress;
use crate::jobs::run::storage::{Keep, Storage};
use crate::model::activity::Activity::{Creating, Writing, WritingGrids};
use crate::model::batch::Batch;
use crate::model::equivalence::canonical::Distinct;
use crate::model::error::{Error, Result};
use crate::model::grid::Grid;
use crate::model::poll::{Poll, poll_now_and_then};
use crate::model::puzzle::Puzzle;
use crate::model::report::Report;
use crate::model::shape::{self, Shape};
use crate::model::words::message::Unmakeable;
use crate::runtime::rng::{self, Rng};
use crate::solver::any::Solver;
use std::cell::Cell;
use std::ops::Range;

/// Of the 5.5 billion there are. Even the last then takes few attempts.
const MOST_INEQUIVALENT: u64 = 1_000_000_000;
/// The most classic grids that are tried at once.
const CHUNK_SIZE: usize = 2048;
/// The cells in a chunk of another shape's random grids, and its plain grids between two polls.
const CHUNK_CELLS: usize = 4096;
/// Nobody has counted jigsaws. After this many attempts that give nothing new, there are no more.
const JIGSAW_PATIENCE: u64 = 20_000;

enum Method {
    Numbered(Numbered),
    /// Those of these grids that are equivalent to no earlier one.
    Inequivalent(RandomGrids),
    BasesInOrder,
    RandomBases,
}

struct Creation<'a> {
    method: Method,
    wanted: Range<u64>,
    labellings: Labellings,
    seed: u64,
    options: &'a Options<'a>,
}

/// Fails if the shape is known to have too few grids, when each base gives so many.
pub(super) fn require_bases(count: u64, grids_a_base: u64, options: &Options) -> Result<()> {
    let (shape, skip) = (options.shape_or_classic(), options.settings.skip);
    let wanted = (skip + count).div_ceil(grids_a_base);
    if shape.is_classic() || shape.is_jigsaw() || wanted == 0 {
        return Ok(());
    }
    let (mut solver, progress) = (options.settings.solver(), Progress::new(options, 0));
    let bases = solver.count(&grids::puzzle_of_bases(shape), wanted, &|| progress.report(0))?;
    if bases >= wanted {
        return Ok(());
    }
    let (available, shape) = (bases * grids_a_base, shape.to_string());
    Err(Error::limit(Unmakeable::MoreThanExist { count, skip, available, shape }))
}

impl<'a> Creation<'a> {
    /// Fails if there are not so many grids.
    fn new(count: u64, options: &'a Options, report: &mut Report) -> Result<Self> {
        let (shape, settings) = (options.shape_or_classic(), &options.settings);
        report.seed = settings.random.then(|| settings.seed.unwrap_or_else(rng::fresh_seed));
        let seed = report.seed.or(settings.seed).unwrap_or(0);
        let (first, side) = (settings.first_digit, shape.side());
        let labellings = Labellings { side, first, is_one_a_base: settings.distinct.is_some() };
        let first = first.unwrap_or(FIRST_DIGIT);
        let random = |grids: RandomGrids| (Method::Numbered(Numbered::Random(grids)), grids.len());
        let (method, available) = match (options.creates_at_random(), settings.distinct) {
            (false, _) if !shape.is_classic() => (Method::BasesInOrder, u64::MAX),
            (true, _) if !shape.is_classic() => (Method::RandomBases, u64::MAX),
            (false, _) => {
                (Method::Numbered(Numbered::Sequence(Sequence::new(first))), Sequence::LEN)
            }
            (true, None) => random(RandomGrids::new(seed, Some(first))),
            (true, Some(Distinct::Renaming)) => random(RandomGrids::unlike(seed, first)),
            (true, Some(Distinct::Symmetry)) => {
                (Method::Inequivalent(RandomGrids::unlike(seed, first)), MOST_INEQUIVALENT)
            }
        };
        require_grids(count, settings.skip, available)?;
        require_bases(count, labellings.count(), options)?;
        Ok(Self { method, wanted: settings.skip..settings.skip + count, labellings, seed, options })
    }

    fn run(self, report: &mut Report, keep: &mut Keep) -> Result<()> {
        match &self.method {
            Method::Numbered(numbered) => {
                let mut grids = vec![Grid::EMPTY; self.wanted.count()];
                numbered.fill(&mut grids, &shape::CLASSIC, self.options, report)?;
                grids.iter().try_for_each(|grid| keep(&grid.into()))
            }
            Method::Inequivalent(grids) => self.inequivalent(grids, report, keep),
            Method::BasesInOrder => self.in_order(report, keep),
            Method::RandomBases => self.at_random(report, keep),
        }
    }

    fn slots<'b>(&self, chunk_size: usize, make: &'b Make, is_new: &'b mut IsNew<'b>) -> Slots<'b> {
        let is_jigsaw = self.options.shape_or_classic().is_jigsaw();
        Slots {
            wanted: self.wanted.clone(),
            chunk_size,
            patience: Patience::for_each(if is_jigsaw { JIGSAW_PATIENCE } else { u64::MAX }),
            make,
            is_new: Some(is_new),
            out_of_reach: &|found, _| Error::limit(Unmakeable::SeedExhausted { found }),
        }
    }

    fn inequivalent(
        &self,
        grids: &RandomGrids,
        report: &mut Report,
        keep: &mut Keep,
    ) -> Result<()> {
        let make = |attempts: &mut [Attempt], solver: &mut Solver, poll: Poll| {
            let mut batch = Batch::default();
            let number = |index: usize| attempts[index].number;
            grids.fill(attempts.len(), &number, &mut batch, solver, poll)?;
            for (attempt, grid) in attempts.iter_mut().zip(&batch.grids) {
                attempt.made = Some(grid.into());
            }
            Distinct::Symmetry.reduce(&mut batch.grids, poll)?;
            for (attempt, form) in attempts.iter_mut().zip(&batch.grids) {
                attempt.fingerprint = fingerprint(&form.0, &[], 0);
            }
            Ok(())
        };
        let mut seen = Fingerprints::new(self.wanted.end);
        let mut is_new = |_: &mut _, fingerprint| seen.insert(fingerprint);
        self.slots(CHUNK_SIZE, &make, &mut is_new).fill(self.options, report, keep)
    }

    fn in_order(&self, report: &mut Report, keep: &mut Keep) -> Result<()> {
        let Self { wanted: Range { start, end }, labellings, options, .. } = *self;
        let progress = Progress::new(options, end - start);
        let made = Cell::from_mut(&mut report.made);
        let poll = &|| progress.report(made.get());
        let bases = grids::puzzle_of_bases(options.shape_or_classic());
        let (mut first, mut grid, mut outcome) = (0, bases.clone(), Ok(()));
        if start == end {
            return Ok(());
        }
        options.settings.solver().list(&bases, poll, &mut |cells| {
            let base = Puzzle::new(cells.into()).in_first_order();
            let next = end.min(labellings.count().saturating_add(first));
            outcome = (first.max(start)..next).try_for_each(|number| {
                grid.fill(&base.cells);
                labellings.apply(&mut grid.cells, number - first, None);
                keep(&grid)?;
                made.set(made.get() + 1);
                if number.is_multiple_of(CHUNK_CELLS as u64) { poll() } else { Ok(()) }
            });
            first = next;
            outcome.is_ok() && first < end
        })?;
        outcome.and_then(|()| poll())
    }

    fn at_random(&self, report: &mut Report, keep: &mut Keep) -> Result<()> {
        let Self { labellings, seed, options, .. } = *self;
        let shape = options.shape_or_classic();
        let make = |attempts: &mut [Attempt], solver: &mut Solver, poll: Poll| {
            for (index, attempt) in attempts.iter_mut().enumerate() {
                poll_now_and_then(index, poll)?;
                let mut rng = attempt.number.rng(seed);
                if let Some(grid) = grids::random(shape, solver, &mut rng, poll)? {
                    let base = attempt.made.insert(grid.in_first_order());
                    attempt.fingerprint = fingerprint(&base.cells, &base.rules.regions, seed);
                }
            }
            Ok(())
        };
        // Should two bases share a fingerprint, they share their labellings out between them.
        let mut uses = Fingerprints::<u64>::new(self.wanted.end);
        let mut label = |base: &mut Puzzle, fingerprint| {
            let used = uses.part_for(fingerprint)?.entry(fingerprint).or_default();
            let rank = std::mem::replace(used, *used + 1);
            labellings.apply(&mut base.cells, rank, Some(Rng::new(fingerprint, 0)));
            Ok(rank < labellings.count())
        };
        self.slots(CHUNK_CELLS / shape.cells(), &make, &mut label).fill(options, report, keep)
    }
}

/// Writes `count` distinct finished grids. A shorter run is the start of a longer one.
pub fn create_file<'a>(
    count: u64,
    output: impl Into<Location<'a>>,
    options: &Options,
) -> Result<Report> {
    let output = output.into();
    options.reported(&[Creating, Writing, WritingGrids], |report| {
        let creation = Creation::new(count, options, report)?;
        match &creation.method {
            Method::Numbered(grids)
                if !options.is_drawn() && !options.layout()?.format.states_rules() =>
            {
                grids.write(count, output, options, report)
            }
            _ => keep::in_file(count, output, options, |keep| creation.run(report, keep)),
        }
    })
}

/// Fills `grids` with the finished grids that [`create_file`] would write.
pub fn create_grids(grids: &mut [Grid], options: &Options) -> Result<Report> {
    create_each(grids, options)
}

pub(crate) fn create_each<S: Storage>(grids: &mut [S], options: &Options) -> Result<Report> {
    options.reported(&[Creating], |report| {
        let shape = S::shape(options)?;
        let creation = Creation::new(S::count(grids, shape)? as u64, options, report)?;
        match &creation.method {
            Method::Numbered(numbered) => numbered.fill(grids, shape, options, report),
            _ => creation.run(report, &mut keep::in_memory(grids, shape)),
        }
    })
}

impl Shape {
    /// [`create_grids`] for this shape.
    pub fn create(&self, grids: &mut [u8], options: &Options) -> Result<Report> {
        create_each(grids, &options.shape(self))
    }
}
