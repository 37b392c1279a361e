//! Where a job reads or writes, and its name in messages.

use crate::model::error::{Error, Result};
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
    pub(super) fn name(&self, role: &str) -> Result<String> {
        const LONGEST: usize = 200;
        let Self::Path(path) = self else {
            return Ok(format!("standard {role}"));
        };
        if path.as_os_str().is_empty() {
            return Err(Error::argument(format!("the {role} path is empty")));
        }
        let name = path.to_string_lossy().replace(char::is_control, "?");
        Ok(match name.char_indices().nth_back(LONGEST) {
            Some((cut, _)) => format!("...{}", &name[cut..]),
            None => name,
        })
    }
}
