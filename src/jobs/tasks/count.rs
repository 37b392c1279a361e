//! Counts each puzzle's solutions.

use super::flaw;
use crate::io::location::Location;
use crate::jobs::options::Options;
use crate::jobs::run::files::answer_file;
use crate::jobs::run::memory::answer_each;
use crate::jobs::run::storage::Storage;
use crate::jobs::run::task::Task;
use crate::jobs::run::text::Print;
use crate::model::error::{Error, Result};
use crate::model::grid::Grid;
use crate::model::report::Report;
use crate::model::shape::Shape;
use crate::model::words::message::Refusal;
use crate::solver::batch::Found;

pub(super) fn require_limit(limit: u64) -> Result<()> {
    if limit == 0 { Err(Error::argument(Refusal::ZeroLimit)) } else { Ok(()) }
}

/// Writes each puzzle's number of solutions, up to `limit`, a number a line.
/// One that is given up on has `effort spent`.
pub fn count_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    limit: u64,
    options: &Options,
) -> Result<Report> {
    let print: &Print = &|chunk, out| {
        chunk.count(limit)?.into_iter().try_for_each(|found| match found {
            Found::Solutions(count) => out.line(count),
            Found::GivenUp => out.line(flaw::line(found)),
        })
    };
    options.reported(&Task::QUICK.on_files(), |report| {
        require_limit(limit)?;
        let files = [input.into(), output.into()];
        answer_file(&Task::QUICK, print, files, options.settings.layout(), options, report)
    })
}

/// Puts in `counts` each puzzle's number of solutions, up to `limit`. After any failure they are as
/// they were.
pub fn count_grids(
    puzzles: &[Grid],
    limit: u64,
    counts: &mut [u64],
    options: &Options,
) -> Result<Report> {
    count_each(puzzles, limit, counts, options)
}

pub(crate) fn count_each<S: Storage>(
    puzzles: &[S],
    limit: u64,
    counts: &mut [u64],
    options: &Options,
) -> Result<Report> {
    options.reported(&[], |report| {
        require_limit(limit)?;
        if S::count(puzzles, S::shape(options)?)? != counts.len() {
            return Err(Error::argument(Refusal::UnequalCounts));
        }
        let (found, tally) =
            answer_each(&Task::QUICK, &|chunk| chunk.count(limit), puzzles, options, report)?;
        tally.require_answers()?;
        for (count, found) in counts.iter_mut().zip(found) {
            *count = if let Some(Found::Solutions(count)) = found { count } else { 0 };
        }
        Ok(())
    })
}

impl Shape {
    /// [`count_grids`] for this shape.
    pub fn count(
        &self,
        puzzles: &[u8],
        limit: u64,
        counts: &mut [u64],
        options: &Options,
    ) -> Result<Report> {
        count_each(puzzles, limit, counts, &options.shape(self))
    }
}

impl Grid {
    /// The number of solutions, up to `limit`.
    pub fn count_solutions(&self, limit: u64) -> Result<u64> {
        require_limit(limit)?;
        let mut count = 0;
        self.list_solutions(|_| {
            count += 1;
            count < limit
        })?;
        Ok(count)
    }
}
