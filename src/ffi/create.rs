//! Creating finished grids

use super::calls::{fill, to_file};
use super::options::OptionsHandle;
use super::report::ReportHandle;
use crate::jobs::create::create_grids;
use crate::jobs::files::create_file;
use crate::model::shape::Shape;
use std::ffi::{c_char, c_int};

/// sudoku_create, with options: FIRST_DIGIT, RANDOM, SEED and SKIP choose the grids.
/// After any failure, `path` keeps what it had.
///
/// # Safety
/// `path` is NULL or a C string. `options` and `report` are each NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_create_file(
    count: u64,
    path: *const c_char,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe { to_file(path, options, report, |path, options| create_file(count, path, options)) }
}

/// Fills `grids` with the `count` finished grids that sudoku_create_file would write.
///
/// Asking for more than there are gives SUDOKU_ERROR_LIMIT, and writes nothing. After a cancel or
/// a lack of memory, any of `grids` may have been overwritten, and none should be used.
///
/// # Safety
/// `grids` is NULL or has room for `count` grids. `options` and `report` are each NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_create_grids(
    grids: *mut u8,
    count: usize,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe { fill((grids, count, "grids"), options, report, create_grids, Shape::create) }
}
