//! Reads the text of the Interactive Sudoku Solver: `.Type~argument~cell~cell`, repeated.

use super::iss_writer::{self, KEY_SYMBOLS, is_readable_pill, rival, slant_from};
use super::statement::{Statement, box_height, clue, excerpt, kind_named, lacking, numbers_in};
use crate::model::cells::distance;
use crate::model::constraints::constraint::Kind;
use crate::model::constraints::copies::CLONE;
use crate::model::constraints::digits::{DIGITS, EVEN, ODD};
use crate::model::constraints::regions::DISJOINT_GROUPS;
use crate::model::constraints::relation::RELATION;
use crate::model::constraints::takes::Cells;
use crate::model::error::{Error, Result};
use crate::model::puzzle::Puzzle;
use crate::model::short;
use crate::model::words::misstatement::Misstatement;

/// The index in the text of the entry at fault, and the fault.
pub(super) type Fault = (usize, Error);

pub(super) fn read(text: &str) -> Result<Puzzle, Fault> {
    let puzzle = read_entries(text, false)?;
    // The names that the writer gives to relations are believed only if it would write just this.
    let named = text.contains("~_").then(|| read_entries(text, true).ok()).flatten();
    let is_as_written = |named: &Puzzle| iss_writer::text_of(named).is_ok_and(|own| own == text);
    Ok(named.filter(is_as_written).unwrap_or(puzzle))
}

fn read_entries(text: &str, believes_names: bool) -> Result<Puzzle, Fault> {
    let entries = text.match_indices('.').zip(text.split('.').skip(1));
    let entries = entries.map(|((at, _), entry)| (at, parts_of(entry)));
    let shape = entries.clone().find(|(_, parts)| matches!(parts[..], ["Shape", _, ..]));
    let (at, side) = shape.map_or((0, Ok(9)), |(at, parts)| (at, side_of(&parts)));
    let mut own = side.and_then(Statement::new).map_err(|error| (at, error))?;
    for (at, parts) in entries {
        let added = match parts[..] {
            ["Shape", ..] if side_of(&parts).is_ok_and(|side| side == own.side) => Ok(()),
            ["Shape", ..] => Err(Misstatement::Twice("Shape").into()),
            ["Pair", _, name, ..] if believes_names && name.starts_with('_') => {
                add(&mut own, &Vec::from_iter(name[1..].split('-')))
            }
            _ => add(&mut own, &parts),
        };
        added.map_err(|error| (at, error))?;
    }
    // ISS takes these sets from the usual boxes, even in a grid that has others.
    if own.has(&[&DISJOINT_GROUPS]) && (!own.has_boxes || !own.regions.is_empty()) {
        return Err((0, lacking("DisjointSets + Jigsaw / NoBoxes")));
    }
    own.into_puzzle().map_err(|error| (0, error))
}

#[inline(never)]
fn parts_of(entry: &str) -> Vec<&str> {
    entry.split('~').map(str::trim).collect()
}

/// Only a square grid, with digits from 1 to its side, will do.
fn side_of(parts: &[&str]) -> Result<usize> {
    let entry = parts.join("~");
    let side = entry.split(['~', 'x']).nth(1).and_then(|side| side.parse().ok()).unwrap_or(0);
    match entry.strip_prefix(&format!("Shape~{side}x{side}")) {
        Some("") => Ok(side),
        Some(range) if range == format!("~{side}") || range == format!("~1-{side}") => Ok(side),
        _ => Err(lacking(&entry)),
    }
}

fn add(own: &mut Statement, parts: &[&str]) -> Result<()> {
    match *parts {
        ["" | "Given", ref sets @ ..] => return sets.iter().try_for_each(|set| add_set(own, set)),
        ["NoBoxes"] => own.has_boxes = false,
        ["Windoku"] if box_height(own.side).pow(2) == own.side => own.has_windows = true,
        ["Windoku"] => return Err(lacking(&format!("Windoku {0}x{0}", own.side))),
        ["Jigsaw", ..] if !own.regions.is_empty() => {
            return Err(Misstatement::Twice("Jigsaw").into());
        }
        ["Jigsaw", .., map] if map.len() == own.cells.len() => own.set_regions(map.as_bytes())?,
        ["Jigsaw", ..] => return Err(Misstatement::MapLength(own.cells.len()).into()),
        // Sets of one cell each.
        ["SameValues", sets, ref names @ ..] if sets.parse() == Ok(names.len()) => {
            for pair in cells(own, names)?.windows(2) {
                own.state(&CLONE, &[], pair)?;
            }
        }
        ["Pair", key, ref lines @ ..] => {
            let table = table_of(key, own.side)?;
            let lines = lines.split(|part| part.is_empty() || part.starts_with('_'));
            for line in lines.filter(|line| !line.is_empty()) {
                own.state(&RELATION, &table, &cells(own, line)?)?;
            }
        }
        _ => add_constraint(own, kind_named(parts[0])?, &parts[1..])?,
    }
    Ok(())
}

