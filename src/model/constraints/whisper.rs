//! Whispers, on which neighbours differ by at least some number.

use super::constraint::Kind;
use super::look::Look;
use super::takes::{Cells, Numbers};

pub(crate) static WHISPER: Kind = Kind {
    name: "Whisper",
    english: "whisper line",
    chinese: "耳语线",
    numbers: Numbers::Digit,
    cells: Cells::Line,
    look: Look::Line(0x80E080),
    holds: |line, _, grid| line.each_step(grid, &|one, next| (one - next).abs() >= line.numbers[0]),
    demands: |line, _, demands| {
        let gap = line.numbers[0];
        demands.steps(&line.cells, &|one, next| one + gap <= next || next + gap <= one);
    },
};
