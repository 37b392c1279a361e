//! Holds grids, a chunk at a time, to what the options ask.

use super::findings::Findings;
use super::repeats::Repeats;
use super::solution::broken_rule;
use crate::generate::request::Request;
use crate::jobs::options::Options;
use crate::jobs::settings::Settings;
use crate::logic::board::Board;
use crate::logic::geometry::classic::Classic;
use crate::logic::rating;
use crate::model::batch::Batch;
use crate::model::error::{Error, Result};
use crate::model::grid::digit_set;
use crate::model::poll::{Poll, poll_now_and_then};
use crate::model::puzzle::{Puzzle, keeps_clues};
use crate::model::student::{first_digit_of, student_numbers};
use crate::model::symbols::Spelling;
use crate::model::words::message::{Fault, Position, Refusal, Square};
use crate::solver::any::Solver;
use crate::solver::batch::Found;

/// The most grids judged at once: enough to fill the lanes, and done in a few milliseconds.
pub(super) const CHUNK_SIZE: usize = 1024;

/// What the grids must solve.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Against {
    Nothing,
    Puzzles,
    /// The puzzles beside them.
    Itself,
    /// The same, but a finished grid may stand alone: as its own puzzle, it is in the same place.
    SameFile,
}

/// Fails if the options ask for a check that there cannot be.
pub(super) fn validate_request(has_puzzles: bool, options: &Options) -> Result<()> {
    match (options.settings.checks_puzzles, has_puzzles) {
        (true, true) => Err(Error::argument(Refusal::PuzzlesAgainstPuzzles)),
        (true, false) => options.settings.puzzles.validate(options.shape_or_classic()),
        (false, _) => Ok(()),
    }
}

pub(super) struct Judge<'a, 'b> {
    settings: &'a Settings,
    against: Against,
    /// The number that sets the first digit.
    student: Option<&'a str>,
    request: Request,
    spelling: Spelling,
    solver: Solver,
    /// `None` if repeats are allowed.
    repeats: Option<&'a mut Repeats>,
    findings: &'a mut Findings<'b>,
    /// How many puzzles have come with the grids, and where the last grid was.
    puzzles: u64,
    last: Option<Position>,
}

impl<'a, 'b> Judge<'a, 'b> {
    pub(super) fn new(
        settings: &'a Settings,
        spelling: Spelling,
        against: Against,
        repeats: &'a mut Repeats,
        findings: &'a mut Findings<'b>,
    ) -> Self {
        let forbids_repeats = settings.distinct.is_some() || against == Against::Nothing;
        Self {
            settings,
            against,
            student: None,
            request: if settings.course { by_blanks(settings.puzzles) } else { settings.puzzles },
            spelling,
            solver: settings.solver(),
            repeats: forbids_repeats.then_some(repeats),
            findings,
            puzzles: 0,
            last: None,
        }
    }

    /// Takes the first digit from the student number in `owner`.
    pub(super) fn find_student(&mut self, owner: &'a str) {
        match student_numbers(owner)[..] {
            [number] => self.student = Some(number),
            [] => self.findings.add(Position::Line(1), Fault::NoStudentNumber(owner.into())),
            ref several => {
                let numbers = several.iter().map(|&number| number.into()).collect();
                self.findings.add(Position::Line(1), Fault::SeveralStudentNumbers(numbers));
            }
        }
    }

    /// Judges the number of grids, once all have come. If there are none, a fault is at `start`.
    pub(super) fn judge_count(self, start: Position) {
        let (found, at) = (self.findings.report.read, self.last.unwrap_or(start));
        if self.against != Against::Nothing && self.puzzles != found {
            self.findings.add(at, Fault::CountAgainst { grids: found, puzzles: self.puzzles });
        }
        if let Some(wanted) = self.settings.expected.filter(|&wanted| wanted != found) {
            self.findings.add(at, Fault::Count { found, wanted, is_file: at.line().is_some() });
        }
    }

