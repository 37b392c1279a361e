//! Whole jobs, from file to file or over a slice: their threads, order, progress and reports.

mod blocks;
mod check;
mod create;
mod generate;
mod memory;
mod pipeline;
mod puzzles;
mod seen;
mod threads;

pub use check::check_file;
pub use create::{create_file, create_grids};
pub use generate::{generate_file, generate_grids};
pub use memory::{count_grids, format, parse, solve_grids};
pub(crate) use memory::{count_limit, no_solution, solve_each};
pub use puzzles::{count_file, explain_file, rate_file, solve_file};

use crate::io::Output;
use crate::{Error, ErrorKind, Location, Options, Report, Result};

/// Checks the options, runs `job`, and gives its report to the caller either way.
fn reported(options: &Options, job: impl FnOnce(&mut Report) -> Result<()>) -> Result<Report> {
    options.settings.validate()?;
    let mut report = Report::default();
    match job(&mut report) {
        Ok(()) => Ok(report),
        Err(error) => Err(error.with_report(report)),
    }
}

/// The caller's progress callback, for one job.
struct Progress<'a> {
    callback: Option<&'a dyn Fn(u64, u64) -> bool>,
    total: u64,
}

impl<'a> Progress<'a> {
    fn new(options: &Options<'a>, total: u64) -> Self {
        let callback = options.progress;
        Self { callback, total }
    }

    fn report(&self, done: u64) -> Result<()> {
        // A file may grow while it is read.
        let total = if self.total == 0 { 0 } else { self.total.max(done) };
        match self.callback {
            Some(callback) if !callback(done, total) => {
                Err(Error::new(ErrorKind::Cancelled, "cancelled by the progress callback"))
            }
            _ => Ok(()),
        }
    }
}

/// An output of records that each start with a gap, which the first must lose.
struct Records {
    output: Output,
    gap_to_cut: usize,
}

impl Records {
    fn open(location: Location, gap: usize) -> Result<Self> {
        Ok(Self { output: Output::open(location)?, gap_to_cut: gap })
    }

    fn write(&mut self, text: &[u8]) -> Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        self.output.write(&text[std::mem::take(&mut self.gap_to_cut)..])
    }
}
