//! The settings that the longer calls take.

use super::settings::Settings;
use crate::generate::symmetry::Symmetry;
use crate::logic::guide::Style;
use crate::model::equivalence::canonical::Distinct;
use crate::model::error::Result;
use crate::model::form::Form;
use crate::model::shape::{self, Shape};
use crate::model::symbols::{Spelling, Symbols};
use crate::model::technique::Technique;
use crate::model::words::caller::Caller;
use crate::model::words::language::Language;
use crate::text::sheet::paper::Paper;
use crate::text::write::{Format, Layout, LineEnd};
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::atomic::AtomicU64;

/// Settings for the longer calls. A call fails with [`ErrorKind::Argument`](crate::ErrorKind::Argument)
/// if any is out of range. Those that do not apply to it get a note in its report, or are
/// [refused](Self::refuse_unused).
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
    pub(crate) shape: Option<&'a Shape>,
    pub(crate) title: &'a str,
    pub(crate) font: Option<Font<'a>>,
    pub(crate) paper_size: Option<&'a str>,
    pub(crate) binding: Option<&'a str>,
    pub(crate) techniques: &'a [Technique],
    pub(crate) students: &'a [&'a str],
    pub(crate) progress: Option<&'a dyn Fn(u64, u64) -> bool>,
    /// For a C handle, a bit for each `Setting` that has applied to one of its calls.
    pub(crate) served: Option<&'a AtomicU64>,
}

