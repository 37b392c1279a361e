//! Ratings, candidates and hints

use super::arguments::{self, apart, extent, optional, required};
use super::calls::file_to_file;
use super::guard::{copy_text, guard, thread_language};
use super::options::OptionsHandle;
use super::report::ReportHandle;
use crate::jobs::puzzles::{explain_file, rate_file};
use crate::logic::step::Hint;
use crate::model::technique::Technique;
use crate::model::words::message::Term;
use std::ffi::{c_char, c_int};

/// None of the techniques below gets any further.
pub const SUDOKU_TECHNIQUE_BEYOND: c_int = -1;
/// The grid is finished.
pub const SUDOKU_TECHNIQUE_NONE: c_int = 0;
/// Level 1.
pub const SUDOKU_TECHNIQUE_NAKED_SINGLE: c_int = 1;
pub const SUDOKU_TECHNIQUE_HIDDEN_SINGLE: c_int = 2;
/// Level 2.
pub const SUDOKU_TECHNIQUE_POINTING: c_int = 3;
pub const SUDOKU_TECHNIQUE_CLAIMING: c_int = 4;
pub const SUDOKU_TECHNIQUE_NAKED_PAIR: c_int = 5;
pub const SUDOKU_TECHNIQUE_HIDDEN_PAIR: c_int = 6;
pub const SUDOKU_TECHNIQUE_NAKED_TRIPLE: c_int = 7;
pub const SUDOKU_TECHNIQUE_HIDDEN_TRIPLE: c_int = 8;
/// Level 3.
pub const SUDOKU_TECHNIQUE_NAKED_QUAD: c_int = 9;
pub const SUDOKU_TECHNIQUE_HIDDEN_QUAD: c_int = 10;
pub const SUDOKU_TECHNIQUE_X_WING: c_int = 11;
pub const SUDOKU_TECHNIQUE_SWORDFISH: c_int = 12;
pub const SUDOKU_TECHNIQUE_JELLYFISH: c_int = 13;
pub const SUDOKU_TECHNIQUE_XY_WING: c_int = 14;
pub const SUDOKU_TECHNIQUE_XYZ_WING: c_int = 15;

fn code_of(technique: Technique) -> c_int {
    match technique {
        Technique::NakedSingle => SUDOKU_TECHNIQUE_NAKED_SINGLE,
        Technique::HiddenSingle => SUDOKU_TECHNIQUE_HIDDEN_SINGLE,
        Technique::Pointing => SUDOKU_TECHNIQUE_POINTING,
        Technique::Claiming => SUDOKU_TECHNIQUE_CLAIMING,
        Technique::NakedPair => SUDOKU_TECHNIQUE_NAKED_PAIR,
        Technique::HiddenPair => SUDOKU_TECHNIQUE_HIDDEN_PAIR,
        Technique::NakedTriple => SUDOKU_TECHNIQUE_NAKED_TRIPLE,
        Technique::HiddenTriple => SUDOKU_TECHNIQUE_HIDDEN_TRIPLE,
        Technique::NakedQuad => SUDOKU_TECHNIQUE_NAKED_QUAD,
        Technique::HiddenQuad => SUDOKU_TECHNIQUE_HIDDEN_QUAD,
        Technique::XWing => SUDOKU_TECHNIQUE_X_WING,
        Technique::Swordfish => SUDOKU_TECHNIQUE_SWORDFISH,
        Technique::Jellyfish => SUDOKU_TECHNIQUE_JELLYFISH,
        Technique::XyWing => SUDOKU_TECHNIQUE_XY_WING,
        Technique::XyzWing => SUDOKU_TECHNIQUE_XYZ_WING,
    }
}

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
            technique: if finished { SUDOKU_TECHNIQUE_NONE } else { SUDOKU_TECHNIQUE_BEYOND },
            place_cell: -1,
            place_digit: 0,
            digits: 0,
            removals: [0; 81],
            cells: [0; 81],
            text: [0; 511],
        };
        let Some(step) = step else { return data };
        (data.technique, data.digits) = (code_of(step.technique()), step.digits());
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
        let hardest = match rating.hardest {
            _ if !rating.finished => SUDOKU_TECHNIQUE_BEYOND,
            Some(technique) => code_of(technique),
            None => SUDOKU_TECHNIQUE_NONE,
        };
        unsafe { optional(level, rating.level.into()) };
        unsafe { optional(technique, hardest) };
        Ok(())
    })
}

/// Puts in `candidates` 81 sets of digits: for each blank, those not yet in its row, column or box.
/// Digit d is the bit 1 << (d - 1). A filled cell gets 0.
///
/// `candidates` may overlap `grid`. After any failure it is as it was.
///
/// # Safety
/// Each pointer is NULL or valid for 81 items.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_candidates(grid: *const u8, candidates: *mut u16) -> c_int {
    guard(|| {
        let grid = unsafe { arguments::grid(grid, "grid") }?;
        required(candidates, "candidates")?;
        unsafe { optional(candidates.cast(), grid.candidates()) };
        Ok(())
    })
}

/// Finds the easiest next step.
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
        let marks = (!candidates.is_null())
            .then(|| unsafe { candidates.cast::<[u16; 81]>().read_unaligned() });
        let step = grid.hint(marks.as_ref())?;
        unsafe { optional(hint, HintData::new(step, grid.blanks() == 0)) };
        Ok(())
    })
}

/// The name of a SUDOKU_TECHNIQUE_, in this thread's language. Never NULL; the text is static.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_technique_name(technique: c_int) -> *const c_char {
    let name = match Technique::ALL.iter().find(|&&known| code_of(known) == technique) {
        Some(&known) => Term::Technique(known),
        None if technique == SUDOKU_TECHNIQUE_NONE => Term::NoTechnique,
        None if technique == SUDOKU_TECHNIQUE_BEYOND => Term::BeyondTechniques,
        None => Term::UnknownTechnique,
    };
    thread_language().term(name).as_ptr()
}

/// Writes a line for each puzzle: its level and hardest technique, as in "2 naked pair"; or
/// "3 these techniques do not suffice", "no solution" or "several solutions". They are always
/// English.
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

/// Writes each puzzle's board, and then each step of its solution in words, in UTF-8.
/// After any failure, `out_path` keeps what it had.
///
/// # Safety
/// Each path is NULL or a C string. `options` and `report` are each NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_explain_file(
    in_path: *const c_char,
    out_path: *const c_char,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        file_to_file([in_path, out_path], options, report, |i, o, options| {
            explain_file(i, o, options)
        })
    }
}
