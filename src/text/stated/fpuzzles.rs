//! Reads the JSON of f-puzzles.

use super::fpuzzles_keys::{DIRECTIONS, Entry, KEYS};
use super::statement::{Statement, box_height, excerpt, lacking, number, usual_boxes};
use crate::model::constraints::arrow::PILL_ARROW;
use crate::model::constraints::chess::ANTI_CONSECUTIVE;
use crate::model::constraints::constraint::Kind;
use crate::model::constraints::digits::{DIGITS, EVEN, ODD};
use crate::model::constraints::kropki::*;
use crate::model::constraints::look::Look;
use crate::model::constraints::region_sum::REGION_SUM_LINE;
use crate::model::constraints::regions::DIAGONAL;
use crate::model::constraints::renban::RENBAN;
use crate::model::constraints::xv::{STRICT_XV, V, X};
use crate::model::error::{Error, Result};
use crate::model::puzzle::Puzzle;
use crate::model::short;
use crate::model::words::message::Message;
use crate::model::words::misreading::Note;
use crate::model::words::misstatement::Misstatement;
use serde_json::Value;

/// Keys that state no rule, or are read apart from the others.
const OTHER_KEYS: &str = "size grid negative nonconsecutive title author ruleset solution \
    successMessage highlightConflicts disabledlogic truecandidatesoptions";
const DRAWINGS: &str = "line circle rectangle text cage";
const ENTRY_KEYS: &str =
    "cell cells cloneCells lines value values direction baseC fontC outlineC width";
const CELL_KEYS: &str = "value given region givenPencilMarks parity c cArray highlight \
    centerPencilMarks cornerPencilMarks candidates";

type Clue = (&'static Kind, Vec<i32>);

pub(super) fn read(json: &str) -> Result<(Puzzle, Option<Note>)> {
    let all: Value = serde_json::from_str(json)
        .map_err(|error| Misstatement::Json { line: error.line(), column: error.column() })?;
    let side = number_in(&all["size"]).ok().and_then(|side| side.try_into().ok());
    let mut own = Statement::new(side.ok_or_else(|| bad("size"))?)?;
    let mut has_drawing = false;
    for (key, value) in fields_besides(&all, &[OTHER_KEYS, DRAWINGS]) {
        match (key, KEYS.iter().find(|own| own.0 == key), value) {
            ("diagonal+", _, Value::Bool(true)) => own.state(&DIAGONAL, &[1], &[])?,
            ("diagonal-", _, Value::Bool(true)) => own.state(&DIAGONAL, &[-1], &[])?,
            (_, Some(&(_, Entry::Flag, kind)), Value::Bool(true)) => own.state(kind, &[], &[])?,
            (_, Some(&(key, form, kind)), Value::Array(entries)) if form != Entry::Flag => {
                for (index, entry) in entries.iter().enumerate() {
                    has_drawing |= !add(&mut own, kind, form, entry).map_err(at(key, index))?;
                }
            }
            (_, Some(&(key, ..)), _) => return Err(bad(key)),
            _ => return Err(lacking(key)),
        }
    }
    add_negatives(&mut own, &all)?;
    let cells = read_grid(&mut own, &all)?;
    let drawings = |key| all[key].as_array().into_iter().flatten();
    has_drawing |= DRAWINGS.split(' ').any(|key| drawings(key).any(|one| !says_nothing(&own, one)));
    has_drawing |= cells.iter().any(|cell| has(cell, "c") || has(cell, "cArray"));
    let has_entry = cells.iter().any(|cell| has(cell, "value") && !has(cell, "given"));
    let note = has_drawing.then_some(Note::Drawing).or(has_entry.then_some(Note::NotGiven));
    Ok((own.into_puzzle()?, note))
}

/// Whether a value is neither null, false nor empty.
fn is_set(value: &Value) -> bool {
    !(value.is_null()
        || value == false
        || value == ""
        || value.as_array().is_some_and(Vec::is_empty))
}

#[inline(never)]
fn has(object: &Value, key: &str) -> bool {
    is_set(&object[key])
}

/// The fields that are set, and whose keys are in none of the `lists`.
#[inline(never)]
fn fields_besides<'a>(object: &'a Value, lists: &[&str]) -> Vec<(&'a str, &'a Value)> {
    let Some(fields) = object.as_object() else { return Vec::new() };
    let is_listed = |key| lists.iter().any(|keys| keys.split(' ').any(|own| own == key));
    let fields = fields.iter().map(|(key, value)| (key.as_str(), value));
    fields.filter(|&(key, value)| is_set(value) && !is_listed(key)).collect()
}

fn require_known(object: &Value, keys: &str) -> Result<()> {
    fields_besides(object, &[keys]).first().map_or(Ok(()), |(key, _)| Err(lacking(key)))
}

#[cold]
fn bad(key: &'static str) -> Error {
    Misstatement::BadKey(key).into()
}

