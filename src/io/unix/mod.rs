//! The Unix side of `io`.
#![allow(unsafe_code, reason = "std has no signal masks, `openat` or checked `close`")]

mod call;
#[cfg(target_vendor = "apple")]
mod darwin;
mod permissions;
mod place;
mod signals;

#[cfg(target_vendor = "apple")]
pub(super) use darwin::write_vectored;
pub(super) use permissions::{copy_permissions, restore_set_id};
pub(super) use place::{Place, leads_to};
pub(super) use signals::{without_interrupts, without_write_signals};

use call::checked;
use std::fs::File;
use std::io;
use std::mem::zeroed;
use std::os::fd::{AsRawFd, IntoRawFd};
use std::os::unix::fs::{FileExt, MetadataExt};

/// The text follows the host's locale, whose bytes may not be UTF-8.
pub(super) fn in_plain_words(cause: io::Error) -> io::Error {
    match cause.raw_os_error() {
        Some(code) if cause.to_string().contains(char::REPLACEMENT_CHARACTER) => {
            io::Error::new(cause.kind(), format!("{} (os error {code})", cause.kind()))
        }
        _ => cause,
    }
}

pub(super) fn standard_input() -> io::Result<File> {
    duplicate(libc::STDIN_FILENO)
}

pub(super) fn standard_output() -> io::Result<File> {
    duplicate(libc::STDOUT_FILENO)
}

/// Not through `std::io`, whose buffers would leak when the library is unloaded.
fn duplicate(descriptor: libc::c_int) -> io::Result<File> {
    // SAFETY: the standard descriptors belong to the process, and this one is only duplicated.
    let borrowed = unsafe { std::os::fd::BorrowedFd::borrow_raw(descriptor) };
    borrowed.try_clone_to_owned().map(File::from)
}

/// Our own standard output or error, if that is where `place` leads. Sharing it keeps the host's
/// position in the file, where opening it again would start from the top.
pub(super) fn standard_stream(place: &Place) -> Option<io::Result<File>> {
    match place.follow_links().descriptor()? {
        (descriptor @ (1 | 2), true) => Some(duplicate(descriptor)),
        _ => None,
    }
}

pub(super) fn is_regular(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

pub(super) fn is_same(a: &File, b: &File) -> bool {
    let identity = |file: &File| file.metadata().map(|m| (m.dev(), m.ino())).ok();
    identity(a) == identity(b)
}

pub(super) fn link_count(file: &File) -> io::Result<u64> {
    Ok(file.metadata()?.nlink())
}

pub(super) fn read_at(file: &File, block: &mut [u8], offset: u64) -> io::Result<usize> {
    file.read_at(block, offset)
}

#[cfg(not(target_vendor = "apple"))]
pub(super) fn write_vectored(mut file: &File, parts: &[io::IoSlice]) -> io::Result<usize> {
    io::Write::write_vectored(&mut file, parts)
}

/// Returns the file, and whether it is at `place` or has no name.
pub(super) fn create_temporary(place: &Place, private: bool) -> io::Result<(File, bool)> {
    let mode = if private { 0o600 } else { 0o666 };
    match nameless::create(place, mode) {
        Some(file) => Ok((file, false)),
        None => Ok((place.open(libc::O_RDWR | libc::O_CREAT | libc::O_EXCL, mode)?, true)),
    }
}

/// Makes a temporary file an ordinary one at `place`.
pub(super) fn make_lasting(file: &File, place: &Place, named: bool) -> io::Result<()> {
    if named { Ok(()) } else { nameless::link(file, place) }
}

/// On ext4 (0xEF53), writing into reserved room is a quarter faster. It is only a hint, so it may fail.
pub(super) fn reserve(_file: &File, _range: std::ops::Range<u64>) {
    #[cfg(all(target_os = "linux", target_pointer_width = "64"))]
    // SAFETY: the descriptor is open, and a zeroed `statfs` is valid.
    unsafe {
        let descriptor = _file.as_raw_fd();
        let mut about: libc::statfs = zeroed();
        if libc::fstatfs(descriptor, &mut about) == 0 && about.f_type == 0xEF53 {
            let (start, length) = (_range.start as i64, (_range.end - _range.start) as i64);
            libc::fallocate(descriptor, libc::FALLOC_FL_KEEP_SIZE, start, length);
        }
    }
}

pub(super) fn close(file: File) -> io::Result<()> {
    // SAFETY: the descriptor is ours, and is not used again.
    match checked(unsafe { libc::close(file.into_raw_fd()) }) {
        Err(error) if error.kind() == io::ErrorKind::Interrupted => Ok(()),
        closed => closed,
    }
}

pub(super) fn try_lock(file: &File, byte: u32) -> bool {
    set_lock(file, byte, libc::F_WRLCK as _).is_ok()
}

pub(super) fn unlock(file: &File, byte: u32) {
    let _ = set_lock(file, byte, libc::F_UNLCK as _);
}

fn set_lock(file: &File, byte: u32, kind: libc::c_short) -> io::Result<()> {
    // The older kind belongs to the process, and so does not keep its threads apart.
    #[cfg(any(target_os = "linux", target_os = "android", target_vendor = "apple"))]
    use libc::F_OFD_SETLK as SET;
    #[cfg(not(any(target_os = "linux", target_os = "android", target_vendor = "apple")))]
    use libc::F_SETLK as SET;
    // SAFETY: the descriptor is open, and a zeroed `flock` is valid and counts from the start.
    unsafe {
        let mut lock: libc::flock = zeroed();
        (lock.l_type, lock.l_start, lock.l_len) = (kind, byte as _, 1);
        checked(libc::fcntl(file.as_raw_fd(), SET, &raw const lock))
    }
}

/// Files that have no name until they are finished, so that a killed process leaves nothing.
#[cfg(target_os = "linux")]
mod nameless {
    use super::*;

    fn handle(file: &File) -> String {
        format!("/proc/self/fd/{}", file.as_raw_fd())
    }

    pub(super) fn create(beside: &Place, mode: libc::c_uint) -> Option<File> {
        let file = beside.beside(".").ok()?.open(libc::O_RDWR | libc::O_TMPFILE, mode).ok()?;
        std::fs::exists(handle(&file)).ok()?.then_some(file)
    }

    pub(super) fn link(file: &File, place: &Place) -> io::Result<()> {
        place.link_to(&std::ffi::CString::new(handle(file))?)
    }
}

#[cfg(not(target_os = "linux"))]
mod nameless {
    use super::*;

    pub(super) fn create(_: &Place, _: libc::c_uint) -> Option<File> {
        None
    }

    pub(super) fn link(_: &File, _: &Place) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
