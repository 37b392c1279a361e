//! Options
//!
//! Make them with sudoku_options_new, give each SUDOKU_OPTION_ a value with sudoku_options_set, and
//! pass them to any number of calls. Comments often leave out that prefix, as in SEED. The values
//! that options choose among come after the options, and the functions last. LEVEL is with the older
//! calls, at the end.

use super::arguments::{self, decode, present};
use super::forms::FORMS;
use super::guard::{guard_in, last_warning};
use super::language::LANGUAGES;
use super::older::SUDOKU_OPTION_LEVEL;
use super::symbols::SYMBOLS;
use super::techniques::technique_of;
use super::thread_language::thread_language;
use crate::generate::symmetry::Symmetry;
use crate::jobs::settings::Settings;
use crate::logic::guide::Style;
use crate::model::difficulty::Difficulty;
use crate::model::equivalence::canonical::Distinct;
use crate::model::error::{Error, Result};
use crate::model::shape::Shape;
use crate::model::technique::Technique;
use crate::model::words::caller::Caller;
use crate::model::words::language::{Language, Voice};
use crate::model::words::message::Refusal;
use crate::text::sheet::paper::Paper;
use crate::text::write::{Format, LineEnd};
use std::ffi::{c_char, c_int, c_void};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

/// Option: the top-left digit of created grids; in classic 9x9, 4 by default. Once it is set,
/// a check insists on it.
pub const SUDOKU_OPTION_FIRST_DIGIT: c_int = 1;
/// Option: how grids are written; a SUDOKU_FORMAT_ value.
pub const SUDOKU_OPTION_FORMAT: c_int = 2;
/// Option: what ends a line of output; a SUDOKU_LINE_END_ value.
pub const SUDOKU_OPTION_LINE_END: c_int = 3;
/// Option: the character written for a blank: '0' (the default), or one of . $ _ * x X ?
pub const SUDOKU_OPTION_BLANK: c_int = 4;
/// Option: the most threads, the caller's included, up to 1024. 0, the default, follows the CPUs
/// that the process may use. A small job starts none.
pub const SUDOKU_OPTION_THREADS: c_int = 5;
/// Option: 1 if paths are UTF-8 on every platform; 0, the default, if they are as fopen takes them.
pub const SUDOKU_OPTION_UTF8_PATHS: c_int = 6;
/// Option: 1 to create random grids, all distinct, instead of the original sequence.
pub const SUDOKU_OPTION_RANDOM: c_int = 7;
/// Option: the seed for random grids and puzzles. Within one version of the library, a seed gives
/// the same output everywhere, and unrelated puzzles for different requests.
/// Without one, a seed is drawn and put in the report.
pub const SUDOKU_OPTION_SEED: c_int = 8;
/// Option: the position, from 0, of the first grid to create or puzzle to generate, so that a run can
/// be split. In classic 9x9 skipping costs nothing, unless repeats must be dropped for DISTINCT.
pub const SUDOKU_OPTION_SKIP: c_int = 9;
/// Option: 1 if sudoku_check_file should insist on the exact course format.
pub const SUDOKU_OPTION_STRICT: c_int = 10;
/// Option: the fewest blanks in a generated puzzle. Once either bound is set, puzzles
/// may have several solutions.
pub const SUDOKU_OPTION_MIN_BLANKS: c_int = 12;
/// Option: the most blanks in a generated puzzle.
pub const SUDOKU_OPTION_MAX_BLANKS: c_int = 13;
/// Option: 1 for puzzles with one solution even when their blanks are bounded.
pub const SUDOKU_OPTION_UNIQUE: c_int = 14;
/// Option: 1 for puzzles with one solution from which no clue, or symmetric group of clues, can go.
pub const SUDOKU_OPTION_MINIMAL: c_int = 15;
/// Option: the pattern of the clues; a SUDOKU_SYMMETRY_ value.
pub const SUDOKU_OPTION_SYMMETRY: c_int = 16;
/// Option: the form of the input, a SUDOKU_FORM_ value; a puzzle in another is then an error.
pub const SUDOKU_OPTION_FROM: c_int = 17;
/// Option: 1 to pass over each finished grid that solves the puzzle just before or after it.
pub const SUDOKU_OPTION_SKIP_SOLUTIONS: c_int = 18;
/// Option: by how much created grids, or the solutions of generated puzzles, must differ; a
/// SUDOKU_DISTINCT_ value. A check insists on it. Created grids then come from the seed, which is 0
/// unless SEED or RANDOM is set.
pub const SUDOKU_OPTION_DISTINCT: c_int = 19;
/// Option: the fewest blanks in each box of a puzzle, or region of a jigsaw.
pub const SUDOKU_OPTION_BOX_BLANKS: c_int = 20;
/// Option: the number of grids that a check insists on. 0, the default, is any.
pub const SUDOKU_OPTION_EXPECT: c_int = 21;
/// Option: 1 to check puzzles, not finished grids. Each must have a blank, be solvable and unrepeated,
/// and meet any LEVEL, MIN_BLANKS, MAX_BLANKS, BOX_BLANKS and UNIQUE.
pub const SUDOKU_OPTION_PUZZLES: c_int = 22;
/// Option: the language of errors, notes, faults and explanations; a SUDOKU_LANGUAGE_ value. Until
/// it is set, a call uses that of sudoku_set_thread_language.
pub const SUDOKU_OPTION_LANGUAGE: c_int = 23;
/// Option: the range of scores of generated puzzles, which then have one solution; a
/// SUDOKU_DIFFICULTY_ value. It sets MIN_SCORE and MAX_SCORE. Unless their blanks are bounded,
/// easy puzzles have 36 to 45 clues, and medium ones 28 to 35. In a shape other than classic 9x9,
/// it is their grade.
pub const SUDOKU_OPTION_DIFFICULTY: c_int = 24;
/// Option: the lowest score of a generated puzzle, in tenths. 0, the default, is any.
pub const SUDOKU_OPTION_MIN_SCORE: c_int = 25;
/// Option: the highest score of a generated puzzle, in tenths. 0, the default, is any.
pub const SUDOKU_OPTION_MAX_SCORE: c_int = 26;
/// Option: the hardest step of a generated puzzle; a SUDOKU_TECHNIQUE_ value. 0, the default, is any.
pub const SUDOKU_OPTION_NEEDS: c_int = 27;
/// Option: the score, in tenths, above which scoring gives up on a puzzle. 0, the default, is none.
pub const SUDOKU_OPTION_CEILING: c_int = 28;
/// Option: 1 if explanations and hints should be JSON, an object a line.
pub const SUDOKU_OPTION_JSON: c_int = 29;
/// Option: the symbols to write; a SUDOKU_SYMBOLS_ value. An input that fits several is read as
/// these too.
pub const SUDOKU_OPTION_SYMBOLS: c_int = 30;
/// Option: the most dead ends that a search may meet on the way to each solution, or to showing that
/// there is no other. Past that, the status is SUDOKU_ERROR_EFFORT. 0, the default, is no limit.
pub const SUDOKU_OPTION_EFFORT: c_int = 31;
/// Option: the grids on a page of a PDF: 1, 2, 4, 6, 9 or 12. 0, the default, suits their size and
/// number.
pub const SUDOKU_OPTION_PER_PAGE: c_int = 32;
/// Option: the size of a PDF's pages; a SUDOKU_PAPER_ value.
pub const SUDOKU_OPTION_PAPER: c_int = 33;
/// Option: 1 for a drawing to show the puzzles, and then their answers on pages of their own.
pub const SUDOKU_OPTION_ANSWERS: c_int = 34;
/// Option: the fewest milliseconds between two calls of the progress callback, for one that is slow.
/// The call that first has done equal to total is made regardless. 0 is the default.
pub const SUDOKU_OPTION_PROGRESS_INTERVAL: c_int = 35;
/// Option: 1 if a call should fail with SUDOKU_ERROR_ARGUMENT when an option does not apply to it.
pub const SUDOKU_OPTION_REFUSE_UNUSED: c_int = 36;
/// Option: whose names for the options a message uses; a SUDOKU_CALLER_ value. Our own wrappers set it.
pub const SUDOKU_OPTION_CALLER: c_int = 37;
/// Option: 1 to check a file by the rules of the course's grader. It must have nothing but grids in
/// the course format, though spare spaces and empty lines are allowed. With PUZZLES, a LEVEL then
/// stands only for blanks: 30 to 40, 41 to 50 or 51 to 55, unless they are bounded.
pub const SUDOKU_OPTION_COURSE: c_int = 38;
/// Option: 1 for a check to take FIRST_DIGIT from the student number in each file's path, which is
/// its one run of five digits or more: the sum of the last two, modulo 9, plus 1.
pub const SUDOKU_OPTION_FIRST_DIGIT_FROM_ID: c_int = 39;
/// Option: 1 to check a file of puzzles beside their answers. Each answer must solve its puzzle.
pub const SUDOKU_OPTION_AGAINST_ITSELF: c_int = 40;
/// Option: 1 if, to sudoku_check_files, a grid of an earlier file is a repeat too.
pub const SUDOKU_OPTION_ACROSS_FILES: c_int = 41;
/// Option: draws the ANSWERS small, with up to 1, 2, 4, 6, 9 or 12 on a page, and fewer if their digits
/// would be too small to read. 0, the default, is 12 in a book, and elsewhere draws them as the puzzles.
pub const SUDOKU_OPTION_ANSWERS_PER_PAGE: c_int = 42;
/// Option: 1 for a PDF to hold the outlines of all its text, as printers require.
pub const SUDOKU_OPTION_EMBED_FONTS: c_int = 43;
/// Option: whose steps hints and explanations take; a SUDOKU_STYLE_ value.
pub const SUDOKU_OPTION_STYLE: c_int = 44;
/// Option: 1 for a hint to give every step of its position. Forcing chains come only if nothing else does.
pub const SUDOKU_OPTION_ALL_STEPS: c_int = 45;
/// Option: 1 if a player marks only some of a cell's candidates. Marks are then never a mistake. A hint
/// goes by them only if every blank has some, and none lacks its answer.
pub const SUDOKU_OPTION_PARTIAL_MARKS: c_int = 46;

