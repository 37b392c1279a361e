//! The command line.

use crate::values::*;
use crate::wildcards;
use crate::words::Lang;
use crate::words::message::Message;
use clap::error::{ContextValue, ErrorKind};
use clap::{ArgGroup, CommandFactory, FromArgMatches, Parser, ValueEnum, parser::ValueSource};
use std::ffi::OsString;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;
use sudoku::{
    Depth, Distinct, Form, Format, LineEnd, Options, Shape, Style, Symbols, Symmetry, Table,
    Technique, Variant,
};

/// The jobs that read puzzles, and the others.
const READERS: &[&str] =
    &["solve", "count", "score", "rate", "explain", "hint", "solutions", "convert", "canonical"];
const OTHER_JOBS: &[&str] = &["create", "generate", "check", "grade", "section"];

/// What each of the flags that are no option of the library's needs one of.
const APPLIES_TO: &[(&str, &[&str])] = &[
    ("limit", &["count", "solutions"]),
    ("depth", &["hint"]),
    ("against", &["check"]),
    ("csv", &["check", "grade"]),
    ("roster", &["check", "grade"]),
    ("pair", &["grade"]),
    ("modes", &["pair"]),
    ("largest", &["grade"]),
    ("time_limit", &["grade"]),
];

/// The flags that `--grade` takes. For the other jobs, the library knows which apply.
const FOR_GRADING: &[&str] = &[
    "grade",
    "pair",
    "modes",
    "largest",
    "time_limit",
    "roster",
    "course",
    "strict",
    "first_digit",
    "distinct",
    "blank",
    "seed",
    "threads",
    "output",
    "csv",
    "json",
    "line_end",
    "lang",
];

const WRITE_GRIDS: &[&str] = &["create", "solve", "generate", "convert", "section"];

const COMMON_JOBS: &str = "\
Common jobs:
  sudoku -c 1000                       write 1000 finished grids to sudoku.txt
  sudoku -s puzzles.txt                write their solutions to sudoku.txt
  sudoku -n 10 --difficulty hard       write 10 hard puzzles to sudoku.txt
  sudoku -n 10 --shape 6               write 10 puzzles of 6x6
  sudoku -n 12 --answers -o class.pdf  make sheets to print
  sudoku --check student.txt --course  check a student's grids
  sudoku --score puzzles.txt           print how hard each puzzle is
  sudoku --explain puzzles.txt         solve step by step

Add -o FILE to write elsewhere. A FILE of - is standard input or output.
To run students' programs on the course's cases, use --grade PROGRAM...
With --lang zh, all of this is in Chinese.";

const AFTER_HELP: &str = "\
Exit status: 0 success, 1 a fault in the data, 2 wrong usage or a refused request, 3 an I/O failure
or a lack of memory, 4 --effort was spent, 141 (with no message) when the reader of the output has gone.

On x86, SUDOKU_SIMD=sse2, sse4.2 or avx2 caps the vector instructions. The output is the same.";

