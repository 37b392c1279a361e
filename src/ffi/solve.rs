//! Solving and counting

use super::arguments::{self, array, optional, required, results};
use super::calls::file_to_file;
use super::guard::{guard, guard_reporting};
use super::options::OptionsHandle;
use super::report::ReportHandle;
use super::status::{SUDOKU_ERROR_UNSOLVABLE, SUDOKU_OK};
use crate::jobs::memory::{count_grids, solve_each};
use crate::jobs::puzzles::{count_file, solve_file};
use crate::model::error::Error;
use crate::model::grid::Grid;
use std::ffi::{c_char, c_int, c_void};

/// Is shown a solution, which is valid until it returns. Return 0 for the next, or else to stop.
pub type SolutionFn = Option<unsafe extern "C" fn(user: *mut c_void, solution: *const u8) -> c_int>;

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
            solve_file(i, o, options)
        })
    }
}

/// Solves one puzzle, with the answer that a batch or a file would give. `solution` may be `puzzle`
/// itself. With no solution, it gets the puzzle and the status is SUDOKU_ERROR_UNSOLVABLE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_solve_grid(puzzle: *const u8, solution: *mut u8) -> c_int {
    guard(|| {
        let puzzle = unsafe { arguments::grid(puzzle, "puzzle") }?;
        required(solution, "solution")?;
        let solved = puzzle.solve();
        unsafe { optional(solution.cast(), *solved.as_ref().unwrap_or(&puzzle)) };
        solved.map(drop)
    })
}

/// Solves `count` puzzles, several times faster than one by one. `solutions` may be `puzzles` itself.
///
/// A puzzle with no solution is copied as it is, the others are still solved, and the status is
/// SUDOKU_ERROR_UNSOLVABLE. `statuses`, unless NULL, gets that or SUDOKU_OK for each puzzle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_solve_grids(
    puzzles: *const u8,
    count: usize,
    solutions: *mut u8,
    statuses: *mut c_int,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    let call = || unsafe {
        let solutions = array(solutions.cast::<Grid>(), count, "solutions")?;
        arguments::grids(puzzles, count, "puzzles")?;
        // From the raw pointer, since the two may overlap.
        solutions.copy_from(array(puzzles.cast(), count, "puzzles")?, count);
        let grids = std::slice::from_raw_parts_mut(solutions, count);
        let statuses = results(statuses, if statuses.is_null() { 0 } else { count }, "statuses")?;
        let note = |solved: &[bool]| {
            for (status, &solved) in statuses.iter_mut().zip(solved) {
                *status = if solved { SUDOKU_OK } else { SUDOKU_ERROR_UNSOLVABLE };
            }
        };
        OptionsHandle::read(options).with(|options| solve_each(grids, options, note))
    };
    unsafe { guard_reporting(report, call) }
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
            count_file(i, o, limit, options)
        })
    }
}

/// Puts in `counts` each of `count` puzzles' number of solutions, up to `limit` (at least 1).
/// A limit of 2 tells none, one and many apart.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_count_grids(
    puzzles: *const u8,
    count: usize,
    limit: u64,
    counts: *mut u64,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    let call = || unsafe {
        let puzzles = arguments::grids(puzzles, count, "puzzles")?;
        let counts = results(counts, count, "counts")?;
        OptionsHandle::read(options).with(|options| count_grids(puzzles, limit, counts, options))
    };
    unsafe { guard_reporting(report, call) }
}

/// Shows `visit` each solution of a puzzle, until it asks to stop or there are no more.
/// Both are a success, and so is a puzzle with none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_list_solutions(
    puzzle: *const u8,
    visit: SolutionFn,
    user: *mut c_void,
) -> c_int {
    guard(|| {
        let puzzle = unsafe { arguments::grid(puzzle, "puzzle") }?;
        let visit = visit.ok_or_else(|| Error::argument("visit is NULL"))?;
        puzzle.list_solutions(|solution| unsafe { visit(user, solution.0.as_ptr()) } == 0)
    })
}
