//! `--grade`: runs each student's program on the course's cases, and writes a row for each.

mod cases;
#[cfg_attr(unix, path = "family_unix.rs")]
#[cfg_attr(windows, path = "family_windows.rs")]
mod family;
mod grader;
mod mark;
mod run;
mod scratch;

use crate::arguments::Arguments;
use crate::class::Entry;
use crate::failure::{DATA_FAULT, Failure, note, say};
use crate::folders;
use crate::interrupt;
use crate::progress::{self, Bar};
use crate::words::message::Message;
use cases::Case;
use grader::Grader;
use mark::KEYS;
use std::cell::Cell;
use sudoku::{Location, TableFile};

/// Fails unless every program passes every case.
pub fn grade(entries: &[Entry], arguments: &Arguments) -> Result<(), Failure> {
    // It is dropped last, once the programs have been ended and their folders removed.
    let _deferral = interrupt::Deferral::new();
    let programs: Vec<_> = entries.iter().map(|entry| folders::program_of(&entry.path)).collect();
    let cases = cases::all(arguments);
    let inputs: Vec<_> = programs.iter().map(Location::from).collect();
    let options = arguments.options(None).refuse_unused(false);
    let mut table =
        TableFile::open(arguments.output(), &inputs, arguments.table(), &KEYS, &options)?;
    if arguments.first_digit.is_none() {
        note(Message::AnyFirstDigit);
    }
    let total = (programs.len() * cases.len()) as u64;
    let (bar, done) = (Bar::new(false), Cell::new(0));
    let goes_on = || {
        bar.show(done.get(), total);
        !interrupt::is_pending()
    };
    let grader = Grader::new(arguments, &goes_on)?;
    let mut all_pass = true;
    for (index, program) in programs.iter().enumerate() {
        let student = &entries[index].student;
        let mut failed: Vec<&Case> = Vec::new();
        for case in &cases {
            let mark = grader.mark(program, student, case, case.is_ruled_out_by(&failed))?;
            failed.extend(mark.finding.is_some().then_some(case));
            done.set(done.get() + 1);
            progress::erase();
            mark.write(&mut table, program, case, done.get() == total)?;
        }
        all_pass &= failed.is_empty();
        let summary = Message::Passed { passed: cases.len() - failed.len(), cases: cases.len() };
        say(format!("[{}/{}] {}: {summary}", index + 1, programs.len(), program.display()));
    }
    table.commit()?;
    if all_pass { Ok(()) } else { Err(Failure::silent(DATA_FAULT)) }
}
