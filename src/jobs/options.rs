//! The settings that the longer calls take.

use crate::generate::recipe::Request;
use crate::generate::symmetry::Symmetry;
use crate::logic::path::NO_CEILING;
use crate::model::equivalence::canonical::Distinct;
use crate::model::error::{Error, Result};
use crate::model::form::Form;
use crate::model::report::Report;
use crate::model::technique::Technique;
use crate::model::words::language::Language;
use crate::model::words::message::Refusal;
use crate::text::reader::Rules;
use crate::text::write::{Format, Layout, LineEnd};
use std::ops::RangeInclusive;

/// The most threads that can be asked for.
const MOST_THREADS: usize = 1024;

/// The options that are plain values, and so can be shared with worker threads.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Settings {
    pub first_digit: Option<u8>,
    pub format: Format,
    pub line_end: LineEnd,
    pub blank: Option<char>,
    pub threads: usize,
    pub random: bool,
    pub seed: Option<u64>,
    pub skip: u64,
    pub distinct: Option<Distinct>,
    pub strict: bool,
    pub expected: Option<u64>,
    pub checks_puzzles: bool,
    pub ceiling: Option<u8>,
    pub json: bool,
    pub reading: Rules,
    pub puzzles: Request,
}

impl Settings {
    /// Checks each value by itself.
    pub(crate) fn validate(&self) -> Result<()> {
        let outside =
            |value: Option<u8>, range: RangeInclusive<u8>| value.filter(|v| !range.contains(v));
        let cause = if let Some(digit) = outside(self.first_digit, 1..=9) {
            Refusal::FirstDigit(digit)
        } else if let Some(level) = outside(self.puzzles.level, 1..=3) {
            Refusal::Level(level)
        } else if let Some(blanks) =
            outside(self.puzzles.min_blanks.max(self.puzzles.max_blanks), 0..=81)
        {
            Refusal::Blanks(blanks)
        } else if self.puzzles.box_blanks > 9 {
            Refusal::BoxBlanks(self.puzzles.box_blanks)
        } else if let Some(blank) = self.blank.filter(|&blank| !"0.$_*xX?".contains(blank)) {
            Refusal::BlankCharacter(blank)
        } else if self.threads > MOST_THREADS {
            Refusal::Threads { most: MOST_THREADS, asked: self.threads }
        } else {
            return Ok(());
        };
        Err(Error::argument(cause))
    }

    /// The reader words its own notes, so its rules hold the language for all.
    pub(crate) fn language(&self) -> Language {
        self.reading.language
    }

    pub(crate) fn ceiling(&self) -> u8 {
        self.ceiling.unwrap_or(NO_CEILING)
    }

    pub(crate) fn layout(&self) -> Layout {
        Layout {
            format: self.format,
            line_end: self.line_end,
            blank: self.blank.unwrap_or('0') as u8,
        }
    }
}

/// Settings for the longer calls. Each call uses those that apply to it, and fails with
/// [`ErrorKind::Argument`](crate::ErrorKind::Argument) if any is out of range.
///
/// ```
/// let options = sudoku::Options::new().first_digit(7).format(sudoku::Format::Line);
/// let mut grids = [sudoku::Grid::EMPTY; 2];
/// sudoku::create_grids(&mut grids, &options)?;
/// assert!(sudoku::format(&grids, &options)?.starts_with("712345689"));
/// # Ok::<(), sudoku::Error>(())
/// ```
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct Options<'a> {
    pub(crate) settings: Settings,
    pub(crate) progress: Option<&'a dyn Fn(u64, u64) -> bool>,
}

impl<'a> Options<'a> {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// The top-left digit of created grids (4 by default), and the one that a check insists on.
    pub fn first_digit(mut self, digit: u8) -> Self {
        self.settings.first_digit = Some(digit);
        self
    }

    /// How grids are written.
    pub fn format(mut self, format: Format) -> Self {
        self.settings.format = format;
        self
    }

    /// What ends a line of output.
    pub fn line_end(mut self, line_end: LineEnd) -> Self {
        self.settings.line_end = line_end;
        self
    }

    /// How a blank is written: one of `0 . $ _ * x X ?`.
    pub fn blank(mut self, blank: char) -> Self {
        self.settings.blank = Some(blank);
        self
    }

    /// Reads the input as this form, instead of recognising it. A puzzle in another is an error.
    pub fn form(mut self, form: Form) -> Self {
        self.settings.reading.form = Some(form);
        self
    }

    /// Passes over each finished grid that solves the puzzle just before it.
    pub fn skip_solutions(mut self, skip: bool) -> Self {
        self.settings.reading.skip_solutions = skip;
        self
    }

    /// The language of errors, notes, faults and explanations. Grids, counts, the lines of
    /// scores and ratings, and a table's keys and verdicts do not change.
    pub fn language(mut self, language: Language) -> Self {
        self.settings.reading.language = language;
        self
    }

