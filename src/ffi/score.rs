//! Scores

use super::arguments::{apart, array, extent, store};
use super::call::{call, file_to_file};
use super::options::OptionsHandle;
use super::report::ReportHandle;
use super::status::{SUDOKU_OK, status_of};
use super::techniques::code_of_hardest;
use crate::jobs::tasks::score::{score_each, score_file};
use crate::logic::score::Score;
use crate::model::difficulty::Difficulty;
use crate::model::error::{ErrorKind, Result};
use std::ffi::{c_char, c_int};
use std::ptr::null_mut;

fn figures(score: &Score) -> [u8; 3] {
    [score.score, score.pearl, score.diamond]
}

fn hardest(score: &Score) -> c_int {
    code_of_hardest(score.hardest, score.is_above_ceiling)
}

fn status(score: &Result<Score>) -> c_int {
    score.as_ref().map_or_else(|error| status_of(error.kind()), |_| SUDOKU_OK)
}

/// Scores a puzzle, which must have exactly one solution, on Sudoku Explainer's scale of 1.0 to
/// 11.9. `tenths` gets three figures, in which 71 means 7.1: the rating of the hardest step, which
/// is the score; of the hardest up to the first placement; and of the first step. `technique` gets
/// the hardest step's SUDOKU_TECHNIQUE_. Either may be NULL.
///
/// Above SUDOKU_OPTION_CEILING it stops: the technique is then BEYOND, and a figure that is above
/// the ceiling is given as one more than it.
///
/// The outputs may overlap `puzzle`, but not each other. After any failure they are as they were.
///
/// # Safety
/// Each pointer is NULL or valid: `puzzle` for a grid, `tenths` for 3 bytes, `technique` for one value.
/// `options` is NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_score_grid(
    puzzle: *const u8,
    tenths: *mut u8,
    technique: *mut c_int,
    options: *const OptionsHandle,
) -> c_int {
    unsafe {
        call(options, null_mut(), |call| {
            apart(extent(tenths, 3), extent(technique, 1), ["tenths", "technique"])?;
            let (mut scores, report) = score_each(call.grids(puzzle, 1, "puzzle")?, call.options)?;
            let score = scores.remove(0).map_err(|error| error.with_report(report.clone()))?;
            store(tenths, figures(&score));
            store(technique, [hardest(&score)]);
            Ok(report)
        })
    }
}

/// The SUDOKU_DIFFICULTY_ of a score in tenths, not a status.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_difficulty_of(tenths: u8) -> u32 {
    code_of_difficulty(Difficulty::of_score(tenths))
}

pub(super) fn code_of_difficulty(difficulty: Difficulty) -> u32 {
    difficulty as u32 + 1
}

/// Scores `count` puzzles as sudoku_score_grid does, with three `tenths` for each. `techniques` and
/// `statuses` may be NULL.
///
/// A puzzle without exactly one solution gets figures of 0, and SUDOKU_ERROR_UNSOLVABLE or
/// SUDOKU_ERROR_NOT_UNIQUE in `statuses`, or SUDOKU_ERROR_EFFORT if it is given up on. The others
/// are still scored, and the call fails as the first that was given up on does, or else the first such.
/// After any other failure, a cancel included, the outputs are as they were.
///
/// # Safety
/// Each array is NULL or valid for `count` puzzles. `options` and `report` are each NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_score_grids(
    puzzles: *const u8,
    count: usize,
    tenths: *mut u8,
    techniques: *mut c_int,
    statuses: *mut c_int,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        call(options, report, |call| {
            let puzzles = call.grids(puzzles, count, "puzzles")?;
            let tenths = array(tenths.cast::<[u8; 3]>(), count, "tenths")?;
            apart(extent(tenths, count), extent(techniques, count), ["tenths", "techniques"])?;
            apart(extent(tenths, count), extent(statuses, count), ["tenths", "statuses"])?;
            apart(extent(techniques, count), extent(statuses, count), ["techniques", "statuses"])?;
            let (scores, report) = score_each(puzzles, call.options)?;
            let each = || scores.iter().map(|score| score.as_ref().copied().unwrap_or_default());
            store(tenths, each().map(|score| figures(&score)));
            store(techniques, each().map(|score| hardest(&score)));
            store(statuses, scores.iter().map(status));
            let errors = scores.iter().map(|score| score.as_ref().err());
            let failed = errors.enumerate().filter_map(|(index, error)| Some((index, error?)));
            match failed.min_by_key(|(_, error)| error.kind() != ErrorKind::Effort) {
                Some((index, error)) => {
                    Err(error.clone().at_index("puzzles", index).with_report(report))
                }
                None => Ok(report),
            }
        })
    }
}

/// Writes a line for each puzzle: its figures and hardest technique, as in "7.1/1.2/1.2 AIC"; or
/// ">7.0/1.2/1.2 above the ceiling", "no solution" or "several solutions". They are always English.
/// After any failure, `out_path` keeps what it had.
///
/// # Safety
/// Each path is NULL or a C string. `options` and `report` are each NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_score_file(
    in_path: *const c_char,
    out_path: *const c_char,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        file_to_file([in_path, out_path], options, report, |i, o, options| {
            score_file(i, o, options)
        })
    }
}
