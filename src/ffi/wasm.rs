//! What the JavaScript package needs beyond the header. A WebAssembly host has no `malloc`, and
//! cannot make a C callback.

use super::arguments::{give_text, utf8};
use super::call::call;
use super::options::OptionsHandle;
use super::puzzle::{PuzzleHandle, held};
use super::report::ReportHandle;
use super::shape::ShapeHandle;
use crate::jobs::sheets::book::{Book, DOES, for_a_book};
use crate::jobs::tasks::convert::read_into;
use crate::jobs::tasks::list::list_each;
use crate::model::activity::Activity::{Reading, ReadingPuzzles, WritingStrings};
use crate::model::batch::Batch;
use crate::model::error::{Error, Result};
use crate::model::report::Report;
use crate::model::words::name::Name;
use std::alloc::{Layout, alloc_zeroed, dealloc};
use std::ffi::{c_char, c_int};
use std::io::Write;

fn layout(bytes: usize) -> Option<Layout> {
    Layout::from_size_align(bytes.max(1), 8).ok()
}

/// So many zero bytes, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_wasm_new(bytes: usize) -> *mut u8 {
    layout(bytes).map_or(std::ptr::null_mut(), |layout| unsafe { alloc_zeroed(layout) })
}

/// # Safety
/// `memory` came from [`sudoku_wasm_new`] for so many `bytes`, and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_wasm_free(memory: *mut u8, bytes: usize) {
    layout(bytes).into_iter().for_each(|layout| unsafe { dealloc(memory, layout) });
}

/// Says that the package itself reads the job's grids from strings, or gives its results as
/// strings, so that the options for that count as used.
///
/// # Safety
/// `options` is live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_wasm_use_strings(
    options: *mut OptionsHandle,
    reads: bool,
    writes: bool,
) {
    unsafe { &mut *options }.settings.caller_does = match (reads, writes) {
        (true, true) => &[Reading, ReadingPuzzles, WritingStrings],
        (true, false) => &[Reading, ReadingPuzzles],
        (false, true) => &[WritingStrings],
        (false, false) => &[],
    };
}

/// Fills `solutions` with the first `count` of a puzzle's, which has at least so many.
///
/// # Safety
/// `puzzle` holds a grid, `solutions` has room for `count` more, and `options` is live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_wasm_list_solutions(
    puzzle: *const u8,
    solutions: *mut u8,
    count: usize,
    options: *const OptionsHandle,
) -> c_int {
    unsafe {
        call(options, std::ptr::null_mut(), |call| {
            let mut visit = filling(call.room(solutions, count, "solutions")?);
            list_each(call.grids(puzzle, 1, "puzzle")?, call.options, &mut visit)
        })
    }
}

/// [`sudoku_wasm_list_solutions`] for a puzzle with constraints.
///
/// # Safety
/// Each handle is live, and `solutions` has room for `count` of the puzzle's grids.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_wasm_puzzle_solutions(
    puzzle: *const PuzzleHandle,
    solutions: *mut u8,
    count: usize,
    options: *const OptionsHandle,
) -> c_int {
    unsafe {
        call(options, std::ptr::null_mut(), |call| {
            let puzzle = held(puzzle.as_ref())?;
            let room = std::slice::from_raw_parts_mut(solutions, count * puzzle.cells().len());
            puzzle.list_solutions(call.options, filling(room))
        })
    }
}

/// Takes the place of a font's file.
///
/// # Safety
/// `options` is live, and `font` has `length` bytes for as long as it is used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_wasm_set_font(
    options: *mut OptionsHandle,
    font: *const u8,
    length: usize,
) {
    unsafe { (*options).font_bytes = Some(std::slice::from_raw_parts(font, length)) };
}

/// A section of a book, whose puzzles are text in memory.
#[repr(C)]
pub struct TextSection {
    title: *const c_char,
    text: *const u8,
    length: usize,
    /// NULL for that of the options.
    shape: *const ShapeHandle,
}

/// `sudoku_book_file` in memory. `text`, `capacity` and `length` are as for `sudoku_format`.
///
/// # Safety
/// `sections` has `count` sound sections, and each handle is live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_wasm_book(
    sections: *const TextSection,
    count: usize,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        call(options, report, |call| {
            let sections = std::slice::from_raw_parts(sections, count);
            let title = |one: &TextSection| Ok(utf8(one.title, "title")?.unwrap_or_default());
            let titles = sections.iter().map(title).collect::<Result<Vec<_>>>()?;
            let options = &for_a_book(call.options);
            options.reported(DOES, |report| {
                let mut book = Book::new(&titles, false, options)?;
                for (index, section) in sections.iter().enumerate() {
                    let name = Name::Path(format!("sections[{index}]"));
                    let expected = book.expected(section.shape.as_ref().map(|shape| &shape.0))?;
                    let input = std::slice::from_raw_parts(section.text, section.length);
                    let (mut puzzles, mut read) = (Batch::default(), Report::default());
                    read_into(&mut puzzles, input, expected, options.settings.reading, &mut read)
                        .map_err(|error: Error| error.without_file().in_file(&name))?;
                    book.add(titles[index], puzzles, (name, expected.shape.clone()), read, report)?;
                }
                give_text((text, capacity, length), |sink| book.draw(sink, report)?)
            })
        })
    }
}

/// Takes solutions until `room` is full.
fn filling(mut room: &mut [u8]) -> impl FnMut(&[u8]) -> bool {
    move |solution| room.write_all(solution).is_ok() && !room.is_empty()
}
