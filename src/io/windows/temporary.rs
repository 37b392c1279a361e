//! Temporary files, which on a local drive vanish with the process.

use super::call::checked;
use super::place::Place;
use std::fs::File;
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::AsRawHandle;
use std::path::{Component, Prefix};
use windows_sys::Win32::Foundation::{GENERIC_READ, GENERIC_WRITE};
use windows_sys::Win32::Storage::FileSystem::{
    DELETE, FILE_DISPOSITION_INFO, FileDispositionInfo, GetDriveTypeW, SetFileInformationByHandle,
    WRITE_DAC,
};
use windows_sys::Win32::System::WindowsProgramming::{DRIVE_FIXED, DRIVE_RAMDISK, DRIVE_REMOVABLE};

const READ_WRITE_DELETE: u32 = GENERIC_READ | GENERIC_WRITE | DELETE;

/// Returns the file, and whether it must be removed by name.
pub(crate) fn create_temporary(place: &Place, _private: bool) -> io::Result<(File, bool)> {
    // A server may not let the mark be taken off again, and would then delete the finished output.
    let may_mark = is_on_local_drive(place);
    let create =
        |access| File::options().write(true).access_mode(access).create_new(true).open(&place.0);
    let file = create(READ_WRITE_DELETE | WRITE_DAC).or_else(|_| create(READ_WRITE_DELETE))?;
    let is_marked = may_mark && mark_for_deletion(&file, true).is_ok();
    Ok((file, !is_marked))
}

/// Makes a temporary file an ordinary one.
pub(crate) fn make_lasting(file: &File, _: &Place, named: bool) -> io::Result<()> {
    if named { Ok(()) } else { mark_for_deletion(file, false) }
}

fn is_on_local_drive(place: &Place) -> bool {
    // With its links followed, since one may lead to a share.
    let folder = place.0.parent().and_then(|folder| folder.canonicalize().ok()).unwrap_or_default();
    let Some(Component::Prefix(start)) = folder.components().next() else { return false };
    let Prefix::VerbatimDisk(letter) = start.kind() else { return false };
    let root = [letter, b':', b'\\', 0].map(u16::from);
    // SAFETY: the text ends in a NUL.
    matches!(unsafe { GetDriveTypeW(root.as_ptr()) }, DRIVE_FIXED | DRIVE_REMOVABLE | DRIVE_RAMDISK)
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
