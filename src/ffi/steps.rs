//! Steps, for a game or a tutor
//!
//! Start at sudoku_next_step, which has an example. The constants are for the sudoku_step_ calls.

use super::arguments::{
    self, apart, copied, decode, extent, give_text, optional, present, required, store,
};
use super::call::{call, file_to_file};
use super::guard::guard;
use super::options::{OptionsHandle, change};
use super::report::ReportHandle;
use super::techniques::{SUDOKU_TECHNIQUE_NONE, code_of, technique_of};
use crate::jobs::tasks::explain::{explain_each, explain_file, hint_file};
use crate::jobs::tasks::next_step::next_steps;
use crate::logic::drawing::Role::{self, *};
use crate::logic::drawing::{Link, LinkKind};
use crate::logic::step::{Depth, Step, StepKind};
use crate::model::error::{Error, Result};
use crate::model::words::language::Language;
use crate::model::words::message::Refusal;
use std::ffi::{CString, c_char, c_int};
use std::ptr::null_mut;

/// Step: what it asks of the player; a SUDOKU_KIND_ value.
pub const SUDOKU_STEP_KIND: c_int = 1;
/// Step: its SUDOKU_TECHNIQUE_; NONE unless it places or removes.
pub const SUDOKU_STEP_TECHNIQUE: c_int = 2;
/// Step: its rating, in tenths; 0 if Sudoku Explainer's scale lacks its technique or its shape.
pub const SUDOKU_STEP_RATING: c_int = 3;
/// Step: the houses where its pattern is found. Bits 0 to 8 are the rows, 9 to 17 the columns, and
/// 18 to 26 the boxes. For another shape, sudoku_step_area gives their cells.
pub const SUDOKU_STEP_HOUSES: c_int = 4;
/// Step: the other houses that the pattern acts on.
pub const SUDOKU_STEP_COVER_HOUSES: c_int = 5;
/// Step: the number of links in its chain.
pub const SUDOKU_STEP_LINKS: c_int = 6;
/// Step: the type, 1 to 6, of a unique or avoidable rectangle, a unique loop or a BUG; otherwise 0.
/// SUDOKU_STYLE_EXPLAINER has only the first four.
pub const SUDOKU_STEP_UNIQUENESS_TYPE: c_int = 7;
/// Step: the cells in a row of its grid.
pub const SUDOKU_STEP_SIDE: c_int = 8;
/// Step: how many were found with it, itself included. That is 1 without SUDOKU_OPTION_ALL_STEPS.
pub const SUDOKU_STEP_COUNT: c_int = 9;

/// The grid is finished.
pub const SUDOKU_KIND_FINISHED: c_int = 0;
pub const SUDOKU_KIND_PLACE: c_int = 1;
pub const SUDOKU_KIND_REMOVE: c_int = 2;
/// The player has entered a wrong digit.
pub const SUDOKU_KIND_WRONG_DIGIT: c_int = 3;
/// The player has removed a true candidate.
pub const SUDOKU_KIND_MISSING_CANDIDATE: c_int = 4;

/// Text: where to look.
pub const SUDOKU_TEXT_WHERE: c_int = 1;
/// Text: that, and the technique.
pub const SUDOKU_TEXT_TECHNIQUE: c_int = 2;
/// Text: the step, and why it is right. A long chain is several lines.
pub const SUDOKU_TEXT_WHOLE: c_int = 3;
/// Text: a chain in Eureka notation; "" for any other step.
pub const SUDOKU_TEXT_EUREKA: c_int = 4;
/// Text: everything about the step, as a JSON object.
pub const SUDOKU_TEXT_JSON: c_int = 5;
static DEPTHS: [(c_int, Depth); 3] = [
    (SUDOKU_TEXT_WHERE, Depth::Where),
    (SUDOKU_TEXT_TECHNIQUE, Depth::Technique),
    (SUDOKU_TEXT_WHOLE, Depth::Whole),
];