/// For SUDOKU_OPTION_STYLE.
///
/// EXPLAINER for classic 9x9, and PLAYER for any other shape and for ALL_STEPS; the default.
pub const SUDOKU_STYLE_USUAL: u32 = 0;
/// The step that a person would take: singles first, and a pattern with a name before a chain.
pub const SUDOKU_STYLE_PLAYER: u32 = 1;
/// The lowest rated on Sudoku Explainer's scale. It is only for classic 9x9.
pub const SUDOKU_STYLE_EXPLAINER: u32 = 2;
static STYLES: [(u32, Option<Style>); 3] = [
    (SUDOKU_STYLE_USUAL, None),
    (SUDOKU_STYLE_PLAYER, Some(Style::Player)),
    (SUDOKU_STYLE_EXPLAINER, Some(Style::Explainer)),
];

/// For SUDOKU_OPTION_DIFFICULTY.
///
/// Any score; the default.
pub const SUDOKU_DIFFICULTY_ANY: u32 = 0;
/// Scores under 1.5.
pub const SUDOKU_DIFFICULTY_EASY: u32 = 1;
/// 1.5 to 2.4.
pub const SUDOKU_DIFFICULTY_MEDIUM: u32 = 2;
/// 2.5 to 4.9.
pub const SUDOKU_DIFFICULTY_HARD: u32 = 3;
/// 5.0 to 7.4.
pub const SUDOKU_DIFFICULTY_EXPERT: u32 = 4;
/// 7.5 and over.
pub const SUDOKU_DIFFICULTY_EXTREME: u32 = 5;
static DIFFICULTIES: [(u32, Option<Difficulty>); 6] = [
    (SUDOKU_DIFFICULTY_ANY, None),
    (SUDOKU_DIFFICULTY_EASY, Some(Difficulty::Easy)),
    (SUDOKU_DIFFICULTY_MEDIUM, Some(Difficulty::Medium)),
    (SUDOKU_DIFFICULTY_HARD, Some(Difficulty::Hard)),
    (SUDOKU_DIFFICULTY_EXPERT, Some(Difficulty::Expert)),
    (SUDOKU_DIFFICULTY_EXTREME, Some(Difficulty::Extreme)),
];

