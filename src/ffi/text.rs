//! Reading and writing text

use super::arguments::{self, array, optional, required};
use super::guard::guard_reporting;
use super::options::OptionsHandle;
use super::report::ReportHandle;
use crate::jobs::memory::{format, parse};
use crate::model::error::{Error, Result};
use crate::model::report::Report;
use std::ffi::{c_char, c_int};

/// Copies `items` out, unless the caller is only asking how many there are.
unsafe fn hand_over<T>(items: &[T], to: *mut T, capacity: usize, name: &str) -> Result<()> {
    if to.is_null() && capacity == 0 {
        return Ok(());
    }
    array(to, capacity, name)?;
    if items.len() > capacity {
        let cause = format!("{name} has room for {capacity}, and needs {}", items.len());
        return Err(Error::limit(cause));
    }
    unsafe { to.copy_from(items.as_ptr(), items.len()) };
    Ok(())
}

/// Reads the puzzles in `length` bytes of text, as a file would be read, into `grids`, which has
/// room for `capacity` of them. `count` gets their number.
///
/// With too little room, `count` is still set and the status is SUDOKU_ERROR_LIMIT. To ask for the
/// number alone, pass NULL and 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_parse(
    text: *const c_char,
    length: usize,
    grids: *mut u8,
    capacity: usize,
    count: *mut usize,
    report: *mut ReportHandle,
) -> c_int {
    let call = || unsafe {
        required(count, "count")?;
        optional(count, 0);
        let text = std::slice::from_raw_parts(array(text.cast::<u8>(), length, "text")?, length);
        let puzzles = parse(text)?;
        optional(count, puzzles.len());
        hand_over(&puzzles, grids.cast(), capacity, "grids")?;
        Ok(Report { read: puzzles.len() as u64, ..Report::default() })
    };
    unsafe { guard_reporting(report, call) }
}

/// Writes `count` grids as a file would have them, and a NUL, into `text`, which has room for
/// `capacity` bytes. `length`, unless NULL, gets the length without the NUL.
///
/// With too little room, `length` is still set and the status is SUDOKU_ERROR_LIMIT. To ask for the
/// length alone, pass NULL and 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_format(
    grids: *const u8,
    count: usize,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    let call = || unsafe {
        let grids = arguments::grids(grids, count, "grids")?;
        let mut formatted = OptionsHandle::read(options).with(|options| format(grids, options))?;
        optional(length, formatted.len());
        formatted.try_reserve_exact(1)?;
        formatted.push('\0');
        hand_over(formatted.as_bytes(), text.cast(), capacity, "text")?;
        Ok(Report::default())
    };
    unsafe { guard_reporting(report, call) }
}