/// Role: it fills its cell.
pub const SUDOKU_ROLE_PLACE: c_int = 1;
/// Role: it goes.
pub const SUDOKU_ROLE_REMOVE: c_int = 2;
/// Role: it is part of the pattern.
pub const SUDOKU_ROLE_PATTERN: c_int = 3;
/// Role: it is one of those that keep a pattern from having two solutions, or a fish's fin; or it has
/// the fourth colour. The third is PATTERN.
pub const SUDOKU_ROLE_ESCAPE: c_int = 4;
/// Role: a chain takes it as true; or it has the first colour.
pub const SUDOKU_ROLE_TRUE: c_int = 5;
/// Role: a chain takes it as false; or it has the second colour.
pub const SUDOKU_ROLE_FALSE: c_int = 6;
/// Role: it is the wrong digit, or the candidate that should not have gone.
pub const SUDOKU_ROLE_MISTAKE: c_int = 7;
static ROLES: [(c_int, Role); 7] = [
    (SUDOKU_ROLE_PLACE, Place),
    (SUDOKU_ROLE_REMOVE, Remove),
    (SUDOKU_ROLE_PATTERN, Pattern),
    (SUDOKU_ROLE_ESCAPE, Escape),
    (SUDOKU_ROLE_TRUE, True),
    (SUDOKU_ROLE_FALSE, False),
    (SUDOKU_ROLE_MISTAKE, Mistake),
];

/// Link: the cell, from 0, and the digit of its cause and of its effect. Where a chain takes several
/// cells as one, the first stands for them all.
pub const SUDOKU_LINK_FROM_CELL: c_int = 1;
pub const SUDOKU_LINK_FROM_DIGIT: c_int = 2;
pub const SUDOKU_LINK_TO_CELL: c_int = 3;
pub const SUDOKU_LINK_TO_DIGIT: c_int = 4;
/// Link: a SUDOKU_LINK_IS_ value.
pub const SUDOKU_LINK_KIND: c_int = 5;
/// Link: which assumption it follows from, counted from 0.
pub const SUDOKU_LINK_BRANCH: c_int = 6;

/// From true to false.
pub const SUDOKU_LINK_IS_WEAK: c_int = 0;
/// From false to true.
pub const SUDOKU_LINK_IS_STRONG: c_int = 1;
/// From false to false, by a step inside the chain.
pub const SUDOKU_LINK_IS_INNER: c_int = 2;

/// The next step from a position, or the mistake to undo first, with all that is needed to draw it.
/// It holds none until sudoku_next_step succeeds. Threads may share one that none of them changes.
///
/// The arrays that it fills have an item for each cell of the puzzle that it is from: 81 for 9x9.
#[derive(Default)]
pub struct StepHandle {
    all: Vec<Step>,
    language: Language,
    selected: Option<Held>,
}

struct Held {
    step: Step,
    links: Vec<Link>,
    /// By SUDOKU_TEXT_ value.
    texts: [(c_int, CString); 5],
}

impl Held {
    fn new(step: &Step, language: Language) -> Self {
        let [place, technique, whole] =
            DEPTHS.map(|(code, depth)| (code, step.text(depth, language)));
        let eureka = (SUDOKU_TEXT_EUREKA, step.eureka().unwrap_or_default());
        let texts = [place, technique, whole, eureka, (SUDOKU_TEXT_JSON, step.json(language))];
        let texts = texts.map(|(code, text)| (code, CString::new(text).unwrap_or_default()));
        Self { links: step.links(), step: step.clone(), texts }
    }
}

impl StepHandle {
    pub(super) fn of(all: Vec<Step>, language: Language) -> Self {
        Self { selected: all.first().map(|step| Held::new(step, language)), all, language }
    }
}

fn held(handle: Option<&StepHandle>) -> Option<&Held> {
    handle?.selected.as_ref()
}