/// For SUDOKU_OPTION_FORMAT.
///
/// The course format; the default.
pub const SUDOKU_FORMAT_GRID: u32 = 0;
/// A grid a line.
pub const SUDOKU_FORMAT_LINE: u32 = 1;
/// A picture. Several grids, or one with a title, are laid out with captions.
pub const SUDOKU_FORMAT_SVG: u32 = 2;
/// Sheets to print. The file is all ASCII, so sudoku_format can give it too.
pub const SUDOKU_FORMAT_PDF: u32 = 3;
/// The text of the Interactive Sudoku Solver, a puzzle a line; the default for one with constraints.
pub const SUDOKU_FORMAT_ISS: u32 = 4;
/// A link that opens in SudokuPad, a puzzle a line.
pub const SUDOKU_FORMAT_LINK: u32 = 5;
static FORMATS: [(u32, Format); 6] = [
    (SUDOKU_FORMAT_GRID, Format::Grid),
    (SUDOKU_FORMAT_LINE, Format::Line),
    (SUDOKU_FORMAT_SVG, Format::Svg),
    (SUDOKU_FORMAT_PDF, Format::Pdf),
    (SUDOKU_FORMAT_ISS, Format::Iss),
    (SUDOKU_FORMAT_LINK, Format::Link),
];

