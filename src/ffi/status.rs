//! Statuses, whose values are pinned for good

use super::thread_language::thread_language;
use crate::model::error::ErrorKind;
use crate::model::words::message::Term;
use std::ffi::{c_char, c_int};

/// Success. Later versions may add statuses, so take any other value as a failure.
pub const SUDOKU_OK: c_int = 0;
/// A NULL, a value out of range, or a request for the impossible.
pub const SUDOKU_ERROR_ARGUMENT: c_int = 1;
/// A file could not be opened, read or written.
pub const SUDOKU_ERROR_IO: c_int = 2;
/// The input is not a list of puzzles.
pub const SUDOKU_ERROR_MALFORMED: c_int = 3;
/// A puzzle has no solution.
pub const SUDOKU_ERROR_UNSOLVABLE: c_int = 4;
/// A line too long, a buffer too small, a request out of practical reach, or no memory.
pub const SUDOKU_ERROR_LIMIT: c_int = 5;
/// A bug in the library. The process can carry on.
pub const SUDOKU_ERROR_INTERNAL: c_int = 6;
/// The progress callback asked to stop.
pub const SUDOKU_ERROR_CANCELLED: c_int = 7;
/// A check found a fault.
pub const SUDOKU_ERROR_INVALID: c_int = 8;
/// A puzzle has several solutions where exactly one is needed.
pub const SUDOKU_ERROR_NOT_UNIQUE: c_int = 9;
/// A search reached SUDOKU_OPTION_EFFORT. A job that answers a file still tries the other puzzles, and
/// writes its output: the puzzle as it was, or the line "effort spent".
pub const SUDOKU_ERROR_EFFORT: c_int = 10;

pub(super) fn status_of(kind: ErrorKind) -> c_int {
    match kind {
        ErrorKind::Argument => SUDOKU_ERROR_ARGUMENT,
        ErrorKind::Io => SUDOKU_ERROR_IO,
        ErrorKind::Malformed => SUDOKU_ERROR_MALFORMED,
        ErrorKind::Unsolvable => SUDOKU_ERROR_UNSOLVABLE,
        ErrorKind::Limit => SUDOKU_ERROR_LIMIT,
        ErrorKind::Cancelled => SUDOKU_ERROR_CANCELLED,
        ErrorKind::Invalid => SUDOKU_ERROR_INVALID,
        ErrorKind::NotUnique => SUDOKU_ERROR_NOT_UNIQUE,
        ErrorKind::Effort => SUDOKU_ERROR_EFFORT,
    }
}

/// A few words for a status, in this thread's language. Never NULL; the text is static.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_status_text(status: c_int) -> *const c_char {
    let term = match status {
        SUDOKU_OK => Term::Success,
        SUDOKU_ERROR_ARGUMENT => Term::BadArgument,
        SUDOKU_ERROR_IO => Term::IoFailure,
        SUDOKU_ERROR_MALFORMED => Term::MalformedInput,
        SUDOKU_ERROR_UNSOLVABLE => Term::UnsolvablePuzzle,
        SUDOKU_ERROR_LIMIT => Term::LimitExceeded,
        SUDOKU_ERROR_INTERNAL => Term::InternalFault,
        SUDOKU_ERROR_CANCELLED => Term::Cancelled,
        SUDOKU_ERROR_INVALID => Term::CheckFailed,
        SUDOKU_ERROR_NOT_UNIQUE => Term::SeveralSolutions,
        SUDOKU_ERROR_EFFORT => Term::EffortSpent,
        _ => Term::UnknownStatus,
    };
    thread_language().term(term).as_ptr()
}
