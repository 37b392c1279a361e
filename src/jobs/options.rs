//! The settings that the longer calls take.

use super::settings::Settings;
use crate::generate::symmetry::Symmetry;
use crate::logic::guide::Style;
use crate::model::equivalence::canonical::Distinct;
use crate::model::error::Result;
use crate::model::form::Form;
use crate::model::shape::{self, Shape};
use crate::model::short;
use crate::model::symbols::{Spelling, Symbols};
use crate::model::technique::Technique;
use crate::model::words::caller::{Caller, Setting};
use crate::model::words::language::Language;
use crate::text::sheet::paper::Paper;
use crate::text::size::Expected;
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

/// Makes each option's setter, and notes whether it is given. A row has the setter, the field that
/// it sets, and the [`Setting`] by which jobs take it. With `[]` it applies to all.
macro_rules! options {
    ($(
        $(#[$doc:meta])*
        $name:ident($value:ident: $type:ty) => $($field:ident).+ as [$($setting:ident)?];
    )*) => {
        impl<'a> Options<'a> {
            $(
                $(#[$doc])*
                pub fn $name(mut self, $value: $type) -> Self {
                    self.$($field).+ = $value.into();
                    self
                }
            )*

            /// Shows `visit` each option of the table that is not at its default.
            fn visit_changed(&self, visit: &mut dyn FnMut(&[Setting])) {
                let defaults = Self::default();
                $(if self.$($field).+ != defaults.$($field).+ {
                    visit(&[$(Setting::$setting)?]);
                })*
            }
        }
    };
}

options! {
    /// The shape of the puzzles. Without one it is classic 9x9, except that a job which answers a
    /// file takes one that is plainly 4x4, 6x6, 12x12, 16x16 or 25x25 as that.
    shape(shape: &'a Shape) => shape as [];

    /// The symbols to write, in place of the input's or of decimal numbers. An input that fits
    /// several is read as these too.
    symbols(symbols: Symbols) => settings.symbols as [Symbols];

    /// The most dead ends that a search may meet on the way to each solution, or to showing that
    /// there is no other. Past that, the result is [`ErrorKind::Effort`](crate::ErrorKind::Effort).
    effort(dead_ends: u64) => settings.effort as [];

    /// The top-left digit of created grids (4 by default in classic 9x9), and the one that a check insists on.
    first_digit(digit: u8) => settings.first_digit as [FirstDigit];

    /// How grids are written.
    format(format: Format) => settings.format as [Format];

    /// The grids on a page of a PDF: 1, 2, 4, 6, 9 or 12. The default suits their size and number.
    per_page(grids: u8) => settings.per_page as [PerPage];

    /// The size of a PDF's pages.
    paper(paper: Paper) => settings.paper as [Paper];

    /// Any other size, in place of [`paper`](Self::paper): `a3`, `a4`, `a5`, `a6`, `b5`, `letter`,
    /// `legal`, or a width and a height such as `6x9in`. The units are `in`, `mm`, `cm` and `pt`.
    paper_size(size: &'a str) => paper_size as [PaperSize];

    /// Widens a PDF's margin at the spine, which is the left of odd pages and the right of even
    /// ones, by a length such as `0.25in` or `6mm`.
    binding(length: &'a str) => binding as [Binding];

    /// Makes a PDF hold the outlines of all its text, as printers require.
    embed_fonts(embed: bool) => settings.embed_fonts as [EmbedFonts];

    /// Draws the [`answers`](Self::answers) small, with up to 1, 2, 4, 6, 9 or 12 on a page. A page
    /// has fewer if their digits would be too small to read.
    answers_per_page(most: u8) => settings.answers_per_page as [AnswersPerPage];

    /// Makes a drawing show the puzzles, and then their answers on pages of their own.
    answers(answers: bool) => settings.answers as [Answers];

    /// The line at the top of each page of a drawing, of up to 80 characters.
    title(title: &'a str) => title as [Title];

    /// What ends a line of output.
    line_end(line_end: LineEnd) => settings.line_end as [LineEnd];

    /// How a blank is written: one of `0 . $ _ * x X ?`.
    blank(blank: char) => settings.blank as [Blank];

    /// Reads the input as this form, instead of recognising it. A puzzle in another is an error.
    form(form: Form) => settings.reading.form as [From];

    /// Passes over each finished grid that solves the puzzle just before or after it.
    skip_solutions(skip: bool) => settings.reading.skip_solutions as [SkipSolutions];

    /// The language of errors, notes, faults and explanations. Grids, counts, the lines of
    /// scores and ratings, and a table's keys and verdicts do not change.
    language(language: Language) => settings.reading.voice.language as [];

    /// Makes a call fail if it is given an option that does not apply to it.
    refuse_unused(refuse: bool) => settings.refuses_unused as [];

    /// The most threads to use, the caller's included. 0, the default, follows the CPUs.
    threads(threads: usize) => settings.threads as [];

    /// Creates random grids instead of the original sequence.
    random(random: bool) => settings.random as [Random];

    /// The seed for random grids and puzzles. Without one, it is drawn and put in the report.
    /// Requests for different kinds of puzzle get unrelated ones from the same seed.
    seed(seed: u64) => settings.seed as [Seed];

    /// Starts creating or generating at this grid or puzzle, counted from 0.
    skip(grids: u64) => settings.skip as [Skip];

    /// Makes created grids, or the solutions of generated puzzles, differ by more than these
    /// changes, and a check insist on that. Created grids then come from the seed, which is 0
    /// unless it is given or [`random`](Self::random) is set.
    distinct(distinct: Distinct) => settings.distinct as [Distinct];

    /// Makes a check insist on this many grids.
    expect(grids: u64) => settings.expected as [Expect];

    /// Makes a check take a file of puzzles. Each must have a blank, be solvable and unrepeated,
    /// and meet any [`level`](Self::level), [`blanks`](Self::blanks),
    /// [`box_blanks`](Self::box_blanks) and [`unique`](Self::unique).
    puzzles(puzzles: bool) => settings.checks_puzzles as [Puzzles];

    /// Makes a check insist on the exact course format.
    strict(strict: bool) => settings.strict as [Strict];

    /// Makes a check go by the rules of the course's grader. The file must have nothing but grids
    /// in the course format, though spare spaces and empty lines are allowed. A
    /// [`level`](Self::level) then stands only for blanks: 30 to 40, 41 to 50 or 51 to 55, unless
    /// [`blanks`](Self::blanks) is set.
    course(course: bool) => settings.course as [Course];

    /// Makes a check take the [`first_digit`](Self::first_digit) from the student number in each
    /// file's path, which is its run of five digits or more. None, or several, is a fault.
    first_digit_from_id(from_id: bool) => settings.first_digit_from_id as [FirstDigitFromId];

    /// For each file of a check, the text to look for the student number in, instead of its path.
    #[doc(hidden)]
    students(students: &'a [&'a str]) => students as [];

    /// Makes a check take a file of puzzles beside their answers. Each answer must solve its puzzle.
    against_itself(itself: bool) => settings.against_itself as [AgainstItself];

    /// Makes [`check_files`](crate::check_files) count a grid of an earlier file as a repeat too.
    across_files(across: bool) => settings.across_files as [AcrossFiles];

    /// Scoring gives up on a puzzle once it is known to be above this, in tenths.
    ceiling(tenths: u8) => settings.ceiling as [Ceiling];

    /// Makes explanations and hints JSON, an object a line.
    json(json: bool) => settings.json as [Json];

    /// Whose steps hints and explanations take. By default it is [`Style::Explainer`] for classic
    /// 9x9, and [`Style::Player`] for any other shape and for [`all_steps`](Self::all_steps).
    style(style: Style) => settings.style as [Style];

    /// The only techniques that hints and explanations try, in order, in place of a style's.
    techniques(techniques: &'a [Technique]) => techniques as [Techniques];

    /// Makes a hint give every step of its position. Forcing chains come only if nothing else does.
    all_steps(all: bool) => settings.all_steps as [AllSteps];

    /// Says that a player marks only some of a cell's candidates. Marks are then never a mistake.
    /// A hint goes by them only if every blank has some, and none lacks its answer.
    partial_marks(partial: bool) => settings.partial_marks as [PartialMarks];

    /// The hardest step of generated puzzles. Implies [`unique`](Self::unique).
    needs(technique: Technique) => settings.puzzles.needs as [Needs];

    /// The level of generated puzzles, 1 to 3. Implies [`unique`](Self::unique).
    level(level: u8) => settings.puzzles.level as [Level];

    /// The fewest blanks in each box of a puzzle, or region of a jigsaw.
    box_blanks(blanks: u8) => settings.puzzles.box_blanks as [BoxBlanks];

    /// Generates puzzles with one solution even when [`blanks`](Self::blanks) is set.
    unique(unique: bool) => settings.puzzles.unique as [Unique];

    /// Generates puzzles from which no clue, or no symmetric group of clues, can go.
    minimal(minimal: bool) => settings.puzzles.minimal as [Minimal];

    /// The pattern of the clues.
    symmetry(symmetry: Symmetry) => settings.puzzles.symmetry as [Symmetry];
}

impl<'a> Options<'a> {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// The TrueType or OpenType file for a PDF's text that is not Western European, or with
    /// [`embed_fonts`](Self::embed_fonts) for all of it. By default the system's are tried.
    pub fn font(mut self, file: &'a Path) -> Self {
        self.font = Some(Font::File(file));
        self
    }

    /// Refuses options that do not apply, and names them as the flags of the `sudoku` command.
    #[doc(hidden)]
    pub fn for_the_command(mut self) -> Self {
        self.settings.reading.voice.caller = Caller::Command;
        self.refuse_unused(true)
    }

    /// The scores of generated puzzles, in tenths, such as a
    /// [`Difficulty`](crate::Difficulty::scores)'s. A shape other than classic 9x9 takes only those,
    /// as a grade. Implies [`unique`](Self::unique).
    pub fn scores(mut self, tenths: RangeInclusive<u8>) -> Self {
        self.settings.puzzles.min_score = Some(*tenths.start());
        self.settings.puzzles.max_score = Some(*tenths.end());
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

    /// Calls `progress(done, total)` now and then, on the calling thread; `false` cancels.
    /// The unit is bytes when a file is read and grids otherwise. An unknown total is 0.
    pub fn progress(mut self, progress: &'a dyn Fn(u64, u64) -> bool) -> Self {
        self.progress = Some(progress);
        self
    }

    /// The options that ask for something, in order. One that is off, or 0, asks for nothing.
    pub(super) fn given(&self) -> Vec<Setting> {
        let Settings { puzzles, names_difficulty, .. } = self.settings;
        let outside_the_table = [
            (Setting::MinBlanks, puzzles.min_blanks.is_some()),
            (Setting::MaxBlanks, puzzles.max_blanks.is_some()),
            (Setting::Difficulty, names_difficulty),
            (Setting::MinScore, puzzles.min_score.is_some() && !names_difficulty),
            (Setting::MaxScore, puzzles.max_score.is_some() && !names_difficulty),
            (Setting::Font, self.font.is_some()),
        ];
        let mut given =
            Vec::from_iter(outside_the_table.iter().filter(|row| row.1).map(|row| row.0));
        self.visit_changed(&mut |setting| given.extend(setting));
        short::sort_by_key(&mut given, |&setting| setting as u8);
        given
    }

    /// What is expected of an input.
    pub(super) fn expected(&self) -> Expected<'a> {
        let (shape, symbols) = (self.shape_or_classic(), self.settings.symbols);
        Expected { shape, is_open: self.shape.is_none(), symbols }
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
