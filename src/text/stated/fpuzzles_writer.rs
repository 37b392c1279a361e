//! Writes the JSON of f-puzzles, as a link that opens in SudokuPad.

use super::fpuzzles_keys::{DIRECTIONS, Entry, KEYS};
use super::link;
use super::statement::{Statement, usual_boxes};
use crate::model::cells::distance;
use crate::model::constraints::constraint::Constraint;
use crate::model::constraints::digits::DIGITS;
use crate::model::constraints::kropki::{BLACK_DOT, DIFFERENCE, RATIO, WHITE_DOT};
use crate::model::constraints::look::Look;
use crate::model::constraints::regions::DISJOINT_GROUPS;
use crate::model::error::Result;
use crate::model::puzzle::Puzzle;
use crate::model::short;
use crate::text::json::list;
use std::fmt::Write;

/// Keys, each with an entry for its list, or with [`FLAG`].
type Entries = Vec<(&'static str, String)>;

const FLAG: &str = "true";

/// Any puzzle up to 16x16.
pub(crate) fn link_to(puzzle: &Puzzle) -> Result<String> {
    let own = Statement::with_extra_regions(puzzle)?;
    let (mut entries, mut rules) = (Entries::new(), Vec::new());
    for one in &own.constraints {
        add_entries(one, &own, &mut entries).ok_or_else(|| own.cannot_hold("link", one))?;
        rules.extend((!rules.contains(&one.kind.english)).then_some(one.kind.english));
    }
    let boxes = usual_boxes(own.side);
    let cells = Vec::from_iter((0..boxes.len()).map(|index| cell(&own, index, boxes[index])));
    let rows = Vec::from_iter(cells.chunks(own.side).map(|row| row.join(",")));
    let mut json = format!(r#"{{"size":{},"grid":[[{}]]"#, own.side, rows.join("],["));
    // A player sees no other sign of a rule for the whole grid.
    if !rules.is_empty() {
        _ = write!(json, r#","ruleset":"Sudoku with: {}.""#, rules.join("; "));
    }
    short::sort_by_key(&mut entries, |entry| entry.0);
    for alike in entries.chunk_by(|one, next| one.0 == next.0) {
        let (key, first) = &alike[0];
        let value = if first == FLAG { FLAG } else { &list(alike.iter().map(|one| &one.1)) };
        _ = write!(json, r#","{key}":{value}"#);
    }
    Ok(link::to(&(json + "}")))
}

fn cell(own: &Statement, index: usize, usual_box: u8) -> String {
    let mut fields = String::new();
    if own.cells[index] != 0 {
        _ = write!(fields, r#","value":{},"given":true"#, own.cells[index]);
    }
    match own.regions.get(index) {
        _ if own.has_boxes => {}
        Some(&region) if region == usual_box => {}
        Some(&region) => _ = write!(fields, r#","region":{}"#, region - 1),
        None => fields += r#","region":null"#,
    }
    if let Some(digits) = marks(own, index) {
        _ = write!(fields, r#","givenPencilMarks":{}"#, list(&digits[..]));
    }
    format!("{{{}}}", fields.strip_prefix(',').unwrap_or_default())
}

/// The digits that all the cell's sets allow, if it has any.
fn marks(own: &Statement, cell: usize) -> Option<Vec<i32>> {
    let sets = own.constraints.iter().filter(|one| one.cells == [cell] && *one.kind == DIGITS);
    let is_allowed = |digit: &i32| sets.clone().all(|set| set.numbers.contains(digit));
    sets.clone().next().map(|_| (1..=own.side as i32).filter(is_allowed).collect())
}

/// `None` if f-puzzles has no way to say it.
fn add_entries(one: &Constraint, own: &Statement, entries: &mut Entries) -> Option<()> {
    const WHITE: (&str, &str) = ("nonconsecutive", FLAG);
    const BLACK: (&str, &str) = ("negative", r#""ratio""#);
    let fixed: &[_] = match one.kind.name {
        "Digits" if !marks(own, one.cells[0])?.is_empty() => &[],
        "Diagonal" if one.numbers[0] == 1 => &[("diagonal+", FLAG)],
        "Diagonal" => &[("diagonal-", FLAG)],
        "StrictXV" => &[("negative", r#""xv""#)],
        "StrictWhite" => &[WHITE],
        "AntiConsecutive" if !own.has(&[&WHITE_DOT, &BLACK_DOT, &DIFFERENCE, &RATIO]) => &[WHITE],
        "StrictBlack" if !own.has(&[&RATIO]) => &[BLACK],
        "StrictKropki" if !own.has(&[&RATIO]) => &[WHITE, BLACK],
        _ if *one.kind == DISJOINT_GROUPS && own.has_boxes && !own.regions.is_empty() => None?,
        _ => {
            let &(key, form, _) = KEYS.iter().find(|own| own.2 == one.kind)?;
            entries.push((key, entry(one, form, own.side)));
            entries.extend(drawing(one, key, own.side).map(|line| ("line", line)));
            &[]
        }
    };
    entries.extend(fixed.iter().map(|&(key, entry)| (key, entry.into())));
    Some(())
}

/// A coloured line, for the kinds that SudokuPad does not draw by itself.
fn drawing(one: &Constraint, key: &str, side: usize) -> Option<String> {
    let (Look::Line(colour), "renban" | "whispers" | "regionsumline") = (one.kind.look, key) else {
        return None;
    };
    let style = format!(r##""outlineC":"#{colour:06X}","width":0.3,"isNewConstraint":true"##);
    Some(format!(r#"{{"lines":[{}],{style}}}"#, names(&one.cells, side)))
}

fn entry(one: &Constraint, form: Entry, side: usize) -> String {
    let cells = &one.cells[..];
    let names = |cells: &[usize]| names(cells, side);
    let fields = match form {
        Entry::Flag => return FLAG.into(),
        Entry::Cell => format!(r#""cell":{}"#, name(place(cells[0], side))),
        Entry::Cells => format!(r#""cells":{}"#, names(cells)),
        Entry::Lines => format!(r#""lines":[{}]"#, names(cells)),
        Entry::Clone => {
            let (first, copy) = cells.split_at(cells.len() / 2);
            format!(r#""cells":{},"cloneCells":{}"#, names(first), names(copy))
        }
        Entry::Arrow => {
            let (pill, line) = cells.split_at(*one.numbers.first().unwrap_or(&1) as usize);
            let start = pill.iter().min_by_key(|&&cell| distance(cell, line[0], side));
            let line = [start.map_or(pill, std::slice::from_ref), line].concat();
            return format!(r#"{{"lines":[{}],"cells":{}}}"#, names(&line), names(pill));
        }
        Entry::Outside => outside(one, side),
    };
    match (one.kind.look, &one.numbers[..]) {
        (Look::Letter(letter), _) => format!(r#"{{{fields},"value":"{letter}"}}"#),
        (Look::Quadruple, digits) => format!(r#"{{{fields},"values":{}}}"#, list(digits)),
        (Look::Cage, [0]) | (_, []) => format!("{{{fields}}}"),
        (_, [number, ..]) => format!(r#"{{{fields},"value":"{number}"}}"#),
    }
}

/// The fields of a clue outside the grid.
fn outside(one: &Constraint, side: usize) -> String {
    let (row, column) = place(one.cells[0], side);
    let step = match one.cells.get(1).map(|&next| place(next, side)) {
        Some(next) => (next.0 - row, next.1 - column),
        // A diagonal of one cell cuts a corner.
        None => (1, if row == column { -1 } else { 1 }),
    };
    let mut fields = format!(r#""cell":{}"#, name((row - step.0, column - step.1)));
    if let Some((way, _)) = DIRECTIONS.iter().find(|way| way.1 == step) {
        _ = write!(fields, r#","cells":{},"direction":"{way}""#, names(&one.cells, side));
    }
    fields
}

/// A cell's row and column, from 1.
fn place(cell: usize, side: usize) -> (isize, isize) {
    ((cell / side + 1) as isize, (cell % side + 1) as isize)
}

fn name((row, column): (isize, isize)) -> String {
    format!("\"R{row}C{column}\"")
}

fn names(cells: &[usize], side: usize) -> String {
    list(cells.iter().map(|&cell| name(place(cell, side))))
}
