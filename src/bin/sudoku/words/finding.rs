//! What `--grade` can find wrong with a program.

use std::io;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::Duration;

/// The first line that a program printed, if it printed any.
pub type Printed = Option<String>;

/// Why a program did not pass a case.
pub enum Finding {
    NoProgram,
    Unrunnable(io::Error),
    Skipped,
    Crash(ExitStatus, Printed),
    NoDll,
    OutOfTime(Duration),
    /// Its file was right, though.
    NeverEnded(Duration),
    /// It wrote more than so many megabytes.
    Flood(u64),
    NoFile(Printed),
    OtherFile(PathBuf),
    /// With the library's words.
    Malformed(String),
    Wrong(String),
    /// It wrote grids for bad arguments.
    Accepted,
    Silent,
}
