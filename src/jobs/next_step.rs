//! The hint for a game in progress.

use super::memory::no_solution;
use super::options::Options;
use super::progress::Progress;
use crate::logic::board::Board;
use crate::logic::path::Path;
use crate::logic::step::{Advice, Step};
use crate::model::candidate::Candidate;
use crate::model::error::{Error, ErrorKind, Result};
use crate::model::grid::{ALL_DIGITS, CELLS, Grid, digit_set};
use crate::model::words::message::{Cell, Fault, Refusal};

impl Grid {
    /// The easiest next step for a player of this puzzle, who has got as far as `position`.
    ///
    /// `marks` are the player's candidates: digit `d` is bit `d - 1`. A blank with none counts as
    /// not yet marked, and a mark that its row, column or box rules out is ignored.
    ///
    /// If the puzzle has one solution there is always a step, unless the player has made a mistake,
    /// which is then named. If it has several, uniqueness is not used, and it fails with
    /// [`NotUnique`](ErrorKind::NotUnique) when no step is left. Only the hardest steps take long
    /// enough to call the options' progress callback.
    pub fn next_step(
        &self,
        position: &Grid,
        marks: Option<&[u16; 81]>,
        options: &Options,
    ) -> Result<Step> {
        options.run(|| {
            let is_changed = |&cell: &usize| self.0[cell] != 0 && position.0[cell] != self.0[cell];
            if let Some(cell) = (0..CELLS).find(is_changed) {
                return Err(Error::argument(Refusal::ClueNotKept(Cell(cell), self.0[cell])));
            }
            let marked =
                |cell: usize| marks.map(|marks| marks[cell] & ALL_DIGITS).filter(|&set| set != 0);
            let marks = std::array::from_fn(|cell| marked(cell).unwrap_or(ALL_DIGITS));
            let (board, solutions) =
                (Board::with_marks(position, &marks), self.count_solutions(2)?);
            let mistake = match solutions {
                0 => return Err(no_solution(self)),
                1 => mistake(position, &marks, &self.solve()?),
                _ => position.solve().map(|_| None)?,
            };
            if let Some(advice) = mistake.or(position.is_solved().then_some(Advice::Finished)) {
                return Ok(Step::new(&board, advice));
            }
            let progress = Progress::new(options, 1);
            let poll = &|| progress.report(0);
            let mut path = Path::as_far_as_it_goes(board, solutions, poll);
            let step = path.next()?.map(|step| Step::new(&path.board, Advice::Take(step)));
            step.ok_or_else(|| Error::new(ErrorKind::NotUnique, Fault::SeveralSolutions))
        })
    }
}

/// A wrong digit comes first, since it may be why a candidate was removed.
fn mistake(position: &Grid, marks: &[u16; CELLS], solution: &Grid) -> Option<Advice> {
    let in_grid = |grid: &Grid, cell: usize| Candidate::new(cell, usize::from(grid.0[cell]) - 1);
    let wrong = (0..CELLS).find(|&cell| ![0, solution.0[cell]].contains(&position.0[cell]));
    let is_lost =
        |&cell: &usize| position.0[cell] == 0 && marks[cell] & digit_set(solution.0[cell]) == 0;
    let lost =
        (0..CELLS).find(is_lost).map(|cell| Advice::MissingCandidate(in_grid(solution, cell)));
    wrong.map(|cell| Advice::WrongDigit(in_grid(position, cell))).or(lost)
}
