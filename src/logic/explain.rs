//! A whole solution in words.

use super::board::Board;
use super::rating::TOP_LEVEL;
use crate::model::grid::Grid;
use crate::model::words::language::Language;
use crate::model::words::message::Reasoning;
use std::fmt;

/// A puzzle and its number of solutions, counted to two. It displays as the board and the steps.
pub(crate) struct Explanation<'a>(pub &'a Grid, pub u64, pub Language);

impl fmt::Display for Explanation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Self(puzzle, solutions, language) = self;
        draw(f, puzzle)?;
        if solutions == 0 {
            return writeln!(f, "{}", language.say(Reasoning::NoSolution(puzzle.first_clash())));
        }
        let (mut board, mut number, mut written) = (Board::new(puzzle), 0, Ok(()));
        let rating = board.work_out(TOP_LEVEL, |step| {
            number += 1;
            written = written.and_then(|()| writeln!(f, "{number:3}. {}", step.text(language)));
        });
        written?;
        if number > 0 {
            draw(f, &board.grid)?;
        }
        let ending = match solutions {
            1 => Reasoning::Rating { level: rating.level, hardest: rating.needs() },
            _ => Reasoning::SeveralSolutions,
        };
        writeln!(f, "{}", language.say(ending))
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
