//! Files, and what each operating system needs to keep them and the host safe.

mod input;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;
mod output;
mod staged;

pub(crate) use input::Input;
pub(crate) use output::Output;

use std::io;
use std::path::Path;

/// Where a job reads or writes. A reference to any path converts to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Location<'a> {
    /// A file, a device or a pipe.
    Path(&'a Path),
    /// Standard input, or standard output.
    Standard,
}

impl<'a, P: AsRef<Path> + ?Sized> From<&'a P> for Location<'a> {
    fn from(path: &'a P) -> Self {
        Self::Path(path.as_ref())
    }
}

impl Location<'_> {
    /// The name for messages: one line, and short enough to leave room for the cause.
    fn name(&self, role: &str) -> crate::Result<String> {
        const LONGEST: usize = 200;
        let Self::Path(path) = self else {
            return Ok(format!("standard {role}"));
        };
        if path.as_os_str().is_empty() {
            return Err(crate::Error::argument(format!("the {role} path is empty")));
        }
        let name = path.to_string_lossy().replace(char::is_control, "?");
        Ok(match name.char_indices().nth_back(LONGEST) {
            Some((cut, _)) => format!("...{}", &name[cut..]),
            None => name,
        })
    }
}

/// Repeats a read or a write that was interrupted, or that met a pipe the host made non-blocking.
fn patiently(mut attempt: impl FnMut() -> io::Result<usize>) -> io::Result<usize> {
    loop {
        match attempt() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
            done => return done,
        }
    }
}
