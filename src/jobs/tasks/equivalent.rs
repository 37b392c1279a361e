//! Replaces each grid by one of its equivalents, at random.

use crate::generate::equivalents::Symmetries;
use crate::jobs::options::Options;
use crate::jobs::run::tally::Solving;
use crate::jobs::run::task::{Chunk, Task};
use crate::model::activity::Activity;
use crate::model::error::{Result, try_resize};
use crate::model::feature::Feature;
use crate::model::shape::Shape;
use crate::runtime::rng::{Rng, fresh_seed, mix};

pub(crate) struct Equivalent<'a> {
    symmetries: Symmetries<'a>,
    pub seed: u64,
    skip: u64,
}

impl<'a> Equivalent<'a> {
    pub(crate) fn new(options: &Options<'a>) -> Result<Self> {
        Feature::Canonical.require()?;
        Ok(Self {
            symmetries: Symmetries::of(options.shape_or_classic()),
            seed: options.settings.seed.unwrap_or_else(fresh_seed),
            skip: options.settings.skip,
        })
    }
}

impl Task for Equivalent<'_> {
    type Answer = ();
    const DOES: &'static [Activity] = &[Activity::Disguising];
    const SOLVING: Solving = Solving::None;

    fn answer(&self, chunk: &mut Chunk) -> Result<Vec<()>> {
        let (shape, first) = (self.symmetries.shape, chunk.puzzles.lines[0] - 1);
        let (mut grid, mut all) = (vec![0; shape.bytes()], Vec::new());
        try_resize(&mut all, chunk.puzzles.len() * grid.len(), 0)?;
        for (index, changed) in all.chunks_mut(grid.len()).enumerate() {
            chunk.puzzles.store(index, shape, &mut grid);
            // Mixed, since the same seed may have made the grids.
            let rng = Rng::new(mix(!self.seed), self.skip.wrapping_add(first + index as u64));
            self.symmetries.apply(rng, &grid, changed);
        }
        chunk.puzzles.load(shape, first as usize, all.chunks(grid.len())).map(|()| Vec::new())
    }

    fn likes_batches(_: &Shape) -> bool {
        true
    }
}
