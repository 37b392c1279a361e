//! What the command has to say. english.rs shows what each one means.

use super::finding::Finding;
use crate::roster::Flaw;
use std::io;
use std::path::Path;
use sudoku::{Form, Report};

/// It displays in the language that has been chosen.
pub enum Message<'a> {
    Usage(&'a clap::Error),
    BadValue(&'a BadValue),
    Needs { option: &'a str, jobs: &'a [String] },
    NotForGrading(&'a str),
    NothingToDo,
    Note(&'a str),
    Converted(Form, &'a Report),
    Checked { grids: u64, faults: u64 },
    MoreFaults(u64),
    CannotPrint(&'a io::Error),
    MegabytesRead(u64),
    CannotRead(&'a Path, &'a io::Error),
    BadRoster(&'a Path, &'a Flaw),
    TakenForHeading(&'a Path, usize),
    TableOverRoster,
    NotOnRoster(&'a Path),
    Mark { command: &'a str, verdict: &'a str, seconds: Option<&'a str>, fault: Option<&'a str> },
    Finding(&'a Finding),
    Passed { passed: usize, cases: usize },
    AnyFirstDigit,
    NotAProgram(&'a Path),
    NoFolder(&'a io::Error),
}

/// Why a flag's value is refused. clap puts it in a sentence of its own.
pub enum BadValue {
    NotWhole,
    TooLarge,
    NotACount,
    NotAFirstDigit,
    NotARange,
    NotModes,
    NotSeconds,
    CrossedRange,
    NotAScore,
    NotADifficulty,
    /// With the names that there are.
    NotATechnique(String),
}
