//! Turns errors and panics into a status and a message.

use super::report::ReportHandle;
use super::status::{SUDOKU_ERROR_INTERNAL, SUDOKU_OK, status_of};
use super::thread_language::thread_language;
use crate::model::error::Result;
use crate::model::report::Report;
use crate::model::words::caller::Caller;
use crate::model::words::language::Voice;
use crate::model::words::message::Failure;
use crate::runtime::panics;
use std::cell::RefCell;
use std::ffi::{c_char, c_int};

/// Messages shorten a file's name so that they fit.
const MESSAGE_BYTES: usize = 1536;

thread_local! {
    // A plain array has no destructor, which would keep the library loaded after `dlclose`.
    static MESSAGE: RefCell<[u8; MESSAGE_BYTES]> = const { RefCell::new([0; MESSAGE_BYTES]) };
    static WARNING: RefCell<[u8; MESSAGE_BYTES]> = const { RefCell::new([0; MESSAGE_BYTES]) };
}

pub(super) fn last_warning() -> *const c_char {
    WARNING.with(|warning| warning.as_ptr().cast_const().cast())
}

pub(super) fn last_error() -> *const c_char {
    MESSAGE.with(|message| message.as_ptr().cast_const().cast())
}

#[cfg(not(windows))]
pub(super) use last_error as last_error_local;

#[cfg(windows)]
pub(super) fn last_error_local() -> *const c_char {
    // No code page takes more than twice the bytes of UTF-8.
    const BYTES: usize = 2 * MESSAGE_BYTES;
    thread_local!(static LOCAL: RefCell<[u8; BYTES]> = const { RefCell::new([0; BYTES]) });
    let message = MESSAGE.with_borrow(|message| *message);
    let message = std::ffi::CStr::from_bytes_until_nul(&message).unwrap_or_default();
    LOCAL.with_borrow_mut(|local| super::code_page::encode(&message.to_string_lossy(), local));
    LOCAL.with(|local| local.as_ptr().cast_const().cast())
}

/// Copies as many whole characters of `text` as fit before a NUL.
pub(super) fn copy_text(text: &str, buffer: &mut [u8]) {
    let fits = (0..buffer.len().min(text.len() + 1)).rfind(|&end| text.is_char_boundary(end));
    let length = fits.unwrap_or(0);
    buffer[..length].copy_from_slice(&text.as_bytes()[..length]);
    buffer[length] = 0;
}

pub(super) fn guard(call: impl FnMut() -> Result<()>) -> c_int {
    guard_in(Voice { language: thread_language(), caller: Caller::C }, call)
}

pub(super) fn guard_in(voice: Voice, mut call: impl FnMut() -> Result<()>) -> c_int {
    let call = &mut || call().map(|()| Report::default());
    unsafe { guard_reporting(voice, std::ptr::null_mut(), call) }
}

/// Every function that returns a status goes through here.
///
/// # Safety
/// `handle` is NULL or live, and no other thread is using it.
pub(super) unsafe fn guard_reporting(
    voice: Voice,
    handle: *mut ReportHandle,
    call: &mut dyn FnMut() -> Result<Report>,
) -> c_int {
    panics::install_filter();
    let (status, message, line, report) = match panics::catch(true, call) {
        Ok(Ok(report)) => (SUDOKU_OK, String::new(), None, report),
        Ok(Err(error)) => {
            let error = error.in_voice(voice);
            (status_of(error.kind()), error.to_string(), error.line(), error.report().clone())
        }
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let cause = text.or(panic.downcast_ref().copied());
            let cause = cause.map(|cause| cause.replace(char::is_control, " "));
            (SUDOKU_ERROR_INTERNAL, voice.say(Failure::Internal(cause)), None, Report::default())
        }
    };
    MESSAGE.with_borrow_mut(|buffer| copy_text(&message, buffer));
    let warning = report.unused_options().unwrap_or_default();
    WARNING.with_borrow_mut(|buffer| copy_text(warning, buffer));
    if let Some(handle) = unsafe { handle.as_mut() } {
        *handle = ReportHandle::new(report, &message, line);
    }
    status
}
