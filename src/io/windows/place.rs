//! A path that no later change of the working folder, or of the drive, can redirect.
//!
//! Even asking about a path opens it, and to open a named pipe is to connect to it. So a place is
//! opened first, and only a file or a refusal is asked about.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// As many links as Windows follows.
const MOST_LINKS: usize = 63;

#[derive(Clone)]
pub(crate) struct Place(pub(super) PathBuf);

impl Place {
    pub fn of(path: &Path) -> io::Result<Self> {
        std::path::absolute(path).map(Self)
    }

    /// What `path` means in this place's folder.
    pub fn beside(&self, path: impl AsRef<Path>) -> io::Result<Self> {
        Self::of(&self.0.parent().unwrap_or(&self.0).join(path))
    }

    /// False for `new\`, which can only be a folder.
    pub fn names_a_file(&self) -> bool {
        let whole = self.0.as_os_str().as_encoded_bytes();
        self.0.file_name().is_some_and(|name| whole.ends_with(name.as_encoded_bytes()))
    }

    fn open(&self, options: &fs::OpenOptions) -> io::Result<File> {
        options.open(&self.0).map_err(|cause| match cause.kind() {
            io::ErrorKind::PermissionDenied | io::ErrorKind::NotFound if self.0.is_dir() => {
                io::ErrorKind::IsADirectory.into()
            }
            _ => cause,
        })
    }

    pub fn open_to_read(&self) -> io::Result<File> {
        self.open(File::options().read(true))
    }

    /// Opens a file as `fopen(path, "w")` would be allowed to, but neither creates nor empties it.
    pub fn open_to_write(&self) -> io::Result<File> {
        self.open(File::options().write(true))
    }

    /// Where it leads, even to nothing yet.
    pub fn follow_links(&self) -> Self {
        let next = |place: &Self| place.beside(fs::read_link(&place.0).ok()?).ok();
        let chain = std::iter::successors(Some(self.clone()), next);
        chain.take(MOST_LINKS + 1).last().unwrap_or_else(|| self.clone())
    }

    pub fn is_descriptor(&self) -> bool {
        false
    }

    pub fn rename_to(&self, new: &Self) -> io::Result<()> {
        fs::rename(&self.0, &new.0)
    }

    pub fn remove(&self) -> io::Result<()> {
        fs::remove_file(&self.0)
    }
}
