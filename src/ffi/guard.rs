//! Turns errors and panics into a status and a message.

use super::report::ReportHandle;
use super::status::{SUDOKU_ERROR_INTERNAL, SUDOKU_OK, status_of};
use crate::model::error::Result;
use crate::model::report::Report;
use crate::runtime::panics;
use std::cell::RefCell;
use std::ffi::{c_char, c_int};

/// Messages shorten a file's name so that they fit.
const MESSAGE_BYTES: usize = 1536;

thread_local! {
    // A plain array has no destructor, which would keep the library loaded after `dlclose`.
    static MESSAGE: RefCell<[u8; MESSAGE_BYTES]> = const { RefCell::new([0; MESSAGE_BYTES]) };
}

pub(super) fn last_error() -> *const c_char {
    MESSAGE.with(|message| message.as_ptr().cast_const().cast())
}

/// Copies as many whole characters of `text` as fit before a NUL.
pub(super) fn copy_text(text: &str, buffer: &mut [u8]) {
    let fits = (0..buffer.len().min(text.len() + 1)).rfind(|&end| text.is_char_boundary(end));
    let length = fits.unwrap_or(0);
    buffer[..length].copy_from_slice(&text.as_bytes()[..length]);
    buffer[length] = 0;
}

pub(super) fn guard(call: impl FnOnce() -> Result<()>) -> c_int {
    unsafe { guard_reporting(std::ptr::null_mut(), || call().map(|()| Report::default())) }
}

/// Every function that returns a status goes through here.
pub(super) unsafe fn guard_reporting(
    handle: *mut ReportHandle,
    call: impl FnOnce() -> Result<Report>,
) -> c_int {
    panics::install_filter();
    let outcome = panics::catch(true, call);
    conclude(outcome, unsafe { handle.as_mut() })
}

fn conclude(
    outcome: std::thread::Result<Result<Report>>,
    handle: Option<&mut ReportHandle>,
) -> c_int {
    let (status, message, line, report) = match outcome {
        Ok(Ok(report)) => (SUDOKU_OK, String::new(), None, report),
        Ok(Err(error)) => {
            (status_of(error.kind()), error.to_string(), error.line(), error.report().clone())
        }
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let cause = text.or(panic.downcast_ref().copied()).unwrap_or("no message");
            (SUDOKU_ERROR_INTERNAL, format!("internal fault: {cause}"), None, Report::default())
        }
    };
    MESSAGE.with_borrow_mut(|buffer| copy_text(&message, buffer));
    if let Some(handle) = handle {
        *handle = ReportHandle::new(report, &message, line);
    }
    status
}
