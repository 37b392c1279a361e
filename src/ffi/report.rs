//! Reports
//!
//! Make one with sudoku_report_new, pass it to a call, and read its figures with sudoku_report_get.

use super::arguments;
use super::forms::FORMS;
use super::symbols::SYMBOLS;
use crate::model::report::Report;
use crate::model::symbols::Spelling;
use std::ffi::{CString, c_char, c_int};
use std::ptr::null;

/// Report: puzzles or grids read.
pub const SUDOKU_REPORT_READ: c_int = 1;
/// Report: puzzles with a solution.
pub const SUDOKU_REPORT_SOLVED: c_int = 2;
/// Report: puzzles with none.
pub const SUDOKU_REPORT_UNSOLVABLE: c_int = 3;
/// Report: grids created or puzzles generated.
pub const SUDOKU_REPORT_MADE: c_int = 4;
/// Report: the seed of a random job.
pub const SUDOKU_REPORT_SEED: c_int = 5;
/// Report: faults that a check found: one for each wrong grid, and those of the file as a whole.
pub const SUDOKU_REPORT_FAULTS: c_int = 6;
/// Report: the input line, from 1, that the message is about; 0 if none.
pub const SUDOKU_REPORT_LINE: c_int = 7;
/// Report: the form of the input; a SUDOKU_FORM_ value.
pub const SUDOKU_REPORT_FORM: c_int = 8;
/// Report: input lines skipped as comments, titles, headers or rules.
pub const SUDOKU_REPORT_SKIPPED_LINES: c_int = 9;
/// Report: grids of the input skipped as solutions.
pub const SUDOKU_REPORT_SKIPPED_SOLUTIONS: c_int = 10;
/// Report: the side of the input's grids.
pub const SUDOKU_REPORT_SIDE: c_int = 11;
/// Report: puzzles that were given up on, at SUDOKU_OPTION_EFFORT.
pub const SUDOKU_REPORT_GIVEN_UP: c_int = 12;
/// Report: the symbols of the input; a SUDOKU_SYMBOLS_ value.
pub const SUDOKU_REPORT_SYMBOLS: c_int = 13;
/// Report: 1 if their letters are in lower case.
pub const SUDOKU_REPORT_LOWER_CASE: c_int = 14;
/// Report: grids or puzzles in which a check found no fault.
pub const SUDOKU_REPORT_CORRECT: c_int = 15;

/// What a call did, and why it failed. Each call that is given the report overwrites it.
/// Unlike sudoku_last_error, it can be read from any thread.
#[derive(Default)]
pub struct ReportHandle {
    report: Report,
    message: CString,
    line: u64,
    faults: Vec<CString>,
    notes: Vec<CString>,
}

impl ReportHandle {
    pub(super) fn new(report: Report, message: &str, line: Option<u64>) -> Self {
        let c_text = |text: &str| CString::new(text).unwrap_or_default();
        Self {
            message: c_text(message),
            line: line.unwrap_or(0),
            faults: report.first_faults.iter().map(|fault| c_text(fault)).collect(),
            notes: report.notes.iter().map(|note| c_text(note)).collect(),
            report,
        }
    }
}

fn code_in<T: PartialEq>(table: &[(u32, T)], value: T) -> u64 {
    table.iter().find(|row| row.1 == value).map_or(0, |row| row.0.into())
}

/// Makes an empty report, or returns NULL if there is no memory.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_report_new() -> *mut ReportHandle {
    arguments::new_handle()
}

/// Frees a report. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_report_free(report: Option<Box<ReportHandle>>) {
    drop(report);
}

/// One SUDOKU_REPORT_ figure; 0 for a NULL report or an unknown figure.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_report_get(report: Option<&ReportHandle>, figure: c_int) -> u64 {
    let Some(ReportHandle { report, line, .. }) = report else {
        return 0;
    };
    let spelling = report.spelling;
    match figure {
        SUDOKU_REPORT_READ => report.read,
        SUDOKU_REPORT_SOLVED => report.solved,
        SUDOKU_REPORT_UNSOLVABLE => report.unsolvable,
        SUDOKU_REPORT_MADE => report.made,
        SUDOKU_REPORT_SEED => report.seed.unwrap_or(0),
        SUDOKU_REPORT_FAULTS => report.faults,
        SUDOKU_REPORT_CORRECT => report.correct,
        SUDOKU_REPORT_LINE => *line,
        SUDOKU_REPORT_FORM => code_in(&FORMS, report.form),
        SUDOKU_REPORT_SKIPPED_LINES => report.skipped_lines,
        SUDOKU_REPORT_SKIPPED_SOLUTIONS => report.skipped_solutions,
        SUDOKU_REPORT_SIDE => report.side as u64,
        SUDOKU_REPORT_GIVEN_UP => report.given_up,
        SUDOKU_REPORT_SYMBOLS => code_in(&SYMBOLS, Some(spelling.symbols)),
        SUDOKU_REPORT_LOWER_CASE => (spelling != Spelling::upper(spelling.symbols)).into(),
        _ => 0,
    }
}

/// Why the call failed, in UTF-8; "" if it succeeded. Never NULL.
/// The text is valid until the report is used again or freed.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_report_message(report: Option<&ReportHandle>) -> *const c_char {
    report.map_or(c"", |report| &report.message).as_ptr()
}

/// Fault number `index`, from 0, of the first ten that a check found, with its line; NULL past the
/// last. The text is valid until the report is used again or freed.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_report_fault(
    report: Option<&ReportHandle>,
    index: usize,
) -> *const c_char {
    report.and_then(|report| report.faults.get(index)).map_or(null(), |fault| fault.as_ptr())
}

/// Note number `index`, from 0; NULL past the last. They say how the input was read, with the line,
/// and the last may name options that did not apply. A note is no failure, but is worth showing.
/// The text is valid until the report is used again or freed.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_report_note(report: Option<&ReportHandle>, index: usize) -> *const c_char {
    report.and_then(|report| report.notes.get(index)).map_or(null(), |note| note.as_ptr())
}
