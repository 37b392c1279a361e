//! Cells that have the same digits as others.

use super::constraint::Kind;
use super::look::Look;
use super::takes::{Cells, Numbers};

pub(crate) static PALINDROME: Kind = Kind {
    name: "Palindrome",
    english: "palindrome",
    chinese: "回文线",
    numbers: Numbers::None,
    cells: Cells::Line,
    look: Look::Line(0xCFCFCF),
    holds: |line, _, grid| line.digits(grid).iter().eq(line.digits(grid).iter().rev()),
    demands: |line, _, demands| {
        let mirrored = line.cells.iter().zip(line.cells.iter().rev()).take(line.cells.len() / 2);
        let pairs = Vec::from_iter(mirrored.map(|(&one, &other)| [one, other]));
        demands.pairs(&pairs, &|one, other| one == other);
    },
};

/// The second half of its cells copies the first, cell for cell.
pub(crate) static CLONE: Kind = Kind {
    name: "Clone",
    english: "clone",
    chinese: "克隆区",
    numbers: Numbers::None,
    cells: Cells::Halves,
    look: Look::Shade,
    holds: |clone, _, grid| {
        let digits = clone.digits(grid);
        digits.ends_with(&digits[..digits.len() / 2])
    },
    demands: |clone, _, demands| {
        let copied = clone.cells.iter().zip(&clone.cells[clone.cells.len() / 2..]);
        let pairs = Vec::from_iter(copied.map(|(&one, &other)| [one, other]));
        demands.pairs(&pairs, &|one, other| one == other);
    },
};
