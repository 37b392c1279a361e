//! Text as the host's `fopen` takes it on Windows.

use std::ffi::{CStr, OsString, c_uint};
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::{null, null_mut};
use windows_sys::Win32::Globalization::{
    CP_ACP, CP_OEMCP, CP_UTF8, MB_ERR_INVALID_CHARS, MultiByteToWideChar, WideCharToMultiByte,
};
use windows_sys::Win32::Storage::FileSystem::AreFileApisANSI;
use windows_sys::Win32::System::LibraryLoader::{GetModuleHandleA, GetProcAddress};

type LocaleCodePage = extern "C" fn() -> c_uint;

unsafe extern "C" {
    safe fn ___lc_codepage_func() -> c_uint;
}

/// A DLL may have another C runtime than its host, so the shared ones are asked as well as ours.
fn locale_is_utf8() -> bool {
    let of_loaded = |runtime: &CStr| unsafe {
        let module = Some(GetModuleHandleA(runtime.as_ptr().cast())).filter(|m| !m.is_null())?;
        let function = GetProcAddress(module, c"___lc_codepage_func".as_ptr().cast())?;
        Some(std::mem::transmute::<unsafe extern "system" fn() -> isize, LocaleCodePage>(function)())
    };
    ___lc_codepage_func() == CP_UTF8
        || [c"ucrtbase.dll", c"ucrtbased.dll"].map(of_loaded).contains(&Some(CP_UTF8))
}

fn system_page() -> u32 {
    if unsafe { AreFileApisANSI() } != 0 { CP_ACP } else { CP_OEMCP }
}

/// Under a UTF-8 locale, what is not UTF-8 is still read in the system's page, as `argv` is given.
pub(super) fn path(text: &CStr) -> Option<PathBuf> {
    if let Ok(utf8) = text.to_str()
        && (utf8.is_ascii() || locale_is_utf8())
    {
        return Some(utf8.into());
    }
    let mut wide = vec![0; text.count_bytes() + 1];
    let room = i32::try_from(wide.len()).ok()?;
    let (from, to) = (text.as_ptr().cast(), wide.as_mut_ptr());
    let length =
        unsafe { MultiByteToWideChar(system_page(), MB_ERR_INVALID_CHARS, from, room, to, room) };
    let without_nul = usize::try_from(length - 1).ok()?;
    Some(OsString::from_wide(&wide[..without_nul]).into())
}

/// Puts `text` and a NUL in `buffer`, or else the NUL alone if they do not fit.
pub(super) fn encode(text: &str, buffer: &mut [u8]) {
    let page = if locale_is_utf8() { CP_UTF8 } else { system_page() };
    let wide: Vec<_> = text.encode_utf16().chain([0]).collect();
    let (to, room) = (buffer.as_mut_ptr(), buffer.len() as i32);
    if unsafe { WideCharToMultiByte(page, 0, wide.as_ptr(), -1, to, room, null(), null_mut()) } == 0
    {
        buffer[0] = 0;
    }
}
