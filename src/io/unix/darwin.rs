//! Darwin sends a write's signal to the process, where another thread may take it although this
//! one holds it back. So there a write must raise none.

use std::fs::File;
use std::io::{self, IoSlice, Seek, Write};
use std::os::fd::AsRawFd;

pub(crate) fn write_vectored(file: &File, parts: &[IoSlice]) -> io::Result<usize> {
    if is_at_size_limit(file) {
        return Err(io::Error::from_raw_os_error(libc::EFBIG));
    }
    // SAFETY: the descriptor is open, and both commands take an `int`.
    let control =
        |command, value: libc::c_int| unsafe { libc::fcntl(file.as_raw_fd(), command, value) };
    // The host's standard output shares the setting, so it lasts only for the write.
    let is_ours = control(libc::F_GETNOSIGPIPE, 0) == 0 && control(libc::F_SETNOSIGPIPE, 1) == 0;
    let written = { file }.write_vectored(parts);
    if is_ours {
        control(libc::F_SETNOSIGPIPE, 0);
    }
    written
}

/// A write that starts short of the limit is only cut short. One that starts at it raises SIGXFSZ.
fn is_at_size_limit(mut file: &File) -> bool {
    let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: 0 };
    // SAFETY: the structure is live.
    unsafe { libc::getrlimit(libc::RLIMIT_FSIZE, &mut limit) };
    limit.rlim_cur != libc::RLIM_INFINITY
        && file.metadata().is_ok_and(|metadata| metadata.is_file())
        && file.stream_position().is_ok_and(|position| position >= limit.rlim_cur)
}
