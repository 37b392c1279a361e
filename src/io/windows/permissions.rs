//! Gives a new file the access list of the one that it replaces.

use super::call::checked;
use std::fs::{File, Metadata};
use std::io;
use std::os::windows::io::AsRawHandle;
use std::ptr::null_mut;
use windows_sys::Win32::Foundation::{
    ERROR_INVALID_FUNCTION, ERROR_NOT_SUPPORTED, ERROR_SUCCESS, LocalFree,
};
use windows_sys::Win32::Security::Authorization::{
    GetSecurityInfo, SE_FILE_OBJECT, SetSecurityInfo,
};
use windows_sys::Win32::Security::{
    DACL_SECURITY_INFORMATION, GetSecurityDescriptorControl, PROTECTED_DACL_SECURITY_INFORMATION,
    SE_DACL_PROTECTED, UNPROTECTED_DACL_SECURITY_INFORMATION,
};

/// Not by `SetKernelObjectSecurity`, which knows nothing of what a file inherits from its folder.
pub(crate) fn copy_permissions(from: &File, to: &File) -> io::Result<()> {
    let (from, to, parts) = (from.as_raw_handle(), to.as_raw_handle(), DACL_SECURITY_INFORMATION);
    let (mut list, mut descriptor, mut control) = (null_mut(), null_mut(), 0);
    let (no_id, no_audit) = (null_mut(), null_mut());
    // SAFETY: both handles are open. `list` points into `descriptor`, which is freed last.
    unsafe {
        let got = GetSecurityInfo(
            from,
            SE_FILE_OBJECT,
            parts,
            no_id,
            no_id,
            &mut list,
            no_audit,
            &mut descriptor,
        );
        if got != ERROR_SUCCESS {
            return outcome(got);
        }
        let copied = checked(GetSecurityDescriptorControl(descriptor, &mut control, &mut 0));
        let copied = copied.and_then(|()| {
            let parts = match control & SE_DACL_PROTECTED {
                0 => parts | UNPROTECTED_DACL_SECURITY_INFORMATION,
                _ => parts | PROTECTED_DACL_SECURITY_INFORMATION,
            };
            outcome(SetSecurityInfo(
                to,
                SE_FILE_OBJECT,
                parts,
                null_mut(),
                null_mut(),
                list,
                null_mut(),
            ))
        });
        LocalFree(descriptor);
        copied
    }
}

fn outcome(code: u32) -> io::Result<()> {
    match code {
        // A file system that keeps no permissions has none to lose.
        ERROR_SUCCESS | ERROR_INVALID_FUNCTION | ERROR_NOT_SUPPORTED => Ok(()),
        _ => Err(io::Error::from_raw_os_error(code as i32)),
    }
}

pub(crate) fn restore_set_id(_: &File, _: &Metadata) {}
