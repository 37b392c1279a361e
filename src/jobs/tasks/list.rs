//! Shows every solution of each puzzle.

use super::count::require_limit;
use crate::io::location::Location;
use crate::jobs::options::Options;
use crate::jobs::run::files::answer_file;
use crate::jobs::run::printer::Printer;
use crate::jobs::run::progress::Progress;
use crate::jobs::run::storage::load_one;
use crate::jobs::run::task::{Chunk, Task};
use crate::model::error::{Error, Result};
use crate::model::grid::Grid;
use crate::model::poll::NEVER;
use crate::model::report::Report;
use crate::model::shape::Shape;
use crate::model::words::unprintable::Unprintable;
use crate::solver::any::Solver;
use crate::solver::batch::Found;
use crate::text::write::Layout;

const LIST: Task = Task {
    writes_grids: true,
    has_paragraphs: true,
    layout: |asked| Layout { may_drop_rules: true, ..asked },
    ..Task::SLOW
};

/// There may be more solutions than memory would hold, so they are printed as they are found.
fn print(chunk: &mut Chunk, limit: u64, out: &mut Printer) -> Result<()> {
    for index in 0..chunk.puzzles.len() {
        out.lines(&format!("\n# line {}", chunk.puzzles.lines[index]))?;
        let puzzle = chunk.puzzles.puzzle(index);
        let (mut solution, mut listed, mut printed) = (puzzle.clone(), 0, Ok(()));
        let searched = chunk.solver.list(&puzzle, chunk.poll, &mut |cells| {
            solution.fill(cells);
            printed = out.grid(&solution, listed == 0);
            listed += 1;
            printed.is_ok() && listed < limit
        });
        let found = Found::of(printed.and(searched).map(|()| listed))?;
        if found == Found::GivenUp {
            out.line("# effort spent")?;
        }
        chunk.note(index, found);
    }
    Ok(())
}

/// Writes each puzzle's solutions, up to `limit` of them, under a comment such as `# line 3`.
pub fn list_solutions_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    limit: u64,
    options: &Options,
) -> Result<Report> {
    options.reported(&LIST.on_files(), |report| {
        if options.is_drawn() {
            return Err(Error::argument(Unprintable::Solutions));
        }
        require_limit(limit)?;
        let files = [input.into(), output.into()];
        answer_file(
            &LIST,
            &|chunk, out| print(chunk, limit, out),
            files,
            options.settings.layout(),
            options,
            report,
        )
    })
}

pub(crate) fn list_each(
    puzzle: &[u8],
    options: &Options,
    visit: &mut dyn FnMut(&[u8]) -> bool,
) -> Result<Report> {
    options.reported(&[], |_| {
        let (shape, progress) = (options.shape_or_classic(), Progress::new(options, 0));
        let (mut bytes, puzzle) = (puzzle.to_vec(), load_one(puzzle, shape)?);
        let mut solution = puzzle.clone();
        options.settings.solver().list(&puzzle, &|| progress.report(0), &mut |cells| {
            solution.fill(cells);
            shape.store(&solution, &mut bytes);
            visit(&bytes)
        })
    })
}

impl Shape {
    /// Shows `visit` each solution of one puzzle, until it returns `false`.
    pub fn list_solutions(
        &self,
        puzzle: &[u8],
        options: &Options,
        mut visit: impl FnMut(&[u8]) -> bool,
    ) -> Result<()> {
        list_each(puzzle, &options.shape(self), &mut visit).map(drop)
    }
}

impl Grid {
    /// Shows `visit` each solution, until it returns `false`.
    pub fn list_solutions(&self, mut visit: impl FnMut(&Grid) -> bool) -> Result<()> {
        Solver::default().list_classic(self, None, NEVER, &mut visit)
    }
}
