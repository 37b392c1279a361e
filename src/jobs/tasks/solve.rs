//! Replaces each puzzle by a solution.

use super::flaw;
use crate::io::location::Location;
use crate::jobs::admission::with_defaults;
use crate::jobs::options::Options;
use crate::jobs::run::files::{answer_file, to_file};
use crate::jobs::run::memory::replace_each;
use crate::jobs::run::printer::Printer;
use crate::jobs::run::storage::Storage;
use crate::jobs::run::tally::Solving;
use crate::jobs::run::task::{Chunk, Task};
use crate::jobs::sheets::book::{Section, draw_files};
use crate::model::error::{ErrorKind, Result};
use crate::model::grid::Grid;
use crate::model::poll::NEVER;
use crate::model::report::Report;
use crate::model::shape::Shape;
use crate::solver::any::Solver;
use crate::solver::batch::Found;
use crate::text::write::Layout;
use std::path::Path;

pub(crate) const SOLVE: Task = Task {
    solving: Solving::Needed,
    writes_grids: true,
    layout: |asked| Layout { may_drop_rules: true, ..asked },
    ..Task::QUICK
};

fn print(chunk: &mut Chunk, out: &mut Printer) -> Result<()> {
    chunk.solve()?;
    out.grids(chunk.puzzles)
}

/// Writes a solution for each puzzle of `input`: [`solve_file`] with the defaults.
pub fn solve(input: impl AsRef<Path>, output: impl AsRef<Path>) -> Result<()> {
    // Not through `solve_file`, so that a program which calls only this links no code for options.
    let files = [(&input).into(), (&output).into()];
    with_defaults(|options, report| {
        answer_file(&SOLVE, &print, files, Layout::default(), options, report)
    })
}

/// Writes a solution for each puzzle of `input`, in order. The two may be the same file.
///
/// A puzzle with no solution is written back as it was. The others are still solved and the
/// output is still written, and the result is [`Unsolvable`](crate::ErrorKind::Unsolvable).
/// So is one that is given up on, and the result is then [`Effort`](crate::ErrorKind::Effort).
pub fn solve_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    options: &Options,
) -> Result<Report> {
    match options.is_drawn() {
        true => draw_files(&[Section::new("", input)], true, output.into(), options),
        false => to_file(&SOLVE, &print, [input.into(), output.into()], options),
    }
}

/// Replaces each puzzle by a solution, and leaves one that has none as it is. Returns which were
/// solved. If it gives up on a puzzle, it solves the others and then fails. After any failure, each
/// grid is either solved or as it was.
pub fn solve_grids(grids: &mut [Grid], options: &Options) -> Result<Vec<bool>> {
    which_are_solved(grids, options)
}

/// `found` gets what came of each search, however the job ends.
pub(crate) fn solve_each<S: Storage>(
    grids: &mut [S],
    found: &mut Vec<Option<Found>>,
    options: &Options,
) -> Result<Report> {
    replace_each(&SOLVE, &|chunk| chunk.solve(), grids, found, options)
}

fn which_are_solved<S: Storage>(grids: &mut [S], options: &Options) -> Result<Vec<bool>> {
    let mut found = Vec::new();
    match solve_each(grids, &mut found, options) {
        Err(error) if error.kind() != ErrorKind::Unsolvable => Err(error),
        _ => Ok(found.into_iter().map(|found| found == Some(Found::ONE)).collect()),
    }
}

impl Shape {
    /// [`solve_grids`] for this shape.
    pub fn solve(&self, grids: &mut [u8], options: &Options) -> Result<Vec<bool>> {
        which_are_solved(grids, &options.shape(self))
    }
}

impl Grid {
    /// A solution: of several, the one that a batch or a file would give.
    pub fn solve(&self) -> Result<Grid> {
        let mut first = None;
        Solver::default().list_classic(self, None, NEVER, &mut |solution| {
            first = Some(*solution);
            false
        })?;
        first.ok_or_else(|| flaw::error(&self.into(), Found::NONE))
    }
}
