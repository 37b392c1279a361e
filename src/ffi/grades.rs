//! Hints and grades for any shape, and for puzzles with constraints

use super::arguments::{apart, copied, extent, give_text, optional, required, store};
use super::call::call;
use super::guard::guard;
use super::options::OptionsHandle;
use super::puzzle::{PuzzleHandle, copy_of, held};
use super::report::ReportHandle;
use super::score::code_of_difficulty;
use super::steps::StepHandle;
use super::techniques::code_of_hardest;
use crate::jobs::tasks::grade::grade_one;
use crate::logic::grade::Grade;
use crate::model::difficulty::Difficulty;
use crate::model::error::{Error, Result};
use crate::model::report::Report;
use crate::model::words::message::Misshapen;
use std::ffi::{c_char, c_int};
use std::ptr::null_mut;

/// # Safety
/// Each pointer is NULL or has room for one value.
unsafe fn give(
    graded: impl FnOnce() -> Result<(Grade, Report)>,
    difficulty: *mut u32,
    technique: *mut c_int,
) -> Result<Report> {
    apart(extent(difficulty, 1), extent(technique, 1), ["difficulty", "technique"])?;
    let (grade, report) = graded()?;
    let is_beyond = grade.difficulty == Difficulty::Extreme;
    unsafe { optional(difficulty, code_of_difficulty(grade.difficulty)) };
    unsafe { optional(technique, code_of_hardest(grade.hardest, is_beyond)) };
    Ok(report)
}

/// Grades a puzzle in the shape of the options, up to 16x16. It must have exactly one solution.
/// `difficulty` gets a SUDOKU_DIFFICULTY_, and `technique` the hardest SUDOKU_TECHNIQUE_ that it
/// needs, which is BEYOND for an extreme puzzle; either may be NULL. Classic 9x9 goes by its score.
/// After any failure they are as they were.
///
/// # Safety
/// Each pointer is NULL or valid: `puzzle` for a grid, the others for one value. `options` is NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_grade_grid(
    puzzle: *const u8,
    difficulty: *mut u32,
    technique: *mut c_int,
    options: *const OptionsHandle,
) -> c_int {
    unsafe {
        call(options, null_mut(), |call| {
            let graded = || grade_one(call.grids(puzzle, 1, "puzzle")?, call.options);
            give(graded, difficulty, technique)
        })
    }
}

/// sudoku_candidates for a grid in the shape of the options, up to 16x16: a set for each cell.
///
/// # Safety
/// `grid` is NULL or valid for a grid, and `candidates` for a set for each cell. `options` is NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_candidates_grid(
    grid: *const u8,
    candidates: *mut u16,
    options: *const OptionsHandle,
) -> c_int {
    unsafe {
        call(options, null_mut(), |call| {
            call.options.reported(&[], |_| {
                required(candidates, "candidates")?;
                let grid = call.grids(grid, 1, "grid")?;
                store(candidates, call.options.shape_or_classic().candidates(grid)?);
                Ok(())
            })
        })
    }
}

/// sudoku_grade_grid for a puzzle with constraints.
///
/// # Safety
/// Each handle is NULL or live. Each other pointer is NULL or has room for one value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_puzzle_grade(
    puzzle: *const PuzzleHandle,
    difficulty: *mut u32,
    technique: *mut c_int,
    options: *const OptionsHandle,
) -> c_int {
    unsafe {
        call(options, null_mut(), |call| {
            give(|| copy_of(puzzle)?.grade(call.options), difficulty, technique)
        })
    }
}

/// Puts in `candidates` the digits of each blank of `grid` that no cell which it sees has; a cell
/// also sees those of its cage, and any others that must differ from it. Both have `length` items, one
/// for each cell. A `grid` of NULL means the givens.
///
/// # Safety
/// Each array is NULL or valid for `length` items.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_puzzle_candidates(
    puzzle: Option<&PuzzleHandle>,
    grid: *const u8,
    candidates: *mut u16,
    length: usize,
) -> c_int {
    guard(|| unsafe {
        let puzzle = held(puzzle)?;
        required(candidates, "candidates")?;
        store(candidates, puzzle.candidates(&position(puzzle.cells(), grid, length)?)?);
        Ok(())
    })
}

/// The player's `grid`, or else the givens if they are `length` too.
///
/// # Safety
/// `grid` is NULL or valid for `length` bytes.
unsafe fn position(givens: &[u8], grid: *const u8, length: usize) -> Result<Vec<u8>> {
    let (array, cells) = ("grid", givens.len());
    match length == cells {
        true if grid.is_null() => Ok(givens.into()),
        true => unsafe { copied(grid, length, array) },
        false => Err(Error::argument(Misshapen::NotOneACell { array, found: length, cells })),
    }
}

/// sudoku_next_step for a puzzle with constraints. `grid` and `candidates` are each NULL or have
/// `length` items, one for each cell.
///
/// # Safety
/// Each handle is NULL or live, and no other thread is using `step`. Each array is NULL or valid for
/// `length` items.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_puzzle_next_step(
    puzzle: *const PuzzleHandle,
    grid: *const u8,
    candidates: *const u16,
    length: usize,
    step: *mut StepHandle,
    options: *const OptionsHandle,
) -> c_int {
    unsafe {
        call(options, null_mut(), |call| {
            let puzzle = copy_of(puzzle)?;
            required(step, "step")?;
            let grid = position(puzzle.cells(), grid, length)?;
            let marks = (!candidates.is_null()).then(|| copied(candidates, length, "candidates"));
            let marks = marks.transpose()?;
            let (steps, report) = puzzle.next_steps(&grid, marks.as_deref(), call.options)?;
            *step = StepHandle::of(steps, call.options.settings.language());
            Ok(report)
        })
    }
}

/// sudoku_explain_grids for a puzzle with constraints.
///
/// # Safety
/// Each handle is NULL or live. `text` is NULL or has room for `capacity` bytes, and `length` for one
/// value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_puzzle_explain(
    puzzle: *const PuzzleHandle,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        call(options, report, |call| {
            let puzzle = copy_of(puzzle)?;
            give_text((text, capacity, length), |sink| puzzle.write_explanation(sink, call.options))
        })
    }
}