fn add_constraint(own: &mut Statement, kind: &'static Kind, arguments: &[&str]) -> Result<()> {
    let is_name = |part: &&str| part.starts_with(char::is_alphabetic);
    let (numbers, names) = match kind.cells {
        Cells::Corner if !arguments.is_empty() => (&arguments[1..], &arguments[..1]),
        _ => arguments.split_at(arguments.iter().position(is_name).unwrap_or(arguments.len())),
    };
    let numbers = match (kind.name, numbers) {
        ("Whisper", []) => vec![5],
        ("Cage", [""]) => vec![0],
        _ => numbers_in(numbers)?,
    };
    let mut cells = match (kind.cells, names) {
        (Cells::Straight, &[name]) => straight(own, name)?,
        (Cells::Slant, &[name]) => {
            slant_from(own, cell(own, name)?).ok_or_else(|| Misstatement::NoSlant(excerpt(name)))?
        }
        (Cells::Corner, &[name]) => {
            let first = cell(own, name)?;
            let rows = own.ray(first, (1, 0)).len().min(2);
            let columns = own.ray(first, (0, 1)).len().min(2);
            (0..rows * columns).map(|at| first + at / columns * own.side + at % columns).collect()
        }
        _ => cells(own, names)?,
    };
    match (kind.cells, &numbers[..]) {
        (Cells::Edge, []) if cells.len() > 2 => return add_edges(own, kind, &cells),
        (Cells::PillAndLine, &[length @ 2..=3]) if cells.len() > length as usize => {
            let pill = &mut cells[..length as usize];
            short::sort(pill);
            is_readable_pill(pill, own.side).then_some(()).ok_or(Misstatement::BentPill)?;
        }
        _ => {}
    }
    own.state(kind, &numbers, &cells)?;
    // ISS would drop the earlier of the two.
    let rival = rival(&own.constraints, own.constraints.len() - 1);
    rival.map_or(Ok(()), |rival| Err(Misstatement::SamePlace(clue(rival, own.side)).into()))
}

/// One entry marks every edge between its cells, from the earlier cell to the later.
fn add_edges(own: &mut Statement, kind: &'static Kind, listed: &[usize]) -> Result<()> {
    let (side, mut cells) = (own.side, Vec::new());
    for cell in listed {
        cells.extend((!cells.contains(cell)).then_some(*cell));
    }
    let touch = |one: usize, other: usize| distance(one, other, side) == 1;
    for (place, &cell) in cells.iter().enumerate() {
        if !cells.iter().any(|&other| touch(cell, other)) {
            // This fails, and says why.
            return own.state(kind, &[], &[cell, cells[(place + 1) % cells.len()]]);
        }
        for &later in cells[place..].iter().filter(|&&later| touch(cell, later)) {
            own.state(kind, &[], &[cell, later])?;
        }
    }
    Ok(())
}

/// `R1C2_4`, or `R3C3_2_4_6`.
fn add_set(own: &mut Statement, set: &str) -> Result<()> {
    let parts = Vec::from_iter(set.split('_'));
    let cell = cell(own, parts[0])?;
    let mut digits = numbers_in(&parts[1..])?;
    short::sort(&mut digits);
    digits.dedup();
    let is_every_other = |first| digits.iter().copied().eq((first..=own.side as i32).step_by(2));
    match digits[..] {
        [digit] => own.give(cell, digit),
        _ if is_every_other(1) => own.state(&ODD, &[], &[cell]),
        _ if is_every_other(2) => own.state(&EVEN, &[], &[cell]),
        _ => own.state(&DIGITS, &digits, &[cell]),
    }
}

/// For each digit, the set that may follow it. A key has six bits of that in each symbol.
fn table_of(key: &str, side: usize) -> Result<Vec<i32>> {
    let mut table = vec![0; side];
    for (place, symbol) in key.bytes().enumerate() {
        let value = KEY_SYMBOLS.iter().position(|&own| own == symbol);
        let value = value.filter(|_| 6 * place < side * side);
        let value = value.ok_or_else(|| Misstatement::NotANumber(excerpt(key)))? as i32;
        for index in 6 * place..(6 * place + 6).min(side * side) {
            table[index / side] |= (value >> (index % 6) & 1) << (index % side);
        }
    }
    Ok(table)
}

/// `R3` or `C12`, in decimal.
fn straight(own: &Statement, name: &str) -> Result<Vec<usize>> {
    match name.split_at_checked(1).map(|(letter, number)| (letter, number.parse())) {
        Some(("R" | "r", Ok(row))) => Ok(own.ray(own.cell((row, 1), name)?, (0, 1))),
        Some(("C" | "c", Ok(column))) => Ok(own.ray(own.cell((1, column), name)?, (1, 0))),
        _ => Err(Misstatement::NotARow(excerpt(name)).into()),
    }
}

/// `R2C4`; row and column 10 are `RaCa`.
fn cell(own: &Statement, name: &str) -> Result<usize> {
    let line = |symbol: u8| char::from(symbol).to_digit(36).map(|line| line as usize);
    let place = match *name.as_bytes() {
        [b'R' | b'r', row, b'C' | b'c', column] => line(row).zip(line(column)),
        [b'L', b'O', b'O', b'P'] => return Err(lacking(name)),
        _ => None,
    };
    own.cell(place.ok_or_else(|| Misstatement::NotAnIssCell(excerpt(name)))?, name)
}

fn cells(own: &Statement, names: &[&str]) -> Result<Vec<usize>> {
    names.iter().map(|name| cell(own, name)).collect()
}
