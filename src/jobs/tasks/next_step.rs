//! The hint for a game in progress.

use super::flaw;
use super::lesson::Lesson;
use crate::jobs::options::Options;
use crate::jobs::run::progress::Progress;
use crate::jobs::run::storage::load_one;
use crate::logic::board::Board;
use crate::logic::candidate::Candidate;
use crate::logic::geometry::tables::Tables;
use crate::logic::step::{Advice, Step};
use crate::model::activity::Activity::{Hinting, Playing, Stepping};
use crate::model::error::{Error, ErrorKind, Result};
use crate::model::grid::{Grid, digit_set};
use crate::model::poll::Poll;
use crate::model::puzzle::Puzzle;
use crate::model::report::Report;
use crate::model::shape::Shape;
use crate::model::words::message::{Classic, Fault, Misshapen, Refusal, Square};
use crate::solver::any::Solver;
use crate::solver::batch::Found;

impl Grid {
    /// The easiest next step for a player of this puzzle, who has got as far as `position`.
    ///
    /// `marks` are the player's candidates: digit `d` is bit `d - 1`. A blank with none counts as
    /// not yet marked, and a mark that its row, column or box rules out is ignored.
    ///
    /// If the player has left no solution, it names the mistake. Otherwise a puzzle with one solution
    /// always has a step, unless [`techniques`](Options::techniques) are listed. With several,
    /// uniqueness is not used, and it fails with [`NotUnique`](ErrorKind::NotUnique) when no step is
    /// left. Only the hardest steps take long enough to call the options' progress callback.
    pub fn next_step(
        &self,
        position: &Grid,
        marks: Option<&[u16; 81]>,
        options: &Options,
    ) -> Result<Step> {
        let (mut steps, _) = options.run(&[Stepping, Playing], |_| {
            options.shape_or_classic().require_classic(Classic::Grid)?;
            let marks = marks.map(|marks| &marks[..]);
            find(&self.into(), &position.0, marks, &options.all_steps(false))
        })?;
        Ok(steps.remove(0))
    }
}

impl Shape {
    /// [`Grid::next_step`] for a side of up to 16. `puzzle` has this shape's [bytes](Self::bytes);
    /// `position` and `marks` have an item for each cell. It gives one step; or with
    /// [`all_steps`](Options::all_steps) every one, and so perhaps none.
    pub fn next_steps(
        &self,
        puzzle: &[u8],
        position: &[u8],
        marks: Option<&[u16]>,
        options: &Options,
    ) -> Result<Vec<Step>> {
        next_steps(puzzle, Some(position), marks, &options.shape(self)).map(|(steps, _)| steps)
    }

    /// [`Grid::candidates`] for a side of up to 16. `grid` has this shape's [bytes](Self::bytes).
    pub fn candidates(&self, grid: &[u8]) -> Result<Vec<u16>> {
        self.require_bare()?;
        let puzzle = load_one(grid, self)?;
        Ok(Board::of(Tables::of(&puzzle.rules)?, &puzzle).cells().into())
    }
}

/// With no position, from the start.
pub(crate) fn next_steps(
    puzzle: &[u8],
    position: Option<&[u8]>,
    marks: Option<&[u16]>,
    options: &Options,
) -> Result<(Vec<Step>, Report)> {
    options.run(&[Stepping, Playing, Hinting], |_| {
        let puzzle = load_one(puzzle, options.shape_or_classic())?;
        find(&puzzle, position.unwrap_or(&puzzle.cells), marks, options)
    })
}

