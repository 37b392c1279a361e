//! Writes the text of the Interactive Sudoku Solver.
//!
//! A kind that ISS lacks is written as what it demands of the solver: sets of digits, regions, or a
//! relation between pairs, which is named after the constraint so that the reader can restore that.

use super::statement::{MOST_BYTES, Statement, digits_in, too_long};
use crate::model::constraints::constraint::{Constraint, Scene};
use crate::model::constraints::demand::{Demand, Demands, Digits};
use crate::model::constraints::kropki::{DIFFERENCE, RATIO};
use crate::model::constraints::takes::{Cells, Numbers};
use crate::model::error::Result;
use crate::model::puzzle::Puzzle;
use std::fmt::Write;

/// Base64, as it is in URLs.
pub(super) const KEY_SYMBOLS: &[u8; 64] =
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The kinds that ISS always reads by their own names.
const ISS_NAMES: &str = "AllDifferent AntiConsecutive AntiKing AntiKnight Arrow BlackDot Cage Diagonal \
    GreaterThan LittleKiller Palindrome PillArrow Quad RegionSumLine Renban Sandwich StrictXV Thermo V \
    Whisper WhiteDot X";

/// Any puzzle up to 16x16, on one line with no line end.
pub(crate) fn text_of(puzzle: &Puzzle) -> Result<String> {
    let own = Statement::of(puzzle)?;
    let side = own.side;
    let (mut text, mut givens) = (String::new(), String::new());
    for (cell, &digit) in own.cells.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
        givens += &set_of(cell, &[digit.into()], side);
    }
    if side != 9 || (givens.is_empty() && own.constraints.is_empty()) {
        _ = write!(text, ".Shape~{side}x{side}");
    }
    text += if own.has_boxes { "" } else { ".NoBoxes" };
    text += if own.has_windows { ".Windoku" } else { "" };
    if !own.regions.is_empty() {
        text += ".Jigsaw~";
        text.extend(own.regions.iter().map(|&region| symbol(usize::from(region) - 1)));
    }
    let scene = Scene { houses: &puzzle.rules.houses(), constraints: &own.constraints };
    for (index, one) in own.constraints.iter().enumerate() {
        let entry = rival(&own.constraints, index).is_none().then(|| entry(one, &own, &scene));
        text += &entry.flatten().ok_or_else(|| own.cannot_hold("iss", one))?;
        if text.len() + givens.len() >= MOST_BYTES {
            return Err(too_long());
        }
    }
    Ok(if givens.is_empty() { text } else { format!("{text}.{givens}") })
}

fn entry(one: &Constraint, own: &Statement, scene: &Scene) -> Option<String> {
    let (side, cells) = (own.side, &one.cells[..]);
    let is_lacking = match one.kind.name {
        "StrictKropki" => own.has(&[&DIFFERENCE, &RATIO]),
        // It says nothing, and ISS fails on it.
        "Between" => cells.len() == 2,
        "DisjointSets" => !own.has_boxes || !own.regions.is_empty(),
        name => !ISS_NAMES.split(' ').any(|own| own == name),
    };
    if is_lacking {
        return demands_of(one, scene);
    }
    let (mut kind, numbers) = (one.kind.name, listed(&one.numbers, '~'));
    let names = |cells: &[usize]| names(cells, side, '~');
    let place = match one.kind.cells {
        Cells::Corner => return Some(format!(".{kind}{}{numbers}", names(&cells[..1]))),
        Cells::Straight if cells[0].abs_diff(cells[1]) == 1 => format!("~R{}", cells[0] / side + 1),
        Cells::Straight => format!("~C{}", cells[0] % side + 1),
        // ISS has no diagonal of one cell, and its cage of 0 has any sum.
        Cells::Slant if cells.len() == 1 => {
            kind = (one.numbers[0] > 0).then_some("Cage")?;
            names(cells)
        }
        Cells::Slant => {
            let ends = [cells[0], cells[cells.len() - 1]];
            let starts = |&end: &usize| {
                slant_from(own, end).is_some_and(|slant| ends.iter().all(|end| slant.contains(end)))
            };
            names(&[ends.into_iter().find(starts)?])
        }
        Cells::PillAndLine if !is_readable_pill(&cells[..one.numbers[0] as usize], side) => None?,
        _ => names(cells),
    };
    Some(format!(".{kind}{numbers}{place}"))
}