fn at(key: &str, index: usize) -> impl FnOnce(Error) -> Error {
    move |error| error.within(|cause| Message::AtIndex { array: key.into(), index, cause })
}

/// The items of a list, which may be missing. An error blames the `key`.
fn items<'a>(value: &'a Value, key: &'static str) -> Result<&'a [Value]> {
    match value {
        Value::Array(items) => Ok(items),
        Value::Null => Ok(&[]),
        _ => Err(bad(key)),
    }
}

#[inline(never)]
fn list<'a>(object: &'a Value, key: &'static str) -> Result<&'a [Value]> {
    items(&object[key], key)
}

/// Clues are mostly strings.
fn number_in(value: &Value) -> Result<i32> {
    match (value.as_str(), value.as_f64()) {
        (Some(text), _) => number(text),
        (_, Some(whole)) if f64::from(whole as i32) == whole => Ok(whole as i32),
        _ => Err(bad("value")),
    }
}

#[inline(never)]
fn numbers(object: &Value, key: &'static str) -> Result<Vec<i32>> {
    list(object, key)?.iter().map(number_in).collect()
}

/// The row and the column of `R10C2`, and that name.
fn place(name: &Value) -> Result<((usize, usize), &str)> {
    let name = name.as_str().ok_or_else(|| bad("cell"))?;
    let parts = name.strip_prefix(['R', 'r']).and_then(|rest| rest.split_once(['C', 'c']));
    let place = parts.and_then(|(row, column)| row.parse().ok().zip(column.parse().ok()));
    Ok((place.ok_or_else(|| Misstatement::NotACell(excerpt(name)))?, name))
}

fn cells(own: &Statement, names: &[Value]) -> Result<Vec<usize>> {
    names.iter().map(|name| place(name).and_then(|(place, name)| own.cell(place, name))).collect()
}

/// Returns whether the entry states a rule. One that lacks its clue or its line is a drawing.
fn add(own: &mut Statement, kind: &'static Kind, form: Entry, entry: &Value) -> Result<bool> {
    require_known(entry, ENTRY_KEYS)?;
    let Some((kind, numbers)) = clue_of(kind, entry, own.side)? else { return Ok(false) };
    let mut own_cells = match form {
        Entry::Cell => cells(own, std::slice::from_ref(&entry["cell"]))?,
        Entry::Outside => outside(own, entry)?,
        _ => cells(own, list(entry, "cells")?)?,
    };
    // A pill is read as a page is, whichever way it was drawn.
    if form == Entry::Arrow || kind.name == "Quad" {
        short::sort(&mut own_cells);
    }
    if matches!(form, Entry::Lines | Entry::Arrow) {
        for line in list(entry, "lines")? {
            let mut line = cells(own, items(line, "lines")?)?;
            if kind == &RENBAN && line.len() > 2 && line.first() == line.last() {
                line.pop();
            }
            if form == Entry::Arrow {
                line.first()
                    .filter(|start| own_cells.contains(start))
                    .ok_or_else(|| bad("lines"))?;
                line = [&own_cells, &line[1..]].concat();
            }
            match (form, own_cells.len() as i32) {
                (Entry::Arrow, length @ 2..) => own.state(&PILL_ARROW, &[length], &line)?,
                _ => own.state(kind, &numbers, &line)?,
            }
        }
        return Ok(has(entry, "lines"));
    }
    if has(entry, "lines") {
        return Err(bad("lines"));
    } else if form == Entry::Clone {
        let copy = Some(cells(own, list(entry, "cloneCells")?)?);
        let copy = copy.filter(|copy| copy.len() == own_cells.len());
        own_cells.extend(copy.ok_or_else(|| bad("cloneCells"))?);
    }
    own.state(kind, &numbers, &own_cells).map(|()| true)
}

/// The kind and the numbers of an entry under the key of `kind`; `None` if it lacks its clue.
fn clue_of(kind: &'static Kind, entry: &Value, side: usize) -> Result<Option<Clue>> {
    let value = &entry["value"];
    Ok(Some(match (kind.name, is_set(value)) {
        ("X" | "LittleKiller" | "Sandwich", false) => return Ok(None),
        ("X", _) => match value.as_str() {
            Some("X" | "x") => (&X, vec![]),
            Some("V" | "v") => (&V, vec![]),
            _ => return Err(bad("value")),
        },
        ("Quad", _) if !has(entry, "values") => return Ok(None),
        ("Quad", _) => (kind, numbers(entry, "values")?),
        ("Cage", false) => (kind, vec![0]),
        ("Whisper", false) => (kind, vec![side.div_ceil(2) as i32]),
        (_, false) => (kind, vec![]),
        (name, true) => match (name, number_in(value)?) {
            ("WhiteDot", 1) | ("BlackDot", 2) => (kind, vec![]),
            ("WhiteDot", number) => (&DIFFERENCE, vec![number]),
            ("BlackDot", number) => (&RATIO, vec![number]),
            (_, number) => (kind, vec![number]),
        },
    }))
}

