//! The temporary file in which an output is finished.

use super::interrupt::uninterrupted;
use super::lock::Lock;
use super::os::{self, Place};
use crate::runtime::rng::fresh_seed;
use std::fs::{File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::Arc;

/// Room is reserved this far ahead of what is written.
const RESERVE: u64 = 8 << 20;

/// Where the system allows, it also vanishes if the process is killed.
pub(super) struct Staged {
    file: File,
    place: Arc<Place>,
    /// Whether `place` exists and is ours to remove.
    named: bool,
    written: u64,
    reserved: u64,
}

impl Staged {
    /// A `private` file can be read by its owner alone; another gets what `fopen` would give it.
    pub(super) fn beside(other: &Place, private: bool) -> io::Result<Self> {
        let place = Arc::new(other.beside(format!(".sudoku-{:016x}.tmp", fresh_seed()))?);
        let (file, named) = uninterrupted(|temporaries| {
            os::create_temporary(&place, private).inspect(|_| temporaries.push(place.clone()))
        })?;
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
    fn flush(&self) -> io::Result<()> {
        if self.reserved > 0 {
            self.file.set_len(self.written)?;
        }
        os::close(self.file.try_clone()?)
    }

    /// Takes the place of `target`, whose file was `old` if there was one.
    pub(super) fn replace(mut self, target: &Place, old: Option<&Metadata>) -> io::Result<()> {
        self.flush()?;
        old.inspect(|old| os::restore_set_id(&self.file, old));
        let renamed = uninterrupted(|_| {
            os::make_lasting(&self.file, &self.place, self.named)?;
            let renamed = self.place.rename_to(target);
            self.named = renamed.is_err() && self.place.remove().is_err();
            renamed
        });
        // A mount point, or a file that is open on Windows, can be written but not replaced.
        renamed.or_else(|refusal| self.copy_into(target.open_to_write().map_err(|_| refusal)?))
    }

    /// Overwrites `target`, with no other writer and no interrupt to leave a mixture there.
    pub(super) fn copy_into(self, target: File) -> io::Result<()> {
        self.flush()?;
        let lock = Lock::wait_for(&target);
        let old = target.metadata()?;
        uninterrupted(|_| {
            let copied = os::without_write_signals(|| overwrite(&self.file, &target, old.len()));
            os::restore_set_id(&target, &old);
            copied
        })?;
        drop(lock);
        os::close(target)
    }
}

/// The part past the `old` end goes first, so that a full disk or a size limit is met while the old
/// contents can still be kept.
fn overwrite(mut from: &File, mut to: &File, old: u64) -> io::Result<()> {
    let new = from.metadata()?.len();
    let mut copy = move |start: u64, end: u64| {
        from.seek(SeekFrom::Start(start))?;
        to.seek(SeekFrom::Start(start))?;
        io::copy(&mut from.take(end.saturating_sub(start)), &mut to).map(drop)
    };
    if let Err(error) = copy(old, new) {
        return to.set_len(old).and(Err(error));
    }
    copy(0, old.min(new))?;
    to.set_len(new)
}

impl Drop for Staged {
    fn drop(&mut self) {
        if self.named {
            // The job has its own outcome to report, and nothing more can be done about this one.
            let _ = self.place.remove();
        }
        uninterrupted(|temporaries| temporaries.retain(|place| !Arc::ptr_eq(place, &self.place)));
    }
}
