//! The file calls that take options.

use super::guard::guard_reporting;
use super::options::OptionsHandle;
use super::report::ReportHandle;
use crate::{Location, Options, Report, Result};
use std::ffi::{c_char, c_int};
use std::path::Path;

pub(super) unsafe fn create(
    count: u64,
    path: *const c_char,
    options: *const OptionsHandle,
) -> Result<Report> {
    let options = unsafe { OptionsHandle::read(options) };
    let path = unsafe { options.path(path, "path") }?;
    options.with(|options| crate::create_file(count, &path, options))
}

unsafe fn file_to_file(
    [in_path, out_path]: [*const c_char; 2],
    options: *const OptionsHandle,
    report: *mut ReportHandle,
    job: impl FnOnce(&Path, &Path, &Options) -> Result<Report>,
) -> c_int {
    unsafe {
        guard_reporting(report, || {
            let options = OptionsHandle::read(options);
            let input = options.path(in_path, "in_path")?;
            let output = options.path(out_path, "out_path")?;
            options.with(|options| job(&input, &output, options))
        })
    }
}

/// sudoku_create, with options: FIRST_DIGIT, RANDOM, SEED and SKIP choose the grids.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_create_file(
    count: u64,
    path: *const c_char,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe { guard_reporting(report, || create(count, path, options)) }
}

/// sudoku_solve, with options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_solve_file(
    in_path: *const c_char,
    out_path: *const c_char,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        file_to_file([in_path, out_path], options, report, |i, o, options| {
            crate::solve_file(i, o, options)
        })
    }
}

/// Writes each puzzle's number of solutions, up to `limit` (at least 1), a number a line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_count_file(
    in_path: *const c_char,
    out_path: *const c_char,
    limit: u64,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        file_to_file([in_path, out_path], options, report, |i, o, options| {
            crate::count_file(i, o, limit, options)
        })
    }
}

/// Checks that every grid in `path` is finished and valid, and that none is repeated.
///
/// If `puzzles_path` is not NULL, each grid must solve the puzzle in the same place there and the
/// counts must agree; repeats are then allowed. FIRST_DIGIT and STRICT add checks. Any fault gives
/// SUDOKU_ERROR_INVALID, and the report lists the first ten.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_check_file(
    path: *const c_char,
    puzzles_path: *const c_char,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        guard_reporting(report, || {
            let options = OptionsHandle::read(options);
            let path = options.path(path, "path")?;
            let puzzles =
                (!puzzles_path.is_null()).then(|| options.path(puzzles_path, "puzzles_path"));
            let puzzles = puzzles.transpose()?;
            options.with(|options| {
                crate::check_file(&path, puzzles.as_ref().map(Location::from), options)
            })
        })
    }
}

/// Writes `count` puzzles, each made from a different finished grid. By default each has one
/// solution; LEVEL, MIN_BLANKS, MAX_BLANKS, UNIQUE, MINIMAL, SYMMETRY and SEED shape them.
///
/// An impossible request gives SUDOKU_ERROR_ARGUMENT, and one out of practical reach gives
/// SUDOKU_ERROR_LIMIT within seconds. Neither writes anything.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_generate_file(
    count: u64,
    path: *const c_char,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        guard_reporting(report, || {
            let options = OptionsHandle::read(options);
            let path = options.path(path, "path")?;
            options.with(|options| crate::generate_file(count, &path, options))
        })
    }
}

/// Writes a line for each puzzle: its level and hardest technique, as in "2 naked pair"; or
/// "3 these techniques do not suffice", "no solution" or "several solutions".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_rate_file(
    in_path: *const c_char,
    out_path: *const c_char,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        file_to_file([in_path, out_path], options, report, |i, o, options| {
            crate::rate_file(i, o, options)
        })
    }
}

/// Writes each puzzle's board, and then each step of its solution in English.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_explain_file(
    in_path: *const c_char,
    out_path: *const c_char,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        file_to_file([in_path, out_path], options, report, |i, o, options| {
            crate::explain_file(i, o, options)
        })
    }
}
