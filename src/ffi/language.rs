//! Messages in English or Chinese

use super::arguments::decode;
use super::guard::{copy_text, guard};
use super::thread_language::set_thread_language;
use crate::model::error::Error;
use crate::model::words::language::Language;
use crate::model::words::message::Refusal;
use std::ffi::{CStr, c_char, c_int};

/// The default.
pub const SUDOKU_LANGUAGE_ENGLISH: c_int = 0;
/// Simplified Chinese, in UTF-8.
pub const SUDOKU_LANGUAGE_CHINESE: c_int = 1;

pub(super) static LANGUAGES: [(c_int, Language); 2] =
    [(SUDOKU_LANGUAGE_ENGLISH, Language::English), (SUDOKU_LANGUAGE_CHINESE, Language::Chinese)];

/// Sets the language of this thread's later calls: their errors, notes, faults, hints and
/// explanations, and the names of statuses and techniques. Every thread starts in English.
/// SUDOKU_OPTION_LANGUAGE, once set, overrides it in the calls that are given those options.
///
/// What is written for programs does not change: grids, counts, the lines of scores and ratings,
/// and the keys and verdicts of tables.
///
/// ```c
/// sudoku_set_thread_language(SUDOKU_LANGUAGE_CHINESE);
/// if (sudoku_solve("puzzles.txt", "sudoku.txt") != 0)
///     printf("%s\n", sudoku_last_error_local());
/// ```
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_set_thread_language(language: c_int) -> c_int {
    guard(|| {
        let unknown = || Error::argument(Refusal::UnknownLanguage(language));
        decode(language, &LANGUAGES).map(set_thread_language).ok_or_else(unknown)
    })
}

/// Copies UTF-8 `text`, such as a hint or a fault, to `buffer` in the encoding of
/// sudoku_last_error_local, which is the one to print on Windows. Returns `buffer`; or "" if either
/// is NULL or `capacity` is 0.
///
/// Text that is longer than `capacity` - 1 bytes is cut between characters. `buffer` may overlap
/// `text`. The last error stays as it was.
///
/// ```c
/// printf("%s\n", sudoku_local_text(hint.text, hint.text, sizeof hint.text));
/// ```
///
/// # Safety
/// `text` is NULL or a C string. `buffer` is NULL or has room for `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_local_text(
    text: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
) -> *const c_char {
    if text.is_null() || buffer.is_null() || capacity == 0 {
        return c"".as_ptr();
    }
    let text = unsafe { CStr::from_ptr(text) }.to_string_lossy();
    // No code page takes more than twice the bytes of UTF-8.
    let mut local = vec![0; capacity.min(2 * text.len() + 1)];
    copy_text(&text, &mut local);
    #[cfg(windows)]
    super::code_page::encode(&up_to_nul(&local).to_string_lossy().into_owned(), &mut local);
    let local = up_to_nul(&local).to_bytes_with_nul();
    unsafe { buffer.copy_from(local.as_ptr().cast(), local.len()) };
    buffer
}

fn up_to_nul(bytes: &[u8]) -> &CStr {
    CStr::from_bytes_until_nul(bytes).unwrap_or_default()
}
