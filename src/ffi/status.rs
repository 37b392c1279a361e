//! Statuses, whose values are pinned for good

use crate::model::error::ErrorKind;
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
    }
}

/// A few words for a status. Never NULL; the text is static.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_status_text(status: c_int) -> *const c_char {
    let text = match status {
        SUDOKU_OK => c"success",
        SUDOKU_ERROR_ARGUMENT => c"bad argument",
        SUDOKU_ERROR_IO => c"I/O failure",
        SUDOKU_ERROR_MALFORMED => c"malformed input",
        SUDOKU_ERROR_UNSOLVABLE => c"unsolvable puzzle",
        SUDOKU_ERROR_LIMIT => c"limit exceeded",
        SUDOKU_ERROR_INTERNAL => c"internal fault",
        SUDOKU_ERROR_CANCELLED => c"cancelled",
        SUDOKU_ERROR_INVALID => c"check failed",
        SUDOKU_ERROR_NOT_UNIQUE => c"several solutions",
        _ => c"unknown status",
    };
    text.as_ptr()
}
