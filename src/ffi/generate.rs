//! Generating puzzles

use super::arguments::{required, store};
use super::call::call;
use super::options::OptionsHandle;
use super::report::ReportHandle;
use crate::jobs::make::generate::{generate_each, generate_file};
use crate::jobs::tasks::minimize::minimize;
use std::ffi::{c_char, c_int};
use std::ptr::null_mut;

/// Writes `count` puzzles, in classic 9x9 each from a different finished grid. By default each has one
/// solution; DIFFICULTY, NEEDS, MIN_BLANKS, MAX_BLANKS, BOX_BLANKS, UNIQUE, MINIMAL, SYMMETRY and
/// DISTINCT shape them, and SEED and SKIP choose them.
///
/// An impossible request gives SUDOKU_ERROR_ARGUMENT, and one out of practical reach gives
/// SUDOKU_ERROR_LIMIT, which for the rarest techniques can take half a minute or more. Neither writes
/// anything. After any failure, `path` keeps what it had.
///
/// # Safety
/// `path` is NULL or a C string. `options` and `report` are each NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_generate_file(
    count: u64,
    path: *const c_char,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        call(options, report, |call| generate_file(count, &call.path(path, "path")?, call.options))
    }
}

/// Fills `puzzles` with the `count` puzzles that sudoku_generate_file would write.
///
/// After a failure, the first SUDOKU_REPORT_MADE of them are there and the rest of `puzzles` is as it
/// was. So a refused request changes nothing.
///
/// # Safety
/// `puzzles` is NULL or has room for `count` grids. `options` and `report` are each NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_generate_grids(
    puzzles: *mut u8,
    count: usize,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        call(options, report, |call| {
            generate_each(call.room(puzzles, count, "puzzles")?, call.options)
        })
    }
}

/// Takes from a puzzle with one solution every clue that it can spare. With SYMMETRY, clues go in
/// its groups; SEED, 0 if it is not set, picks their order. If EFFORT leaves it unsure of a clue, it fails.
///
/// `minimal` may overlap `puzzle`. After any failure it is as it was.
///
/// # Safety
/// Each grid is NULL or valid. `options` is NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_minimize_grid(
    puzzle: *const u8,
    minimal: *mut u8,
    options: *const OptionsHandle,
) -> c_int {
    unsafe {
        call(options, null_mut(), |call| {
            let mut grid = call.grids(puzzle, 1, "puzzle")?.to_vec();
            required(minimal, "minimal")?;
            minimize(&mut grid, call.options).inspect(|_| store(minimal, grid))
        })
    }
}
