//! The puzzle that a caller holds. Each job takes it as one grid of a shape that has its rules.

use super::check::solution::fault_of;
use super::make::generate::generate_into;
use super::options::Options;
use super::run::storage::load_one;
use super::run::text::Sink;
use super::tasks::convert::{read_one, whole_text, write};
use super::tasks::count::count_each;
use super::tasks::explain::explain_each;
use super::tasks::grade::grade_one;
use super::tasks::list::list_each;
use super::tasks::next_step::next_steps;
use super::tasks::solve::solve_each;
use crate::logic::grade::Grade;
use crate::logic::step::Step;
use crate::model::constraints::constraint::Constraint;
use crate::model::error::{Error, ErrorKind, Result};
use crate::model::feature::Feature;
use crate::model::puzzle::Puzzle as Inner;
use crate::model::report::Report;
use crate::model::shape::Shape;
use crate::model::words::message::{Misshapen, Square};
use crate::model::words::misstatement::Misstatement;
use crate::text::stated::statement::{Statement, kind_named, usual_boxes};
use crate::text::write::Format;

/// A shape up to 16x16, its givens, and its cages, lines, dots and other constraints.
///
/// Cells are counted row by row from 0. A shape in the [`Options`] of a call on it changes nothing.
/// It needs the `constraints` feature.
///
/// ```
/// let (text, options) = (".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4", sudoku::Options::new());
/// let (mut puzzle, report) = sudoku::Puzzle::parse(text, &options)?;
/// assert!(report.notes.is_empty());
/// puzzle.add("Cage", &[4, 8], &[5])?;
/// assert_eq!(puzzle.count(100, &options)?.0, 3);
/// # Ok::<(), sudoku::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(Statement);

impl Puzzle {
    /// `grid` has the [bytes](Shape::bytes) of the shape: the givens, and then a jigsaw's regions.
    /// For any but a jigsaw it may be empty. Diagonals, windows, further houses and pencilmarks
    /// become constraints.
    pub fn new(shape: &Shape, grid: &[u8]) -> Result<Self> {
        Feature::Constraints.require()?;
        shape.require_bare()?;
        let given = match grid {
            [] if shape.has_marks() => Inner::new(vec![0; shape.cells()]),
            [] => load_one(&vec![0; shape.bytes()], shape)?,
            _ => load_one(grid, shape)?,
        };
        Self::of(&given)
    }

    /// The one puzzle in `text`, which is read as a file to solve would be. The report's notes name
    /// any drawing that may stand for a rule.
    pub fn parse(text: impl AsRef<[u8]>, options: &Options) -> Result<(Self, Report)> {
        Feature::Constraints.require()?;
        let (read, report) = read_one(text.as_ref(), options)?;
        Ok((Self::of(&read).map_err(|error| error.in_voice(options.settings.voice()))?, report))
    }

    /// The puzzles that [`generate_file`](crate::generate_file) would write: with a shape of
    /// [`Variant::Killer`](crate::Variant::Killer), killers.
    pub fn generate(count: usize, options: &Options) -> Result<(Vec<Self>, Report)> {
        // A shape that is too large is refused before any work.
        Statement::new(options.shape_or_classic().side())
            .map_err(|error| as_argument(error).in_voice(options.settings.voice()))?;
        let mut made = Vec::new();
        let report = generate_into(count as u64, options, &mut |puzzle| {
            made.try_reserve(1)?;
            Self::of(puzzle).map(|puzzle| made.push(puzzle))
        })?;
        Ok((made, report))
    }

    /// It keeps one set of boxes or regions, and makes any other house a constraint, so that whoever
    /// draws it misses none.
    fn of(puzzle: &Inner) -> Result<Self> {
        let own = Statement::with_extra_regions(puzzle).map_err(as_argument)?;
        let regions = if own.has_boxes { usual_boxes(own.side) } else { own.regions };
        let regions = Inner::new(regions).in_first_order().cells;
        Ok(Self(Statement { regions, has_boxes: false, has_windows: false, ..own }))
    }

    /// Gives a cell a digit, or with 0 makes it blank.
    pub fn set_given(&mut self, cell: usize, digit: u8) -> Result<()> {
        let side = self.side();
        let outside = || Error::argument(Misstatement::Outside { cell: cell.to_string(), side });
        let given = self.0.cells.get_mut(cell).ok_or_else(outside)?;
        if usize::from(digit) > side {
            let cell = Square::new(cell, side);
            return Err(Error::argument(Misshapen::CellValue { cell, value: digit, side }));
        }
        *given = digit;
        Ok(())
    }

    /// Adds a constraint, up to 4,096 of them. `rule` is a name such as `Cage` or `AntiKnight`;
    /// docs/puzzle-api.md lists them, with what each takes. After an error the puzzle is as it was.
    pub fn add(&mut self, rule: &str, cells: &[usize], numbers: &[i32]) -> Result<()> {
        let kind = kind_named(rule).map_err(as_argument)?;
        self.0.require_regions_for(kind).map_err(as_argument)?;
        self.0.state(kind, numbers, cells).map_err(as_argument)
    }

