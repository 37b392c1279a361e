//! Gives each puzzle its level or its grade, and hints by the techniques that the levels know.

use super::flaw;
use crate::io::location::Location;
use crate::jobs::options::Options;
use crate::jobs::run::files::to_file;
use crate::jobs::run::printer::Printer;
use crate::jobs::run::task::{Chunk, Task};
use crate::logic::board::Board;
use crate::logic::geometry::classic::Classic;
use crate::logic::grade::grade;
use crate::logic::hint::Hint;
use crate::logic::rating::{Rating, rate};
use crate::model::error::{Error, ErrorKind, Result};
use crate::model::grid::{CELLS, Grid, digit_set};
use crate::model::poll::NEVER;
use crate::model::report::Report;
use crate::model::words::message::{Cell, Failure};
use crate::solver::any::Solver;
use std::fmt::Display;

fn print(chunk: &mut Chunk, out: &mut Printer) -> Result<()> {
    chunk.require_sides()?;
    let answers = chunk.if_unique(|puzzle, poll| -> Result<Box<dyn Display>> {
        match puzzle.rules.is_classic() {
            true => Ok(Box::new(rate(Board::of(Classic, puzzle)))),
            false => Ok(Box::new(grade(puzzle, poll)?)),
        }
    })?;
    flaw::print(&answers, out)
}

/// Writes a line for each puzzle: its [`Rating`], or in any shape but classic 9x9 its
/// [`Grade`](crate::Grade); `no solution` or `several solutions`. These are for programs,
/// so they are always English.
pub fn rate_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    options: &Options,
) -> Result<Report> {
    to_file(&Task::QUICK, &print, [input.into(), output.into()], options)
}

impl Grid {
    /// The puzzle's level, a rougher measure than its [`score`](Self::score). It must have one solution.
    pub fn rate(&self) -> Result<Rating> {
        flaw::require_one_solution(&self.into(), &mut Solver::default(), NEVER)?;
        Ok(rate(Board::classic(self)))
    }

    /// For each blank, the digits that are not yet in its row, column or box: digit `d` is bit
    /// `d - 1`. A filled cell has none.
    pub fn candidates(&self) -> [u16; 81] {
        let board = Board::classic(self);
        std::array::from_fn(|cell| board.cells()[cell])
    }

    /// The easiest next step of those that [`rate`](Self::rate) knows, or `None` if the grid is
    /// finished or they do not suffice. [`next_step`](Self::next_step) always has one.
    ///
    /// `marks` are the candidates that earlier hints have left. It fails if the grid has no
    /// solution, or if it has one and the marks rule it out.
    pub fn hint(&self, marks: Option<&[u16; 81]>) -> Result<Option<Hint>> {
        let solution = self.solve()?;
        let mut board = Board::classic(self);
        if let Some(marks) = marks {
            let lost =
                |&cell: &usize| self.0[cell] == 0 && marks[cell] & digit_set(solution.0[cell]) == 0;
            if let Some(cell) = (0..CELLS).find(lost)
                && self.count_solutions(2)? == 1
            {
                return Err(Error::new(ErrorKind::Invalid, Failure::AnswerLeftOut(Cell(cell))));
            }
            board.keep_only(marks);
        }
        Ok(board.hint())
    }
}
