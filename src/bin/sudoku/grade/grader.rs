//! Sets a case up, runs a program on it, and judges what came of that.

use super::cases::{Case, Task, puzzle_file};
use super::family;
use super::mark::Mark;
use super::run::{Ending, Workplace};
use super::scratch::Scratch;
use crate::arguments::Arguments;
use crate::failure::{Failure, SYSTEM_FAILURE};
use crate::folders::{is_folder, walk};
use crate::words::finding::Finding;
use crate::words::message::Message;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::{fs, io};
use sudoku::{ErrorKind, Location, Options, Report};

const ANSWER_FILE: &str = "sudoku.txt";
const PUZZLE_BLANKS: RangeInclusive<u8> = 30..=55;
/// Windows' STATUS_DLL_NOT_FOUND.
const NO_DLL: i32 = 0xC000_0135_u32 as i32;

pub struct Grader<'a> {
    arguments: &'a Arguments,
    /// It has the puzzles, and the folder of the case in hand.
    folder: Scratch,
    /// Shows progress, and says whether to go on.
    goes_on: &'a dyn Fn() -> bool,
}

impl<'a> Grader<'a> {
    pub fn new(arguments: &'a Arguments, goes_on: &'a dyn Fn() -> bool) -> Result<Self, Failure> {
        let folder = Scratch::new_in(&std::env::temp_dir()).map_err(no_folder)?;
        Ok(Self { arguments, folder, goes_on })
    }

    /// It fails only for what is no fault of the program's.
    pub fn mark(
        &self,
        program: &Path,
        student: &str,
        case: &Case,
        is_skipped: bool,
    ) -> Result<Mark, Failure> {
        if !program.exists() {
            return Ok(Finding::NoProgram.into());
        }
        if is_skipped {
            return Ok(Finding::Skipped.into());
        }
        let place = self.prepare(case)?;
        let limit = self.arguments.time_limit.unwrap_or(case.time_limit());
        let (status, time) = match place.run(program, case, limit, self.goes_on) {
            Ok((Ending::Exited(status), time)) => (Some(status), Some(time)),
            Ok((Ending::OutOfTime, time)) => (None, Some(time)),
            Ok((Ending::Flooded, time)) => {
                let finding = Finding::Flood(case.output_limit() / 1_000_000);
                return Ok(Mark { time: Some(time), ..finding.into() });
            }
            // The signal itself then ends the command.
            Ok((Ending::Interrupted, _)) => return Err(Failure::silent(SYSTEM_FAILURE)),
            Err(cause) => return Ok(Finding::Unrunnable(cause).into()),
        };
        let (report, of_file) = self.check(student, case, &place)?;
        let is_refusal = matches!(case.task, Task::Refuse);
        let finding = match status {
            None if of_file.is_none() && !is_refusal => Some(Finding::NeverEnded(limit)),
            None => Some(Finding::OutOfTime(limit)),
            Some(status) if status.code() == Some(NO_DLL) => Some(Finding::NoDll),
            Some(status) if family::is_crash(status) => {
                Some(Finding::Crash(status, place.first_printed()))
            }
            Some(_) if !is_refusal => of_file,
            // Bad arguments must give no grids, and some sign that they are bad.
            Some(_) if report.read > 0 => Some(Finding::Accepted),
            Some(status) if status.success() && place.first_printed().is_none() => {
                Some(Finding::Silent)
            }
            Some(_) => None,
        };
        let correct = if is_refusal { 0 } else { report.correct };
        Ok(Mark { finding, time, status: status.and_then(family::code), correct })
    }

    fn prepare(&self, case: &Case) -> Result<Workplace, Failure> {
        let place = Workplace::new(self.folder.path()).map_err(no_folder)?;
        if let Task::Solve = case.task {
            // A program may change its own copy.
            let copy = place.folder.join(puzzle_file(case.grids));
            fs::copy(self.puzzles(case)?, copy).map_err(no_folder)?;
        }
        Ok(place)
    }

    /// They are made when they are first needed, and are the same for all.
    fn puzzles(&self, case: &Case) -> Result<PathBuf, Failure> {
        let path = self.folder.path().join(puzzle_file(case.grids));
        if !path.exists() {
            let progress = |_, _| (self.goes_on)();
            let seed = self.arguments.seed.unwrap_or(0);
            let options = self.options().seed(seed).blanks(PUZZLE_BLANKS).progress(&progress);
            sudoku::generate_file(case.grids, &path, &options)?;
        }
        Ok(path)
    }

    fn options(&self) -> Options<'a> {
        self.arguments.options_of_every_case().refuse_unused(false)
    }

    /// The report on the file that a program wrote, and what is wrong with it.
    fn check(
        &self,
        student: &str,
        case: &Case,
        place: &Workplace,
    ) -> Result<(Report, Option<Finding>), Failure> {
        let file = place.folder.join(ANSWER_FILE);
        // Reading a pipe or a device might never end.
        if !file.symlink_metadata().is_ok_and(|file| file.is_file()) {
            return Ok((Report::default(), Some(lack_of_file(case, place))));
        }
        let progress = |_, _| (self.goes_on)();
        let options = self.options().course(true).expect(case.grids).progress(&progress);
        let students = [student];
        let of_own_grids = self.arguments.with_rules_for_new_grids(options).students(&students);
        let (options, puzzles) = match &case.task {
            Task::Create => (of_own_grids, None),
            Task::Solve => (options, Some(self.puzzles(case)?)),
            Task::Generate { blanks, is_unique } => {
                let options = of_own_grids.puzzles(true).unique(*is_unique);
                (blanks.iter().cloned().fold(options, Options::many_blanks), None)
            }
            Task::Refuse => (options, None),
        };
        let against = puzzles.as_ref().map(Location::from);
        let error = match sudoku::check_file(&file, against, &options) {
            Ok(report) => return Ok((report, None)),
            Err(error) => error,
        };
        let report = error.report().clone();
        let finding = match (error.kind(), error.io_kind()) {
            (ErrorKind::Cancelled, _) | (_, Some(io::ErrorKind::OutOfMemory)) => {
                return Err(error.into());
            }
            (ErrorKind::Invalid, _) => Finding::Wrong(report.first_faults[0].clone()),
            _ => Finding::Malformed(error.without_file().to_string()),
        };
        Ok((report, Some(finding)))
    }
}

fn lack_of_file(case: &Case, place: &Workplace) -> Finding {
    let files = walk(place.root.path()).filter(|entry| !is_folder(entry));
    let written = files.filter(|file| file.file_name() != *puzzle_file(case.grids));
    let name = |path: PathBuf| match path.strip_prefix(&place.folder) {
        Ok(name) => name.into(),
        Err(_) => Path::new("..").join(path.strip_prefix(place.root.path()).unwrap_or(&path)),
    };
    let other = written.map(|file| name(file.path())).filter(|name| name != Path::new(ANSWER_FILE));
    other.min().map_or_else(|| Finding::NoFile(place.first_printed()), Finding::OtherFile)
}

fn no_folder(cause: io::Error) -> Failure {
    Failure::new(SYSTEM_FAILURE, Message::NoFolder(&cause))
}