/// For SUDOKU_OPTION_PAPER.
///
/// 210 by 297 mm; the default.
pub const SUDOKU_PAPER_A4: u32 = 0;
pub const SUDOKU_PAPER_LETTER: u32 = 1;
static PAPERS: [(u32, Paper); 2] =
    [(SUDOKU_PAPER_A4, Paper::A4), (SUDOKU_PAPER_LETTER, Paper::Letter)];

/// For SUDOKU_OPTION_LINE_END.
///
/// CRLF on Windows and LF elsewhere; the default.
pub const SUDOKU_LINE_END_NATIVE: u32 = 0;
pub const SUDOKU_LINE_END_LF: u32 = 1;
pub const SUDOKU_LINE_END_CRLF: u32 = 2;
static LINE_ENDS: [(u32, Option<LineEnd>); 3] = [
    (SUDOKU_LINE_END_NATIVE, None),
    (SUDOKU_LINE_END_LF, Some(LineEnd::Lf)),
    (SUDOKU_LINE_END_CRLF, Some(LineEnd::CrLf)),
];

/// For SUDOKU_OPTION_SYMMETRY.
///
/// Clues stand anywhere; the default.
pub const SUDOKU_SYMMETRY_NONE: u32 = 0;
pub const SUDOKU_SYMMETRY_ROTATE180: u32 = 1;
pub const SUDOKU_SYMMETRY_ROTATE90: u32 = 2;
/// Left to right.
pub const SUDOKU_SYMMETRY_MIRROR: u32 = 3;
/// Across the diagonal from the top left.
pub const SUDOKU_SYMMETRY_DIAGONAL: u32 = 4;
static SYMMETRIES: [(u32, Symmetry); 5] = [
    (SUDOKU_SYMMETRY_NONE, Symmetry::None),
    (SUDOKU_SYMMETRY_ROTATE180, Symmetry::Rotate180),
    (SUDOKU_SYMMETRY_ROTATE90, Symmetry::Rotate90),
    (SUDOKU_SYMMETRY_MIRROR, Symmetry::Mirror),
    (SUDOKU_SYMMETRY_DIAGONAL, Symmetry::Diagonal),
];

