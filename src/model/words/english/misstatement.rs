//! The errors of puzzles that state their rules, in English.

use crate::model::constraints::takes::{Cells, Unsound};
use crate::model::words::caller::{Caller, Setting};
use crate::model::words::message::Square;
use crate::model::words::misstatement::{Clue, Misstatement};
use std::fmt::Display;
use std::ops::RangeInclusive;

/// As in `the cage (12) at r1c1 r1c2`.
pub(super) fn clue(Clue { english, numbers, cells, .. }: &Clue) -> String {
    let numbers = if numbers.is_empty() { String::new() } else { format!(" ({numbers})") };
    format!("the {english}{numbers}{}{cells}", if cells.is_empty() { "" } else { " at " })
}

pub(super) fn misstatement(said: &Misstatement, caller: Caller) -> String {
    use Misstatement::*;
    let format = |name| caller.choice(Setting::Format, name);
    match said {
        Lacking(name) => format!("the rule \"{name}\" is not supported"),
        Unsound(one, why) => format!("{} {}", clue(one), unsound(why, one.side)),
        Side(side) => format!("rules are stated only for sides from 3 to 16, not {side}"),
        Outside { cell, side } => format!("{cell} is outside the {side}x{side} grid"),
        NotACell(text) => format!("\"{text}\" is not a cell, such as R2C4"),
        NotAnIssCell(text) => format!("\"{text}\" is not a cell, such as R2C4, or RaCg for r10c16"),
        NotARow(text) => format!("\"{text}\" is not a row or a column, such as R2 or C4"),
        NotANumber(text) => format!("\"{text}\" is not a number that fits here"),
        NoSlant(cell) => format!("no little killer's diagonal starts at {cell}"),
        BentPill => "each cell of a pill must be right of the one before, below it, or both".into(),
        Twice(name) => format!("a puzzle has only one {name}"),
        SamePlace(one) => format!("this clue is in the same place as {}", clue(one)),
        MapLength(cells) => format!("the map of regions must have {cells} cells"),
        KillerLength(cells) => format!("a killer on one line has 81 cells, not {cells}"),
        NoSum(cell) => format!("{cell} of this killer is no sum, and leads to none"),
        TwoSums(cell) => format!("the cells in the cage of {cell} have different sums"),
        Json { line, column } => format!("the f-puzzles JSON is damaged at its line {line}, column {column}"),
        BadKey(key) => format!("\"{key}\" is missing, or is not as f-puzzles writes it"),
        DamagedLink => "this link is damaged or cut short".into(),
        ShortLink => "this link has no puzzle in it, only a name that its site looks up; use the long f-puzzles link".into(),
        DrawingsOnly => "SudokuPad's own links keep drawings, not rules; use the f-puzzles link".into(),
        TooLong { mebibytes } => format!("the puzzle's text, unpacked, is longer than the limit of {mebibytes} MiB"),
        TooManyConstraints(most) => format!("the puzzle has more than the limit of {most} constraints"),
        NoFormat => "this line seems to state a rule; rules are read only from ISS text (.Cage~12~R1C1~R1C2), one-line killers, and f-puzzles JSON or links, each on lines of its own".into(),
        Unwanted => format!("this puzzle states rules or a shape of its own; it can be solved, counted, checked, converted, drawn, graded and explained, but not taken as an ordinary grid{}", caller.puzzle_reader().map(|call| format!("; {call} reads it")).unwrap_or_default()),
        CannotHold { format: name, clue: one } => format!("{} cannot hold {}", format(name), clue(one)),
        NoRows => "ISS text and links cannot hold a shape without rows and columns".into(),
        RulesLost => format!("this format would lose the puzzle's rules; use {} or {}", format("iss"), format("link")),
    }
}

fn unsound(why: &Unsound, side: usize) -> String {
    match why {
        Unsound::NumberCount { found, wanted } => {
            format!("takes {}, not {found}", some(wanted, "number"))
        }
        Unsound::Number { found, wanted } => {
            format!("has the number {found}, where it takes {}", range(wanted))
        }
        Unsound::CellCount { found, wanted } => {
            format!("takes {}, not {found}", some(wanted, "cell"))
        }
        Unsound::OutsideGrid(cell) => {
            format!("has cell {cell}, which is outside the {side}x{side} grid")
        }
        Unsound::CellTwice(cell) => format!("has {} twice", Square::new(*cell, side)),
        Unsound::Misplaced(cells) => match cells {
            Cells::Edge => "must be between cells that share an edge",
            Cells::Corner => "must have the four cells round a corner, row by row",
            Cells::Halves => "must have two parts of as many cells",
            Cells::Straight => "must have a whole row or column, in order",
            Cells::Slant => "must have a whole diagonal, in order",
            _ => "cannot lie on these cells",
        }
        .into(),
    }
}

fn range(range: &RangeInclusive<impl Display + PartialEq>) -> String {
    let (least, most) = (range.start(), range.end());
    if least == most { least.to_string() } else { format!("{least} to {most}") }
}

fn some(count: &RangeInclusive<usize>, noun: &str) -> String {
    super::phrases::counted(&range(count), noun)
}
