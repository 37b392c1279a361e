//! Draws the grids that a job makes, or those in memory.

use super::compose::{Gathered, MOST_CELLS, draw, take_room, validate};
use crate::io::location::Location;
use crate::io::output::Output;
use crate::jobs::options::Options;
use crate::jobs::run::storage::{Keep, Storage};
use crate::jobs::run::text::Sink;
use crate::model::batch::Batch;
use crate::model::error::Result;
use crate::model::shape::Shape;
use crate::model::words::name::Role;
use crate::text::sheet::section::Part;

/// Draws the `count` grids that `make` makes.
pub(in crate::jobs) fn draw_new(
    count: u64,
    output: Location,
    options: &Options,
    make: impl FnOnce(&mut Keep) -> Result<()>,
) -> Result<()> {
    let shape = options.shape_or_classic();
    validate(&[], options)?;
    take_room(&mut { MOST_CELLS }, count, shape.cells())?;
    #[cfg(feature = "pdf")]
    if options.settings.format == Some(crate::text::write::Format::Pdf) {
        let progress = crate::jobs::run::progress::Progress::new(options, count);
        super::fonts::try_title(options, &|| progress.report(0))?;
    }
    let mut output = Output::open(output.resolve(Role::Output)?)?;
    let mut made = Batch::under(&shape.rules);
    made.is_in_memory = true;
    make(&mut |grid| made.add(grid, made.len() as u64 + 1))?;
    let sink = &mut |text: &[u8]| output.write(text);
    draw(&[Gathered::untitled(made)], Part::Puzzles, options, sink)?[0].require_answers()?;
    output.commit()
}

/// A puzzle with no solution is captioned so, and is no failure.
pub(in crate::jobs) fn draw_grids<S: Storage>(
    grids: &[S],
    shape: &Shape,
    sink: &mut Sink,
    options: &Options,
) -> Result<()> {
    validate(&[], options)?;
    take_room(&mut { MOST_CELLS }, S::count(grids, shape)? as u64, shape.cells())?;
    let mut puzzles = Batch::default();
    S::load(grids, shape, 0, &mut puzzles)?;
    draw(&[Gathered::untitled(puzzles)], Part::Puzzles, options, sink).map(drop)
}
