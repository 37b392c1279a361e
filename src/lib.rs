//! A fast Sudoku solver, generator and checker. `include/libsudoku/sudoku.h` offers the same to C.
//!
//! ```no_run
//! sudoku::create(1_000_000, "sudoku.txt")?;
//! sudoku::solve("puzzles.txt", "solutions.txt")?;
//! # Ok::<(), sudoku::Error>(())
//! ```
//!
//! The `*_file` and `*_grids` functions take [`Options`], and [`Grid`] has the calls for one puzzle:
//!
//! ```
//! let puzzle: sudoku::Grid =
//!     "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
//! assert!(puzzle.solve()?.to_string().starts_with("483921657"));
//! assert_eq!(puzzle.score(&sudoku::Options::new())?.to_string(), "1.2/1.2/1.2 hidden single");
//! # Ok::<(), sudoku::Error>(())
//! ```

// The unit tests leave out `ffi`, whose exports would have all the library compiled into them.
#![cfg_attr(test, allow(dead_code))]

// The layers, from the top. A folder imports only from lower ones; tests/suite/layers.rs checks it.
// 5: ffi, bin   4: jobs   3: generate, text   2: logic   1: io, solver   0: model, runtime
#[cfg(not(test))]
mod ffi;
mod generate;
mod io;
mod jobs;
mod logic;
mod model;
mod runtime;
mod solver;
mod text;

pub use generate::symmetry::Symmetry;
#[doc(hidden)]
pub use io::interrupt::Unfinished;
pub use io::location::Location;
pub use jobs::check::file::check_file;
pub use jobs::check::files::check_files;
#[doc(hidden)]
pub use jobs::check::table::TableFile;
pub use jobs::make::create::{create_file, create_grids};
pub use jobs::make::generate::{generate_file, generate_grids};
pub use jobs::make::numbered::create;
pub use jobs::options::Options;
pub use jobs::puzzle::Puzzle;
pub use jobs::sheets::book::{Section, book_file};
pub use jobs::tasks::canonical::{canonical_file, canonical_grids};
pub use jobs::tasks::convert::{convert_file, format, parse, parse_with};
pub use jobs::tasks::count::{count_file, count_grids};
pub use jobs::tasks::explain::{explain_file, hint_file};
pub use jobs::tasks::list::list_solutions_file;
pub use jobs::tasks::rate::rate_file;
pub use jobs::tasks::score::{score_file, score_grids};
pub use jobs::tasks::solve::{solve, solve_file, solve_grids};
pub use logic::drawing::{Link, LinkKind, Role};
pub use logic::grade::Grade;
pub use logic::guide::Style;
pub use logic::hint::Hint;
pub use logic::rating::Rating;
pub use logic::score::Score;
pub use logic::step::{Depth, Step, StepKind};
pub use model::constraints::constraint::Constraint;
pub use model::difficulty::Difficulty;
pub use model::equivalence::canonical::Distinct;
pub use model::error::{Error, ErrorKind, Result};
pub use model::form::Form;
pub use model::grid::Grid;
pub use model::report::Report;
pub use model::shape::{Shape, Variant};
#[doc(hidden)]
pub use model::student::student_numbers;
pub use model::symbols::Symbols;
pub use model::technique::Technique;
pub use model::words::language::Language;
#[cfg(fuzzing)]
pub use text::agreement::cells_read_every_way;
pub use text::sheet::paper::Paper;
#[doc(hidden)]
pub use text::verdicts::Field;
pub use text::verdicts::Table;
pub use text::write::{Format, LineEnd};

#[cfg(all(doctest, feature = "constraints"))]
#[doc = include_str!("../docs/puzzle-api.md")]
struct ExampleOfThePuzzlePage;