pub(super) fn selected(handle: Option<&StepHandle>) -> Result<&Step> {
    held(handle).map(|held| &held.step).ok_or_else(|| Error::argument(Refusal::NoStep))
}

/// # Safety
/// `cells` is NULL or has room for a byte for each cell of the step's grid.
unsafe fn give_cells(step: &Step, found: &[usize], cells: *mut u8) -> Result<()> {
    required(cells, "cells")?;
    unsafe { store(cells, (0..step.side().pow(2)).map(|cell| found.contains(&cell).into())) };
    Ok(())
}

/// Makes an empty step, or returns NULL if there is no memory.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_step_new() -> *mut StepHandle {
    arguments::new_handle()
}

/// Frees a step. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_step_free(step: Option<Box<StepHandle>>) {
    drop(step);
}

/// Finds the easiest next step for a player of `puzzle`, who has got as far as `grid`; NULL there
/// means the start. `candidates` is NULL, or the player's 81 sets of pencil marks, in which digit d
/// is the bit 1 << (d - 1). A blank with none counts as not yet marked. With a shape in the options, of a
/// side up to 16, `puzzle` is a grid of that shape, and the other two have an item for each cell.
///
/// If the player has left no solution, the step names the mistake. Otherwise a puzzle with one
/// solution always has a step. With several, uniqueness is not used, and the call fails with
/// SUDOKU_ERROR_NOT_UNIQUE when no step is left. If techniques are listed and none has a step, it fails
/// with SUDOKU_ERROR_LIMIT. With SUDOKU_OPTION_ALL_STEPS it does neither, but may find none. After any
/// failure, `step` is as it was.
///
/// ```c
/// while (sudoku_next_step(puzzle, grid, marks, step, NULL) == SUDOKU_OK
///        && sudoku_step_get(step, SUDOKU_STEP_KIND) != SUDOKU_KIND_FINISHED) {
///     puts(sudoku_step_text(step, SUDOKU_TEXT_WHOLE));
///     sudoku_step_result(step, grid, marks);
/// }
/// ```
///
/// # Safety
/// Each array is NULL or valid for its items. `step` and `options` are each NULL or live, and no
/// other thread is using `step`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_next_step(
    puzzle: *const u8,
    grid: *const u8,
    candidates: *const u16,
    step: *mut StepHandle,
    options: *const OptionsHandle,
) -> c_int {
    unsafe {
        call(options, null_mut(), |call| {
            required(step, "step")?;
            let puzzle = call.grids(puzzle, 1, "puzzle")?.to_vec();
            let cells = call.options.shape_or_classic().cells();
            let grid = (!grid.is_null()).then(|| copied(grid, cells, "grid")).transpose()?;
            let marks = (!candidates.is_null()).then(|| copied(candidates, cells, "candidates"));
            let marks = marks.transpose()?;
            let (steps, report) =
                next_steps(&puzzle, grid.as_deref(), marks.as_deref(), call.options)?;
            *step = StepHandle::of(steps, call.options.settings.language());
            Ok(report)
        })
    }
}

/// Makes `step` show number `index`, from 0, of the SUDOKU_STEP_COUNT that were found together.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_step_select(mut step: Option<&mut StepHandle>, index: usize) -> c_int {
    guard(|| {
        let StepHandle { all, language, selected } = present(step.as_deref_mut(), "step")?;
        let missing = || Error::argument(Refusal::NoSuchStep { index, count: all.len() });
        *selected = Some(Held::new(all.get(index).ok_or_else(missing)?, *language));
        Ok(())
    })
}

/// Lists the only techniques that hints and explanations try, in order, in place of a style's: `count`
/// SUDOKU_TECHNIQUE_ values, which are copied. A count of 0 clears the list.
///
/// # Safety
/// `techniques` is NULL or valid for `count` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_options_set_techniques(
    options: Option<&mut OptionsHandle>,
    techniques: *const c_int,
    count: usize,
) -> c_int {
    let known =
        |code| technique_of(code).ok_or_else(|| Error::argument(Refusal::UnknownTechnique(code)));
    change(options, |options| {
        let codes = unsafe { copied(techniques, count, "techniques") }?;
        options.techniques = Some(codes.into_iter().map(known).collect::<Result<_>>()?);
        Ok(())
    })
}

