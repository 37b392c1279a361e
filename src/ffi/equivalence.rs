//! Equivalent grids

use super::arguments::{self, optional, required};
use super::call::{call, file_to_file};
use super::guard::guard;
use super::options::OptionsHandle;
use super::report::ReportHandle;
use crate::jobs::tasks::canonical::{CANONICAL, canonical_each, canonical_file};
use crate::jobs::tasks::equivalent::{EQUIVALENT, equivalent_each};
use crate::model::feature::Feature;
use std::ffi::{c_char, c_int};

/// Puts in `canonical` the least of a grid's equivalents, cell by cell with 0 for a blank: under
/// renaming digits, transposing, and reordering bands, stacks and the lines within them. Two grids
/// are equivalent if and only if these are equal.
///
/// Any grid will do, with blanks or clashes. `canonical` may overlap `grid`.
///
/// # Safety
/// `grid` and `canonical` are each NULL or 81 cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_canonical_grid(grid: *const u8, canonical: *mut u8) -> c_int {
    guard(|| {
        let grid = unsafe { arguments::grid(grid, "grid") }?;
        required(canonical, "canonical")?;
        unsafe { optional(canonical.cast(), grid.canonical()?) };
        Ok(())
    })
}

/// sudoku_canonical_grid for `count` grids. `canonical` may overlap `grids`. A call that is
/// cancelled or fails midway copies each grid that it has not reached.
///
/// # Safety
/// `grids` and `canonical` are each NULL or `count` grids. `options` and `report` are each NULL or
/// live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_canonical_grids(
    grids: *const u8,
    count: usize,
    canonical: *mut u8,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        call(options, report, |call| {
            let grids =
                call.copy_for(&CANONICAL, (grids, "grids"), (canonical, "canonical"), count)?;
            canonical_each(grids, call.options)
        })
    }
}

/// Writes the sudoku_canonical_grid of each grid or puzzle, 81 digits a line.
/// After any failure, `out_path` keeps what it had.
///
/// # Safety
/// Each path is NULL or a C string. `options` and `report` are each NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_canonical_file(
    in_path: *const c_char,
    out_path: *const c_char,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        file_to_file([in_path, out_path], options, report, |i, o, options| {
            canonical_file(i, o, options)
        })
    }
}

/// Puts in `equivalents` a random equivalent of each of `count` grids, of any shape: its digits are
/// renamed, and it is turned, flipped and has its lines reordered as far as the shape's houses allow.
///
/// The change depends only on the shape, SEED, and the grid's index plus SKIP. So a second call
/// with the same options changes the puzzles' solutions to match. Without SEED, one is drawn and
/// put in the report. Overlap and failure are as for sudoku_canonical_grids.
///
/// # Safety
/// `grids` and `equivalents` are each NULL or `count` grids. `options` and `report` are each NULL or
/// live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_equivalent_grids(
    grids: *const u8,
    count: usize,
    equivalents: *mut u8,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        call(options, report, |call| {
            Feature::Canonical.require()?;
            let grids =
                call.copy_for(&EQUIVALENT, (grids, "grids"), (equivalents, "equivalents"), count)?;
            equivalent_each(grids, call.options)
        })
    }
}
