//! The Windows side of `io`.
#![allow(unsafe_code, reason = "std has no stable link count, delete mark or security calls")]

use std::fs::File;
use std::io;
use std::os::windows::fs::{FileExt, OpenOptionsExt};
use std::os::windows::io::{AsHandle, AsRawHandle, IntoRawHandle};
use std::path::Path;
use windows_sys::Win32::Foundation::{CloseHandle, GENERIC_READ, GENERIC_WRITE};
use windows_sys::Win32::Security::{
    DACL_SECURITY_INFORMATION, GetKernelObjectSecurity, SetKernelObjectSecurity,
};
use windows_sys::Win32::Storage::FileSystem::{
    BY_HANDLE_FILE_INFORMATION, DELETE, FILE_DISPOSITION_INFO, FILE_TYPE_DISK, FileDispositionInfo,
    GetFileInformationByHandle, GetFileType, READ_CONTROL, SetFileInformationByHandle, WRITE_DAC,
};

const READ_WRITE_DELETE: u32 = GENERIC_READ | GENERIC_WRITE | DELETE;

fn checked(succeeded: i32) -> io::Result<()> {
    if succeeded != 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}

fn information(file: &File) -> io::Result<BY_HANDLE_FILE_INFORMATION> {
    let mut information = BY_HANDLE_FILE_INFORMATION::default();
    // SAFETY: the handle is open, and the structure has the layout that Windows fills.
    checked(unsafe { GetFileInformationByHandle(file.as_raw_handle(), &mut information) })?;
    Ok(information)
}

/// A marked file is deleted when its last handle closes, even by the death of the process.
fn mark_for_deletion(file: &File, delete: bool) -> io::Result<()> {
    let mark = FILE_DISPOSITION_INFO { DeleteFile: delete.into() };
    let (value, size) = ((&raw const mark).cast(), size_of_val(&mark) as u32);
    // SAFETY: the handle is open, and the structure is the one for this class of information.
    checked(unsafe {
        SetFileInformationByHandle(file.as_raw_handle(), FileDispositionInfo, value, size)
    })
}

pub(super) fn standard_input() -> io::Result<File> {
    io::stdin().as_handle().try_clone_to_owned().map(File::from)
}

pub(super) fn standard_output() -> io::Result<File> {
    io::stdout().as_handle().try_clone_to_owned().map(File::from)
}

pub(super) fn names_descriptor(_path: &Path, _folder: &Path) -> bool {
    false
}

pub(super) fn standard_stream(_path: &Path) -> Option<io::Result<File>> {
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

pub(super) fn link_count(file: &File) -> io::Result<u64> {
    Ok(information(file)?.nNumberOfLinks.into())
}

pub(super) fn read_at(file: &File, block: &mut [u8], offset: u64) -> io::Result<usize> {
    file.seek_read(block, offset)
}

/// Returns the file, and whether it must be removed by name.
pub(super) fn create_temporary(_: &Path, path: &Path, _private: bool) -> io::Result<(File, bool)> {
    let create =
        |access| File::options().write(true).access_mode(access).create_new(true).open(path);
    let file = create(READ_WRITE_DELETE | WRITE_DAC).or_else(|_| create(READ_WRITE_DELETE))?;
    let named = mark_for_deletion(&file, true).is_err();
    Ok((file, named))
}

/// Makes a temporary file an ordinary one.
pub(super) fn make_lasting(file: &File, _path: &Path, named: bool) -> io::Result<()> {
    if named { Ok(()) } else { mark_for_deletion(file, false) }
}

pub(super) fn copy_permissions(path: &Path, _from: &File, to: &File) -> io::Result<()> {
    // The longest access list, and its header.
    let mut descriptor = vec![0u32; 17 << 10];
    let (buffer, size) = (descriptor.as_mut_ptr().cast(), descriptor.len() as u32 * 4);
    let from = File::options().access_mode(READ_CONTROL).open(path)?;
    let parts = DACL_SECURITY_INFORMATION;
    // SAFETY: both handles are open, and the buffer has the size given.
    unsafe {
        if GetKernelObjectSecurity(from.as_raw_handle(), parts, buffer, size, &mut 0) == 0 {
            // FAT keeps no permissions, so there are none to lose.
            return Ok(());
        }
        checked(SetKernelObjectSecurity(to.as_raw_handle(), parts, buffer))
    }
}

pub(super) fn reserve(_file: &File, _range: std::ops::Range<u64>) {}

pub(super) fn close(file: File) -> io::Result<()> {
    // SAFETY: the handle is ours, and is not used again.
    checked(unsafe { CloseHandle(file.into_raw_handle()) })
}

pub(super) fn without_write_signals(write: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    write()
}
