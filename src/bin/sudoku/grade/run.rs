//! Runs a program once, within limits.

use super::cases::Case;
use super::family::Family;
use super::scratch::Scratch;
use crate::folders::holds_more_than;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{self, Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::Duration;

/// How closely a run is timed, and how often its output is measured.
const TIME_STEP: Duration = Duration::from_millis(1);
const MEASURE_EVERY: Duration = Duration::from_millis(20);

pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    Flooded,
    Interrupted,
}

/// The fresh folder of one run. Dropping it removes it.
pub struct Workplace {
    pub root: Scratch,
    /// Where the program starts. It is below the root, so that `../sudoku.txt` is within that too.
    pub folder: PathBuf,
    /// A file, unlike a pipe, never fills up, and needs no thread to drain it.
    printed: File,
}

impl Workplace {
    pub fn new(parent: &Path) -> io::Result<Self> {
        let root = Scratch::new_in(parent)?;
        let folder = root.path().join("work");
        fs::create_dir(&folder)?;
        // Only its handle is needed, and the program is not to find it.
        let name = root.path().with_extension("printed");
        let printed = File::create_new(&name)?;
        fs::remove_file(name).map(|()| Self { root, folder, printed })
    }

    /// Nothing that it starts is left running. It fails if the program cannot be started.
    pub fn run(
        &self,
        program: &Path,
        case: &Case,
        time_limit: Duration,
        goes_on: &dyn Fn() -> bool,
    ) -> io::Result<(Ending, Duration)> {
        // A bare name would be looked for on the PATH.
        let mut command = Command::new(path::absolute(program)?);
        command.args(case.arguments.split_whitespace()).current_dir(&self.folder);
        command
            .stdin(Stdio::null())
            .stdout(self.printed.try_clone()?)
            .stderr(self.printed.try_clone()?);
        let mut family = Family::start(&mut command)?;
        let mut measured = Duration::ZERO;
        loop {
            let (status, time) = (family.program.try_wait()?, family.started.elapsed());
            let is_due = status.is_some() || time > measured + MEASURE_EVERY;
            measured = if is_due { time } else { measured };
            let ending = match status {
                _ if !goes_on() => Ending::Interrupted,
                _ if is_due && self.holds_more_than(case.output_limit()) => Ending::Flooded,
                Some(status) => Ending::Exited(status),
                None if time >= time_limit => Ending::OutOfTime,
                None => {
                    sleep(TIME_STEP);
                    continue;
                }
            };
            return Ok((ending, time));
        }
    }

    fn holds_more_than(&self, bytes: u64) -> bool {
        let printed = self.printed.metadata().map_or(0, |file| file.len());
        bytes.checked_sub(printed).is_none_or(|rest| holds_more_than(self.root.path(), rest))
    }

    /// The start of the first line that the program printed, unless it printed nothing.
    pub fn first_printed(&self) -> Option<String> {
        io::Seek::rewind(&mut &self.printed).ok()?;
        let mut lines =
            BufReader::new((&self.printed).take(4096)).split(b'\n').map_while(Result::ok);
        let line = lines.find(|line| !line.trim_ascii().is_empty())?;
        Some(crate::encoding::decode(line.trim_ascii()).chars().take(100).collect())
    }
}
