//! The job that checks somebody's finished grids.

use super::blocks::{LARGEST_BLOCK, in_input};
use super::options::{Options, reported};
use super::progress::Progress;
use super::seen::Seen;
use crate::io::input::Input;
use crate::io::location::{Location, Resolved};
use crate::model::error::{Error, ErrorKind, Result, counted, try_resize};
use crate::model::grid::{Grid, cell_name};
use crate::model::report::Report;
use crate::text::choice::Batch;
use crate::text::reader::{Reader, Rules};
use crate::text::strict::StrictCheck;

/// How many faults a report spells out.
const LISTED: usize = 10;

/// Checks that every grid of `input`, puzzle or solution, is finished and valid, and that none is
/// repeated.
///
/// With `against`, each grid must instead solve the puzzle in the same place there, and the counts
/// must agree. Any fault gives [`ErrorKind::Invalid`], and the report lists the first ten.
pub fn check_file<'a>(
    input: impl Into<Location<'a>>,
    against: Option<Location>,
    options: &Options,
) -> Result<Report> {
    let (input, settings) = (input.into(), &options.settings);
    reported(options, |report| {
        if input == Location::Standard && against == Some(Location::Standard) {
            return Err(Error::argument("the grids and the puzzles cannot both be standard input"));
        }
        let input = input.resolve("input")?;
        let against = against.map(|puzzles| puzzles.resolve("input")).transpose()?;
        let mut grids =
            Grids::open(input, Reader::of_every_grid(settings.reading), settings.strict)?;
        // The form that was named is that of the grids.
        let rules = Rules { form: None, ..settings.reading };
        let mut puzzles = against
            .map(|puzzles| Grids::open(puzzles, Reader::of_puzzles(rules), false))
            .transpose()?;
        let progress = Progress::new(options, grids.input.size().unwrap_or(0));
        let mut faults = Faults { report, first: None };
        let (mut seen, mut last_line) = (Seen::new(), 1);
        while let Some((grid, line)) = grids.next(&|offset| progress.report(offset))? {
            faults.report.read += 1;
            last_line = line;
            if let Some(digit) = settings.first_digit.filter(|&digit| digit != grid.0[0]) {
                faults.add(line, || format!("the first digit is {}, not {digit}", grid.0[0]));
            }
            let is_solved = grid.is_solved();
            if !is_solved {
                let unfinished =
                    || format!("the grid has {}", counted(grid.blanks() as u64, "blank"));
                faults.add(line, || grid.describe_clash().unwrap_or_else(unfinished));
            }
            if let Some(puzzles) = &mut puzzles {
                if let Some((puzzle, puzzle_line)) =
                    puzzles.next(&|_| progress.report(grids.offset))?
                {
                    faults.compare(&grid, line, &puzzle, puzzle_line);
                }
            } else if is_solved && let Some(earlier) = seen.insert(&grid, line)? {
                faults.add(line, || format!("the grid repeats the one at line {earlier}"));
            }
        }
        faults.report.describe_input(std::mem::take(&mut grids.report));
        if let Some(puzzles) = &mut puzzles {
            while puzzles.next(&|_| progress.report(grids.offset))?.is_some() {}
            let notes =
                puzzles.report.notes.iter().map(|note| format!("{}: {note}", puzzles.input.name()));
            faults.report.notes.extend(notes);
            if puzzles.count != grids.count {
                let (have, need) = (counted(grids.count, "grid"), counted(puzzles.count, "puzzle"));
                faults.add(last_line, || format!("{have} for {need}"));
            }
        }
        if let Some((line, cause)) = grids.strict.take().and_then(StrictCheck::finish) {
            faults.add(line, || cause);
        }
        faults.verdict(grids.input.name())
    })
}

struct Faults<'a> {
    report: &'a mut Report,
    /// The line of the first.
    first: Option<u64>,
}

impl Faults<'_> {
    fn add(&mut self, line: u64, cause: impl FnOnce() -> String) {
        self.report.faults += 1;
        self.first.get_or_insert(line);
        if self.report.first_faults.len() < LISTED {
            self.report.first_faults.push(format!("line {line}: {}", cause()));
        }
    }

    fn compare(&mut self, grid: &Grid, line: u64, puzzle: &Grid, puzzle_line: u64) {
        if let Some(cell) = grid.first_changed_clue(puzzle) {
            let (name, digit, clue) = (cell_name(cell), grid.0[cell], puzzle.0[cell]);
            self.add(line, || {
                format!("{name} is {digit}, but the puzzle at line {puzzle_line} has {clue}")
            });
        }
    }

    fn verdict(&self, name: &str) -> Result<()> {
        let Some(line) = self.first else {
            return Ok(());
        };
        let (faults, grids) =
            (counted(self.report.faults, "fault"), counted(self.report.read, "grid"));
        let message =
            format!("{faults} in {grids}; the first is at {}", self.report.first_faults[0]);
        Err(Error::new(ErrorKind::Invalid, message).on_line(line).in_file(name))
    }
}

/// A file's grids, one at a time.
struct Grids {
    input: Input,
    /// `None` once the file has ended.
    reader: Option<Reader>,
    strict: Option<StrictCheck>,
    block: Vec<u8>,
    offset: u64,
    batch: Batch,
    taken: usize,
    count: u64,
    report: Report,
}

impl Grids {
    fn open(location: Resolved, reader: Reader, strict: bool) -> Result<Self> {
        Ok(Self {
            input: Input::open(location)?,
            reader: Some(reader),
            strict: strict.then(StrictCheck::default),
            block: Vec::new(),
            offset: 0,
            batch: Batch::default(),
            taken: 0,
            count: 0,
            report: Report::default(),
        })
    }

    /// The next grid and its line. `progress` hears how much of the file has been read.
    fn next(&mut self, progress: &dyn Fn(u64) -> Result<()>) -> Result<Option<(Grid, u64)>> {
        while self.taken == self.batch.grids.len() {
            let Some(reader) = &mut self.reader else {
                return Ok(None);
            };
            try_resize(&mut self.block, LARGEST_BLOCK, 0)?;
            let length = self.input.read(self.offset, &mut self.block)?;
            self.offset += length as u64;
            self.batch.clear();
            self.taken = 0;
            if let Some(strict) = &mut self.strict {
                strict.feed(&self.block[..length]);
            }
            let poll = || progress(self.offset);
            let mut read = reader.feed(&self.block[..length], &mut self.batch, &poll);
            if length < LARGEST_BLOCK {
                read = read
                    .and_then(|()| reader.finish(&mut self.batch, &poll))
                    .map(|report| self.report = report);
                self.reader = None;
            }
            read.map_err(|error| in_input(error, &self.input))?;
            poll()?;
        }
        let next = (self.batch.grids[self.taken], self.batch.lines[self.taken]);
        self.taken += 1;
        self.count += 1;
        Ok(Some(next))
    }
}
