//! Where grids and puzzles go as they are made.

use crate::io::location::Location;
use crate::io::output::Output;
use crate::jobs::options::Options;
use crate::jobs::run::storage::{Keep, Storage};
use crate::jobs::sheets::grids::draw_new;
use crate::model::error::Result;
use crate::model::puzzle::Puzzle;
use crate::model::shape::Shape;
use crate::model::words::name::Role;
use crate::text::write::leading_gap;

/// How much text is gathered for one write.
const BLOCK: usize = 128 << 10;

/// Writes or draws the `count` grids that `make` makes.
pub(super) fn in_file(
    count: u64,
    output: Location,
    options: &Options,
    make: impl FnOnce(&mut Keep) -> Result<()>,
) -> Result<()> {
    if options.is_drawn() {
        return draw_new(count, output, options, make);
    }
    let layout = options.layout()?;
    let mut output = Output::open(output.resolve(Role::Output)?)?;
    let (mut text, mut gap) = (Vec::new(), layout.gap());
    make(&mut |puzzle| {
        layout.add(puzzle, &mut text)?;
        text.drain(..leading_gap(&text, std::mem::take(&mut gap)));
        if text.len() >= BLOCK {
            output.write(&text)?;
            text.clear();
        }
        Ok(())
    })?;
    output.write(&text)?;
    output.commit()
}

pub(super) fn in_memory<S: Storage>(
    grids: &mut [S],
    shape: &Shape,
) -> impl FnMut(&Puzzle) -> Result<()> + Send {
    let mut places = grids.chunks_mut(S::per_grid(shape));
    move |made| {
        places.next().into_iter().for_each(|place| shape.store(made, S::bytes_mut(place)));
        Ok(())
    }
}