/// Creates, solves, checks and generates Sudoku grids.
#[derive(Parser)]
#[command(name = "sudoku", version, allow_negative_numbers = true)]
#[command(override_usage = "sudoku JOB [OPTIONS]")]
#[command(group(ArgGroup::new("job").args(READERS).args(OTHER_JOBS)))]
#[command(before_help = COMMON_JOBS, after_help = AFTER_HELP)]
#[command(
    help_template = "{about}\n\n{usage-heading} {usage}\n\n{before-help}{all-args}{after-help}"
)]
pub struct Arguments {
    /// Write N distinct finished grids
    #[arg(short = 'c', value_name = "N", value_parser = how_many, help_heading = "Jobs")]
    pub create: Option<u64>,
    /// Solve the puzzles in FILE; one with no solution is written back as it was
    #[arg(short = 's', value_name = "FILE", help_heading = "Jobs")]
    pub solve: Option<PathBuf>,
    /// Write N puzzles
    #[arg(short = 'n', value_name = "N", value_parser = how_many, help_heading = "Jobs")]
    pub generate: Option<u64>,
    /// Print each puzzle's number of solutions
    #[arg(long, value_name = "FILE", help_heading = "Jobs")]
    pub count: Option<PathBuf>,
    /// Check that the grids in each FILE are finished, valid and distinct; * and ? match names
    #[arg(long, value_name = "FILE", num_args = 1.., help_heading = "Jobs")]
    pub check: Vec<PathBuf>,
    /// Run each PROGRAM, or the one in each folder, on the course's cases; it is no sandbox
    #[arg(long, value_name = "PROGRAM", num_args = 1.., help_heading = "Jobs")]
    pub grade: Vec<PathBuf>,
    /// Print each puzzle's score, from 1.0 to 11.9, those of its opening, and its hardest technique
    #[arg(long, value_name = "FILE", help_heading = "Jobs")]
    pub score: Option<PathBuf>,
    /// Print each puzzle's level, from 1 to 3, or in another shape its grade; and its hardest technique
    #[arg(long, value_name = "FILE", help_heading = "Jobs")]
    pub rate: Option<PathBuf>,
    /// Print each puzzle's solution, step by step
    #[arg(long, value_name = "FILE", help_heading = "Jobs")]
    pub explain: Option<PathBuf>,
    /// Print each puzzle's next step
    #[arg(long, value_name = "FILE", help_heading = "Jobs")]
    pub hint: Option<PathBuf>,
    /// Print each puzzle's solutions
    #[arg(long, value_name = "FILE", help_heading = "Jobs")]
    pub solutions: Option<PathBuf>,
    /// Print the puzzles in FILE as they were read
    #[arg(long, value_name = "FILE", help_heading = "Jobs")]
    pub convert: Option<PathBuf>,
    /// Print the least equivalent of each grid or puzzle, as 81 digits
    #[arg(long, value_name = "FILE", help_heading = "Jobs")]
    pub canonical: Option<PathBuf>,
    /// Add the puzzles in FILE to a book, in PDF; give it once for each section. SHAPE is as in jigsaw or 6,diagonal
    #[arg(long, value_names = ["TITLE", "FILE", "SHAPE"], num_args = 2..=3, help_heading = "Jobs")]
    section: Vec<OsString>,
    /// The values of each `--section`.
    #[arg(skip)]
    pub sections: Vec<Vec<OsString>>,

    /// Where to write [default: sudoku.txt for -c, -s and -n; sudoku.svg or sudoku.pdf for a drawing]
    #[arg(short, long, value_name = "FILE", help_heading = "With most jobs")]
    pub output: Option<PathBuf>,
    /// The course format, a grid a line, a picture, sheets to print, ISS text, or a link for SudokuPad [default: grid; iss for a puzzle that states its rules; or as -o ends]
    #[arg(long, help_heading = "With most jobs")]
    format: Option<FormatName>,
    /// What ends a line [default: crlf on Windows, lf elsewhere]
    #[arg(long, value_name = "END", help_heading = "With most jobs")]
    line_end: Option<LineEndName>,
    /// Write blanks as one of 0 . $ _ * x X ? [default: 0]
    #[arg(long, value_name = "CHAR", help_heading = "With most jobs")]
    blank: Option<char>,
    /// The most threads to use [default: one a CPU]
    #[arg(long, value_name = "T", value_parser = whole::<usize>, help_heading = "With most jobs")]
    threads: Option<usize>,
    /// The seed for --random or -n [default: drawn and printed], or for --grade or -c with --distinct [default: 0]
    #[arg(long, value_name = "S", value_parser = whole::<u64>, help_heading = "With most jobs")]
    pub seed: Option<u64>,
    /// Start at grid or puzzle K, counted from 0; for -c and -n
    #[arg(long, value_name = "K", value_parser = whole::<u64>, help_heading = "With most jobs")]
    skip: Option<u64>,
    /// Grids, or puzzles' solutions, differ by more than this; for -c, -n, --check and --grade
    #[arg(long, value_name = "CHANGES", help_heading = "With most jobs")]
    distinct: Option<DistinctName>,
    /// The language of messages, help and explanations; zh is Chinese
    #[arg(long, default_value = "en", help_heading = "With most jobs")]
    pub lang: Lang,