/// One SUDOKU_STEP_ figure, not a status; -1 if there is no such figure, or no step to have it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_step_get(step: Option<&StepHandle>, figure: c_int) -> c_int {
    if figure == SUDOKU_STEP_COUNT {
        return step.map_or(-1, |step| step.all.len() as c_int);
    }
    let Some(Held { step, links, .. }) = held(step) else { return -1 };
    let bits = |houses: Vec<usize>| {
        houses.iter().filter(|&&house| house < 31).fold(0, |set, house| set | 1 << house)
    };
    match figure {
        SUDOKU_STEP_KIND => match step.kind() {
            StepKind::Finished => SUDOKU_KIND_FINISHED,
            StepKind::Place => SUDOKU_KIND_PLACE,
            StepKind::Remove => SUDOKU_KIND_REMOVE,
            StepKind::WrongDigit => SUDOKU_KIND_WRONG_DIGIT,
            StepKind::MissingCandidate => SUDOKU_KIND_MISSING_CANDIDATE,
        },
        SUDOKU_STEP_TECHNIQUE => step.technique().map_or(SUDOKU_TECHNIQUE_NONE, code_of),
        SUDOKU_STEP_RATING => step.rating().into(),
        SUDOKU_STEP_HOUSES => bits(step.houses()),
        SUDOKU_STEP_COVER_HOUSES => bits(step.cover_houses()),
        SUDOKU_STEP_SIDE => step.side() as c_int,
        SUDOKU_STEP_LINKS => links.len() as c_int,
        SUDOKU_STEP_UNIQUENESS_TYPE => step.uniqueness_type().map_or(0, c_int::from),
        _ => -1,
    }
}

/// One SUDOKU_TEXT_, in UTF-8 and in the language of the call that found the step; "" if there is
/// none. The text is valid until the step is used again or freed.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_step_text(step: Option<&StepHandle>, text: c_int) -> *const c_char {
    let found = held(step).and_then(|held| held.texts.iter().find(|row| row.0 == text));
    found.map_or(c"", |row| &row.1).as_ptr()
}

/// Puts in `candidates` a set of digits for each cell: those that have a SUDOKU_ROLE_ in the step.
///
/// # Safety
/// `candidates` is NULL or has room for an item for each cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_step_candidates(
    step: Option<&StepHandle>,
    role: c_int,
    candidates: *mut u16,
) -> c_int {
    guard(|| {
        required(candidates, "candidates")?;
        let unknown = || Error::argument(Refusal::UnknownRole(role));
        let role = decode(role, &ROLES).ok_or_else(unknown)?;
        let step = selected(step)?;
        let mut sets = vec![0; step.side().pow(2)];
        step.candidates(role).into_iter().for_each(|(cell, digit)| sets[cell] |= 1 << (digit - 1));
        unsafe { store(candidates, sets) };
        Ok(())
    })
}

/// Puts in `cells` a byte for each cell: 1 for those that the reasoning, or the mistake, is in.
///
/// # Safety
/// `cells` is NULL or has room for a byte for each cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_step_cells(step: Option<&StepHandle>, cells: *mut u8) -> c_int {
    guard(|| unsafe { selected(step).and_then(|step| give_cells(step, &step.cells(), cells)) })
}

