//! The row of one program and one case. Its keys and verdicts are for programs, and never change.

use super::cases::Case;
use crate::words::finding::Finding;
use crate::words::message::Message;
use std::path::Path;
use std::time::Duration;
use sudoku::{Field, Result, TableFile};

pub const KEYS: [&str; 7] =
    ["program", "case", "verdict", "seconds", "status", "first_fault", "correct"];

#[derive(Default)]
pub struct Mark {
    /// `None` for a pass.
    pub finding: Option<Finding>,
    pub time: Option<Duration>,
    /// `None` unless the program ended by itself.
    pub status: Option<i32>,
    /// The grids that have no fault.
    pub correct: u64,
}

impl From<Finding> for Mark {
    fn from(finding: Finding) -> Self {
        Self { finding: Some(finding), ..Self::default() }
    }
}

impl Mark {
    fn verdict(&self) -> &'static str {
        use Finding::*;
        match self.finding {
            None => "pass",
            Some(Wrong(_) | Accepted | Silent) => "fail",
            Some(Malformed(_)) => "malformed",
            Some(NoFile(_) | OtherFile(_)) => "no_file",
            Some(Crash(..) | NoDll) => "crash",
            Some(OutOfTime(_) | NeverEnded(_)) => "timeout",
            Some(Flood(_)) => "flood",
            Some(NoProgram) => "missing",
            Some(Unrunnable(_)) => "unrunnable",
            Some(Skipped) => "skipped",
        }
    }

    pub fn write(
        &self,
        to: &mut TableFile,
        program: &Path,
        case: &Case,
        is_last: bool,
    ) -> Result<()> {
        let (program, verdict) = (program.to_string_lossy(), self.verdict());
        let command = |name: &str| format!("{name} {}", case.arguments).trim_end().to_owned();
        let seconds = self.time.map(|time| format!("{:.3}", time.as_secs_f64()));
        let fault = self.finding.as_ref().map(|finding| Message::Finding(finding).to_string());
        let (seconds, fault) = (seconds.as_deref(), fault.as_deref());
        // To a spreadsheet, a bare `-c 1` would be a formula, and no arguments an empty cell.
        let case = command("sudoku");
        let fields = [
            Field::Text(&program),
            Field::Text(&case),
            Field::Text(verdict),
            Field::number(seconds),
            Field::number(self.status),
            fault.map_or(Field::Empty, Field::Text),
            Field::number(Some(self.correct)),
        ];
        let sentence = Message::Mark { command: &command(&program), verdict, seconds, fault };
        to.row(&fields, &sentence.to_string(), is_last)
    }
}