/// A font that the caller has chosen.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "pdf"), allow(dead_code))]
pub(crate) enum Font<'a> {
    File(&'a Path),
    #[cfg(target_family = "wasm")]
    Bytes(&'a [u8]),
}

impl<'a> Options<'a> {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// The shape of the puzzles. Without one it is classic 9x9, except that a job which answers a
    /// file takes one that is plainly 4x4, 6x6, 12x12, 16x16 or 25x25 as that.
    pub fn shape(mut self, shape: &'a Shape) -> Self {
        self.shape = Some(shape);
        self
    }

    /// The symbols to write, in place of the input's or of decimal numbers. An input that fits
    /// several is read as these too.
    pub fn symbols(mut self, symbols: Symbols) -> Self {
        self.settings.symbols = Some(symbols);
        self
    }

    /// The most dead ends that a search may meet on the way to each solution, or to showing that
    /// there is no other. Past that, the result is [`ErrorKind::Effort`](crate::ErrorKind::Effort).
    pub fn effort(mut self, dead_ends: u64) -> Self {
        self.settings.effort = Some(dead_ends);
        self
    }

    /// The top-left digit of created grids (4 by default in classic 9x9), and the one that a check insists on.
    pub fn first_digit(mut self, digit: u8) -> Self {
        self.settings.first_digit = Some(digit);
        self
    }

    /// How grids are written.
    pub fn format(mut self, format: Format) -> Self {
        self.settings.format = Some(format);
        self
    }

    /// The grids on a page of a PDF: 1, 2, 4, 6, 9 or 12. The default suits their size and number.
    pub fn per_page(mut self, grids: u8) -> Self {
        self.settings.per_page = Some(grids);
        self
    }

    /// The size of a PDF's pages.
    pub fn paper(mut self, paper: Paper) -> Self {
        self.settings.paper = paper;
        self
    }

    /// Any other size, in place of [`paper`](Self::paper): `a3`, `a4`, `a5`, `a6`, `b5`, `letter`,
    /// `legal`, or a width and a height such as `6x9in`. The units are `in`, `mm`, `cm` and `pt`.
    pub fn paper_size(mut self, size: &'a str) -> Self {
        self.paper_size = Some(size);
        self
    }

    /// Widens a PDF's margin at the spine, which is the left of odd pages and the right of even
    /// ones, by a length such as `0.25in` or `6mm`.
    pub fn binding(mut self, length: &'a str) -> Self {
        self.binding = Some(length);
        self
    }

    /// Makes a PDF hold the outlines of all its text, as printers require.
    pub fn embed_fonts(mut self, embed: bool) -> Self {
        self.settings.embed_fonts = embed;
        self
    }

    /// Draws the [`answers`](Self::answers) small, with up to 1, 2, 4, 6, 9 or 12 on a page. A page
    /// has fewer if their digits would be too small to read.
    pub fn answers_per_page(mut self, most: u8) -> Self {
        self.settings.answers_per_page = Some(most);
        self
    }

    /// Makes a drawing show the puzzles, and then their answers on pages of their own.
    pub fn answers(mut self, answers: bool) -> Self {
        self.settings.answers = answers;
        self
    }

    /// The line at the top of each page of a drawing, of up to 80 characters.
    pub fn title(mut self, title: &'a str) -> Self {
        self.title = title;
        self
    }

    /// The TrueType or OpenType file for a PDF's text that is not Western European, or with
    /// [`embed_fonts`](Self::embed_fonts) for all of it. By default the system's are tried.
    pub fn font(mut self, file: &'a Path) -> Self {
        self.font = Some(Font::File(file));
        self
    }

    /// What ends a line of output.
    pub fn line_end(mut self, line_end: LineEnd) -> Self {
        self.settings.line_end = Some(line_end);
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

    /// Passes over each finished grid that solves the puzzle just before or after it.
    pub fn skip_solutions(mut self, skip: bool) -> Self {
        self.settings.reading.skip_solutions = skip;
        self
    }

    /// The language of errors, notes, faults and explanations. Grids, counts, the lines of
    /// scores and ratings, and a table's keys and verdicts do not change.
    pub fn language(mut self, language: Language) -> Self {
        self.settings.reading.voice.language = language;
        self
    }

    /// Refuses options that do not apply, and names them as the flags of the `sudoku` command.
    #[doc(hidden)]
    pub fn for_the_command(mut self) -> Self {
        self.settings.reading.voice.caller = Caller::Command;
        self.refuse_unused(true)
    }

    /// Makes a call fail if it is given an option that does not apply to it.
    pub fn refuse_unused(mut self, refuse: bool) -> Self {
        self.settings.refuses_unused = refuse;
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
    /// Requests for different kinds of puzzle get unrelated ones from the same seed.
    pub fn seed(mut self, seed: u64) -> Self {
        self.settings.seed = Some(seed);
        self
    }

    /// Starts creating or generating at this grid or puzzle, counted from 0.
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

    /// Makes a check take a file of puzzles. Each must have a blank, be solvable and unrepeated,
    /// and meet any [`level`](Self::level), [`blanks`](Self::blanks),
    /// [`box_blanks`](Self::box_blanks) and [`unique`](Self::unique).
    pub fn puzzles(mut self, puzzles: bool) -> Self {
        self.settings.checks_puzzles = puzzles;
        self
    }

    /// Makes a check insist on the exact course format.
    pub fn strict(mut self, strict: bool) -> Self {
        self.settings.strict = strict;
        self
    }

    /// Makes a check go by the rules of the course's grader. The file must have nothing but grids
    /// in the course format, though spare spaces and empty lines are allowed. A
    /// [`level`](Self::level) then stands only for blanks: 30 to 40, 41 to 50 or 51 to 55, unless
    /// [`blanks`](Self::blanks) is set.
    pub fn course(mut self, course: bool) -> Self {
        self.settings.course = course;
        self
    }

    /// Makes a check take the [`first_digit`](Self::first_digit) from the student number in each
    /// file's path, which is its run of five digits or more. None, or several, is a fault.
    pub fn first_digit_from_id(mut self, from_id: bool) -> Self {
        self.settings.first_digit_from_id = from_id;
        self
    }

    /// For each file of a check, the text to look for the student number in, instead of its path.
    #[doc(hidden)]
    pub fn students(mut self, students: &'a [&'a str]) -> Self {
        self.students = students;
        self
    }

    /// Makes a check take a file of puzzles beside their answers. Each answer must solve its puzzle.
    pub fn against_itself(mut self, itself: bool) -> Self {
        self.settings.against_itself = itself;
        self
    }

    /// Makes [`check_files`](crate::check_files) count a grid of an earlier file as a repeat too.
    pub fn across_files(mut self, across: bool) -> Self {
        self.settings.across_files = across;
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

    /// Whose steps hints and explanations take. By default it is [`Style::Explainer`] for classic
    /// 9x9, and [`Style::Player`] for any other shape and for [`all_steps`](Self::all_steps).
    pub fn style(mut self, style: Style) -> Self {
        self.settings.style = Some(style);
        self
    }

    /// The only techniques that hints and explanations try, in order, in place of a style's.
    pub fn techniques(mut self, techniques: &'a [Technique]) -> Self {
        self.techniques = techniques;
        self
    }

    /// Makes a hint give every step of its position. Forcing chains come only if nothing else does.
    pub fn all_steps(mut self, all: bool) -> Self {
        self.settings.all_steps = all;
        self
    }

    /// Says that a player marks only some of a cell's candidates. Marks are then never a mistake.
    /// A hint goes by them only if every blank has some, and none lacks its answer.
    pub fn partial_marks(mut self, partial: bool) -> Self {
        self.settings.partial_marks = partial;
        self
    }

    /// The scores of generated puzzles, in tenths, such as a
    /// [`Difficulty`](crate::Difficulty::scores)'s. A shape other than classic 9x9 takes only those,
    /// as a grade. Implies [`unique`](Self::unique).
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
    pub fn blanks(self, blanks: RangeInclusive<u8>) -> Self {
        self.many_blanks((*blanks.start()).into()..=(*blanks.end()).into())
    }

    /// [`blanks`](Self::blanks), for shapes with more than 255 cells.
    pub fn many_blanks(mut self, blanks: RangeInclusive<u16>) -> Self {
        self.settings.puzzles.min_blanks = Some(*blanks.start());
        self.settings.puzzles.max_blanks = Some(*blanks.end());
        self
    }

    /// The fewest blanks in each box of a puzzle, or region of a jigsaw.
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

    pub(crate) fn shape_or_classic(&self) -> &'a Shape {
        self.shape.unwrap_or(&shape::CLASSIC)
    }

    pub(crate) fn is_drawn(&self) -> bool {
        self.settings.format.is_some_and(Format::is_drawn)
    }

    /// The layout for grids that were not read from a file.
    pub(super) fn layout(&self) -> Result<Layout> {
        self.settings.layout_for(self.shape_or_classic().side(), Spelling::DECIMAL)
    }
}

impl std::fmt::Debug for Options<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Options")
            .field(&self.settings)
            .field(&self.shape.map(Shape::to_string))
            .finish()
    }
}
