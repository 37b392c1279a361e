//! The command's messages in English.

mod finding;

use super::help::Help;
use super::message::{BadValue, Message};
use crate::roster::Flaw;
use sudoku::Report;

pub fn message(message: &Message) -> String {
    use Message::*;
    match message {
        Usage(error) => {
            let text = error.to_string();
            let first_paragraph = text.lines().take_while(|line| !line.is_empty());
            let words: Vec<_> = first_paragraph.map(str::trim).collect();
            words.join(" ").trim_start_matches("error: ").to_owned()
        }
        BadValue(value) => bad_value(value),
        Needs { option, jobs } => format!("{option} needs {}", jobs.join(" or ")),
        NotForGrading(option) => format!("{option} does not apply to --grade"),
        NothingToDo => "nothing to do: give -c N, -s FILE or -n N, or see --help".into(),
        Note(note) => format!("note: {note}"),
        Converted(form, Report { read, skipped_lines, skipped_solutions, .. }) => format!(
            "form: {form}, puzzles: {read}, lines skipped: {skipped_lines}, \
             solutions skipped: {skipped_solutions}"
        ),
        Checked { grids, faults } => format!("grids: {grids}, faults: {faults}"),
        MoreFaults(count) => format!("and {count} more"),
        CannotPrint(cause) => format!("cannot write standard output: {cause}"),
        MegabytesRead(count) => format!("{count} MB read"),
        CannotRead(file, cause) => format!("cannot read {}: {cause}", file.display()),
        BadRoster(file, flaw) => format!("the roster {} {}", file.display(), roster_flaw(flaw)),
        TakenForHeading(file, line) => {
            format!("line {line} of {} is taken for a heading", file.display())
        }
        TableOverRoster => "cannot write the table over the roster".into(),
        NotOnRoster(file) => {
            format!("{} is nobody's on the roster, and has no row", file.display())
        }
        Mark { command, verdict, seconds, fault } => {
            let seconds = seconds.map(|seconds| format!(", {seconds} s")).unwrap_or_default();
            let fault = fault.map(|fault| format!("; {fault}")).unwrap_or_default();
            format!("{command}: {verdict}{seconds}{fault}")
        }
        Finding(found) => finding::finding(found),
        Passed { passed, cases } => format!("{passed} of {cases} cases passed"),
        AnyFirstDigit => "without --first-digit id or a digit, any first digit passes".into(),
        NotAProgram(file) => format!("{} is no program, and has no row", file.display()),
        NoFolder(cause) => format!("cannot set up a temporary folder: {cause}"),
    }
}

fn bad_value(value: &BadValue) -> String {
    use BadValue::*;
    let expected = match value {
        TooLarge => return "the number is too large".into(),
        CrossedRange => return "the lower bound comes first".into(),
        NotWhole => "a whole number",
        NotACount => &format!("a whole number from 1 to {}", i32::MAX),
        NotAFirstDigit => "a whole number, or id",
        NotARange => "a number of blanks, or a range such as 20~55",
        NotModes => "three ranges of up to 81 blanks, such as 30~40,41~50,51~55",
        NotSeconds => "a number of seconds above 0",
        NotAScore => "a score of 1.0 or more, such as 7.1",
        NotADifficulty => "easy, medium, hard, expert or extreme, or scores such as 3.2~3.8",
        NotATechnique(names) => &format!("one of {names}"),
    };
    format!("expected {expected}")
}

fn roster_flaw(flaw: &Flaw) -> String {
    match flaw {
        Flaw::NotText => "is not text; in Excel, use Save As and choose CSV".into(),
        Flaw::Empty => "has no student".into(),
        Flaw::Rounded(line, cell) => format!(
            "has {cell} at line {line}, a number that has lost digits; in the original workbook, \
             format the column as Number with no decimals, and save it as CSV again"
        ),
        Flaw::NoStudent { line, column } => format!(
            "has no student in column {column} of line {line}; fill it in or delete the line"
        ),
        Flaw::Repeat { student, lines: [first, second] } => {
            format!("has {student} twice, at lines {first} and {second}")
        }
        Flaw::TwoColumns { columns: [first, second] } => format!(
            "may have student numbers in column {first} or {second}; head the right one Student ID"
        ),
    }
}

pub const HELP: Help = Help {
    opening: "\
Creates, solves, checks and generates Sudoku grids.

Usage: sudoku JOB [OPTIONS]

Common jobs:
  sudoku -c 1000                       write 1000 finished grids to sudoku.txt
  sudoku -s puzzles.txt                write their solutions to sudoku.txt
  sudoku -n 10 --difficulty hard       write 10 hard puzzles to sudoku.txt
  sudoku -n 10 --shape 6               write 10 puzzles of 6x6
  sudoku -n 12 --answers -o class.pdf  make sheets to print
  sudoku --check student.txt --course  check a student's grids
  sudoku --score puzzles.txt           print how hard each puzzle is
  sudoku --explain puzzles.txt         solve step by step

Add -o FILE to write elsewhere. A FILE of - is standard input or output.
To run students' programs on the course's cases, use --grade PROGRAM...
With --lang zh, all of this is in Chinese.",
    more: "sudoku --help lists every job and option.",
    headings: &[],
    flags: &[],
    values: |values| format!("[possible values: {}]", values.join(", ")),
    closing: "\
Exit status: 0 success, 1 a fault in the data, 2 wrong usage or a refused request, 3 an I/O failure \
or a lack of memory, 4 --effort was spent, 141 (with no message) when the reader of the output has gone.

On x86, SUDOKU_SIMD=sse2, sse4.2 or avx2 caps the vector instructions. The output is the same.",
};