    /// The cells in a row.
    pub fn side(&self) -> usize {
        self.0.side
    }

    /// The givens, 0 for a blank.
    pub fn cells(&self) -> &[u8] {
        &self.0.cells
    }

    /// Each cell's box or jigsaw region, numbered from 1 as they first appear. It is empty for a shape
    /// with neither.
    pub fn regions(&self) -> &[u8] {
        &self.0.regions
    }

    /// Its rules beyond rows, columns and regions.
    pub fn constraints(&self) -> &[Constraint] {
        &self.0.constraints
    }

    /// A solution; of several, always the same one. With none, the error is
    /// [`Unsolvable`](ErrorKind::Unsolvable).
    pub fn solve(&self, options: &Options) -> Result<(Vec<u8>, Report)> {
        let mut cells = self.cells().to_vec();
        let report = self.run(options, |options| solve_each(&mut cells, &mut vec![], options))?;
        Ok((cells, report))
    }

    /// The number of solutions, up to `limit`.
    pub fn count(&self, limit: u64, options: &Options) -> Result<(u64, Report)> {
        let mut count = [0];
        let report =
            self.run(options, |options| count_each(self.cells(), limit, &mut count, options))?;
        Ok((count[0], report))
    }

    /// Shows `visit` each solution, until it returns `false`.
    pub fn list_solutions(
        &self,
        options: &Options,
        mut visit: impl FnMut(&[u8]) -> bool,
    ) -> Result<Report> {
        self.run(options, |options| list_each(self.cells(), options, &mut visit))
    }

    /// Unless `grid` solves it, the error is [`Invalid`](ErrorKind::Invalid), and names the house,
    /// given, cage or line that is broken.
    pub fn check(&self, grid: &[u8], options: &Options) -> Result<Report> {
        self.run(options, |options| {
            options.reported(&[], |report| {
                let shape = options.shape_or_classic();
                let fault = fault_of(&shape.load(self.cells()), &load_one(grid, shape)?.cells);
                (report.read, report.faults) = (1, fault.is_some().into());
                report.correct = 1 - report.faults;
                let Some(fault) = fault else { return Ok(()) };
                report.first_faults.push(options.settings.voice().say(fault.clone()));
                Err(Error::new(ErrorKind::Invalid, fault))
            })
        })
    }

    /// Its text in the format of `options`, which here is [`Format::Iss`] by default. A format that
    /// would lose its rules is refused.
    pub fn format(&self, options: &Options) -> Result<String> {
        whole_text(|sink| self.write(sink, options))
    }

    pub(crate) fn write(&self, sink: &mut Sink, options: &Options) -> Result<Report> {
        let options = options.format(options.settings.format.unwrap_or(Format::Iss));
        self.run(&options, |options| write(self.cells(), sink, options))
    }

    /// [`Shape::next_steps`] for this puzzle.
    pub fn next_steps(
        &self,
        position: &[u8],
        marks: Option<&[u16]>,
        options: &Options,
    ) -> Result<(Vec<Step>, Report)> {
        self.run(options, |options| next_steps(self.cells(), Some(position), marks, options))
    }

    /// For each blank of `position`, the digits that no cell which it sees has. A cell also sees those
    /// of its cage, and any others that must differ from it.
    pub fn candidates(&self, position: &[u8]) -> Result<Vec<u16>> {
        self.run(&Options::new(), |options| options.shape_or_classic().candidates(position))
    }

    /// How hard it is. It must have one solution.
    pub fn grade(&self, options: &Options) -> Result<(Grade, Report)> {
        self.run(options, |options| grade_one(self.cells(), options))
    }

    /// What [`explain_file`](crate::explain_file) would write of it.
    pub fn explain(&self, options: &Options) -> Result<String> {
        whole_text(|sink| self.write_explanation(sink, options))
    }

    pub(crate) fn write_explanation(&self, sink: &mut Sink, options: &Options) -> Result<Report> {
        self.run(options, |options| explain_each(self.cells(), sink, options))
    }

    fn run<T>(&self, options: &Options, job: impl FnOnce(&Options) -> Result<T>) -> Result<T> {
        let shape = Shape::with_all_of(&self.0.clone().into_puzzle()?.rules);
        job(&options.shape(&shape)).map_err(Error::about_one)
    }
}

/// Text is malformed, but the same mistake in a call is a bad argument.
fn as_argument(error: Error) -> Error {
    match error.kind() {
        ErrorKind::Malformed => Error::argument(*error.into_message()),
        _ => error,
    }
}

impl Constraint {
    /// Its name, as [`Puzzle::add`] takes it.
    pub fn rule(&self) -> &'static str {
        self.kind.name
    }

    /// Counted row by row from 0.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// Such as a cage's sum.
    pub fn numbers(&self) -> &[i32] {
        &self.numbers
    }
}
