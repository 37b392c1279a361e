//! Pictures, and sheets to print

use super::arguments::{self, copied, give_text, present, utf8};
use super::call::call;
use super::guard::guard;
use super::options::{OptionsHandle, change};
use super::report::ReportHandle;
use super::shape::ShapeHandle;
use super::steps::{StepHandle, selected};
use crate::jobs::sheets::book::{Section, book_file};
use crate::model::error::Error;
use crate::model::feature::Feature;
use crate::model::words::message::Misshapen;
use std::ffi::{c_char, c_int};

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
/// `title` is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_options_set_title(
    options: Option<&mut OptionsHandle>,
    title: *const c_char,
) -> c_int {
    change(options, |options| {
        options.title = unsafe { utf8(title, "title") }?.map(Into::into);
        Ok(())
    })
}

/// Sets any size of paper, in place of SUDOKU_OPTION_PAPER, or clears it with NULL: "a3", "a4", "a5",
/// "a6", "b5", "letter", "legal", or a width and a height such as "6x9in". The units are in, mm, cm
/// and pt. The call that draws refuses any other.
///
/// # Safety
/// `size` is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_options_set_paper_size(
    options: Option<&mut OptionsHandle>,
    size: *const c_char,
) -> c_int {
    change(options, |options| {
        options.paper_size = unsafe { utf8(size, "size") }?.map(Into::into);
        Ok(())
    })
}

/// Widens a PDF's margin at the spine, which is the left of odd pages and the right of even ones, by
/// a length such as "0.25in" or "6mm"; or with NULL, by none. The call that draws checks it.
///
/// # Safety
/// `length` is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_options_set_binding(
    options: Option<&mut OptionsHandle>,
    length: *const c_char,
) -> c_int {
    change(options, |options| {
        options.binding = unsafe { utf8(length, "length") }?.map(Into::into);
        Ok(())
    })
}

/// Names the TrueType or OpenType file for a PDF's text that is not Western European, or with
/// EMBED_FONTS for all of it. With NULL, the default, the system's usual fonts are tried. Set any
/// UTF8_PATHS first.
///
/// # Safety
/// `path` is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_options_set_font(
    options: Option<&mut OptionsHandle>,
    path: *const c_char,
) -> c_int {
    change(options, |options| {
        options.font =
            unsafe { arguments::path(path, options.utf8_paths, "path") }?.map(Into::into);
        Ok(())
    })
}

/// Draws `count` files of puzzles as the sections of one PDF, or of an SVG if that is the FORMAT,
/// numbered throughout. Any ANSWERS come last. Each section has a title in UTF-8, a path and a shape.
/// If `shapes` or one of them is NULL, the file is read as sudoku_convert_file would read it.
///
/// If an answer is to be drawn and there is none, the file is written and the call then fails. After
/// any other failure, `out_path` keeps what it had. The report has the totals of all the sections.
///
/// ```c
/// const char *titles[] = {"Easy", "Killers"}, *paths[] = {"easy.txt", "killers.txt"};
/// sudoku_options_set(options, SUDOKU_OPTION_ANSWERS, 1);
/// sudoku_options_set_paper_size(options, "6x9in");
/// sudoku_book_file(titles, paths, NULL, 2, "book.pdf", options, NULL);
/// ```
///
/// # Safety
/// Each array is NULL or has `count` items. Each title and path is NULL or a C string. Each shape,
/// `options` and `report` are NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_book_file(
    titles: *const *const c_char,
    paths: *const *const c_char,
    shapes: *const *const ShapeHandle,
    count: usize,
    out_path: *const c_char,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        call(options, report, |call| {
            let titles = copied(titles, count, "titles")?;
            let paths = copied(paths, count, "paths")?;
            let shapes = copied(shapes, if shapes.is_null() { 0 } else { count }, "shapes")?;
            // Copies, so that a callback which changes one cannot disturb the call.
            let mut owned = Vec::new();
            owned.try_reserve(count)?;
            for index in 0..count {
                let name = format!("titles[{index}]");
                let title = present(utf8(titles[index], &name)?, &name)?.to_owned();
                let shape = shapes.get(index).and_then(|shape| Some(shape.as_ref()?.0.clone()));
                owned.push((title, call.path(paths[index], &format!("paths[{index}]"))?, shape));
            }
            let sections = Vec::from_iter(owned.iter().map(|(title, path, shape)| {
                shape.iter().fold(Section::new(title, path), Section::shape)
            }));
            book_file(&sections, &call.path(out_path, "out_path")?, call.options)
        })
    }
}

/// Draws, in SVG, a 9x9 `puzzle` as far as a player has got. `grid` and `candidates` are as for
/// sudoku_next_step, and `step` is what that found for them; each may be NULL. A step that reasons
/// with candidates shows all those that it went by. `text`, `capacity` and `length` are as for
/// sudoku_format.
///
/// # Safety
/// Each array is NULL or valid for 81 items, `text` for `capacity` bytes and `length` for one value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_draw(
    puzzle: *const u8,
    grid: *const u8,
    candidates: *const u16,
    step: Option<&StepHandle>,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> c_int {
    guard(|| unsafe {
        Feature::Svg.require()?;
        let puzzle = arguments::grid(puzzle, "puzzle")?;
        let grid = if grid.is_null() { puzzle } else { arguments::grid(grid, "grid")? };
        let step = step.map(|_| selected(step)).transpose()?;
        if let Some(step) = step.filter(|step| step.side() != 9) {
            let found = step.side().pow(2);
            return Err(Error::argument(Misshapen::NotOneACell {
                array: "step",
                found,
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
/// `text` is NULL or valid for `capacity` bytes, and `length` for one value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_step_draw(
    step: Option<&StepHandle>,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> c_int {
    guard(|| unsafe {
        Feature::Svg.require()?;
        let drawn = selected(step)?.draw();
        give_text((text, capacity, length), |sink| sink(drawn.as_bytes()))
    })
}
