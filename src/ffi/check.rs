//! Checking grids

use super::arguments::{self, apart, extent, optional};
use super::guard::{guard, guard_reporting};
use super::options::OptionsHandle;
use super::report::ReportHandle;
use crate::io::location::Location;
use crate::jobs::check::check_file;
use crate::model::error::{Error, ErrorKind, counted};
use std::ffi::{c_char, c_int};

/// Checks that every grid in `path`, puzzle or solution, is finished and valid, and that none is
/// repeated.
///
/// If `puzzles_path` is not NULL, each grid must solve the puzzle in the same place there and the
/// counts must agree; repeats are then allowed. FIRST_DIGIT and STRICT add checks. Any fault gives
/// SUDOKU_ERROR_INVALID, and the report lists the first ten.
///
/// # Safety
/// Each path is NULL or a C string. `options` and `report` are each NULL or live.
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
            options.with(|options| check_file(&path, puzzles.as_ref().map(Location::from), options))
        })
    }
}

/// Checks one grid, finished or not. If a digit is repeated in a row, column or box, the status is
/// SUDOKU_ERROR_INVALID and the message names the first such cells.
///
/// `clashes`, unless NULL, gets 81 flags: 1 for each cell that clashes. `blanks`, unless NULL, gets
/// the number of blanks. A grid is solved if it passes and has none. Both are set with
/// SUDOKU_ERROR_INVALID too. They may overlap `grid`, but not each other.
///
/// # Safety
/// Each pointer is NULL or valid: `grid` and `clashes` for 81 bytes, `blanks` for one value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_check_grid(
    grid: *const u8,
    clashes: *mut u8,
    blanks: *mut usize,
) -> c_int {
    guard(|| {
        let grid = unsafe { arguments::grid(grid, "grid") }?;
        apart(extent(clashes, 81), extent(blanks, 1), "clashes and blanks")?;
        let (cells, mut flags) = (grid.clashes(), [0u8; 81]);
        cells.iter().for_each(|&cell| flags[cell] = 1);
        unsafe { optional(clashes.cast(), flags) };
        unsafe { optional(blanks, grid.blanks()) };
        grid.describe_clash().map_or(Ok(()), |first| {
            let cause = format!("{first}; {} clash in all", counted(cells.len() as u64, "cell"));
            Err(Error::new(ErrorKind::Invalid, cause))
        })
    })
}
