//! Pictures, and sheets to print

use super::arguments::{self, give_text, required};
use super::guard::{guard, guard_in};
use super::options::OptionsHandle;
use super::steps::StepHandle;
use crate::model::error::Error;
use crate::model::feature::Feature;
use crate::model::words::message::Refusal;
use std::ffi::{CStr, c_char, c_int};

/// Sets the line at the top of each page, or clears it with NULL. It is UTF-8, of up to 80 characters.
/// With SUDOKU_FORMAT_SVG or PDF, the calls that create, generate, solve, convert and format all draw.
///
/// ```c
/// sudoku_options_set(options, SUDOKU_OPTION_FORMAT, SUDOKU_FORMAT_PDF);
/// sudoku_options_set(options, SUDOKU_OPTION_ANSWERS, 1);
/// sudoku_options_set_title(options, "Friday");
/// sudoku_generate_file(12, "friday.pdf", options, NULL);
/// ```
///
/// # Safety
/// `options` is NULL or live, and no other thread is using it. `title` is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_options_set_title(
    options: *mut OptionsHandle,
    title: *const c_char,
) -> c_int {
    guard_in(unsafe { OptionsHandle::voice(options) }, || unsafe {
        required(options, "options")?;
        let title = (!title.is_null()).then(|| CStr::from_ptr(title).to_str()).transpose();
        (*options).title =
            title.map_err(|_| Error::argument(Refusal::NotUtf8("title".into())))?.map(Into::into);
        Ok(())
    })
}

/// Names the TrueType or OpenType file for a PDF's text that is not Western European. With NULL, the
/// default, the system's usual fonts are tried. Set any UTF8_PATHS first.
///
/// # Safety
/// `options` is NULL or live, and no other thread is using it. `path` is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_options_set_font(
    options: *mut OptionsHandle,
    path: *const c_char,
) -> c_int {
    guard_in(unsafe { OptionsHandle::voice(options) }, || unsafe {
        required(options, "options")?;
        (*options).font =
            arguments::optional_path(path, (*options).utf8_paths, "path")?.map(Into::into);
        Ok(())
    })
}

/// Draws, in SVG, a 9x9 `puzzle` as far as a player has got. `grid` and `candidates` are as for
/// sudoku_next_step, and `step` is what that found for them; each may be NULL. A step that reasons
/// with candidates shows all those that it went by. `text`, `capacity` and `length` are as for
/// sudoku_format.
///
/// # Safety
/// Each array is NULL or valid for 81 items, `text` for `capacity` bytes and `length` for one value.
/// `step` is NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_draw(
    puzzle: *const u8,
    grid: *const u8,
    candidates: *const u16,
    step: *const StepHandle,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> c_int {
    guard(|| unsafe {
        Feature::Svg.require()?;
        let puzzle = arguments::grid(puzzle, "puzzle")?;
        let grid = if grid.is_null() { puzzle } else { arguments::grid(grid, "grid")? };
        let step = (!step.is_null()).then(|| StepHandle::step(step)).transpose()?;
        if let Some(step) = step.filter(|step| step.side() != 9) {
            return Err(Error::argument(Refusal::NotOneACell {
                array: "step",
                found: step.side().pow(2),
                cells: 81,
            }));
        }
        let drawn = puzzle.draw(&grid, arguments::marks(candidates).as_ref(), step);
        give_text((text, capacity, length), |sink| sink(drawn.as_bytes()))
    })
}

/// Draws a step in SVG, as sudoku_draw would, on its own position in any shape.
///
/// # Safety
/// `step` is NULL or live. `text` is NULL or valid for `capacity` bytes, and `length` for one value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_step_draw(
    step: *const StepHandle,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> c_int {
    guard(|| unsafe {
        Feature::Svg.require()?;
        let drawn = StepHandle::step(step)?.draw();
        give_text((text, capacity, length), |sink| sink(drawn.as_bytes()))
    })
}