    /// The most threads to use, the caller's included. 0, the default, follows the CPUs.
    pub fn threads(mut self, threads: usize) -> Self {
        self.settings.threads = threads;
        self
    }

    /// Creates random grids instead of the original sequence.
    pub fn random(mut self, random: bool) -> Self {
        self.settings.random = random;
        self
    }

    /// The seed for random grids and puzzles. Without one, it is drawn and put in the report.
    pub fn seed(mut self, seed: u64) -> Self {
        self.settings.seed = Some(seed);
        self
    }

    /// Starts creating at this grid, counted from 0.
    pub fn skip(mut self, grids: u64) -> Self {
        self.settings.skip = grids;
        self
    }

    /// Makes created grids, or the solutions of generated puzzles, differ by more than these
    /// changes, and a check insist on that. Created grids then come from the seed, which is 0
    /// unless it is given or [`random`](Self::random) is set.
    pub fn distinct(mut self, distinct: Distinct) -> Self {
        self.settings.distinct = Some(distinct);
        self
    }

    /// Makes a check insist on this many grids.
    pub fn expect(mut self, grids: u64) -> Self {
        self.settings.expected = Some(grids);
        self
    }

    /// Makes a check take a file of puzzles. Each must be solvable, unrepeated, and meet any
    /// [`level`](Self::level), [`blanks`](Self::blanks), [`box_blanks`](Self::box_blanks) and
    /// [`unique`](Self::unique).
    pub fn puzzles(mut self, puzzles: bool) -> Self {
        self.settings.checks_puzzles = puzzles;
        self
    }

    /// Makes a check insist on the exact course format.
    pub fn strict(mut self, strict: bool) -> Self {
        self.settings.strict = strict;
        self
    }

    /// Scoring gives up on a puzzle once it is known to be above this, in tenths.
    pub fn ceiling(mut self, tenths: u8) -> Self {
        self.settings.ceiling = Some(tenths);
        self
    }

    /// Makes explanations and hints JSON, an object a line.
    pub fn json(mut self, json: bool) -> Self {
        self.settings.json = json;
        self
    }

    /// The scores of generated puzzles, in tenths, such as a
    /// [`Difficulty`](crate::Difficulty::scores)'s. Implies [`unique`](Self::unique).
    pub fn scores(mut self, tenths: RangeInclusive<u8>) -> Self {
        self.settings.puzzles.min_score = Some(*tenths.start());
        self.settings.puzzles.max_score = Some(*tenths.end());
        self
    }

    /// The hardest step of generated puzzles. Implies [`unique`](Self::unique).
    pub fn needs(mut self, technique: Technique) -> Self {
        self.settings.puzzles.needs = Some(technique);
        self
    }

    /// The level of generated puzzles, 1 to 3. Implies [`unique`](Self::unique).
    pub fn level(mut self, level: u8) -> Self {
        self.settings.puzzles.level = Some(level);
        self
    }

    /// Bounds the blanks of generated puzzles, which may then have several solutions.
    pub fn blanks(mut self, blanks: RangeInclusive<u8>) -> Self {
        self.settings.puzzles.min_blanks = Some(*blanks.start());
        self.settings.puzzles.max_blanks = Some(*blanks.end());
        self
    }

    /// The fewest blanks in each box of a puzzle, up to 9.
    pub fn box_blanks(mut self, blanks: u8) -> Self {
        self.settings.puzzles.box_blanks = blanks;
        self
    }

    /// Generates puzzles with one solution even when [`blanks`](Self::blanks) is set.
    pub fn unique(mut self, unique: bool) -> Self {
        self.settings.puzzles.unique = unique;
        self
    }

    /// Generates puzzles from which no clue, or no symmetric group of clues, can go.
    pub fn minimal(mut self, minimal: bool) -> Self {
        self.settings.puzzles.minimal = minimal;
        self
    }

    /// The pattern of the clues.
    pub fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.settings.puzzles.symmetry = symmetry;
        self
    }

    /// Calls `progress(done, total)` now and then, on the calling thread; `false` cancels.
    /// The unit is bytes when a file is read and grids otherwise. An unknown total is 0.
    pub fn progress(mut self, progress: &'a dyn Fn(u64, u64) -> bool) -> Self {
        self.progress = Some(progress);
        self
    }

    /// Checks the options and runs `job`. Any error is in their language.
    pub(super) fn run<T>(&self, job: impl FnOnce() -> Result<T>) -> Result<T> {
        let outcome = self.settings.validate().and_then(|()| job());
        outcome.map_err(|error| error.in_language(self.settings.language()))
    }
}

impl std::fmt::Debug for Options<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Options").field(&self.settings).finish()
    }
}

/// Checks the options, runs `job`, and gives its report to the caller either way.
pub(super) fn reported(
    options: &Options,
    job: impl FnOnce(&mut Report) -> Result<()>,
) -> Result<Report> {
    options.run(|| {
        let mut report = Report::default();
        match job(&mut report) {
            Ok(()) => Ok(report),
            Err(error) => Err(error.with_report(report)),
        }
    })
}
