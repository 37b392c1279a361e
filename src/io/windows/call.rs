//! The outcome of a system call.

use std::io;

pub(super) fn checked(succeeded: i32) -> io::Result<()> {
    if succeeded != 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}
