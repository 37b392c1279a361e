//! Reading and writing text

use super::arguments::{apart, array, extent, give_text, has_room, optional, required, sized};
use super::call::{call, file_to_file};
use super::options::OptionsHandle;
use super::report::ReportHandle;
use crate::jobs::run::storage::Storage;
use crate::jobs::tasks::convert::{convert_file, read, write};
use crate::model::batch::Batch;
use std::ffi::{c_char, c_int};

/// Writes the puzzles of `in_path` as they were read, unsolved, in the FORMAT of the options. The
/// report says which form they were in, and what was skipped.
/// After any failure, `out_path` keeps what it had.
///
/// # Safety
/// Each path is NULL or a C string. `options` and `report` are each NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_convert_file(
    in_path: *const c_char,
    out_path: *const c_char,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        file_to_file([in_path, out_path], options, report, |i, o, options| {
            convert_file(i, o, options)
        })
    }
}

/// Reads the puzzles in `length` bytes of text, as a file would be read, into `grids`, which has
/// room for `capacity` of them. `count` gets their number.
///
/// With too little room, `count` is still set and the status is SUDOKU_ERROR_LIMIT. To ask for the
/// number alone, pass NULL and 0; the puzzles are then not kept.
///
/// `grids` and `count` may overlap `text`, but not each other. After any failure `grids` is as it
/// was. If the text could not be read, even for being NULL, `count` gets 0.
///
/// # Safety
/// Each pointer is NULL or valid: `text` for `length` bytes, `grids` for `capacity` grids, `count`
/// for one value. `report` is NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_parse(
    text: *const c_char,
    length: usize,
    grids: *mut u8,
    capacity: usize,
    count: *mut usize,
    report: *mut ReportHandle,
) -> c_int {
    unsafe { sudoku_parse_with(text, length, grids, capacity, count, std::ptr::null(), report) }
}

/// sudoku_parse, with options: a shape, FROM and SKIP_SOLUTIONS. Overlap and failure are as there.
///
/// # Safety
/// As for [`sudoku_parse`], and `options` is NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_parse_with(
    text: *const c_char,
    length: usize,
    grids: *mut u8,
    capacity: usize,
    count: *mut usize,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        call(options, report, |call| {
            required(count, "count")?;
            let mut batch = if capacity == 0 { Batch::discarding() } else { Batch::default() };
            let parsed = array(text.cast::<u8>(), length, "text").and_then(|text| {
                read::<u8>(std::slice::from_raw_parts(text, length), &mut batch, call.options)
            });
            let found = parsed.as_ref().map_or(0, |report| report.read as usize);
            let filled = extent(grids, found.min(capacity).saturating_mul(call.bytes()));
            apart(filled, extent(count, 1), ["grids", "count"])?;
            optional(count, found);
            if parsed.is_ok() && has_room(grids, capacity, found, "grids")? {
                sized(grids, capacity, call.bytes(), "grids")?;
                let room = call.room(grids, found, "grids")?;
                u8::store(&batch, call.options.shape_or_classic(), room);
            }
            parsed
        })
    }
}

/// Writes `count` grids as a file would have them, and a NUL, into `text`, which has room for
/// `capacity` bytes. `length`, unless NULL, gets the length without the NUL.
///
/// With too little room, `length` is still set and the status is SUDOKU_ERROR_LIMIT. To ask for the
/// length alone, pass NULL and 0.
///
/// `text` and `length` may overlap `grids`, but not each other. After any failure `text` is as it
/// was, and so is `length` unless there was too little room.
///
/// # Safety
/// Each pointer is NULL or valid: `grids` for `count` grids, `text` for `capacity` bytes, `length`
/// for one value. `options` and `report` are each NULL or live.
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
    unsafe {
        call(options, report, |call| {
            let grids = call.grids(grids, count, "grids")?;
            give_text((text, capacity, length), |sink| write(grids, sink, call.options))
        })
    }
}
