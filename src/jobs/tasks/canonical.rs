//! Replaces each grid by the least of its equivalents.

use crate::io::location::Location;
use crate::jobs::options::Options;
use crate::jobs::run::files::to_file;
use crate::jobs::run::memory::replace_each;
use crate::jobs::run::storage::Storage;
use crate::jobs::run::tally::Solving;
use crate::jobs::run::task::{Chunk, Task};
use crate::jobs::run::text::Print;
use crate::model::equivalence::canonical::Distinct;
use crate::model::error::Result;
use crate::model::grid::Grid;
use crate::model::poll::NEVER;
use crate::model::report::Report;
use crate::model::symbols::Spelling;
use crate::model::words::message::Classic;
use crate::text::write::{Format, Layout};

pub(crate) const CANONICAL: Task = Task {
    only: Some(Classic::Equivalence),
    solving: Solving::None,
    // Always the same, so that forms can be compared as text.
    layout: |asked| Layout {
        format: Format::Line,
        blank: b'0',
        spelling: Spelling::DECIMAL,
        ..asked
    },
    ..Task::QUICK
};

fn reduce(chunk: &mut Chunk) -> Result<Vec<()>> {
    Distinct::Symmetry.reduce(&mut chunk.puzzles.grids, chunk.poll).map(|()| Vec::new())
}

/// Writes the [`canonical`](Grid::canonical) form of each grid or puzzle, 81 digits a line.
pub fn canonical_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    options: &Options,
) -> Result<Report> {
    let print: &Print = &|chunk, out| reduce(chunk).and_then(|_| out.grids(chunk.puzzles));
    to_file(&CANONICAL, print, [input.into(), output.into()], options)
}

/// Replaces each grid by its [`canonical`](Grid::canonical) form. After a failure, each is either
/// that or as it was.
pub fn canonical_grids(grids: &mut [Grid], options: &Options) -> Result<Report> {
    canonical_each(grids, options)
}

pub(crate) fn canonical_each<S: Storage>(grids: &mut [S], options: &Options) -> Result<Report> {
    replace_each(&CANONICAL, &reduce, grids, &mut Vec::new(), options)
}

impl Grid {
    /// The least of its equivalents under [`Distinct::Symmetry`], cell by cell with 0 for a blank.
    /// Any grid has one, even with clashes; it fails only for lack of memory.
    pub fn canonical(&self) -> Result<Grid> {
        let mut grids = [*self];
        Distinct::Symmetry.reduce(&mut grids, NEVER).map(|()| grids[0])
    }
}