/// The cells that a clue outside the grid looks along.
fn outside(own: &Statement, entry: &Value) -> Result<Vec<usize>> {
    let ((row, column), name) = place(&entry["cell"])?;
    let inwards = |line: usize| isize::from(line == 0) - isize::from(line > own.side);
    let step = match DIRECTIONS.iter().find(|way| entry["direction"] == way.0) {
        Some(&(_, step)) => step,
        None if entry["direction"].is_null() => (inwards(row), inwards(column)),
        None => return Err(bad("direction")),
    };
    let first =
        own.cell((row.wrapping_add_signed(step.0), column.wrapping_add_signed(step.1)), name)?;
    (step != (0, 0)).then(|| own.ray(first, step)).ok_or_else(|| bad("cell"))
}

/// A dot of either colour lifts a negative rule from its edge.
fn add_negatives(own: &mut Statement, all: &Value) -> Result<()> {
    let (mut white, mut black) = (has(all, "nonconsecutive"), false);
    for name in list(all, "negative")? {
        match name.as_str().ok_or_else(|| bad("negative"))? {
            "xv" => own.state(&STRICT_XV, &[], &[])?,
            // With dots of other values, it would be those that are all given.
            "difference" if !own.has(&[&DIFFERENCE]) => white = true,
            "ratio" if !own.has(&[&RATIO]) => black = true,
            name => return Err(Misstatement::Lacking(format!("negative {}", excerpt(name))).into()),
        }
    }
    let kind = match (white, black) {
        (false, false) => return Ok(()),
        (false, true) => &STRICT_BLACK,
        (true, true) => &STRICT_KROPKI,
        _ if own.has(&[&WHITE_DOT, &BLACK_DOT, &DIFFERENCE, &RATIO]) => &STRICT_WHITE,
        _ => &ANTI_CONSECUTIVE,
    };
    own.state(kind, &[], &[])
}

/// Returns the objects of its cells.
fn read_grid<'a>(own: &mut Statement, all: &'a Value) -> Result<Vec<&'a Value>> {
    let rows = list(all, "grid")?;
    let mut cells = Vec::new();
    for row in rows {
        let row = row.as_array().filter(|row| row.len() == own.side && rows.len() == own.side);
        cells.extend(row.ok_or_else(|| bad("grid"))?);
    }
    if cells.is_empty() || !cells.iter().all(|cell| cell.is_object()) {
        return Err(bad("grid"));
    }
    let mut regions = usual_boxes(own.side);
    for (index, cell) in cells.iter().enumerate() {
        read_cell(own, index, cell, &mut regions[index]).map_err(at("grid", index / own.side))?;
    }
    // A prime's regions are its rows, which matters only to a line that they cut.
    let are_rows = box_height(own.side) == 1
        && regions == usual_boxes(own.side)
        && !own.has(&[&REGION_SUM_LINE]);
    own.has_boxes = false;
    if !are_rows && regions.iter().any(|&region| region != 0) {
        own.set_regions(&regions)?;
    }
    Ok(cells)
}

/// Changes `region`, which is from 1, if the cell names another; or to 0, if it is in none.
fn read_cell(own: &mut Statement, index: usize, cell: &Value, region: &mut u8) -> Result<()> {
    require_known(cell, CELL_KEYS)?;
    if let Some(named) = cell.get("region") {
        let number = number_in(named).ok().filter(|number| (0..own.side as i32).contains(number));
        let number = number.map(|number| number as u8 + 1).or(named.is_null().then_some(0));
        *region = number.ok_or_else(|| bad("region"))?;
    }
    // A digit that is not given is one that a player has entered.
    if has(cell, "given") && has(cell, "value") {
        own.give(index, number_in(&cell["value"])?)?;
    }
    let marks = numbers(cell, "givenPencilMarks")?;
    if !marks.is_empty() {
        own.state(&DIGITS, &marks, &[index])?;
    }
    match &cell["parity"] {
        parity if parity == "Odd" => own.state(&ODD, &[], &[index]),
        parity if parity == "Even" => own.state(&EVEN, &[], &[index]),
        parity if is_set(parity) => Err(bad("parity")),
        _ => Ok(()),
    }
}

/// Whether a drawing only traces lines that have been read, or is on no cell, as a title is.
fn says_nothing(own: &Statement, drawing: &Value) -> bool {
    let is_traced = |line: &Value| {
        let line = items(line, "lines").and_then(|names| cells(own, names)).unwrap_or_default();
        let is_same = |cells: &[usize]| cells == line || cells.iter().eq(line.iter().rev());
        let lines = own.constraints.iter().filter(|one| {
            matches!(one.kind.look, Look::Line(_) | Look::Thermo | Look::Between | Look::Arrow)
        });
        line.len() > 1 && lines.map(|one| &one.cells[..]).any(is_same)
    };
    !has(drawing, "cells") && list(drawing, "lines").is_ok_and(|lines| lines.iter().all(is_traced))
}