/// Puts in `cells` a byte for each cell: 1 for those to tint. `figure` is SUDOKU_STEP_HOUSES, which
/// here takes in any cage or line that the step reasons about, or SUDOKU_STEP_COVER_HOUSES.
///
/// # Safety
/// `cells` is NULL or has room for a byte for each cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_step_area(
    step: Option<&StepHandle>,
    figure: c_int,
    cells: *mut u8,
) -> c_int {
    guard(|| unsafe {
        let step = selected(step)?;
        match figure {
            SUDOKU_STEP_HOUSES => give_cells(step, &step.area(), cells),
            SUDOKU_STEP_COVER_HOUSES => give_cells(step, &step.cover_area(), cells),
            _ => Err(Error::argument(Refusal::UnknownFigure(figure))),
        }
    })
}

/// One SUDOKU_LINK_ figure of link number `index`, from 0, not a status; -1 if there is none. Causes
/// come before their effects, and a cycle ends with the link that closes it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_step_link(
    step: Option<&StepHandle>,
    index: usize,
    figure: c_int,
) -> c_int {
    let Some(link) = held(step).and_then(|held| held.links.get(index)) else {
        return -1;
    };
    match figure {
        SUDOKU_LINK_FROM_CELL => link.from.0 as c_int,
        SUDOKU_LINK_FROM_DIGIT => link.from.1.into(),
        SUDOKU_LINK_TO_CELL => link.to.0 as c_int,
        SUDOKU_LINK_TO_DIGIT => link.to.1.into(),
        SUDOKU_LINK_KIND => match link.kind {
            LinkKind::Weak => SUDOKU_LINK_IS_WEAK,
            LinkKind::Strong => SUDOKU_LINK_IS_STRONG,
            LinkKind::Inner => SUDOKU_LINK_IS_INNER,
        },
        SUDOKU_LINK_BRANCH => link.branch as c_int,
        _ => -1,
    }
}

/// Gives the `grid` and the `candidates` once the step is taken, or the mistake undone. Either may
/// be NULL.
///
/// # Safety
/// Each array is NULL or has room for an item for each cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_step_result(
    step: Option<&StepHandle>,
    grid: *mut u8,
    candidates: *mut u16,
) -> c_int {
    guard(|| unsafe {
        let (after, marks) = selected(step)?.after();
        apart(extent(grid, after.len()), extent(candidates, marks.len()), ["grid", "candidates"])?;
        store(grid, after);
        store(candidates, marks);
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

/// Writes each puzzle's board, and then each step of its solution in UTF-8: in words, or with
/// SUDOKU_OPTION_JSON as an object a line. After any failure, `out_path` keeps what it had.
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

/// sudoku_explain_file for `count` puzzles in memory, which are numbered as if they were a line each.
/// `text`, `capacity` and `length` are as for sudoku_format.
///
/// # Safety
/// Each pointer is NULL or valid: `puzzles` for `count` grids, `text` for `capacity` bytes, `length`
/// for one value. `options` and `report` are each NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_explain_grids(
    puzzles: *const u8,
    count: usize,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    unsafe {
        call(options, report, |call| {
            let puzzles = call.grids(puzzles, count, "puzzles")?;
            give_text((text, capacity, length), |sink| explain_each(puzzles, sink, call.options))
        })
    }
}

/// Writes each puzzle's next step, as far as `depth` tells it, which is SUDOKU_TEXT_WHERE, TECHNIQUE or
/// WHOLE. That is a line for each, but for SUDOKU_OPTION_ALL_STEPS, and for a long chain that is not in
/// SUDOKU_STYLE_EXPLAINER. With SUDOKU_OPTION_JSON it is always a line: an object, with the whole
/// step. After any failure but SUDOKU_ERROR_EFFORT, `out_path` keeps what it had.
///
/// # Safety
/// Each path is NULL or a C string. `options` and `report` are each NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_hint_file(
    in_path: *const c_char,
    out_path: *const c_char,
    depth: c_int,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
) -> c_int {
    let unknown = || Error::argument(Refusal::UnknownDepth(depth));
    unsafe {
        file_to_file([in_path, out_path], options, report, |i, o, options| {
            hint_file(i, o, decode(depth, &DEPTHS).ok_or_else(unknown)?, options)
        })
    }
}