fn demands_of(one: &Constraint, scene: &Scene) -> Option<String> {
    let side = scene.side();
    if one.kind.numbers == Numbers::Sets {
        let table = Vec::from_iter(one.numbers.iter().map(|&set| set as Digits));
        return Some(format!(".Pair~{}{}", key_of(&table), names(&one.cells, side, '~')));
    }
    let mut demands = Demands::new(side);
    (one.kind.demands)(one, scene, &mut demands);
    let (mut text, mut key, mut pairs) = (String::new(), String::new(), Vec::new());
    for demand in &demands.all {
        match demand {
            &Demand::Digits(cell, set) => {
                _ = write!(text, ".{}", set_of(cell, &digits_in(set), side))
            }
            Demand::Different(cells) => {
                _ = write!(text, ".AllDifferent{}", names(cells, side, '~'))
            }
            // A kind has one relation for all its pairs.
            Demand::Pair { cells, allowed } => {
                key = key_of(&allowed[..side]);
                pairs.push(names(cells, side, '~'));
            }
            _ => return None,
        }
    }
    if text.is_empty() {
        let (numbers, cells) = (listed(&one.numbers, '-'), names(&one.cells, side, '-'));
        _ = write!(text, ".Pair~{key}~_{}{numbers}{cells}{}", one.kind.name, pairs.join("~"));
    }
    Some(text)
}

/// For each digit, the set that may follow it, with six bits in each symbol.
fn key_of(table: &[Digits]) -> String {
    let side = table.len();
    let bit = |index: usize| table.get(index / side).map_or(0, |set| set >> (index % side) & 1);
    let value = |first: usize| (first..first + 6).rfold(0, |value, index| 2 * value + bit(index));
    (0..side * side)
        .step_by(6)
        .map(|first| char::from(KEY_SYMBOLS[value(first) as usize]))
        .collect()
}

/// As in `~R3C3_2_4_6`.
fn set_of(cell: usize, digits: &[i32], side: usize) -> String {
    names(&[cell], side, '~') + &listed(digits, '_')
}

/// Each number, with a `mark` before it.
#[inline(never)]
fn listed(numbers: &[i32], mark: char) -> String {
    numbers.iter().map(|number| format!("{mark}{number}")).collect()
}

/// Each cell's name, with a `mark` before it.
#[inline(never)]
fn names(cells: &[usize], side: usize, mark: char) -> String {
    let name = |cell| format!("{mark}R{}C{}", symbol(cell / side + 1), symbol(cell % side + 1));
    cells.iter().map(name).collect()
}

fn symbol(number: usize) -> char {
    char::from(b"0123456789abcdefg"[number])
}

/// The diagonal that ISS names by this cell. Each edge of the grid has one direction.
pub(super) fn slant_from(own: &Statement, cell: usize) -> Option<Vec<usize>> {
    let (row, column, last) = (cell / own.side, cell % own.side, own.side - 1);
    let edges = [
        (column == 0, (1, 1)),
        (row == 0, (1, -1)),
        (column == last, (-1, -1)),
        (row == last, (-1, 1)),
    ];
    let (_, step) = edges.into_iter().find(|edge| edge.0)?;
    Some(own.ray(cell, step)).filter(|slant| slant.len() > 1 && cell != own.cells.len() - 1)
}

/// Whether each cell is to the right of the one before, or below it, or both.
pub(super) fn is_readable_pill(pill: &[usize], side: usize) -> bool {
    let is_step = |one: usize, next: usize| {
        next == one + side
            || (!next.is_multiple_of(side) && [one + 1, one + side + 1].contains(&next))
    };
    pill.windows(2).all(|two| is_step(two[0], two[1]))
}

/// An earlier and different clue in the same place as this one, where ISS has room for one.
pub(super) fn rival(all: &[Constraint], index: usize) -> Option<&Constraint> {
    let one = &all[index];
    let has_place = matches!(one.kind.cells, Cells::Corner | Cells::Straight | Cells::Slant);
    let is_rival = |other: &&Constraint| {
        other.kind == one.kind
            && other.numbers != one.numbers
            && (other.cells == one.cells || other.cells.iter().eq(one.cells.iter().rev()))
    };
    all[..index].iter().take_while(|_| has_place).find(is_rival)
}
