//! A console shows bytes in its own code page, such as GBK. So it is given UTF-16, which is right
//! in any.

use super::call::checked;
use std::fs::File;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::ptr::null;
use windows_sys::Win32::System::Console::{GetConsoleMode, WriteConsoleW};

/// Old consoles refuse a long write.
const MOST_BYTES: usize = 8 << 10;

pub(super) fn is_console(file: &File) -> bool {
    // SAFETY: the handle is open, and the mode has somewhere to go.
    unsafe { GetConsoleMode(file.as_raw_handle(), &mut 0) != 0 }
}

/// Writes some whole characters from the start of `text`, and returns their length.
pub(super) fn write(console: &File, text: &[u8]) -> io::Result<usize> {
    let start = text[..text.len().min(MOST_BYTES)].utf8_chunks().next();
    let start = start.map_or("", |chunk| chunk.valid());
    // A CSV's byte order mark would show as a box.
    let wide: Vec<_> = start.trim_start_matches('\u{FEFF}').encode_utf16().collect();
    let mut rest = &wide[..];
    while !rest.is_empty() {
        let (handle, length, mut written) = (console.as_raw_handle(), rest.len() as u32, 0);
        // SAFETY: the handle is open, and `rest` has the length given.
        checked(unsafe { WriteConsoleW(handle, rest.as_ptr(), length, &mut written, null()) })?;
        if written == 0 {
            return Err(io::ErrorKind::WriteZero.into());
        }
        rest = &rest[written as usize..];
    }
    Ok(start.len())
}
