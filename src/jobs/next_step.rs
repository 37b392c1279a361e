//! The hint for a game in progress.

use super::options::Options;
use super::progress::Progress;
use crate::logic::board::Board;
use crate::logic::path::Path;
use crate::logic::step::{Advice, Step};
use crate::model::candidate::Candidate;
use crate::model::error::{Error, ErrorKind, Result};
use crate::model::grid::{ALL_DIGITS, CELLS, Grid, digit_set};
use crate::model::poll::Poll;
use crate::model::words::message::{Cell, Fault, Refusal};
use crate::solver::marked;

impl Grid {
    /// The easiest next step for a player of this puzzle, who has got as far as `position`.
    ///
    /// `marks` are the player's candidates: digit `d` is bit `d - 1`. A blank with none counts as
    /// not yet marked, and a mark that its row, column or box rules out is ignored.
    ///
    /// If the player has left no solution, it names the mistake. Otherwise a puzzle with one solution
    /// always has a step. With several, uniqueness is not used, and it fails with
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
            let board = Board::with_marks(position, &marks);
            let progress = Progress::new(options, 1);
            let poll = &|| progress.report(0);
            let mistake = mistake(self, position, &marks, poll)?;
            if let Some(advice) = mistake.or(position.is_solved().then_some(Advice::Finished)) {
                return Ok(Step::new(&board, advice));
            }
            let mut path = Path::as_far_as_it_goes(board, self.count_solutions(2)?, poll);
            let step = path.next()?.map(|step| Step::new(&path.board, Advice::Take(step)));
            step.ok_or_else(|| Error::new(ErrorKind::NotUnique, Fault::SeveralSolutions))
        })
    }
}

/// The first of the player's choices that, with those before it, leaves no solution. Digits come
/// before marks, since a wrong one may be why a candidate was removed.
fn mistake(
    puzzle: &Grid,
    position: &Grid,
    marks: &[u16; CELLS],
    poll: Poll,
) -> Result<Option<Advice>> {
    let allowed = |grid: &Grid, cell: usize, blank: u16| match grid.0[cell] {
        0 => blank,
        digit => digit_set(digit),
    };
    let in_grid = |grid: &Grid, cell: usize| Candidate::new(cell, usize::from(grid.0[cell]) - 1);
    let mut solution = puzzle.solve()?;
    let mut chosen = std::array::from_fn(|cell| allowed(puzzle, cell, ALL_DIGITS));
    let cells = |filled: bool| (0..CELLS).filter(move |&cell| (position.0[cell] != 0) == filled);
    for cell in cells(true).chain(cells(false)) {
        chosen[cell] = allowed(position, cell, marks[cell]);
        if chosen[cell] & digit_set(solution.0[cell]) != 0 {
            continue;
        }
        solution = match (marked::solution(&chosen, poll)?, position.0[cell]) {
            (Some(another), _) => another,
            (None, 0) => return Ok(Some(Advice::MissingCandidate(in_grid(&solution, cell)))),
            (None, _) => return Ok(Some(Advice::WrongDigit(in_grid(position, cell)))),
        };
    }
    Ok(None)
}