    /// A side from 3 to 25 and its boxes, as in 16, 8:4x2 or 7:none [default: 9, or what FILE plainly is]
    #[arg(long, help_heading = "Other shapes")]
    shape: Option<String>,
    /// Other rules, with commas between; a jigsaw's regions are a second grid in the file, and those from killer on are for -n
    #[arg(long, value_delimiter = ',', help_heading = "Other shapes")]
    variant: Vec<VariantName>,
    /// The symbols to write [default: those of FILE, or decimal]
    #[arg(long, help_heading = "Other shapes")]
    symbols: Option<SymbolsName>,
    /// Give up on a puzzle after N dead ends with no solution
    #[arg(long, value_name = "N", value_parser = how_many, help_heading = "Other shapes")]
    effort: Option<u64>,

    /// The line at the top of each page
    #[arg(
        long,
        value_name = "TEXT",
        allow_hyphen_values = true,
        help_heading = "With --format svg or pdf"
    )]
    title: Option<String>,
    /// After the puzzles, their answers, on pages of their own
    #[arg(long, help_heading = "With --format svg or pdf")]
    answers: bool,
    /// 1, 2, 4, 6, 9 or 12 grids on a page [default: to suit their size]
    #[arg(long, value_name = "K", value_parser = whole::<u8>, help_heading = "With --format svg or pdf")]
    per_page: Option<u8>,
    /// Small answers, up to K on a page [default: 12 in a book; else as the puzzles]
    #[arg(long, value_name = "K", value_parser = whole::<u8>, help_heading = "With --format svg or pdf")]
    answers_per_page: Option<u8>,
    /// a3, a4, a5, a6, b5, letter, legal, or a size such as 6x9in or 148x210mm [default: a4]
    #[arg(long, value_name = "SIZE", help_heading = "With --format svg or pdf")]
    paper: Option<String>,
    /// Widen a PDF's margin at the spine by a length such as 0.25in or 6mm
    #[arg(long, value_name = "LENGTH", help_heading = "With --format svg or pdf")]
    binding: Option<String>,
    /// Put the outlines of all its text in a PDF, as printers require
    #[arg(long, help_heading = "With --format svg or pdf")]
    embed_fonts: bool,
    /// The font for a PDF's text that is not Western European, or with --embed-fonts for all [default: one of the system's]
    #[arg(long, value_name = "FILE", help_heading = "With --format svg or pdf")]
    font: Option<PathBuf>,

    /// The form of FILE [default: recognised]
    #[arg(long, value_name = "FORM", help_heading = "When reading")]
    from: Option<FormName>,
    /// Pass over each finished grid that solves the puzzle before or after it
    #[arg(long, help_heading = "When reading")]
    skip_solutions: bool,

    /// The top-left digit [default: 4]; with --check or --grade, the one required, or id for each student's own
    #[arg(long, value_name = "D", value_parser = first_digit, help_heading = "With -c")]
    pub first_digit: Option<FirstDigit>,
    /// Random grids instead of the original sequence
    #[arg(long, help_heading = "With -c")]
    random: bool,

    /// easy, medium, hard, expert or extreme; or for classic 9x9 scores, such as 3.2~3.8
    #[arg(long, value_name = "NAME", value_parser = scores, help_heading = "With -n")]
    difficulty: Option<RangeInclusive<u8>>,
    /// The hardest step, such as x-wing or naked-pair
    #[arg(long, value_name = "TECHNIQUE", value_parser = technique, help_heading = "With -n")]
    needs: Option<Technique>,
    /// 1: singles only; 2: locked candidates, pairs or triples; 3: more
    #[arg(short = 'm', value_name = "LEVEL", value_parser = whole::<u8>, help_heading = "With -n")]
    level: Option<u8>,
    /// Blanks, as LO~HI, LO-HI or one number; alone, it allows several solutions
    #[arg(short = 'r', value_name = "LO~HI", value_parser = range, help_heading = "With -n")]
    range: Option<RangeInclusive<u16>>,
    /// At least K blanks in each box
    #[arg(long, value_name = "K", value_parser = whole::<u8>, help_heading = "With -n")]
    box_blanks: Option<u8>,
    /// Exactly one solution
    #[arg(short = 'u', help_heading = "With -n")]
    unique: bool,
    /// No clue, or symmetric group of clues, to spare
    #[arg(long, help_heading = "With -n")]
    minimal: bool,
    /// The pattern of the clues [default: none]
    #[arg(long, value_name = "NAME", help_heading = "With -n")]
    symmetry: Option<SymmetryName>,

    /// Stop at L solutions [default: 2 for --count, all for --solutions]
    #[arg(long, value_name = "L", value_parser = whole::<u64>, help_heading = "With other jobs")]
    pub limit: Option<u64>,
    /// Stop scoring a puzzle once it is above S
    #[arg(long, value_name = "S", value_parser = score, help_heading = "With other jobs")]
    ceiling: Option<u8>,
    /// How much --hint gives away [default: whole]
    #[arg(long, conflicts_with = "json", help_heading = "With other jobs")]
    depth: Option<DepthName>,
    /// Whose steps --explain and --hint take [default: player; with --json and without --all, explainer for classic 9x9]
    #[arg(long, help_heading = "With other jobs")]
    style: Option<StyleName>,
    /// The only techniques for --explain and --hint, in order, with commas between
    #[arg(long, value_name = "LIST", value_parser = technique, value_delimiter = ',', conflicts_with = "style", help_heading = "With other jobs")]
    techniques: Vec<Technique>,
    /// For --hint, every step of the position
    #[arg(long, help_heading = "With other jobs")]
    all: bool,
    /// For --explain and --hint, an object a line; for --check and --grade, a list of the rows
    #[arg(long, conflicts_with = "csv", help_heading = "With other jobs")]
    json: bool,

    /// Go by the course grader's rules: only grids in the course format, and a row for each folder
    #[arg(long, help_heading = "With --check")]
    pub course: bool,
    /// Each grid must solve its puzzle in PUZZLES, or with `itself` the one beside it; repeats are allowed
    #[arg(long, value_name = "PUZZLES", help_heading = "With --check")]
    against: Option<PathBuf>,
    /// Require the course format byte for byte, with LF or CRLF; the final newline is optional
    #[arg(long, help_heading = "With --check")]
    strict: bool,
    /// Require exactly N grids
    #[arg(long, value_name = "N", value_parser = how_many, help_heading = "With --check")]
    expect: Option<u64>,
    /// FILE has puzzles: each must be solvable, unrepeated, and meet any -m, -r, -u and --box-blanks
    #[arg(long, conflicts_with_all = ["against", "first_digit"], help_heading = "With --check")]
    puzzles: bool,
    /// A grid of an earlier file is a repeat too
    #[arg(long, help_heading = "With --check")]
    across_files: bool,

    /// Give a row to each line of FILE, which has a student's number or folder
    #[arg(long, value_name = "FILE", help_heading = "With --check or --grade")]
    pub roster: Option<PathBuf>,
    /// Write a header and rows, for a spreadsheet
    #[arg(long, help_heading = "With --check or --grade")]
    csv: bool,

    /// Try the pair project's -n, -m, -r and -u too
    #[arg(long, help_heading = "With --grade")]
    pub pair: bool,
    /// The blanks that -m 1, 2 and 3 must give, as in 30~40,41~50,51~55 [default: any]
    #[arg(long, value_name = "RANGES", value_parser = modes, help_heading = "With --grade")]
    pub modes: Option<[RangeInclusive<u16>; 3]>,
    /// Leave out the cases of more than N grids
    #[arg(long, value_name = "N", value_parser = how_many, help_heading = "With --grade")]
    pub largest: Option<u64>,
    /// The seconds that each case may take [default: 60, or 600 above 1000 grids]
    #[arg(long, value_name = "S", value_parser = seconds, help_heading = "With --grade")]
    pub time_limit: Option<Duration>,
}