fn find(
    puzzle: &Puzzle,
    position: &[u8],
    marks: Option<&[u16]>,
    options: &Options,
) -> Result<Vec<Step>> {
    validate(puzzle, position, marks)?;
    let (progress, settings) = (Progress::new(options, 1), &options.settings);
    settings.layout_for(puzzle.side(), options.manner().spelling)?;
    let (poll, solver) = (&|| progress.report(0), &mut settings.solver());
    let lesson = Lesson::new(puzzle, options.manner(), solver, poll)?;
    if lesson.solutions.is_empty() {
        return Err(flaw::error(puzzle, Found::NONE));
    }
    let every = u16::MAX >> (16 - puzzle.side());
    let noted = |cell: usize| marks.map_or(0, |marks| marks[cell] & every);
    let notes = Vec::from_iter((0..position.len()).map(noted));
    let mut allowed = Vec::from_iter(notes.iter().map(|&set| if set == 0 { every } else { set }));
    let mut mistake = mistake(puzzle, &lesson.solutions, position, &allowed, solver, poll)?;
    let lacks_an_answer = mistake
        .take_if(|advice| settings.partial_marks && matches!(advice, Advice::MissingCandidate(_)))
        .is_some();
    let lacks_a_cell = position.iter().zip(&notes).any(|(&digit, &noted)| digit == 0 && noted == 0);
    let are_set_aside = settings.partial_marks && (lacks_an_answer || lacks_a_cell);
    if are_set_aside {
        allowed.fill(every);
    }
    let mut guide = lesson.guide(position, &allowed);
    let mut steps = match mistake.or(guide.board.is_full().then_some(Advice::Finished)) {
        Some(advice) => vec![guide.advise(advice)],
        None => guide.steps()?,
    };
    steps.iter_mut().for_each(|step| step.notes = are_set_aside.then(|| notes.clone()));
    match lesson.solutions.len() {
        _ if !steps.is_empty() || settings.all_steps => Ok(steps),
        1 => Err(Error::limit(Refusal::NoListedStep)),
        _ => Err(Error::new(ErrorKind::NotUnique, Fault::SeveralSolutions)),
    }
}

fn validate(puzzle: &Puzzle, position: &[u8], marks: Option<&[u16]>) -> Result<()> {
    let (side, cells) = (puzzle.side(), puzzle.cells.len());
    for (array, found) in [("position", position.len()), ("marks", marks.map_or(cells, <[_]>::len))]
    {
        if found != cells {
            return Err(Error::argument(Misshapen::NotOneACell { array, found, cells }));
        }
    }
    for (cell, (&clue, &value)) in puzzle.cells.iter().zip(position).enumerate() {
        let cell = Square::new(cell, side);
        if usize::from(value) > side {
            return Err(Error::argument(Misshapen::CellValue { cell, value, side }));
        } else if clue != 0 && value != clue {
            return Err(Error::argument(Misshapen::ClueNotKept(cell, clue)));
        }
    }
    Ok(())
}

/// The first of the player's choices that, with those before it, leaves no solution. Digits come
/// before marks, since a wrong one may be why a candidate was removed.
fn mistake(
    puzzle: &Puzzle,
    solutions: &[Vec<u8>],
    position: &[u8],
    marks: &[u16],
    solver: &mut Solver,
    poll: Poll,
) -> Result<Option<Advice>> {
    let in_grid = |grid: &[u8], cell: usize| Candidate::new(cell, usize::from(grid[cell]) - 1);
    let of_clue =
        |&clue: &u8| if clue == 0 { u16::MAX >> (16 - puzzle.side()) } else { digit_set(clue) };
    let mut chosen = match &puzzle.marks {
        Some(sets) => sets.to_vec(),
        None => puzzle.cells.iter().map(of_clue).collect(),
    };
    let (mut solution, is_unique) = (solutions[0].clone(), solutions.len() == 1);
    let cells =
        |filled: bool| (0..position.len()).filter(move |&cell| (position[cell] != 0) == filled);
    for cell in cells(true).chain(cells(false)) {
        chosen[cell] &= if position[cell] == 0 { marks[cell] } else { digit_set(position[cell]) };
        if chosen[cell] & digit_set(solution[cell]) != 0 {
            continue;
        }
        let another =
            if is_unique { None } else { solver.solution_within(&puzzle.rules, &chosen, poll)? };
        solution = match (another, position[cell]) {
            (Some(another), _) => another,
            (None, 0) => return Ok(Some(Advice::MissingCandidate(in_grid(&solution, cell)))),
            (None, _) => return Ok(Some(Advice::WrongDigit(in_grid(position, cell)))),
        };
    }
    Ok(None)
}
