//! A path that no later `chdir` can redirect.
//!
//! It holds its folder open. An absolute path would not do: the working folder may be renamed, be
//! deeper than a path can say, or lie under one that we may not search.

use super::call::checked;
use crate::io::retry::patiently;
use libc::c_int;
use std::ffi::{CString, OsStr};
use std::fs::{self, File};
use std::io;
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::sync::Arc;

/// As many symbolic links as Linux follows.
const MOST_LINKS: usize = 40;

#[cfg(any(target_os = "linux", target_os = "android"))]
mod system {
    /// Opens a folder that we may use but not list.
    pub const SEARCH: libc::c_int = libc::O_PATH;
    pub const ALWAYS: libc::c_int = libc::O_CLOEXEC | libc::O_LARGEFILE;
    pub const DESCRIPTORS: &str = "/proc/self/fd";
}

#[cfg(not(any(target_os = "linux", target_os = "android")))]
mod system {
    pub const SEARCH: libc::c_int = libc::O_RDONLY;
    pub const ALWAYS: libc::c_int = libc::O_CLOEXEC;
    pub const DESCRIPTORS: &str = "/dev/fd";
}

#[derive(Clone)]
pub(crate) struct Place {
    /// `None` if it could not be opened; `path` is then absolute.
    folder: Option<Arc<File>>,
    path: CString,
}

impl Place {
    pub fn of(path: &Path) -> io::Result<Self> {
        let unheld = |path: &Path| {
            let path = CString::new(path.as_os_str().as_encoded_bytes());
            path.map(|path| Self { folder: None, path })
        };
        match unheld(path)?.held() {
            Ok(place) => Ok(place),
            Err(_) if path.is_absolute() => Ok(unheld(path)?),
            Err(cause) => Ok(unheld(&std::env::current_dir().or(Err(cause))?.join(path))?),
        }
    }

    /// The same place, from its own folder.
    fn held(&self) -> io::Result<Self> {
        let folder = self.beside(".")?.open(system::SEARCH | libc::O_DIRECTORY, 0)?;
        let name = if self.name().is_empty() { b"." } else { self.name() };
        Ok(Self { folder: Some(Arc::new(folder)), path: CString::new(name)? })
    }

    fn name(&self) -> &[u8] {
        self.path.as_bytes().rsplit(|&byte| byte == b'/').next().unwrap_or_default()
    }

    fn base(&self) -> c_int {
        self.folder.as_ref().map_or(libc::AT_FDCWD, |folder| folder.as_raw_fd())
    }

    /// What `path` means in this place's folder.
    pub fn beside(&self, path: impl AsRef<Path>) -> io::Result<Self> {
        let (own, path) = (self.path.as_bytes(), path.as_ref().as_os_str().as_bytes());
        let shared = if path.starts_with(b"/") { 0 } else { own.len() - self.name().len() };
        let path = CString::new([&own[..shared], path].concat())?;
        Ok(Self { folder: self.folder.clone(), path })
    }

    /// False for `new/` and `new/.`, which can only be folders.
    pub fn names_a_file(&self) -> bool {
        !matches!(self.name(), b"" | b"." | b"..")
    }

    pub(super) fn open(&self, flags: c_int, mode: libc::c_uint) -> io::Result<File> {
        let (path, flags) = (self.path.as_ptr(), flags | system::ALWAYS);
        // SAFETY: the path is a C string, and the new descriptor has no other owner.
        patiently(|| unsafe {
            match libc::openat(self.base(), path, flags, mode) {
                -1 => Err(io::Error::last_os_error()),
                descriptor => Ok(File::from_raw_fd(descriptor)),
            }
        })
    }

    pub fn open_to_read(&self) -> io::Result<File> {
        let file = self.open(libc::O_RDONLY, 0)?;
        if file.metadata()?.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { Ok(file) }
    }

    /// Opens a file as `fopen(path, "w")` would be allowed to, but neither creates nor empties it.
    pub fn open_to_write(&self) -> io::Result<File> {
        self.open(libc::O_WRONLY, 0).map_err(|cause| match cause.kind() {
            kind @ io::ErrorKind::IsADirectory => kind.into(),
            _ => cause,
        })
    }

    /// Where it leads, even to nothing yet. A descriptor is not followed.
    pub fn follow_links(&self) -> Self {
        let next = |place: &Self| {
            let mut link = vec![0u8; libc::PATH_MAX as usize];
            // SAFETY: the path is a C string, and the buffer has the length given.
            let length = unsafe {
                let buffer = link.as_mut_ptr().cast();
                libc::readlinkat(place.base(), place.path.as_ptr(), buffer, link.len())
            };
            let link = link.get(..usize::try_from(length).ok()?)?;
            let next =
                place.beside(OsStr::from_bytes(link)).ok().filter(|_| !place.is_descriptor())?;
            Some(next.held().unwrap_or(next))
        };
        let chain = std::iter::successors(Some(self.clone()), next);
        chain.take(MOST_LINKS + 1).last().unwrap_or_else(|| self.clone())
    }

    /// The number in a path such as `/dev/fd/1`, and whether that descriptor is this process's.
    pub(super) fn descriptor(&self) -> Option<(c_int, bool)> {
        let number = str::from_utf8(self.name()).ok()?.parse().ok()?;
        let folder = self.folder.as_ref()?.metadata().ok()?;
        let ours = fs::metadata(system::DESCRIPTORS).ok()?;
        let is_ours = folder.ino() == ours.ino();
        // Only Linux shows those of other processes.
        let is_descriptor = folder.dev() == ours.dev() && (is_ours || cfg!(target_os = "linux"));
        is_descriptor.then_some((number, is_ours))
    }

    pub fn is_descriptor(&self) -> bool {
        self.descriptor().is_some()
    }

    /// Makes this a new name for the file that `link` leads to.
    #[cfg(target_os = "linux")]
    pub(super) fn link_to(&self, link: &std::ffi::CStr) -> io::Result<()> {
        let (from, to, follow) = (link.as_ptr(), self.path.as_ptr(), libc::AT_SYMLINK_FOLLOW);
        // SAFETY: both paths are C strings.
        checked(unsafe { libc::linkat(libc::AT_FDCWD, from, self.base(), to, follow) })
    }

    pub fn rename_to(&self, new: &Self) -> io::Result<()> {
        let (from, to) = (self.path.as_ptr(), new.path.as_ptr());
        // SAFETY: both paths are C strings.
        checked(unsafe { libc::renameat(self.base(), from, new.base(), to) })
    }

    /// Safe in a signal handler.
    pub fn remove(&self) -> io::Result<()> {
        // SAFETY: the path is a C string.
        checked(unsafe { libc::unlinkat(self.base(), self.path.as_ptr(), 0) })
    }
}

/// Does not open `place`, which would disturb a FIFO.
pub(crate) fn leads_to(place: &Place, file: &File) -> bool {
    // SAFETY: the path is a C string, the descriptor is open, and a zeroed `stat` is valid.
    unsafe {
        let [mut own, mut other]: [libc::stat; 2] = std::mem::zeroed();
        libc::fstatat(place.base(), place.path.as_ptr(), &mut own, 0) == 0
            && libc::fstat(file.as_raw_fd(), &mut other) == 0
            && (own.st_dev, own.st_ino) == (other.st_dev, other.st_ino)
    }
}
