//! Gives a new file the owner, mode and access list of the one that it replaces.

use std::fs::{File, Metadata, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

/// Setuid and setgid, which a write clears.
const SET_ID: u32 = 0o6000;

pub(crate) fn copy_permissions(from: &File, to: &File) -> io::Result<()> {
    let (old, new) = (from.metadata()?, to.metadata()?);
    if (old.uid(), old.gid()) != (new.uid(), new.gid()) {
        fchown(to, Some(old.uid()), Some(old.gid()))?;
    }
    #[cfg(target_os = "linux")]
    copy_access_list(from, to)?;
    to.set_permissions(Permissions::from_mode(old.mode() & 0o7777 & !SET_ID))
}

/// For after the last write. Where `chmod` is not allowed, the bits are lost as with any writer.
pub(crate) fn restore_set_id(file: &File, old: &Metadata) {
    if old.mode() & SET_ID != 0 {
        let _ = file.set_permissions(old.permissions());
    }
}

#[cfg(target_os = "linux")]
fn copy_access_list(from: &File, to: &File) -> io::Result<()> {
    use super::call::checked;
    use std::os::fd::AsRawFd;
    let name = c"system.posix_acl_access".as_ptr();
    let mut list = vec![0u8; 4096];
    let buffer = list.as_mut_ptr().cast();
    // SAFETY: both descriptors are open, and the buffer has the length given.
    unsafe {
        match usize::try_from(libc::fgetxattr(from.as_raw_fd(), name, buffer, list.len())) {
            Ok(length) => checked(libc::fsetxattr(to.as_raw_fd(), name, buffer, length, 0)),
            Err(_) if io::Error::last_os_error().raw_os_error() == Some(libc::ERANGE) => {
                checked(-1)
            }
            Err(_) => {
                // The old file has none, so the new one must not keep the folder's default.
                libc::fremovexattr(to.as_raw_fd(), name);
                Ok(())
            }
        }
    }
}
