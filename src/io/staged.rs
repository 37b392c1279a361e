//! The temporary file in which an output is finished.

use super::os::{self, Place};
use crate::runtime::rng::fresh_seed;
use std::fs::File;
use std::io;

/// Room is reserved this far ahead of what is written.
const RESERVE: u64 = 8 << 20;

/// Where the system allows, it also vanishes if the process is killed.
pub(super) struct Staged {
    file: File,
    place: Place,
    /// Whether `place` exists and is ours to remove.
    named: bool,
    written: u64,
    reserved: u64,
}

impl Staged {
    /// A `private` file can be read by its owner alone; another gets what `fopen` would give it.
    pub(super) fn beside(other: &Place, private: bool) -> io::Result<Self> {
        let place = other.beside(format!(".sudoku-{:016x}.tmp", fresh_seed()))?;
        let (file, named) = os::create_temporary(&place, private)?;
        Ok(Self { file, place, named, written: 0, reserved: 0 })
    }

    pub(super) fn in_temporary_folder() -> io::Result<Self> {
        Self::beside(&Place::of(&std::env::temp_dir().join("any"))?, true)
    }

    pub(super) fn file(&self) -> &File {
        &self.file
    }

    /// Notes that `bytes` more are about to be written, and makes room if it `may_reserve`.
    pub(super) fn expect(&mut self, bytes: usize, may_reserve: bool) {
        self.written += bytes as u64;
        if may_reserve && self.written > self.reserved {
            os::reserve(&self.file, self.reserved..self.written + RESERVE);
            self.reserved = self.written + RESERVE;
        }
    }

    /// Gives back spare room, and brings out the errors that a network file system keeps until a
    /// descriptor is closed.
    pub(super) fn flush(&self) -> io::Result<()> {
        if self.reserved > 0 {
            self.file.set_len(self.written)?;
        }
        os::close(self.file.try_clone()?)
    }

    pub(super) fn rename_to(&mut self, target: &Place) -> io::Result<()> {
        os::make_lasting(&self.file, &self.place, self.named)?;
        self.named = true;
        self.place.rename_to(target)?;
        self.named = false;
        Ok(())
    }
}

impl Drop for Staged {
    fn drop(&mut self) {
        if self.named {
            // The job has its own outcome to report, and nothing more can be done about this one.
            let _ = self.place.remove();
        }
    }
}