/// For SUDOKU_OPTION_DISTINCT.
///
/// In any cell; the default.
pub const SUDOKU_DISTINCT_CELLS: u32 = 0;
/// By more than renaming the digits.
pub const SUDOKU_DISTINCT_RENAMING: u32 = 1;
/// By more than renaming, transposing, and reordering bands, stacks and the lines within them.
pub const SUDOKU_DISTINCT_SYMMETRY: u32 = 2;
static DISTINCTS: [(u32, Option<Distinct>); 3] = [
    (SUDOKU_DISTINCT_CELLS, None),
    (SUDOKU_DISTINCT_RENAMING, Some(Distinct::Renaming)),
    (SUDOKU_DISTINCT_SYMMETRY, Some(Distinct::Symmetry)),
];

/// For SUDOKU_OPTION_CALLER.
///
/// The names in this header; the default.
pub const SUDOKU_CALLER_C: u32 = 0;
pub const SUDOKU_CALLER_CPP: u32 = 1;
pub const SUDOKU_CALLER_PYTHON: u32 = 2;
pub const SUDOKU_CALLER_JAVASCRIPT: u32 = 3;
static CALLERS: [(u32, Caller); 4] = [
    (SUDOKU_CALLER_C, Caller::C),
    (SUDOKU_CALLER_CPP, Caller::Cpp),
    (SUDOKU_CALLER_PYTHON, Caller::Python),
    (SUDOKU_CALLER_JAVASCRIPT, Caller::JavaScript),
];

/// Settings for the longer calls. sudoku_last_warning names those that do not apply to a call, and so
/// does the last note of its report. Calls may share options, so the note leaves out one that an earlier
/// call used. The exception is one that this call would use if another were set: SEED, when grids are
/// created without RANDOM.
#[derive(Clone, Default)]
pub struct OptionsHandle {
    pub(super) settings: Settings,
    pub(super) shape: Option<Arc<Shape>>,
    pub(super) techniques: Option<Arc<[Technique]>>,
    pub(super) title: Option<Arc<str>>,
    pub(super) font: Option<Arc<Path>>,
    #[cfg(target_family = "wasm")]
    pub(super) font_bytes: Option<&'static [u8]>,
    pub(super) paper_size: Option<Arc<str>>,
    pub(super) binding: Option<Arc<str>>,
    pub(super) utf8_paths: bool,
    language: Option<Language>,
    caller: Option<Caller>,
    pub(super) progress_interval: Duration,
    pub(super) progress: ProgressFn,
    pub(super) user: *mut c_void,
    pub(super) served: Served,
}

/// A bit for each option that one of the handle's calls has used.
#[derive(Default)]
pub(super) struct Served(pub AtomicU64);

impl Clone for Served {
    fn clone(&self) -> Self {
        Self(self.0.load(Ordering::Relaxed).into())
    }
}

/// A callback that hears how far a job has come: in bytes if it reads a file, else in grids. An unknown
/// total is 0. Return 0 to go on, or anything else to cancel; a cancelled job replaces no file.
pub type ProgressFn =
    Option<unsafe extern "C" fn(user: *mut c_void, done: u64, total: u64) -> c_int>;

