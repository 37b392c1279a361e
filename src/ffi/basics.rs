//! The calls that most programs need

use super::arguments::{self, present};
use super::guard::{guard, last_error, last_error_local};
use crate::jobs::make::numbered::create;
use crate::jobs::tasks::solve::solve;
use crate::model::error::Error;
use crate::model::words::message::Refusal;
use std::ffi::{c_char, c_int};

/// Writes n distinct finished grids to `path`, each starting with 4.
///
/// The file is in the course format: nine lines of nine digits with a space between, and an empty
/// line between grids. Lines end in CRLF on Windows and LF elsewhere. The grids are always the same,
/// and a shorter run is the start of a longer one. n may be 0, but not negative.
///
/// A path means what it would to fopen. If a call fails, the file keeps what it had.
///
/// # Safety
/// `path` is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_create(n: c_int, path: *const c_char) -> c_int {
    let negative = |_| Error::argument(Refusal::NegativeCount(n));
    guard(|| {
        let path = present(unsafe { arguments::path(path, false, "path") }?, "path")?;
        create(n.try_into().map_err(negative)?, path)
    })
}

/// Solves each puzzle in `in_path`, and writes the solutions to `out_path` in the same order, in
/// the course format. The two may be the same file.
///
/// It reads the course format, 81 cells a line, and most other ways to write a puzzle; also
/// pencilmarks, and files of 4x4, 6x6, 12x12, 16x16 or 25x25 puzzles. A puzzle
/// with several solutions gets the same one every time. One with none is written back as it was:
/// the others are still solved, and the status is SUDOKU_ERROR_UNSOLVABLE. After any other
/// failure, `out_path` keeps what it had.
///
/// This call cannot be stopped, and a large puzzle can take very long. For a stranger's file use
/// sudoku_solve_file, with SUDOKU_OPTION_EFFORT or a progress callback.
///
/// # Safety
/// Each path is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_solve(in_path: *const c_char, out_path: *const c_char) -> c_int {
    let path = |text, name| present(unsafe { arguments::path(text, false, name) }?, name);
    guard(|| solve(path(in_path, "in_path")?, path(out_path, "out_path")?))
}

/// Why this thread's last call failed, as one line of UTF-8; "" if it succeeded. Never NULL.
/// The text is valid until this thread's next call.
///
/// ```c
/// if (sudoku_solve("puzzles.txt", "sudoku.txt") != 0)
///     fprintf(stderr, "%s\n", sudoku_last_error());
/// ```
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_last_error() -> *const c_char {
    last_error()
}

/// The same text, in the encoding that fopen takes paths in. On Windows, print this one if the text
/// is Chinese or a file's name may not be ASCII; a character that the code page lacks is replaced.
/// Elsewhere it is sudoku_last_error.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_last_error_local() -> *const c_char {
    last_error_local()
}