    /// Finds the first fault of each grid. `against` has the puzzles of as many as have one.
    pub(super) fn judge(&mut self, grids: &mut Batch, against: &Batch, poll: Poll) -> Result<()> {
        self.findings.report.read += grids.len() as u64;
        self.puzzles += against.len() as u64;
        self.last = grids.lines.last().map(|&line| grids.position(line)).or(self.last);
        let solutions = self.solutions(grids, against, poll)?;
        let repeats = self.repeats.as_mut();
        let earlier =
            repeats.map(|repeats| repeats.find(grids, &solutions, &mut self.solver, poll));
        let earlier = earlier.transpose()?.unwrap_or_default();
        let first_digit = self.first_digit();
        for (index, &line) in grids.lines.iter().enumerate() {
            let fault = if self.settings.checks_puzzles {
                poll_now_and_then(index, poll)?;
                self.judge_puzzle(&grids.puzzle(index), solutions[index])
            } else if let Some(fault) = self.lack_of_partner(grids, against, index) {
                Some(fault)
            } else if solutions[index] > 0 && is_plainly_right(grids, against, index, first_digit) {
                None
            } else {
                let puzzle = against.lines.get(index);
                let puzzle = puzzle.map(|&line| (against.puzzle(index), against.position(line)));
                self.judge_grid(&grids.puzzle(index), puzzle, poll)?
            };
            let repeat = || Some(self.repeats.as_ref()?.fault(earlier[index]?, grids));
            match fault.or_else(repeat) {
                Some(fault) => self.findings.add_to_grid(grids.position(line), fault),
                // It answers nothing. The fault is in the number of grids.
                None if self.against != Against::Nothing && index >= against.len() => {}
                // Grids that were not asked for earn nothing.
                None if Some(self.findings.report.correct) == self.settings.expected => {}
                None => self.findings.report.correct += 1,
            }
        }
        poll()
    }

    fn first_digit(&self) -> Option<u8> {
        self.student.map(first_digit_of).or(self.settings.first_digit)
    }

    /// In a file of pairs, a grid that is left over comes as its own puzzle.
    fn lack_of_partner(&self, grids: &Batch, against: &Batch, index: usize) -> Option<Fault> {
        let is_left_over = matches!(self.against, Against::Itself | Against::SameFile)
            && grids.lines[index] == against.lines[index]
            && grids.cells(index) == against.cells(index);
        match is_left_over.then(|| grids.cells(index).contains(&0))? {
            true => Some(Fault::NoAnswer),
            false => (self.against == Against::Itself).then_some(Fault::NoPuzzle),
        }
    }

    /// For each puzzle, its solutions as far as they matter; or for each grid, whether it is one.
    fn solutions(&mut self, grids: &mut Batch, against: &Batch, poll: Poll) -> Result<Vec<u64>> {
        if !self.settings.checks_puzzles {
            // A grid's regions and constraints are its puzzle's, if it has one.
            let rules =
                |index| if index < against.len() { against } else { &*grids }.rules_of(index);
            let is_solved = |index| rules(index).are_solved_by(grids.cells(index)).into();
            return Ok((0..grids.len()).map(is_solved).collect());
        }
        let limit = if self.request.unique || self.request.level.is_some() { 2 } else { 1 };
        let found = self.solver.count_all(grids, limit, poll)?;
        let count = |(found, &line)| match found {
            Found::Solutions(count) => Ok(count),
            Found::GivenUp => Err(Error::effort_spent().at_position(grids.position(line))),
        };
        found.into_iter().zip(&grids.lines).map(count).collect()
    }

    fn judge_grid(
        &mut self,
        grid: &Puzzle,
        against: Option<(Puzzle, Position)>,
        poll: Poll,
    ) -> Result<Option<Fault>> {
        let cells = &grid.cells;
        let rules = against.as_ref().map_or(&grid.rules, |(puzzle, _)| &puzzle.rules);
        let is_solved = rules.are_solved_by(cells);
        if let Some((puzzle, at)) =
            against.as_ref().filter(|(puzzle, _)| !is_solved && puzzle == grid)
            && poll().and_then(|()| self.solver.count(puzzle, 1, poll))? == 0
        {
            return Ok(Some(Fault::WrittenBack { puzzle: *at }));
        }
        Ok(if let Some(wanted) = self.first_digit().filter(|&digit| digit != cells[0]) {
            Some(Fault::FirstDigit {
                found: self.spelling.name(cells[0]),
                wanted: self.spelling.name(wanted),
                student: self.student.map(String::from),
            })
        } else if !is_solved {
            broken_rule(rules, cells, self.spelling)
        } else {
            against.and_then(|(puzzle, at)| self.change_to_puzzle(grid, &puzzle, at))
        })
    }

