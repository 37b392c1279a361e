//! Exit statuses, and what is said on standard error.

use crate::words::message::Message;
use std::io::{self, Write};
use sudoku::{Error, ErrorKind};

pub const DATA_FAULT: u8 = 1;
pub const WRONG_USAGE: u8 = 2;
/// I/O failed, or memory ran out.
pub const SYSTEM_FAILURE: u8 = 3;
const EFFORT_SPENT: u8 = 4;
/// What a shell reports for a command that SIGPIPE ended.
const CLOSED_PIPE: u8 = 141;

/// Why the command does not succeed.
pub struct Failure {
    pub status: u8,
    /// `None` if there is nothing more to say.
    pub cause: Option<String>,
}

impl Failure {
    pub fn new(status: u8, cause: impl ToString) -> Self {
        Self { status, cause: Some(cause.to_string()) }
    }

    pub fn silent(status: u8) -> Self {
        Self { status, cause: None }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match (error.kind(), error.io_kind()) {
            (_, Some(io::ErrorKind::BrokenPipe)) => return Self::silent(CLOSED_PIPE),
            (_, Some(_)) => SYSTEM_FAILURE,
            (ErrorKind::Argument, _) => WRONG_USAGE,
            (ErrorKind::Effort, _) => EFFORT_SPENT,
            (ErrorKind::Limit, _) if error.line().is_none() => WRONG_USAGE,
            _ => DATA_FAULT,
        };
        Self::new(status, error)
    }
}

pub fn note(text: impl ToString) {
    say(format!("sudoku: {}", Message::Note(&text.to_string())));
}

/// Prints one line, in which no file's name can drive the terminal.
pub fn say(line: impl ToString) {
    // Not `eprintln`, which panics if stderr is closed.
    let _ = writeln!(io::stderr(), "{}", line.to_string().replace(char::is_control, "?"));
}
