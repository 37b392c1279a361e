//! Generating puzzles

use super::arguments::{as_grids, required, store};
use super::calls::{fill, to_file};
use super::guard::guard_in;
use super::options::OptionsHandle;
use super::report::ReportHandle;
use crate::jobs::files::generate_file;
use crate::jobs::generate::generate_grids;
use crate::model::shape::Shape;
use std::ffi::{c_char, c_int};

/// Writes `count` puzzles, in classic 9x9 each from a different finished grid. By default each has one
/// solution; LEVEL, MIN_BLANKS, MAX_BLANKS, BOX_BLANKS, UNIQUE, MINIMAL, SYMMETRY, DISTINCT and SEED
/// shape them.
///
/// An impossible request gives SUDOKU_ERROR_ARGUMENT, and one out of practical reach gives
/// SUDOKU_ERROR_LIMIT within seconds. Neither writes anything. After any failure, `path` keeps what
/// it had.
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
    unsafe { to_file(path, options, report, |path, options| generate_file(count, path, options)) }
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
    unsafe { fill((puzzles, count, "puzzles"), options, report, generate_grids, Shape::generate) }
}

/// Takes from a puzzle with one solution every clue that it can spare. With SYMMETRY, clues go in
/// its groups; SEED, 0 if it is not set, picks their order.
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
    guard_in(unsafe { OptionsHandle::language(options) }, || unsafe {
        let handle = OptionsHandle::read(options);
        let mut grid = handle.grids(puzzle, 1, "puzzle")?.to_vec();
        required(minimal, "minimal")?;
        handle.with(|options| match handle.other_shape() {
            Some(shape) => shape.minimize(&mut grid, options),
            None => {
                as_grids(&grid)[0].minimize(options).map(|result| grid.copy_from_slice(&result.0))
            }
        })?;
        store(minimal, grid);
        Ok(())
    })
}
