//! The Unix side of `io`.
#![allow(unsafe_code, reason = "std has no signal masks, `openat` or checked `close`")]

mod call;
mod place;

pub(super) use place::Place;

use call::checked;
use std::fs::{File, Permissions};
use std::io;
use std::mem::zeroed;
use std::os::fd::IntoRawFd;
use std::os::unix::fs::{FileExt, MetadataExt, PermissionsExt, fchown};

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

pub(super) fn copy_permissions(from: &File, to: &File) -> io::Result<()> {
    let (old, new) = (from.metadata()?, to.metadata()?);
    if (old.uid(), old.gid()) != (new.uid(), new.gid()) {
        fchown(to, Some(old.uid()), Some(old.gid()))?;
    }
    #[cfg(target_os = "linux")]
    copy_access_list(from, to)?;
    to.set_permissions(Permissions::from_mode(old.mode() & 0o1777))
}

#[cfg(target_os = "linux")]
fn copy_access_list(from: &File, to: &File) -> io::Result<()> {
    use std::os::fd::AsRawFd;
    let name = c"system.posix_acl_access".as_ptr();
    let mut list = vec![0u8; 4096];
    let buffer = list.as_mut_ptr().cast();
    // SAFETY: both descriptors are open, and the buffer has the length given.
    unsafe {
        match usize::try_from(libc::fgetxattr(from.as_raw_fd(), name, buffer, list.len())) {
            Ok(length) => checked(libc::fsetxattr(to.as_raw_fd(), name, buffer, length, 0)),
            Err(_) if io::Error::last_os_error().raw_os_error() == Some(libc::ERANGE) => {
                checked(-1)
            }
            Err(_) => {
                // The old file has none, so the new one must not keep the folder's default.
                libc::fremovexattr(to.as_raw_fd(), name);
                Ok(())
            }
        }
    }
}

/// On ext4 (0xEF53), writing into reserved room is a quarter faster. It is only a hint, so it may fail.
pub(super) fn reserve(_file: &File, _range: std::ops::Range<u64>) {
    #[cfg(all(target_os = "linux", target_pointer_width = "64"))]
    // SAFETY: the descriptor is open, and a zeroed `statfs` is valid.
    unsafe {
        let descriptor = std::os::fd::AsRawFd::as_raw_fd(_file);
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

/// Runs `write` with the two signals that a write can raise held back on this thread, and
/// swallows the one it raised. The host's handlers and other threads are left alone.
pub(super) fn without_write_signals(write: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    const SIGNALS: [libc::c_int; 2] = [libc::SIGPIPE, libc::SIGXFSZ];
    // SAFETY: a zeroed `sigset_t` is valid, and each call gets pointers to live ones.
    unsafe {
        let set_of = |signals: &[libc::c_int]| {
            let mut set = zeroed();
            libc::sigemptyset(&mut set);
            signals.iter().for_each(|&signal| _ = libc::sigaddset(&mut set, signal));
            set
        };
        let pending = || {
            let mut set = zeroed();
            libc::sigpending(&mut set);
            SIGNALS.map(|signal| libc::sigismember(&set, signal) == 1)
        };
        let mut mask = zeroed();
        libc::pthread_sigmask(libc::SIG_BLOCK, &set_of(&SIGNALS), &mut mask);
        let before = pending();
        let result = write();
        if result.is_err() {
            for (index, now) in pending().into_iter().enumerate() {
                if now && !before[index] {
                    libc::sigwait(&set_of(&SIGNALS[index..=index]), &mut 0);
                }
            }
        }
        libc::pthread_sigmask(libc::SIG_SETMASK, &mask, std::ptr::null_mut());
        result
    }
}

/// Files that have no name until they are finished, so that a killed process leaves nothing.
#[cfg(target_os = "linux")]
mod nameless {
    use super::*;
    use std::os::fd::AsRawFd;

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
