//! Solving and counting

use super::arguments::{self, apart, array, extent, optional, present, required, sized, store};
use super::call::{call, file_to_file};
use super::guard::guard;
use super::options::OptionsHandle;
use super::report::ReportHandle;
use super::status::{SUDOKU_ERROR_EFFORT, SUDOKU_ERROR_UNSOLVABLE, SUDOKU_OK};
use crate::jobs::tasks::count::{count_each, count_file};
use crate::jobs::tasks::list::{list_each, list_solutions_file};
use crate::jobs::tasks::solve::{SOLVE, solve_each, solve_file};
use crate::model::error::try_resize;
use crate::solver::batch::Found;
use std::ffi::{c_char, c_int, c_void};
use std::ptr::null_mut;

/// sudoku_solve, with options. A failure leaves `out_path` as that call would.
///
/// # Safety
/// Each path is NULL or a C string. `options` and `report` are each NULL or live.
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

/// Solves one puzzle, with the answer that a batch or a file would give. `solution` may overlap
/// `puzzle`. With no solution, it gets the puzzle and the status is SUDOKU_ERROR_UNSOLVABLE; with
/// no memory, it gets the puzzle too.
///
/// # Safety
/// Each grid is NULL or valid for 81 bytes.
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

/// Solves `count` puzzles, several times faster than one by one. `solutions` and `statuses` may
/// overlap `puzzles`, but not each other.
///
/// A puzzle with no solution is copied as it is, the others are still solved, and the status is
/// SUDOKU_ERROR_UNSOLVABLE. A call that is cancelled or fails midway likewise copies each puzzle
/// that it has not solved. `statuses`, unless NULL, gets SUDOKU_OK for each puzzle that was solved,
/// and the call's own status for each other. SUDOKU_ERROR_EFFORT too comes only once every puzzle
/// has been tried, and goes only to those that were given up on.
///
/// # Safety
/// Each array is NULL or valid for `count` items. `options` and `report` are each NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_solve_grids(
    puzzles: *const u8,
    count: usize,
    solutions: *mut u8,
    statuses: *mut c_int,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    let (mut found, mut begun) = (Vec::new(), 0);
    let status = unsafe {
        call(options, report, |call| {
            let room = sized(solutions, count, call.bytes(), "solutions")?;
            let room = extent(room, count * call.bytes());
            apart(room, extent(statuses, count), ["solutions", "statuses"])?;
            let grids =
                call.copy_for(&SOLVE, (puzzles, "puzzles"), (solutions, "solutions"), count)?;
            begun = count;
            solve_each(grids, &mut found, call.options)
        })
    };
    // Outside the call, so that not even a panic leaves a stale SUDOKU_OK.
    let each = |index| match found.get(index).copied().flatten() {
        Some(Found::ONE) => SUDOKU_OK,
        Some(Found::NONE) if status == SUDOKU_ERROR_EFFORT => SUDOKU_ERROR_UNSOLVABLE,
        _ => status,
    };
    unsafe { store(statuses, (0..begun).map(each)) };
    status
}

/// Writes each puzzle's number of solutions, up to `limit` (at least 1), a number a line.
/// After any failure, `out_path` keeps what it had.
///
/// # Safety
/// Each path is NULL or a C string. `options` and `report` are each NULL or live.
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
/// A limit of 2 tells none, one and many apart. `counts` may overlap `puzzles`. After any failure,
/// a cancel included, it is as it was.
///
/// # Safety
/// Each array is NULL or valid for `count` items. `options` and `report` are each NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_count_grids(
    puzzles: *const u8,
    count: usize,
    limit: u64,
    counts: *mut u64,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        call(options, report, |call| {
            let puzzles = call.grids(puzzles, count, "puzzles")?;
            let (counts, mut found) = (array(counts, count, "counts")?, Vec::new());
            try_resize(&mut found, count, 0)?;
            count_each(puzzles, limit, &mut found, call.options).inspect(|_| store(counts, found))
        })
    }
}

/// A callback that is shown a solution, which is valid until it returns. Return 0 for the next
/// solution, or anything else to stop.
pub type SolutionFn = Option<unsafe extern "C" fn(user: *mut c_void, solution: *const u8) -> c_int>;

/// Shows `visit` each solution of a puzzle, until it asks to stop or there are no more.
/// Both are a success, and so is a puzzle with none. `visit` may overwrite `puzzle`.
///
/// # Safety
/// `puzzle` is NULL or holds 81 bytes. `visit` can be called with `user`, and does not unwind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_list_solutions(
    puzzle: *const u8,
    visit: SolutionFn,
    user: *mut c_void,
) -> c_int {
    guard(|| {
        let puzzle = unsafe { arguments::grid(puzzle, "puzzle") }?;
        let visit = present(visit, "visit")?;
        puzzle.list_solutions(|solution| unsafe { visit(user, solution.0.as_ptr()) } == 0)
    })
}

/// sudoku_list_solutions, with options: a shape, EFFORT and the progress callback.
///
/// # Safety
/// As for [`sudoku_list_solutions`], with a grid of the options' shape. `options` is NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_list_solutions_with(
    puzzle: *const u8,
    visit: SolutionFn,
    user: *mut c_void,
    options: *const OptionsHandle,
) -> c_int {
    unsafe {
        call(options, null_mut(), |call| {
            let puzzle = call.grids(puzzle, 1, "puzzle")?.to_vec();
            let visit = present(visit, "visit")?;
            list_each(&puzzle, call.options, &mut |solution| visit(user, solution.as_ptr()) == 0)
        })
    }
}

/// Writes each puzzle's solutions, up to `limit` of them (at least 1), under a comment such as
/// "# line 3". After any failure but SUDOKU_ERROR_EFFORT, `out_path` keeps what it had.
///
/// # Safety
/// Each path is NULL or a C string. `options` and `report` are each NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_list_solutions_file(
    in_path: *const c_char,
    out_path: *const c_char,
    limit: u64,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        file_to_file([in_path, out_path], options, report, |i, o, options| {
            list_solutions_file(i, o, limit, options)
        })
    }
}
