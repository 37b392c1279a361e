//! The Windows side of `io`.
#![allow(
    unsafe_code,
    reason = "std has no stable link count, delete mark, console or security calls"
)]

mod call;
mod console;
mod permissions;
mod place;
mod temporary;

pub(super) use permissions::{copy_permissions, restore_set_id};
pub(super) use place::Place;
pub(super) use temporary::{create_temporary, make_lasting};

use call::checked;
use std::fs::File;
use std::io::{self, IoSlice, Write};
use std::os::windows::fs::FileExt;
use std::os::windows::io::{AsHandle, AsRawHandle, IntoRawHandle};
use std::ptr::null;
use windows_sys::Win32::Foundation::CloseHandle;
use windows_sys::Win32::Storage::FileSystem::{
    BY_HANDLE_FILE_INFORMATION, FILE_TYPE_DISK, GetFileInformationByHandle, GetFileType, LockFile,
    UnlockFile,
};
use windows_sys::Win32::System::Diagnostics::Debug::{
    FORMAT_MESSAGE_FROM_SYSTEM, FORMAT_MESSAGE_IGNORE_INSERTS, FormatMessageW,
};

/// The error in English, whatever the language of Windows. ASCII is UTF-8, as the header promises, and
/// is also right on a console of any code page.
pub(super) fn in_plain_words(cause: io::Error) -> io::Error {
    const ENGLISH: u32 = 0x0409;
    let Some(code) = cause.raw_os_error() else { return cause };
    let (mut wide, flags) = ([0; 512], FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS);
    let (buffer, room) = (wide.as_mut_ptr(), wide.len() as u32);
    // SAFETY: the buffer has the length given, and the flags ask for no source and no inserts.
    let length =
        unsafe { FormatMessageW(flags, null(), code as u32, ENGLISH, buffer, room, null()) };
    let text = String::from_utf16_lossy(&wide[..length as usize]);
    // Not every installation has the English texts.
    let words = match text.split_whitespace().collect::<Vec<_>>().join(" ") {
        words if words.is_ascii() && !words.is_empty() => words,
        _ => cause.kind().to_string(),
    };
    io::Error::new(cause.kind(), format!("{words} (os error {code})"))
}

fn information(file: &File) -> io::Result<BY_HANDLE_FILE_INFORMATION> {
    let mut information = BY_HANDLE_FILE_INFORMATION::default();
    // SAFETY: the handle is open, and the structure has the layout that Windows fills.
    checked(unsafe { GetFileInformationByHandle(file.as_raw_handle(), &mut information) })?;
    Ok(information)
}

pub(super) fn standard_input() -> io::Result<File> {
    io::stdin().as_handle().try_clone_to_owned().map(File::from)
}

pub(super) fn standard_output() -> io::Result<File> {
    io::stdout().as_handle().try_clone_to_owned().map(File::from)
}

pub(super) fn standard_stream(_: &Place) -> Option<io::Result<File>> {
    None
}

pub(super) fn is_regular(file: &File) -> bool {
    // SAFETY: the handle is open.
    unsafe { GetFileType(file.as_raw_handle()) == FILE_TYPE_DISK }
}

pub(super) fn is_same(a: &File, b: &File) -> bool {
    let identity = |file| {
        information(file).map(|i| (i.dwVolumeSerialNumber, i.nFileIndexHigh, i.nFileIndexLow)).ok()
    };
    identity(a).is_some() && identity(a) == identity(b)
}

/// A named pipe is known by its prefix, and is left unopened.
pub(super) fn leads_to(place: &Place, file: &File) -> bool {
    let prefix = place.0.iter().next().unwrap_or_default().to_ascii_lowercase();
    !prefix.as_encoded_bytes().ends_with(br"\pipe")
        && place.open_to_read().is_ok_and(|own| is_same(&own, file))
}

pub(super) fn link_count(file: &File) -> io::Result<u64> {
    Ok(information(file)?.nNumberOfLinks.into())
}

pub(super) fn read_at(file: &File, block: &mut [u8], offset: u64) -> io::Result<usize> {
    file.seek_read(block, offset)
}

pub(super) fn write_vectored(mut file: &File, parts: &[IoSlice]) -> io::Result<usize> {
    match parts.first() {
        Some(text) if console::is_console(file) => console::write(file, text),
        _ => file.write_vectored(parts),
    }
}

pub(super) fn reserve(_file: &File, _range: std::ops::Range<u64>) {}

pub(super) fn close(file: File) -> io::Result<()> {
    // SAFETY: the handle is ours, and is not used again.
    checked(unsafe { CloseHandle(file.into_raw_handle()) })
}

/// Locks bind readers here, so `byte` is moved far past the end of any file.
pub(super) fn try_lock(file: &File, byte: u32) -> bool {
    // SAFETY: the handle is open.
    unsafe { LockFile(file.as_raw_handle(), 0, byte, 1, 0) != 0 }
}

pub(super) fn unlock(file: &File, byte: u32) {
    // SAFETY: the handle is open.
    unsafe { UnlockFile(file.as_raw_handle(), 0, byte, 1, 0) };
}

/// Ctrl-C comes on a thread of its own, where only a handler of the host's can make it wait.
pub(super) fn without_interrupts<T>(step: impl FnOnce() -> T) -> T {
    step()
}

pub(super) fn without_write_signals(write: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    write()
}
