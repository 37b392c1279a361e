//! What hints and explanations need to know of a puzzle before they reason.

use crate::jobs::options::Options;
use crate::logic::board::Board;
use crate::logic::geometry::any::Any;
use crate::logic::geometry::tables::Tables;
use crate::logic::guide::{Guide, Manner, Style};
use crate::model::error::{Error, Result};
use crate::model::poll::Poll;
use crate::model::puzzle::Puzzle;
use crate::model::symbols::Spelling;
use crate::model::words::message::Refusal;
use crate::solver::any::Solver;

impl<'a> Options<'a> {
    pub(super) fn manner(&self) -> Manner<'a> {
        let settings = &self.settings;
        let spelling = settings.symbols.map_or(Spelling::DECIMAL, Spelling::upper);
        Manner {
            style: settings.style,
            techniques: self.techniques,
            wants_all: settings.all_steps,
            spelling,
        }
    }
}

pub(super) struct Lesson<'a> {
    puzzle: &'a Puzzle,
    manner: Manner<'a>,
    tables: Any,
    /// The first two.
    pub solutions: Vec<Vec<u8>>,
    /// Whether any marks that the puzzle has are needed to leave it one solution.
    needs_marks: bool,
    poll: Poll<'a>,
}

impl<'a> Lesson<'a> {
    pub(super) fn new(
        puzzle: &'a Puzzle,
        manner: Manner<'a>,
        solver: &mut Solver,
        poll: Poll<'a>,
    ) -> Result<Self> {
        if manner.style == Some(Style::Explainer) && !puzzle.rules.is_classic() {
            return Err(Error::argument(Refusal::ExplainerOnlyClassic));
        }
        let (tables, mut solutions) = (Tables::of(&puzzle.rules)?, Vec::new());
        solver.list(puzzle, poll, &mut |cells| {
            solutions.push(cells.to_vec());
            solutions.len() < 2
        })?;
        let needs_marks = puzzle.marks.is_some()
            && solver.count(&Puzzle::new(puzzle.cells.clone()), 2, poll)? > 1;
        Ok(Self { puzzle, manner, tables, solutions, needs_marks, poll })
    }

    /// From a position, with no candidates but any `marks`.
    pub(super) fn guide(&self, position: &[u8], marks: &[u16]) -> Guide<'_> {
        let mut board = Board::at(self.tables.clone(), self.puzzle, position, self.needs_marks);
        board.keep_only(marks);
        let solution = if let [only] = &self.solutions[..] { Some(&only[..]) } else { None };
        Guide::new(board, self.manner, solution, self.poll)
    }
}
