//! Replaces each grid by one of its equivalents, at random.

use crate::generate::equivalents::Symmetries;
use crate::jobs::options::Options;
use crate::jobs::run::memory::replace_each;
use crate::jobs::run::tally::Solving;
use crate::jobs::run::task::{Chunk, Task};
use crate::model::activity::Activity;
use crate::model::error::{Result, try_resize};
use crate::model::report::Report;
use crate::runtime::rng::{Rng, fresh_seed, mix};

pub(crate) const EQUIVALENT: Task = Task {
    does: &[Activity::Disguising],
    solving: Solving::None,
    likes_batches: |_| true,
    ..Task::QUICK
};

pub(crate) fn equivalent_each(grids: &mut [u8], options: &Options) -> Result<Report> {
    let (shape, settings) = (options.shape_or_classic(), &options.settings);
    let symmetries = Symmetries::of(shape);
    let seed = settings.seed.unwrap_or_else(fresh_seed);
    let change = |chunk: &mut Chunk| {
        let first = chunk.puzzles.lines[0] - 1;
        let (mut grid, mut all) = (vec![0; shape.bytes()], Vec::new());
        try_resize(&mut all, chunk.puzzles.len() * grid.len(), 0)?;
        for (index, changed) in all.chunks_mut(grid.len()).enumerate() {
            chunk.puzzles.store(index, shape, &mut grid);
            // Mixed, since the same seed may have made the grids.
            let rng = Rng::new(mix(!seed), settings.skip.wrapping_add(first + index as u64));
            symmetries.apply(rng, &grid, changed);
        }
        chunk.puzzles.load(shape, first as usize, all.chunks(grid.len())).map(|()| Vec::<()>::new())
    };
    let report = replace_each(&EQUIVALENT, &change, grids, &mut Vec::new(), options)?;
    Ok(Report { seed: Some(seed), ..report })
}