/// The one of `choices` that an option's value stands for.
fn choice<C: TryFrom<u64> + PartialEq, T: Copy>(
    option: c_int,
    value: u64,
    choices: &[(C, T)],
) -> Result<T> {
    let chosen = value.try_into().ok().and_then(|code| decode(code, choices));
    chosen.ok_or_else(|| Error::argument(Refusal::UnknownValue { option, value }))
}

/// Runs a setter, in the voice that the options have.
pub(super) fn change(
    mut options: Option<&mut OptionsHandle>,
    set: impl Fn(&mut OptionsHandle) -> Result<()>,
) -> c_int {
    let voice = options.as_deref().unwrap_or(&OptionsHandle::default()).voice();
    guard_in(voice, || set(present(options.as_deref_mut(), "options")?))
}

impl OptionsHandle {
    /// The voice of a call that is given these options.
    pub(super) fn voice(&self) -> Voice {
        let language = self.language.unwrap_or_else(thread_language);
        Voice { language, caller: self.caller.unwrap_or(Caller::C) }
    }

    fn set(&mut self, option: c_int, value: u64) -> Result<()> {
        let refused = || Error::argument(Refusal::UnknownValue { option, value });
        let byte = || u8::try_from(value).map_err(|_| refused());
        let wide = || u16::try_from(value).map_err(|_| refused());
        let unless_zero = || byte().map(|byte| (byte > 0).then_some(byte));
        let flag = || if value <= 1 { Ok(value == 1) } else { Err(refused()) };
        let mut settings = self.settings;
        match option {
            SUDOKU_OPTION_FIRST_DIGIT => settings.first_digit = Some(byte()?),
            SUDOKU_OPTION_FORMAT => settings.format = Some(choice(option, value, &FORMATS)?),
            SUDOKU_OPTION_LINE_END => settings.line_end = choice(option, value, &LINE_ENDS)?,
            SUDOKU_OPTION_BLANK => settings.blank = Some(byte()?.into()),
            SUDOKU_OPTION_THREADS => settings.threads = value.try_into().map_err(|_| refused())?,
            SUDOKU_OPTION_UTF8_PATHS => self.utf8_paths = flag()?,
            SUDOKU_OPTION_RANDOM => settings.random = flag()?,
            SUDOKU_OPTION_SEED => settings.seed = Some(value),
            SUDOKU_OPTION_SKIP => settings.skip = value,
            SUDOKU_OPTION_STRICT => settings.strict = flag()?,
            SUDOKU_OPTION_COURSE => settings.course = flag()?,
            SUDOKU_OPTION_FIRST_DIGIT_FROM_ID => settings.first_digit_from_id = flag()?,
            SUDOKU_OPTION_AGAINST_ITSELF => settings.against_itself = flag()?,
            SUDOKU_OPTION_ACROSS_FILES => settings.across_files = flag()?,
            SUDOKU_OPTION_LEVEL => settings.puzzles.level = unless_zero()?,
            SUDOKU_OPTION_MIN_BLANKS => settings.puzzles.min_blanks = Some(wide()?),
            SUDOKU_OPTION_MAX_BLANKS => settings.puzzles.max_blanks = Some(wide()?),
            SUDOKU_OPTION_UNIQUE => settings.puzzles.unique = flag()?,
            SUDOKU_OPTION_MINIMAL => settings.puzzles.minimal = flag()?,
            SUDOKU_OPTION_SYMMETRY => {
                settings.puzzles.symmetry = choice(option, value, &SYMMETRIES)?
            }
            SUDOKU_OPTION_FROM => settings.reading.form = choice(option, value, &FORMS)?,
            SUDOKU_OPTION_SKIP_SOLUTIONS => settings.reading.skip_solutions = flag()?,
            SUDOKU_OPTION_DISTINCT => settings.distinct = choice(option, value, &DISTINCTS)?,
            SUDOKU_OPTION_BOX_BLANKS => settings.puzzles.box_blanks = byte()?,
            SUDOKU_OPTION_EXPECT => settings.expected = (value > 0).then_some(value),
            SUDOKU_OPTION_PUZZLES => settings.checks_puzzles = flag()?,
            SUDOKU_OPTION_LANGUAGE => self.language = Some(choice(option, value, &LANGUAGES)?),
            SUDOKU_OPTION_DIFFICULTY => {
                let difficulty = choice(option, value, &DIFFICULTIES)?;
                let scores = difficulty.map(|difficulty| difficulty.scores().into_inner());
                (settings.puzzles.min_score, settings.puzzles.max_score) = scores.unzip();
                settings.names_difficulty = difficulty.is_some();
            }
            SUDOKU_OPTION_MIN_SCORE => settings.puzzles.min_score = unless_zero()?,
            SUDOKU_OPTION_MAX_SCORE => settings.puzzles.max_score = unless_zero()?,
            SUDOKU_OPTION_NEEDS => {
                let known = |code: u8| technique_of(code.into()).ok_or_else(refused);
                settings.puzzles.needs = unless_zero()?.map(known).transpose()?;
            }
            SUDOKU_OPTION_CEILING => settings.ceiling = unless_zero()?,
            SUDOKU_OPTION_JSON => settings.json = flag()?,
            SUDOKU_OPTION_STYLE => settings.style = choice(option, value, &STYLES)?,
            SUDOKU_OPTION_ALL_STEPS => settings.all_steps = flag()?,
            SUDOKU_OPTION_PARTIAL_MARKS => settings.partial_marks = flag()?,
            SUDOKU_OPTION_SYMBOLS => settings.symbols = choice(option, value, &SYMBOLS)?,
            SUDOKU_OPTION_EFFORT => settings.effort = (value > 0).then_some(value),
            SUDOKU_OPTION_PER_PAGE => settings.per_page = unless_zero()?,
            SUDOKU_OPTION_PAPER => settings.paper = choice(option, value, &PAPERS)?,
            SUDOKU_OPTION_ANSWERS => settings.answers = flag()?,
            SUDOKU_OPTION_ANSWERS_PER_PAGE => settings.answers_per_page = unless_zero()?,
            SUDOKU_OPTION_EMBED_FONTS => settings.embed_fonts = flag()?,
            SUDOKU_OPTION_PROGRESS_INTERVAL => {
                self.progress_interval = Duration::from_millis(value)
            }
            SUDOKU_OPTION_REFUSE_UNUSED => settings.refuses_unused = flag()?,
            SUDOKU_OPTION_CALLER => self.caller = Some(choice(option, value, &CALLERS)?),
            _ => return Err(Error::argument(Refusal::UnknownOption(option))),
        }
        settings.validate(self.shape.as_deref().map_or(9, Shape::side))?;
        self.settings = settings;
        Ok(())
    }
}

/// Makes options that hold the defaults, or returns NULL if there is no memory.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_options_new() -> *mut OptionsHandle {
    arguments::new_handle()
}

/// Frees options. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_options_free(options: Option<Box<OptionsHandle>>) {
    drop(options);
}

/// Sets one SUDOKU_OPTION_. A value that is refused leaves the options as they were.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_options_set(
    options: Option<&mut OptionsHandle>,
    option: c_int,
    value: u64,
) -> c_int {
    change(options, |options| options.set(option, value))
}

/// Sets the progress callback, or clears it with NULL. `user` is passed to it as it is.
///
/// # Safety
/// `progress` can be called with `user` by every call that is given these options, and does not unwind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_options_set_progress(
    options: Option<&mut OptionsHandle>,
    progress: ProgressFn,
    user: *mut c_void,
) -> c_int {
    change(options, |options| {
        (options.progress, options.user) = (progress, user);
        Ok(())
    })
}

/// Names the options that did not apply to this thread's last call, as one line of UTF-8; "" if all
/// did. Never NULL. The text is valid until this thread's next call.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_last_warning() -> *const c_char {
    last_warning()
}
