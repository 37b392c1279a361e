//! A fast Sudoku solver, generator and checker. `include/sudoku.h` offers the same to C.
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
//! assert_eq!(puzzle.rate()?.level, 1);
//! # Ok::<(), sudoku::Error>(())
//! ```

// Data flows one way: ffi -> jobs -> (io, text) -> (solver, generate, logic) -> (text, io).
mod cells;
mod cpu;
mod error;
mod ffi;
mod generate;
mod grid;
mod io;
mod jobs;
mod logic;
mod options;
mod quiet;
mod report;
mod rng;
mod single;
mod solver;
mod text;

pub use error::{Error, ErrorKind, Result};
pub use grid::Grid;
pub use io::Location;
pub use jobs::{
    check_file, count_file, create_file, explain_file, generate_file, rate_file, solve_file,
};
pub use jobs::{count_grids, create_grids, format, generate_grids, parse, solve_grids};
pub use logic::{Hint, Rating, Technique};
pub use options::{Format, LineEnd, Options, Symmetry};
pub use report::Report;
#[cfg(fuzzing)]
pub use text::agreement::read_every_way;

use std::path::Path;

/// Writes `count` distinct finished grids in the course format: [`create_file`] with the defaults.
pub fn create(count: u64, path: impl AsRef<Path>) -> Result<()> {
    create_file(count, &path, &Options::new()).map(drop)
}

/// Writes a solution for each puzzle of `input`: [`solve_file`] with the defaults.
pub fn solve(input: impl AsRef<Path>, output: impl AsRef<Path>) -> Result<()> {
    solve_file(&input, &output, &Options::new()).map(drop)
}
