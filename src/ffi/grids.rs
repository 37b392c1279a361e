//! Grids in memory.

use super::arguments::{self, array, optional, required, results};
use super::guard::{guard, guard_reporting};
use super::options::OptionsHandle;
use super::report::ReportHandle;
use super::status::{SUDOKU_ERROR_UNSOLVABLE, SUDOKU_OK};
use crate::error::counted;
use crate::{Error, ErrorKind, Grid, Options, Report, Result, jobs};
use std::ffi::{c_int, c_void};

/// Is shown a solution, which is valid until it returns. Return 0 for the next, or else to stop.
pub type SolutionFn = Option<unsafe extern "C" fn(user: *mut c_void, solution: *const u8) -> c_int>;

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
        OptionsHandle::read(options).with(|options| jobs::solve_each(grids, options, note))
    };
    unsafe { guard_reporting(report, call) }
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
        OptionsHandle::read(options)
            .with(|options| crate::count_grids(puzzles, limit, counts, options))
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

/// Checks one grid, finished or not. If a digit is repeated in a row, column or box, the status is
/// SUDOKU_ERROR_INVALID and the message names the first such cells.
///
/// `clashes`, unless NULL, gets 81 flags: 1 for each cell that clashes. `blanks`, unless NULL, gets
/// the number of blanks. A grid is solved if it passes and has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_check_grid(
    grid: *const u8,
    clashes: *mut u8,
    blanks: *mut usize,
) -> c_int {
    guard(|| {
        let grid = unsafe { arguments::grid(grid, "grid") }?;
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

unsafe fn fill(
    (cells, count, name): (*mut u8, usize, &str),
    options: *const OptionsHandle,
    report: *mut ReportHandle,
    job: fn(&mut [Grid], &Options) -> Result<Report>,
) -> c_int {
    let call = || unsafe {
        let grids = results(cells.cast(), count, name)?;
        OptionsHandle::read(options).with(|options| job(grids, options))
    };
    unsafe { guard_reporting(report, call) }
}

/// Fills `grids` with the `count` finished grids that sudoku_create_file would write.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_create_grids(
    grids: *mut u8,
    count: usize,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe { fill((grids, count, "grids"), options, report, crate::create_grids) }
}

/// Fills `puzzles` with the `count` puzzles that sudoku_generate_file would write.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_generate_grids(
    puzzles: *mut u8,
    count: usize,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe { fill((puzzles, count, "puzzles"), options, report, crate::generate_grids) }
}

/// Takes from a puzzle with one solution every clue that it can spare. `minimal` may be `puzzle`
/// itself. With SYMMETRY, clues go in its groups; SEED, 0 if it is not set, picks their order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_minimize_grid(
    puzzle: *const u8,
    minimal: *mut u8,
    options: *const OptionsHandle,
) -> c_int {
    guard(|| unsafe {
        let puzzle = arguments::grid(puzzle, "puzzle")?;
        required(minimal, "minimal")?;
        let result = OptionsHandle::read(options).with(|options| puzzle.minimize(options))?;
        optional(minimal.cast(), result);
        Ok(())
    })
}
