//! A board in a frame, for people to read.

use crate::logic::board::Board;
use crate::model::cells::members;
use crate::model::grid::{CELLS, Grid};
use crate::model::words::message::joined;
use std::fmt::Write;

pub(super) fn digits(grid: &Grid) -> String {
    framed(grid.0.map(|digit| if digit == 0 { ".".into() } else { digit.to_string() }))
}

pub(super) fn pencil_marks(board: &Board) -> String {
    framed(std::array::from_fn(|cell| match board.grid.0[cell] {
        0 => set(board.marks.cells()[cell]),
        digit => digit.to_string(),
    }))
}

pub(super) fn sets(sets: &[u16; CELLS]) -> String {
    framed(sets.map(set))
}

fn set(digits: u16) -> String {
    joined(members(digits).map(|digit| digit + 1), "")
}

/// Each column is as wide as its widest cell.
fn framed(cells: [String; CELLS]) -> String {
    let width = |column: usize| (0..9).map(|row| cells[9 * row + column].len()).max().unwrap_or(0);
    let stack = |first: usize| "-".repeat((first..first + 3).map(width).sum::<usize>() + 4);
    let rule = format!("+{}+\n", [0, 3, 6].map(stack).join("+"));
    let mut text = String::new();
    for (cell, content) in cells.iter().enumerate() {
        let before = if cell % 27 == 0 { &rule[..] } else { "" };
        let (bar, after) =
            (if cell % 3 == 0 { "| " } else { "" }, if cell % 9 == 8 { "|\n" } else { "" });
        _ = write!(text, "{before}{bar}{content:0$} {after}", width(cell % 9));
    }
    text + &rule
}
