//! The flags of the command line.

use crate::values::*;
use crate::words::english;
use clap::{ArgGroup, Parser};
use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;
use sudoku::Technique;

/// The jobs that read puzzles, and the others.
const READERS: &[&str] =
    &["solve", "count", "score", "rate", "explain", "hint", "solutions", "convert", "canonical"];
const OTHER_JOBS: &[&str] = &["create", "generate", "check", "grade", "section"];

/// Creates, solves, checks and generates Sudoku grids.
#[derive(Parser)]
#[command(name = "sudoku", version, allow_negative_numbers = true)]
#[command(override_usage = "sudoku JOB [OPTIONS]")]
#[command(group(ArgGroup::new("job").args(READERS).args(OTHER_JOBS)))]
#[command(after_help = english::HELP.closing)]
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
    pub format: Option<FormatName>,
    /// What ends a line [default: crlf on Windows, lf elsewhere]
    #[arg(long, value_name = "END", help_heading = "With most jobs")]
    pub line_end: Option<LineEndName>,
    /// Write blanks as one of 0 . $ _ * x X ? [default: 0]
    #[arg(long, value_name = "CHAR", help_heading = "With most jobs")]
    pub blank: Option<char>,
    /// The most threads to use [default: one a CPU]
    #[arg(long, value_name = "T", value_parser = whole::<usize>, help_heading = "With most jobs")]
    pub threads: Option<usize>,
    /// The seed for --random or -n [default: drawn and printed], or for --grade or -c with --distinct [default: 0]
    #[arg(long, value_name = "S", value_parser = whole::<u64>, help_heading = "With most jobs")]
    pub seed: Option<u64>,
    /// Start at grid or puzzle K, counted from 0; for -c and -n
    #[arg(long, value_name = "K", value_parser = whole::<u64>, help_heading = "With most jobs")]
    pub skip: Option<u64>,
    /// Grids, or puzzles' solutions, differ by more than this; for -c, -n, --check and --grade
    #[arg(long, value_name = "CHANGES", help_heading = "With most jobs")]
    pub distinct: Option<DistinctName>,
    /// The language of messages, help and explanations; zh is Chinese [default: en]
    #[arg(long, default_value = "en", hide_default_value = true, help_heading = "With most jobs")]
    pub lang: Lang,

    /// A side from 3 to 25 and its boxes, as in 16, 8:4x2 or 7:none [default: 9, or what FILE plainly is]
    #[arg(long, help_heading = "Other shapes")]
    pub shape: Option<String>,
    /// Other rules, with commas between; a jigsaw's regions are a second grid in the file, and those from killer on are for -n
    #[arg(long, value_delimiter = ',', help_heading = "Other shapes")]
    pub variant: Vec<VariantName>,
    /// The symbols to write [default: those of FILE, or decimal]
    #[arg(long, help_heading = "Other shapes")]
    pub symbols: Option<SymbolsName>,
    /// Give up on a puzzle after N dead ends with no solution
    #[arg(long, value_name = "N", value_parser = how_many, help_heading = "Other shapes")]
    pub effort: Option<u64>,

    /// The line at the top of each page
    #[arg(
        long,
        value_name = "TEXT",
        allow_hyphen_values = true,
        help_heading = "With --format svg or pdf"
    )]
    pub title: Option<String>,
    /// After the puzzles, their answers, on pages of their own
    #[arg(long, help_heading = "With --format svg or pdf")]
    pub answers: bool,
    /// 1, 2, 4, 6, 9 or 12 grids on a page [default: to suit their size]
    #[arg(long, value_name = "K", value_parser = whole::<u8>, help_heading = "With --format svg or pdf")]
    pub per_page: Option<u8>,
    /// Small answers, up to K on a page [default: 12 in a book; else as the puzzles]
    #[arg(long, value_name = "K", value_parser = whole::<u8>, help_heading = "With --format svg or pdf")]
    pub answers_per_page: Option<u8>,
    /// a3, a4, a5, a6, b5, letter, legal, or a size such as 6x9in or 148x210mm [default: a4]
    #[arg(long, value_name = "SIZE", help_heading = "With --format svg or pdf")]
    pub paper: Option<String>,
    /// Widen a PDF's margin at the spine by a length such as 0.25in or 6mm
    #[arg(long, value_name = "LENGTH", help_heading = "With --format svg or pdf")]
    pub binding: Option<String>,
    /// Put the outlines of all its text in a PDF, as printers require
    #[arg(long, help_heading = "With --format svg or pdf")]
    pub embed_fonts: bool,
    /// The font for a PDF's text that is not Western European, or with --embed-fonts for all [default: one of the system's]
    #[arg(long, value_name = "FILE", help_heading = "With --format svg or pdf")]
    pub font: Option<PathBuf>,

    /// The form of FILE [default: recognised]
    #[arg(long, value_name = "FORM", help_heading = "When reading")]
    pub from: Option<FormName>,
    /// Pass over each finished grid that solves the puzzle before or after it
    #[arg(long, help_heading = "When reading")]
    pub skip_solutions: bool,

    /// The top-left digit [default: 4]; with --check or --grade, the one required, or id for each student's own
    #[arg(long, value_name = "D", value_parser = first_digit, help_heading = "With -c")]
    pub first_digit: Option<FirstDigit>,
    /// Random grids instead of the original sequence
    #[arg(long, help_heading = "With -c")]
    pub random: bool,

    /// easy, medium, hard, expert or extreme; or for classic 9x9 scores, such as 3.2~3.8
    #[arg(long, value_name = "NAME", value_parser = scores, help_heading = "With -n")]
    pub difficulty: Option<RangeInclusive<u8>>,
    /// The hardest step, such as x-wing or naked-pair
    #[arg(long, value_name = "TECHNIQUE", value_parser = technique, help_heading = "With -n")]
    pub needs: Option<Technique>,
    /// 1: singles only; 2: locked candidates, pairs or triples; 3: more
    #[arg(short = 'm', value_name = "LEVEL", value_parser = whole::<u8>, help_heading = "With -n")]
    pub level: Option<u8>,
    /// Blanks, as LO~HI, LO-HI or one number; alone, it allows several solutions
    #[arg(short = 'r', value_name = "LO~HI", value_parser = range, help_heading = "With -n")]
    pub range: Option<RangeInclusive<u16>>,
    /// At least K blanks in each box
    #[arg(long, value_name = "K", value_parser = whole::<u8>, help_heading = "With -n")]
    pub box_blanks: Option<u8>,
    /// Exactly one solution
    #[arg(short = 'u', help_heading = "With -n")]
    pub unique: bool,
    /// No clue, or symmetric group of clues, to spare
    #[arg(long, help_heading = "With -n")]
    pub minimal: bool,
    /// The pattern of the clues [default: none]
    #[arg(long, value_name = "NAME", help_heading = "With -n")]
    pub symmetry: Option<SymmetryName>,

    /// Stop at L solutions [default: 2 for --count, all for --solutions]
    #[arg(long, value_name = "L", value_parser = whole::<u64>, help_heading = "With other jobs")]
    pub limit: Option<u64>,
    /// Stop scoring a puzzle once it is above S
    #[arg(long, value_name = "S", value_parser = score, help_heading = "With other jobs")]
    pub ceiling: Option<u8>,
    /// How much --hint gives away [default: whole]
    #[arg(long, conflicts_with = "json", help_heading = "With other jobs")]
    pub depth: Option<DepthName>,
    /// Whose steps --explain and --hint take [default: player; with --json and without --all, explainer for classic 9x9]
    #[arg(long, help_heading = "With other jobs")]
    pub style: Option<StyleName>,
    /// The only techniques for --explain and --hint, in order, with commas between
    #[arg(long, value_name = "LIST", value_parser = technique, value_delimiter = ',', conflicts_with = "style", help_heading = "With other jobs")]
    pub techniques: Vec<Technique>,
    /// For --hint, every step of the position
    #[arg(long, help_heading = "With other jobs")]
    pub all: bool,
    /// For --explain and --hint, an object a line; for --check and --grade, a list of the rows
    #[arg(long, conflicts_with = "csv", help_heading = "With other jobs")]
    pub json: bool,

    /// Go by the course grader's rules: only grids in the course format, and a row for each folder
    #[arg(long, help_heading = "With --check")]
    pub course: bool,
    /// Each grid must solve its puzzle in PUZZLES, or with `itself` the one beside it; repeats are allowed
    #[arg(long, value_name = "PUZZLES", help_heading = "With --check")]
    pub against: Option<PathBuf>,
    /// Require the course format byte for byte, with LF or CRLF; the final newline is optional
    #[arg(long, help_heading = "With --check")]
    pub strict: bool,
    /// Require exactly N grids
    #[arg(long, value_name = "N", value_parser = how_many, help_heading = "With --check")]
    pub expect: Option<u64>,
    /// FILE has puzzles: each must be solvable, unrepeated, and meet any -m, -r, -u and --box-blanks
    #[arg(long, conflicts_with_all = ["against", "first_digit"], help_heading = "With --check")]
    pub puzzles: bool,
    /// A grid of an earlier file is a repeat too
    #[arg(long, help_heading = "With --check")]
    pub across_files: bool,

    /// Give a row to each line of FILE, which has a student's number or folder
    #[arg(long, value_name = "FILE", help_heading = "With --check or --grade")]
    pub roster: Option<PathBuf>,
    /// Write a header and rows, for a spreadsheet
    #[arg(long, help_heading = "With --check or --grade")]
    pub csv: bool,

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
