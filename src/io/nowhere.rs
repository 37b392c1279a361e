//! The side of `io` for a platform with no files, such as a browser. No place can be named and no
//! stream opened, so the rest is never reached.

use std::convert::Infallible;
use std::fs::{File, Metadata};
use std::io::{self, IoSlice};
use std::path::Path;

fn unsupported<T>() -> io::Result<T> {
    Err(io::ErrorKind::Unsupported.into())
}

#[derive(Clone)]
pub(crate) struct Place(Infallible);

impl Place {
    pub fn of(_: &Path) -> io::Result<Self> {
        unsupported()
    }
    pub fn beside(&self, _: impl AsRef<Path>) -> io::Result<Self> {
        match self.0 {}
    }
    pub fn names_a_file(&self) -> bool {
        match self.0 {}
    }
    pub fn open_to_read(&self) -> io::Result<File> {
        match self.0 {}
    }
    pub fn open_to_write(&self) -> io::Result<File> {
        match self.0 {}
    }
    pub fn follow_links(&self) -> Self {
        match self.0 {}
    }
    pub fn is_descriptor(&self) -> bool {
        match self.0 {}
    }
    pub fn rename_to(&self, _: &Self) -> io::Result<()> {
        match self.0 {}
    }
    pub fn remove(&self) -> io::Result<()> {
        match self.0 {}
    }
}

pub(super) fn in_plain_words(cause: io::Error) -> io::Error {
    cause
}
pub(super) fn standard_input() -> io::Result<File> {
    unsupported()
}
pub(super) fn standard_output() -> io::Result<File> {
    unsupported()
}
pub(super) fn standard_stream(place: &Place) -> Option<io::Result<File>> {
    match place.0 {}
}
pub(super) fn leads_to(place: &Place, _: &File) -> bool {
    match place.0 {}
}
pub(super) fn create_temporary(place: &Place, _: bool) -> io::Result<(File, bool)> {
    match place.0 {}
}
pub(super) fn make_lasting(_: &File, place: &Place, _: bool) -> io::Result<()> {
    match place.0 {}
}
pub(super) fn is_regular(_: &File) -> bool {
    false
}
pub(super) fn is_same(_: &File, _: &File) -> bool {
    false
}
pub(super) fn link_count(_: &File) -> io::Result<u64> {
    unsupported()
}
pub(super) fn read_at(_: &File, _: &mut [u8], _: u64) -> io::Result<usize> {
    unsupported()
}
pub(super) fn write_vectored(_: &File, _: &[IoSlice]) -> io::Result<usize> {
    unsupported()
}
pub(super) fn reserve(_: &File, _: std::ops::Range<u64>) {}
pub(super) fn close(_: File) -> io::Result<()> {
    unsupported()
}
pub(super) fn try_lock(_: &File, _: u32) -> bool {
    false
}
pub(super) fn unlock(_: &File, _: u32) {}
pub(super) fn copy_permissions(_: &File, _: &File) -> io::Result<()> {
    unsupported()
}
pub(super) fn restore_set_id(_: &File, _: &Metadata) {}
pub(super) fn without_interrupts<T>(step: impl FnOnce() -> T) -> T {
    step()
}
pub(super) fn without_write_signals(write: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    write()
}