impl Arguments {
    /// Exits after `--help` or `--version`. An error is one line.
    pub fn read() -> Result<Self, String> {
        let (mut command, lang) = (Self::command(), asked_language());
        let matches = command.try_get_matches_from_mut(std::env::args_os());
        let one_line = |error| one_line(error, &command, lang);
        let matches = matches.map_err(one_line)?;
        let given = |id: &&str| matches.value_source(id) == Some(ValueSource::CommandLine);
        let flag = |id: &str| {
            let argument = command.get_arguments().find(|argument| argument.get_id() == id);
            let spelled = argument.map(ToString::to_string).unwrap_or_default();
            spelled.split(' ').next().unwrap_or_default().to_owned()
        };
        for (option, jobs) in APPLIES_TO {
            if given(option) && !jobs.iter().any(given) {
                let jobs: Vec<_> = jobs.iter().map(|job| flag(job)).collect();
                return Err(lang.say(Message::Needs { option: &flag(option), jobs: &jobs }));
            }
        }
        let mut flags = command.get_arguments().map(|argument| argument.get_id().as_str());
        if given(&"grade")
            && let Some(option) = flags.find(|id| given(id) && !FOR_GRADING.contains(id))
        {
            return Err(lang.say(Message::NotForGrading(&flag(option))));
        }
        let mut arguments = Self::from_arg_matches(&matches).map_err(one_line)?;
        if WRITE_GRIDS.iter().any(given) {
            arguments.format =
                arguments.format.or_else(|| format_named_by(arguments.output.as_ref()?));
        }
        if let Some(sections) = matches.get_occurrences::<OsString>("section") {
            arguments.sections = sections.map(|values| values.cloned().collect()).collect();
            arguments.format.get_or_insert(FormatName::Pdf);
        }
        if arguments.sections.iter().any(|values| values[0].to_str().is_none()) {
            return Err(one_line(clap::Error::new(ErrorKind::InvalidUtf8)));
        }
        Ok(arguments)
    }

