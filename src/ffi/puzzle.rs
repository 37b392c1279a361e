//! Puzzles with cages, lines, dots and other constraints

use super::arguments::{
    self, apart, array, copied, extent, give_text, optional, present, required, store,
};
use super::call::call;
use super::guard::guard;
use super::options::OptionsHandle;
use super::report::ReportHandle;
use super::shape::ShapeHandle;
use super::solve::SolutionFn;
use crate::jobs::puzzle::Puzzle;
use crate::model::constraints::kinds;
use crate::model::error::{Error, Result};
use crate::model::feature::Feature;
use crate::model::shape;
use std::ffi::{CString, c_char, c_int, c_void};
use std::iter::repeat;
use std::sync::OnceLock;

/// A shape up to 16x16, its givens and its constraints. It starts as an empty classic 9x9.
///
/// Cells are counted row by row from 0. Its grids have the side squared bytes, even for a jigsaw, and
/// a shape in the options does not change them. Threads may share a puzzle that none of them changes:
/// only the calls that take it without const do. After any failure it is as it was.
///
/// ```c
/// const size_t cells[] = {0, 1, 9};
/// const int32_t sum = 7;
/// sudoku_puzzle_add(puzzle, "Cage", cells, 3, &sum, 1);
/// sudoku_puzzle_solve(puzzle, solution, sizeof solution, NULL, NULL);
/// ```
pub struct PuzzleHandle {
    /// A build without the feature can make none.
    puzzle: Result<Puzzle>,
    /// The names of all rules, as C strings to lend.
    names: OnceLock<Vec<CString>>,
}

impl Default for PuzzleHandle {
    fn default() -> Self {
        Self { puzzle: Puzzle::new(&shape::CLASSIC, &[]), names: OnceLock::new() }
    }
}

pub(super) fn held(handle: Option<&PuzzleHandle>) -> Result<&Puzzle> {
    Feature::Constraints.require()?;
    present(handle, "puzzle")?.puzzle.as_ref().map_err(Error::clone)
}

fn held_mut(handle: Option<&mut PuzzleHandle>) -> Result<&mut Puzzle> {
    Feature::Constraints.require()?;
    present(handle, "puzzle")?.puzzle.as_mut().map_err(|error| error.clone())
}

/// A copy, so that a callback which changes the puzzle cannot disturb the call.
///
/// # Safety
/// `handle` is NULL or live.
pub(super) unsafe fn copy_of(handle: *const PuzzleHandle) -> Result<Puzzle> {
    held(unsafe { handle.as_ref() }).cloned()
}

/// Fails unless there is room for one of the puzzle's grids.
fn require_room(puzzle: &Puzzle, room: *mut u8, capacity: usize, name: &str) -> Result<()> {
    required(room, name)?;
    arguments::has_room(room, capacity, puzzle.cells().len(), name).map(drop)
}

/// Makes a puzzle for the caller to free, or returns NULL if there is no memory.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_new() -> *mut PuzzleHandle {
    arguments::new_handle()
}

/// Frees a puzzle. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_free(puzzle: Option<Box<PuzzleHandle>>) {
    drop(puzzle);
}

/// Starts a puzzle afresh, with a copy of `shape`; NULL there is classic 9x9. `grid` has the
/// sudoku_shape_bytes of that shape: the givens, and then a jigsaw's regions. For any but a jigsaw it
/// may be NULL, for no givens. Diagonals, windows, further houses and pencilmarks become constraints.
///
/// # Safety
/// `grid` is NULL or holds a grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_puzzle_set(
    mut puzzle: Option<&mut PuzzleHandle>,
    shape: Option<&ShapeHandle>,
    grid: *const u8,
) -> c_int {
    guard(|| unsafe {
        let puzzle = held_mut(puzzle.as_deref_mut())?;
        let shape = shape.map_or(&shape::CLASSIC, |shape| &shape.0);
        let grid = copied(grid, if grid.is_null() { 0 } else { shape.bytes() }, "grid")?;
        *puzzle = Puzzle::new(shape, &grid)?;
        Ok(())
    })
}

/// Makes `puzzle` a copy of `original`. Neither then depends on the other.
///
/// # Safety
/// Each handle is NULL or live, and no other thread is using `puzzle`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_puzzle_copy(
    puzzle: *mut PuzzleHandle,
    original: *const PuzzleHandle,
) -> c_int {
    guard(|| unsafe {
        held(puzzle.as_ref()).and_then(|_| required(original, "original"))?;
        (*puzzle).puzzle = (*original).puzzle.clone();
        Ok(())
    })
}

