//! The older calls, which end the header

use super::arguments::{self, apart, extent, optional, required};
use super::call::file_to_file;
use super::guard::{copy_text, guard};
use super::options::OptionsHandle;
use super::report::ReportHandle;
use super::techniques::code_of_hardest;
use super::thread_language::thread_language;
use crate::jobs::tasks::rate::rate_file;
use crate::logic::hint::Hint;
use std::ffi::{c_char, c_int};

/// One step of reasoning. In a set of digits, digit d is the bit 1 << (d - 1).
#[repr(C)]
pub struct HintData {
    /// A SUDOKU_TECHNIQUE_ value. With NONE or BEYOND there is no step.
    pub technique: c_int,
    /// The cell to fill, 0 to 80; or -1 if the step removes candidates.
    pub place_cell: c_int,
    /// The digit to put there, or 0.
    pub place_digit: c_int,
    /// The set of digits that form the pattern.
    pub digits: u16,
    /// For each cell, the set of candidates to remove.
    pub removals: [u16; 81],
    /// For each cell, 1 if it is part of the pattern.
    pub cells: [u8; 81],
    /// The step as a sentence in the thread's language, in UTF-8.
    pub text: [c_char; 511],
}

impl HintData {
    fn new(step: Option<Hint>, finished: bool) -> Self {
        let mut data = Self {
            technique: code_of_hardest(step.as_ref().map(Hint::technique), !finished),
            place_cell: -1,
            place_digit: 0,
            digits: 0,
            removals: [0; 81],
            cells: [0; 81],
            text: [0; 511],
        };
        let Some(step) = step else { return data };
        data.digits = step.digits();
        if let Some((cell, digit)) = step.placement() {
            (data.place_cell, data.place_digit) = (cell as c_int, digit.into());
        }
        step.cells().for_each(|cell| data.cells[cell] = 1);
        step.removals().for_each(|(cell, digit)| data.removals[cell] |= 1 << (digit - 1));
        let mut text = [0; 511];
        copy_text(&step.text(thread_language()), &mut text);
        data.text = text.map(|byte| byte as c_char);
        data
    }
}

/// Rates a puzzle, which must have exactly one solution. `level` gets 1, 2 or 3, and `technique` the
/// hardest SUDOKU_TECHNIQUE_ that it needs; either may be NULL.
///
/// They may overlap `puzzle`, but not each other. After any failure they are as they were.
///
/// # Safety
/// Each pointer is NULL or valid: `puzzle` for 81 bytes, the others for one value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_rate_grid(
    puzzle: *const u8,
    level: *mut c_int,
    technique: *mut c_int,
) -> c_int {
    guard(|| {
        apart(extent(level, 1), extent(technique, 1), ["level", "technique"])?;
        let rating = unsafe { arguments::grid(puzzle, "puzzle") }?.rate()?;
        let hardest = code_of_hardest(rating.hardest.filter(|_| rating.finished), !rating.finished);
        unsafe { optional(level, rating.level.into()) };
        unsafe { optional(technique, hardest) };
        Ok(())
    })
}

/// Finds the easiest next step of those that the levels know. sudoku_next_step always has one.
///
/// `candidates` may be NULL at first. To go on past a step that removes some, take them out of what
/// sudoku_candidates gave and pass that. A grid with no solution gives SUDOKU_ERROR_UNSOLVABLE, and
/// candidates that rule out its only solution give SUDOKU_ERROR_INVALID.
///
/// `hint` may overlap either input. After any failure it is as it was.
///
/// # Safety
/// Each pointer is NULL or valid: `hint` for one value, the others for 81 items.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_next_hint(
    grid: *const u8,
    candidates: *const u16,
    hint: *mut HintData,
) -> c_int {
    guard(|| {
        let grid = unsafe { arguments::grid(grid, "grid") }?;
        required(hint, "hint")?;
        let marks = unsafe { arguments::marks(candidates) };
        let step = grid.hint(marks.as_ref())?;
        unsafe { optional(hint, HintData::new(step, grid.blanks() == 0)) };
        Ok(())
    })
}

/// Writes a line for each puzzle: its level and hardest technique, as in "2 naked pair"; or
/// "3 these techniques do not suffice", "no solution" or "several solutions". For a shape other than
/// classic 9x9, its grade stands in place of the level: "medium naked pair". They are always English.
/// After any failure, `out_path` keeps what it had.
///
/// # Safety
/// Each path is NULL or a C string. `options` and `report` are each NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_rate_file(
    in_path: *const c_char,
    out_path: *const c_char,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        file_to_file([in_path, out_path], options, report, |i, o, options| rate_file(i, o, options))
    }
}