    /// The default name of the drawing, if one is wanted.
    pub fn drawing(&self) -> Option<&'static str> {
        match self.format? {
            FormatName::Svg => Some("sudoku.svg"),
            FormatName::Pdf => Some("sudoku.pdf"),
            FormatName::Grid | FormatName::Line | FormatName::Iss | FormatName::Link => None,
        }
    }

    /// The file to check, if there is just one and no table is wanted.
    pub fn lone_check(&self) -> Option<&Path> {
        let wants_table = self.csv || self.json || self.output.is_some() || self.line_end.is_some();
        let is_of_class = self.roster.is_some() || self.across_files;
        match &self.check[..] {
            [file] if !wants_table && !is_of_class && !wildcards::is_pattern(file) => Some(file),
            _ => None,
        }
    }

    /// The file of puzzles, unless they stand beside their answers.
    pub fn against(&self) -> Option<&Path> {
        self.against.as_deref().filter(|&name| name != Path::new("itself") || name.is_file())
    }

    pub fn table(&self) -> Table {
        match (self.csv, self.json) {
            (true, _) => Table::Csv,
            (_, true) => Table::Json,
            _ => Table::Text,
        }
    }

    pub fn depth(&self) -> Depth {
        match self.depth {
            Some(DepthName::Where) => Depth::Where,
            Some(DepthName::Technique) => Depth::Technique,
            None | Some(DepthName::Whole) => Depth::Whole,
        }
    }

    /// The shape, if one was given.
    pub fn shape(&self) -> sudoku::Result<Option<Shape>> {
        self.shape_of(self.shape.as_deref(), &self.variant)
    }

    /// A section's own, such as `6,diagonal`: any variants, and a name among them.
    pub fn shape_of_section(&self, values: &[OsString]) -> sudoku::Result<Option<Shape>> {
        let Some(words) = values.get(2).map(|words| words.to_string_lossy()) else {
            return Ok(None);
        };
        let variant = |word| VariantName::from_str(word, false).ok();
        let names = Vec::from_iter(words.split(',').filter(|word| variant(word).is_none()));
        let name = (!names.is_empty()).then(|| names.join(","));
        self.shape_of(name.as_deref(), &Vec::from_iter(words.split(',').filter_map(variant)))
    }

    fn shape_of(
        &self,
        name: Option<&str>,
        variants: &[VariantName],
    ) -> sudoku::Result<Option<Shape>> {
        let variant = |name: &VariantName| match name {
            VariantName::Diagonal => Variant::Diagonal,
            VariantName::Windoku => Variant::Windoku,
            VariantName::Jigsaw => Variant::Jigsaw,
            VariantName::Killer => Variant::Killer,
            VariantName::Thermo => Variant::Thermo,
            VariantName::Arrow => Variant::Arrow,
            VariantName::Kropki => Variant::Kropki,
            VariantName::Xv => Variant::Xv,
            VariantName::AntiKnight => Variant::AntiKnight,
            VariantName::AntiKing => Variant::AntiKing,
        };
        let variants: Vec<_> = variants.iter().map(variant).collect();
        let name = name.or((!variants.is_empty()).then_some("9"));
        let shape = name.map(|name| Shape::new(name, &variants)).transpose();
        shape.map_err(|error| error.in_language(self.lang.of_library()))
    }

    /// What `--grade` asks of every file that it writes or checks.
    pub fn options_of_every_case(&self) -> Options<'static> {
        let options = Options::new()
            .for_the_command()
            .language(self.lang.of_library())
            .threads(self.threads.unwrap_or(0))
            .strict(self.strict);
        maybe(options, self.blank, Options::blank)
    }

    /// Adds what cannot be asked of the solutions of given puzzles.
    pub fn with_rules_for_new_grids<'a>(&self, options: Options<'a>) -> Options<'a> {
        let distinct = self.distinct.map(|distinct| match distinct {
            DistinctName::Renaming => Distinct::Renaming,
            DistinctName::Symmetry => Distinct::Symmetry,
        });
        let options = maybe(options, distinct, Options::distinct);
        maybe(options, self.first_digit.and_then(FirstDigit::given), Options::first_digit)
            .first_digit_from_id(self.first_digit == Some(FirstDigit::FromId))
    }

    pub fn options<'a>(&'a self, shape: Option<&'a Shape>) -> Options<'a> {
        let mut options = self
            .with_rules_for_new_grids(self.options_of_every_case())
            .random(self.random)
            .skip(self.skip.unwrap_or(0))
            .unique(self.unique)
            .minimal(self.minimal)
            .box_blanks(self.box_blanks.unwrap_or(0))
            .course(self.course)
            .against_itself(self.against.is_some() && self.against().is_none())
            .across_files(self.across_files)
            .json(self.json && self.check.is_empty() && self.grade.is_empty())
            .techniques(&self.techniques)
            .all_steps(self.all)
            .puzzles(self.puzzles)
            .skip_solutions(self.skip_solutions)
            .title(self.title.as_deref().unwrap_or_default())
            .answers(self.answers)
            .embed_fonts(self.embed_fonts)
            .symmetry(match self.symmetry {
                None | Some(SymmetryName::None) => Symmetry::None,
                Some(SymmetryName::Rotate180) => Symmetry::Rotate180,
                Some(SymmetryName::Rotate90) => Symmetry::Rotate90,
                Some(SymmetryName::Mirror) => Symmetry::Mirror,
                Some(SymmetryName::Diagonal) => Symmetry::Diagonal,
            });
        let format = self.format.map(|format| match format {
            FormatName::Grid => Format::Grid,
            FormatName::Line => Format::Line,
            FormatName::Svg => Format::Svg,
            FormatName::Pdf => Format::Pdf,
            FormatName::Iss => Format::Iss,
            FormatName::Link => Format::Link,
        });
        let line_end = self.line_end.map(|line_end| match line_end {
            LineEndName::Lf => LineEnd::Lf,
            LineEndName::Crlf => LineEnd::CrLf,
        });
        let form = self.from.map(|form| match form {
            FormName::Lines => Form::Lines,
            FormName::Grids => Form::Grids,
            FormName::Table => Form::Table,
            FormName::Lists => Form::Lists,
            FormName::Xml => Form::Xml,
            FormName::Triples => Form::Triples,
        });
        let symbols = self.symbols.map(|symbols| match symbols {
            SymbolsName::Decimal => Symbols::Decimal,
            SymbolsName::Hex => Symbols::Hex,
            SymbolsName::DigitsThenLetters => Symbols::DigitsThenLetters,
            SymbolsName::Letters => Symbols::Letters,
        });
        let is_for_people = (self.explain.is_some() || self.hint.is_some()) && !self.json;
        let style = match self.style {
            Some(StyleName::Explainer) => Some(Style::Explainer),
            Some(StyleName::Player) => Some(Style::Player),
            None => is_for_people.then_some(Style::Player),
        };
        options = maybe(options, style, Options::style);
        options = maybe(options, shape, Options::shape);
        options = maybe(options, format, Options::format);
        options = maybe(options, line_end, Options::line_end);
        options = maybe(options, self.per_page, Options::per_page);
        options = maybe(options, self.answers_per_page, Options::answers_per_page);
        options = maybe(options, self.paper.as_deref(), Options::paper_size);
        options = maybe(options, self.binding.as_deref(), Options::binding);
        options = maybe(options, self.font.as_deref(), Options::font);
        options = maybe(options, symbols, Options::symbols);
        options = maybe(options, self.effort, Options::effort);
        options = maybe(options, self.expect, Options::expect);
        options = maybe(options, form, Options::form);
        options = maybe(options, self.seed, Options::seed);
        options = maybe(options, self.ceiling, Options::ceiling);
        options = maybe(options, self.difficulty.clone(), Options::scores);
        options = maybe(options, self.needs, Options::needs);
        options = maybe(options, self.level, Options::level);
        maybe(options, self.range.clone(), Options::many_blanks)
    }
}