/// Makes `puzzle` the one in `length` bytes of text, which is read as a file to solve would be: ISS
/// text, a killer on one line, f-puzzles JSON or a link, or a plain grid. More than one is an error.
/// Show the report's notes: they name any drawing that may stand for a rule.
///
/// # Safety
/// `text` is NULL or valid for `length` bytes. Each handle is NULL or live, and no other thread is
/// using `puzzle`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_puzzle_parse(
    puzzle: *mut PuzzleHandle,
    text: *const c_char,
    length: usize,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        call(options, report, |call| {
            held(puzzle.as_ref())?;
            let text =
                std::slice::from_raw_parts(array(text.cast::<u8>(), length, "text")?, length);
            let (read, report) = Puzzle::parse(text, call.options)?;
            (*puzzle).puzzle = Ok(read);
            Ok(report)
        })
    }
}

/// Makes `count` of the caller's puzzles those that sudoku_generate_file would write. For killers and
/// their kin, give the options a shape with SUDOKU_VARIANT_KILLER or another such.
///
/// # Safety
/// `puzzles` is NULL or has `count` handles. Each handle is NULL or live, and no other thread is using
/// one of `puzzles`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_puzzle_generate(
    puzzles: *const *mut PuzzleHandle,
    count: usize,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        call(options, report, |call| {
            let handles = copied(puzzles, count, "puzzles")?;
            for (index, &handle) in handles.iter().enumerate() {
                required(handle, &format!("puzzles[{index}]"))?;
            }
            let (made, report) = Puzzle::generate(count, call.options)?;
            handles.into_iter().zip(made).for_each(|(handle, made)| (*handle).puzzle = Ok(made));
            Ok(report)
        })
    }
}

/// Gives a cell a digit, or with 0 makes it blank.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_set_given(
    mut puzzle: Option<&mut PuzzleHandle>,
    cell: usize,
    digit: u8,
) -> c_int {
    guard(|| held_mut(puzzle.as_deref_mut())?.set_given(cell, digit))
}

/// Adds a constraint, and copies its cells and numbers. `rule` is a name such as "Cage", "Thermo" or
/// "AntiKnight"; docs/puzzle-api.md lists them, with what each takes. Either array may be NULL if it is
/// empty. An unknown rule, or cells or numbers that do not suit it, give SUDOKU_ERROR_ARGUMENT, and a
/// constraint past the 4,096th SUDOKU_ERROR_LIMIT.
///
/// # Safety
/// `rule` is NULL or a C string. Each array is NULL or valid for its count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_puzzle_add(
    mut puzzle: Option<&mut PuzzleHandle>,
    rule: *const c_char,
    cells: *const usize,
    cell_count: usize,
    numbers: *const i32,
    number_count: usize,
) -> c_int {
    guard(|| unsafe {
        let rule = present(arguments::string(rule), "rule")?.to_string_lossy().into_owned();
        let cells = copied(cells, cell_count, "cells")?;
        let numbers = copied(numbers, number_count, "numbers")?;
        held_mut(puzzle.as_deref_mut())?.add(&rule, &cells, &numbers)
    })
}

/// The cells in a row, not a status; 0 for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_side(puzzle: Option<&PuzzleHandle>) -> usize {
    held(puzzle).map_or(0, Puzzle::side)
}

/// Puts in `givens` each cell's digit, and in `regions` its box or jigsaw region from 1, or 0 if the
/// shape has none. Each is NULL or has room for `capacity` bytes. With too little room, the status is
/// SUDOKU_ERROR_LIMIT and nothing is written.
///
/// # Safety
/// Each array is NULL or has room for `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_puzzle_cells(
    puzzle: Option<&PuzzleHandle>,
    givens: *mut u8,
    regions: *mut u8,
    capacity: usize,
) -> c_int {
    guard(|| unsafe {
        let puzzle = held(puzzle)?;
        let (cells, names) = (puzzle.cells(), ["givens", "regions"]);
        for (room, name) in [givens, regions].into_iter().zip(names) {
            if !room.is_null() {
                require_room(puzzle, room, capacity, name)?;
            }
        }
        apart(extent(givens, cells.len()), extent(regions, cells.len()), names)?;
        store(givens, cells.iter().copied());
        store(regions, puzzle.regions().iter().copied().chain(repeat(0)).take(cells.len()));
        Ok(())
    })
}

