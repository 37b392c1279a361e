//! The temporary file in which an output is finished.

use super::os;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// Where the system allows, it also vanishes if the process is killed.
pub(super) struct Staged {
    file: File,
    path: PathBuf,
    /// Whether `path` exists and is ours to remove.
    named: bool,
}

impl Staged {
    /// A `private` file can be read by its owner alone; another gets what `fopen` would give it.
    pub(super) fn new(folder: &Path, private: bool) -> io::Result<Self> {
        let path = folder.join(format!(".sudoku-{:016x}.tmp", crate::rng::fresh_seed()));
        let (file, named) = os::create_temporary(folder, &path, private)?;
        Ok(Self { file, path, named })
    }

    pub(super) fn file(&self) -> &File {
        &self.file
    }

    /// Brings out the errors that a network file system keeps until a descriptor is closed.
    pub(super) fn flush(&self) -> io::Result<()> {
        os::close(self.file.try_clone()?)
    }

    pub(super) fn rename_to(&mut self, target: &Path) -> io::Result<()> {
        os::make_lasting(&self.file, &self.path, self.named)?;
        self.named = true;
        fs::rename(&self.path, target)?;
        self.named = false;
        Ok(())
    }
}

impl Drop for Staged {
    fn drop(&mut self) {
        if self.named {
            // The job has its own outcome to report, and nothing more can be done about this one.
            let _ = fs::remove_file(&self.path);
        }
    }
}