fn maybe<'a, T>(
    options: Options<'a>,
    value: Option<T>,
    set: fn(Options<'a>, T) -> Options<'a>,
) -> Options<'a> {
    value.into_iter().fold(options, set)
}

/// Text in a file called .pdf would be of use to nobody.
fn format_named_by(output: &Path) -> Option<FormatName> {
    let named = FormatName::from_str(output.extension()?.to_str()?, true).ok();
    named.filter(|format| matches!(format, FormatName::Svg | FormatName::Pdf))
}

/// Looks ahead for `--lang`, since clap stops at the first error or `--help`.
fn asked_language() -> Lang {
    let words: Vec<_> = std::env::args_os().skip(1).take_while(|word| word != "--").collect();
    let value = |index: usize| match words[index].to_str()? {
        "--lang" => words.get(index + 1)?.to_str(),
        word => word.strip_prefix("--lang="),
    };
    let mut named = (0..words.len()).filter_map(value);
    named.find_map(|name| Lang::from_str(name, false).ok()).unwrap_or(Lang::En)
}

fn one_line(mut error: clap::Error, command: &clap::Command, lang: Lang) -> String {
    if error.kind() == ErrorKind::DisplayHelp
        && let Some(help) = lang.help(command)
    {
        let _ = io::stdout().write_all(help.as_bytes());
        std::process::exit(0);
    }
    if !error.use_stderr() {
        error.exit();
    }
    // What it quotes could drive the terminal, or break the line.
    let printable = |(kind, value): (_, &ContextValue)| match value {
        ContextValue::String(text) => Some((kind, text.replace(char::is_control, "?"))),
        _ => None,
    };
    for (kind, text) in error.context().filter_map(printable).collect::<Vec<_>>() {
        error.insert(kind, ContextValue::String(text));
    }
    lang.say(Message::Usage(&error))
}
