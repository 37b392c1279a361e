//! Checking grids

use super::arguments::{self, apart, copied, decode, extent, optional, store};
use super::call::call;
use super::guard::guard;
use super::options::OptionsHandle;
use super::report::ReportHandle;
use super::status::{SUDOKU_ERROR_INVALID, SUDOKU_OK};
use crate::io::location::Location;
use crate::jobs::check::file::check_file;
use crate::jobs::check::files::check_files;
use crate::jobs::check::memory::check_each;
use crate::model::error::{Error, ErrorKind};
use crate::model::words::message::{Failure, Refusal};
use crate::text::verdicts::Table;
use std::ffi::{c_char, c_int};

/// A table with a line for each file.
pub const SUDOKU_TABLE_TEXT: c_int = 0;
/// A header and a row for each file, in UTF-8 with the byte order mark that Excel needs.
pub const SUDOKU_TABLE_CSV: c_int = 1;
/// A list with an object for each file.
pub const SUDOKU_TABLE_JSON: c_int = 2;
static TABLES: [(c_int, Table); 3] = [
    (SUDOKU_TABLE_TEXT, Table::Text),
    (SUDOKU_TABLE_CSV, Table::Csv),
    (SUDOKU_TABLE_JSON, Table::Json),
];

/// Checks that every grid in `path`, puzzle or solution, is finished and valid, and that none is
/// repeated.
///
/// If `puzzles_path` is not NULL, each grid must solve the puzzle in the same place there and the
/// counts must agree; repeats are then allowed. COURSE, STRICT, FIRST_DIGIT, EXPECT and DISTINCT add
/// checks, and PUZZLES checks puzzles instead. Any fault gives SUDOKU_ERROR_INVALID, and the report
/// lists the first ten. After SUDOKU_ERROR_MALFORMED, it counts the grids before the damage.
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
        call(options, report, |call| {
            let path = call.path(path, "path")?;
            let puzzles = arguments::path(puzzles_path, call.utf8_paths, "puzzles_path")?;
            check_file(&path, puzzles.as_ref().map(Location::from), call.options)
        })
    }
}

/// sudoku_check_file for `count` paths, one on each thread. It writes a SUDOKU_TABLE_ with a row for
/// each, in their order: file, verdict, grids, faults, line, first_fault and correct. The verdict is
/// pass, fail, malformed, missing or unreadable.
/// An `out_path` that is one of the files read is refused.
///
/// Unless all pass, the status is SUDOKU_ERROR_INVALID, and the table is still written. After any
/// other failure, `out_path` keeps what it had. The report has the totals of grids and faults, and
/// progress is counted in files.
///
/// # Safety
/// `paths` is NULL or has `count` paths, and each path is NULL or a C string. `options` and `report`
/// are each NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_check_files(
    paths: *const *const c_char,
    count: usize,
    puzzles_path: *const c_char,
    out_path: *const c_char,
    table: c_int,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        call(options, report, |call| {
            let unknown = || Error::argument(Refusal::UnknownTable(table));
            let table = decode(table, &TABLES).ok_or_else(unknown)?;
            let paths = copied(paths, count, "paths")?;
            let (mut owned, mut inputs) = (Vec::new(), Vec::new());
            owned.try_reserve(count)?;
            inputs.try_reserve(count)?;
            for (index, path) in paths.into_iter().enumerate() {
                owned.push(call.path(path, &format!("paths[{index}]"))?);
            }
            inputs.extend(owned.iter().map(Location::from));
            let puzzles = arguments::path(puzzles_path, call.utf8_paths, "puzzles_path")?;
            let output = call.path(out_path, "out_path")?;
            check_files(&inputs, puzzles.as_ref().map(Location::from), &output, table, call.options)
        })
    }
}

/// sudoku_check_file for `count` grids in memory, of any shape. `puzzles` is NULL, or has as many
/// puzzles, which the grids must solve. Faults are named by their index.
///
/// `statuses`, unless NULL, gets SUDOKU_OK or SUDOKU_ERROR_INVALID for each grid, and may overlap the
/// others. After any failure but SUDOKU_ERROR_INVALID, it is as it was.
///
/// # Safety
/// Each array is NULL or valid for `count` items. `options` and `report` are each NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_check_grids(
    grids: *const u8,
    count: usize,
    puzzles: *const u8,
    statuses: *mut c_int,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    let mut are_right = Vec::new();
    let status = unsafe {
        call(options, report, |call| {
            let grids = call.grids(grids, count, "grids")?;
            let puzzles = (!puzzles.is_null()).then(|| call.grids(puzzles, count, "puzzles"));
            check_each(grids, puzzles.transpose()?, &mut are_right, call.options)
        })
    };
    if matches!(status, SUDOKU_OK | SUDOKU_ERROR_INVALID) {
        let each = |is_right| if is_right { SUDOKU_OK } else { SUDOKU_ERROR_INVALID };
        unsafe { store(statuses, are_right.into_iter().map(each)) };
    }
    status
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
        apart(extent(clashes, 81), extent(blanks, 1), ["clashes", "blanks"])?;
        let (cells, mut flags) = (grid.clashes(), [0u8; 81]);
        cells.iter().for_each(|&cell| flags[cell] = 1);
        unsafe { optional(clashes.cast(), flags) };
        unsafe { optional(blanks, grid.blanks()) };
        grid.first_clash().map_or(Ok(()), |first| {
            Err(Error::new(ErrorKind::Invalid, Failure::Clashes { first, cells: cells.len() }))
        })
    })
}
