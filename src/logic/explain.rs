//! A whole solution in words.

use super::board::Board;
use super::rating::TOP_LEVEL;
use crate::model::grid::Grid;
use std::fmt;

/// A puzzle and its number of solutions, counted to two. It displays as the board and the steps.
pub(crate) struct Explanation<'a>(pub &'a Grid, pub u64);

impl fmt::Display for Explanation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Self(puzzle, solutions) = self;
        draw(f, puzzle)?;
        if solutions == 0 {
            let clash = puzzle.describe_clash().map(|clash| format!(": {clash}"));
            return writeln!(f, "It has no solution{}.", clash.unwrap_or_default());
        }
        let (mut board, mut number, mut written) = (Board::new(puzzle), 0, Ok(()));
        let rating = board.work_out(TOP_LEVEL, |step| {
            number += 1;
            written = written.and_then(|()| writeln!(f, "{number:3}. {step}"));
        });
        written?;
        if number > 0 {
            draw(f, &board.grid)?;
        }
        match solutions {
            1 => writeln!(f, "Rating: {rating}."),
            _ => writeln!(f, "It has several solutions, so no reasoning can finish it."),
        }
    }
}

fn draw(f: &mut fmt::Formatter<'_>, grid: &Grid) -> fmt::Result {
    const RULE: &str = "+-------+-------+-------+";
    for (row, cells) in grid.0.chunks(9).enumerate() {
        if row % 3 == 0 {
            writeln!(f, "{RULE}")?;
        }
        for triad in cells.chunks(3) {
            let [a, b, c] =
                [0, 1, 2].map(|place| char::from(b".123456789"[usize::from(triad[place])]));
            write!(f, "| {a} {b} {c} ")?;
        }
        writeln!(f, "|")?;
    }
    writeln!(f, "{RULE}")
}
