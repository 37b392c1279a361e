//! A board in a frame, for people to read.

use crate::model::cells::members;
use crate::model::rules::Rules;
use crate::model::symbols::Spelling;
use crate::model::words::message::{Unit, joined};
use std::fmt::Write;

pub(super) struct Frame {
    side: usize,
    /// The rows and columns of a box; or of the whole grid, if it has no boxes.
    block: [usize; 2],
    spelling: Spelling,
}

impl Frame {
    pub(super) fn new(rules: &Rules, spelling: Spelling) -> Self {
        let side = rules.shared_houses().side();
        let first = rules.shared_houses().named().find(|(_, unit)| *unit == Unit::Box(1));
        let corner = first.map_or(side * side - 1, |(cells, _)| cells[side - 1].into());
        Self { side, block: [corner / side + 1, corner % side + 1], spelling }
    }

    /// Each cell's candidates, if it has any in `marks`, and else its digit.
    pub(super) fn show(&self, digits: &[u8], marks: &[u16]) -> String {
        let gap = if self.spelling.name(self.side as u8).len() > 1 { "," } else { "" };
        let content = |(cell, &digit): (usize, &u8)| match marks.get(cell) {
            Some(&set @ 1..) => {
                joined(members(set).map(|bit| self.spelling.name(bit as u8 + 1)), gap)
            }
            _ if digit == 0 => ".".into(),
            _ => self.spelling.name(digit),
        };
        self.around(&Vec::from_iter(digits.iter().enumerate().map(content)))
    }

    /// Each column is as wide as its widest cell.
    pub(super) fn around(&self, cells: &[String]) -> String {
        let (side, [rows, columns]) = (self.side, self.block);
        let widest =
            |column| cells[column..].iter().step_by(side).map(String::len).max().unwrap_or(0);
        let widths = Vec::from_iter((0..side).map(widest));
        let stack = |widths: &[usize]| "-".repeat(widths.iter().sum::<usize>() + columns + 1);
        let rule = format!("+{}+\n", joined(widths.chunks(columns).map(stack), "+"));
        let mut text = String::new();
        for (cell, content) in cells.iter().enumerate() {
            let before = if cell % (rows * side) == 0 { &rule[..] } else { "" };
            let bar = if cell % columns == 0 { "| " } else { "" };
            let after = if cell % side == side - 1 { "|\n" } else { "" };
            _ = write!(text, "{before}{bar}{content:0$} {after}", widths[cell % side]);
        }
        text + &rule
    }
}