/// The rule of constraint number `index`, from 0; NULL past the last. The other arguments, unless NULL,
/// get what sudoku_puzzle_add would take. The name and the arrays belong to the puzzle, and are valid
/// until it is changed or freed.
///
/// # Safety
/// Each other pointer is NULL or has room for one value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_puzzle_constraint(
    puzzle: Option<&PuzzleHandle>,
    index: usize,
    cells: *mut *const usize,
    cell_count: *mut usize,
    numbers: *mut *const i32,
    number_count: *mut usize,
) -> *const c_char {
    let lend = |handle: &PuzzleHandle| unsafe {
        let constraint = held(Some(handle)).ok()?.constraints().get(index)?;
        optional(cells, constraint.cells().as_ptr());
        optional(cell_count, constraint.cells().len());
        optional(numbers, constraint.numbers().as_ptr());
        optional(number_count, constraint.numbers().len());
        let all = || kinds::ALL.iter().flat_map(|kind| CString::new(kind.name)).collect();
        let mut names = handle.names.get_or_init(all).iter();
        names.find(|name| name.to_str() == Ok(constraint.rule())).map(|name| name.as_ptr())
    };
    puzzle.and_then(lend).unwrap_or_default()
}

/// Puts a solution in `solution`, which has room for `capacity` bytes; of several, always the same one.
/// With none, the status is SUDOKU_ERROR_UNSOLVABLE, and with too little room SUDOKU_ERROR_LIMIT.
/// After any failure, `solution` is as it was.
///
/// # Safety
/// Each handle is NULL or live. `solution` is NULL or has room for `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_puzzle_solve(
    puzzle: *const PuzzleHandle,
    solution: *mut u8,
    capacity: usize,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        call(options, report, |call| {
            let puzzle = copy_of(puzzle)?;
            require_room(&puzzle, solution, capacity, "solution")?;
            let (cells, report) = puzzle.solve(call.options)?;
            store(solution, cells);
            Ok(report)
        })
    }
}

/// Puts in `count` the number of solutions, up to `limit` (at least 1). A limit of 2 tells none, one
/// and many apart. After any failure, `count` is as it was.
///
/// # Safety
/// Each handle is NULL or live. `count` is NULL or has room for one value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_puzzle_count(
    puzzle: *const PuzzleHandle,
    limit: u64,
    count: *mut u64,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        call(options, report, |call| {
            let puzzle = copy_of(puzzle)?;
            required(count, "count")?;
            let (found, report) = puzzle.count(limit, call.options)?;
            optional(count, found);
            Ok(report)
        })
    }
}

/// Shows `visit` each solution, as sudoku_list_solutions does. Here and in every call, a callback may
/// change the puzzle: the call goes on with it as it was.
///
/// # Safety
/// Each handle is NULL or live. `visit` can be called with `user`, and does not unwind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_puzzle_list_solutions(
    puzzle: *const PuzzleHandle,
    visit: SolutionFn,
    user: *mut c_void,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        call(options, report, |call| {
            let puzzle = copy_of(puzzle)?;
            let visit = present(visit, "visit")?;
            puzzle.list_solutions(call.options, |solution| visit(user, solution.as_ptr()) == 0)
        })
    }
}

/// Checks that the `length` cells of `grid` solve the puzzle. If not, the status is
/// SUDOKU_ERROR_INVALID, and the message names the house, given, cage or line that is broken.
///
/// # Safety
/// Each handle is NULL or live. `grid` is NULL or valid for `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_puzzle_check(
    puzzle: *const PuzzleHandle,
    grid: *const u8,
    length: usize,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        call(options, report, |call| {
            copy_of(puzzle)?.check(&copied(grid, length, "grid")?, call.options)
        })
    }
}

/// Writes the puzzle in the FORMAT of the options, which here is SUDOKU_FORMAT_ISS by default.
/// A format that would lose its rules is refused. `text`, `capacity` and `length` are as for sudoku_format.
///
/// # Safety
/// Each handle is NULL or live. `text` is NULL or has room for `capacity` bytes, and `length` for one
/// value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_puzzle_format(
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
            give_text((text, capacity, length), |sink| puzzle.write(sink, call.options))
        })
    }
}
