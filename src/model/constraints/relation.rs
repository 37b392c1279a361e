//! Any relation between each cell of a line and the next, given as a table.

use super::constraint::Kind;
use super::look::Look;
use super::takes::{Cells, Numbers};

/// Its numbers are, for each digit, the set of those that may follow it.
pub(crate) static RELATION: Kind = Kind {
    name: "Pair",
    english: "relation between pairs",
    chinese: "两格关系",
    numbers: Numbers::Sets,
    cells: Cells::Line,
    look: Look::Line(0xF0C070),
    holds: |line, _, grid| {
        line.each_step(grid, &|one, next| line.numbers[one as usize - 1] >> (next - 1) & 1 == 1)
    },
    demands: |line, _, demands| {
        demands
            .steps(&line.cells, &|one, next| line.numbers[one as usize - 1] & 1 << (next - 1) != 0)
    },
};