    fn change_to_puzzle(&self, grid: &Puzzle, puzzle: &Puzzle, at: Position) -> Option<Fault> {
        let cells = &grid.cells;
        let square = |cell| Square::new(cell, grid.side());
        let is_changed = |&cell: &usize| ![0, cells[cell]].contains(&puzzle.cells[cell]);
        let is_unmarked = |&cell: &usize| {
            puzzle.marks.as_ref().is_some_and(|marks| digit_set(cells[cell]) & !marks[cell] != 0)
        };
        let partition = |of: &Puzzle| Puzzle::new(of.rules.regions.clone()).in_first_order();
        if let Some(cell) = (0..cells.len()).find(is_changed) {
            Some(Fault::ChangedClue {
                cell: square(cell),
                digit: self.spelling.name(cells[cell]),
                clue: self.spelling.name(puzzle.cells[cell]),
                puzzle: at,
            })
        } else if let Some(cell) = (0..cells.len()).find(is_unmarked) {
            Some(Fault::NotMarked { cell: square(cell), digit: cells[cell], puzzle: at })
        } else if !grid.rules.regions.is_empty()
            && !grid.rules.are_stated()
            && partition(grid) != partition(puzzle)
        {
            Some(Fault::ChangedRegions { puzzle: at })
        } else {
            None
        }
    }

    fn judge_puzzle(&self, puzzle: &Puzzle, solutions: u64) -> Option<Fault> {
        let (request, houses) = (&self.request, puzzle.rules.houses());
        match (solutions, request.level) {
            (0, _) => {
                return Some(Fault::Unsolvable(houses.first_clash(&puzzle.cells, self.spelling)));
            }
            (2.., _) => return Some(Fault::SeveralSolutions),
            _ if puzzle.blanks() == 0 && request.min_blanks != Some(0) => {
                return Some(Fault::NoBlank);
            }
            (1, Some(wanted))
                if puzzle.marks.is_some() || !rating::is_at_level(&puzzle.grid(), wanted) =>
            {
                let found = rating::rate(Board::of(Classic, puzzle)).level;
                if found != wanted {
                    return Some(Fault::Level { found, wanted });
                }
            }
            _ => {}
        }
        let (least, most) = request.blanks(puzzle.side()).into_inner();
        if !(least..=most).contains(&puzzle.blanks()) {
            return Some(Fault::Blanks { found: puzzle.blanks(), least, most });
        }
        let least = request.box_blanks.into();
        let (block, found) = houses.box_with_fewer_blanks(&puzzle.cells, least)?;
        Some(Fault::BoxBlanks { block, found, least })
    }
}

/// Whether a finished and valid grid has no fault. It saves copying millions that have none.
fn is_plainly_right(grids: &Batch, against: &Batch, index: usize, first_digit: Option<u8>) -> bool {
    let cells = grids.cells(index);
    let keeps_clues =
        || against.other(index).is_none() && keeps_clues(cells, &against.grids[index].0);
    first_digit.is_none_or(|digit| digit == cells[0]) && (index >= against.len() || keeps_clues())
}

/// To a student, a level is only a range of blanks.
fn by_blanks(request: Request) -> Request {
    let Some(blanks) = request.blanks_of_level().filter(|_| !request.bounds_blanks()) else {
        return Request { level: None, ..request };
    };
    let [min_blanks, max_blanks] = [blanks.start(), blanks.end()].map(|&bound| Some(bound as u16));
    Request { level: None, min_blanks, max_blanks, ..request }
}
