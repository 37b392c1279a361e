//! Holds one file's grids, a share at a time, to what the options ask.

use super::findings::Findings;
use super::seen::Seen;
use crate::jobs::options::Settings;
use crate::logic::rating;
use crate::model::equivalence::canonical::Distinct;
use crate::model::error::{Result, try_resize};
use crate::model::grid::Grid;
use crate::model::poll::{Poll, poll_now_and_then};
use crate::model::words::message::{Cell, Fault};
use crate::solver::engine::Engine;
use crate::text::choice::Batch;

pub(super) struct Judge<'a> {
    settings: &'a Settings,
    engine: Engine,
    /// `None` if repeats are allowed.
    seen: Option<Seen>,
    /// For each grid of the share: 0 if it is unsound, and else its solutions, as far as counted.
    solutions: Vec<u64>,
    /// The sound grids in the form that is compared, and the line that each repeats.
    compared: Batch,
    earlier: Vec<Option<u64>>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(settings: &'a Settings, has_puzzles: bool) -> Self {
        let is_distinct = settings.distinct.is_some();
        let are_finished = is_distinct || !settings.checks_puzzles;
        Self {
            settings,
            engine: Engine::default(),
            seen: (is_distinct || !has_puzzles).then(|| Seen::new(are_finished)),
            solutions: Vec::new(),
            compared: Batch::default(),
            earlier: Vec::new(),
        }
    }

    /// `against` has the puzzles of as many of the grids as have one.
    pub(super) fn judge(
        &mut self,
        share: &Batch,
        against: &Batch,
        findings: &mut Findings,
        poll: Poll,
    ) -> Result<()> {
        let Batch { grids, lines, .. } = share;
        try_resize(&mut self.solutions, grids.len(), 0)?;
        if self.settings.checks_puzzles {
            let limit = if self.wants_one_solution() { 2 } else { 1 };
            self.engine.count(grids, limit, &mut self.solutions, poll)?;
        } else {
            let each = self.solutions.iter_mut().zip(grids);
            each.for_each(|(solutions, grid)| *solutions = grid.is_solved().into());
        }
        self.find_repeats(share, poll)?;
        let mut sound = 0;
        for (index, (grid, &line)) in grids.iter().zip(lines).enumerate() {
            let (solutions, add) = (self.solutions[index], &mut |fault| findings.add(line, fault));
            if self.settings.checks_puzzles {
                poll_now_and_then(index, poll)?;
                self.judge_puzzle(grid, solutions, add);
            } else {
                let puzzle = against.grids.get(index).map(|puzzle| (puzzle, against.lines[index]));
                self.judge_grid(grid, solutions > 0, puzzle, add, poll)?;
            }
            if solutions > 0 {
                if let Some(&Some(earlier)) = self.earlier.get(sound) {
                    add(self.repeat(earlier));
                }
                sound += 1;
            }
        }
        Ok(())
    }

    fn wants_one_solution(&self) -> bool {
        self.settings.puzzles.unique || self.settings.puzzles.level.is_some()
    }

    fn find_repeats(&mut self, share: &Batch, poll: Poll) -> Result<()> {
        let (Some(seen), compared) = (&mut self.seen, &mut self.compared) else {
            return Ok(());
        };
        compared.clear();
        for index in (0..share.grids.len()).filter(|&index| self.solutions[index] > 0) {
            compared.append_part(share, index..index + 1)?;
        }
        if let Some(distinct) = self.settings.distinct {
            if self.settings.checks_puzzles {
                let mut solved = vec![false; compared.grids.len()];
                self.engine.solve(&mut compared.grids, &mut solved, poll)?;
            }
            distinct.reduce(&mut compared.grids, poll)?;
        }
        seen.insert(&compared.grids, &compared.lines, &mut self.earlier)
    }

    fn repeat(&self, earlier: u64) -> Fault {
        match (self.settings.distinct, self.settings.checks_puzzles) {
            (None, false) => Fault::Repeat { earlier },
            (None, true) => Fault::RepeatedPuzzle { earlier },
            (Some(Distinct::Renaming), false) => Fault::Renamed { earlier },
            (Some(Distinct::Symmetry), false) => Fault::Equivalent { earlier },
            (Some(Distinct::Renaming), true) => Fault::RenamedSolution { earlier },
            (Some(Distinct::Symmetry), true) => Fault::EquivalentSolution { earlier },
        }
    }

    fn judge_grid(
        &mut self,
        grid: &Grid,
        is_solved: bool,
        puzzle: Option<(&Grid, u64)>,
        add: &mut impl FnMut(Fault),
        poll: Poll,
    ) -> Result<()> {
        if let Some((puzzle, puzzle_line)) = puzzle.filter(|_| !is_solved)
            && puzzle == grid
            && self.is_unsolvable(puzzle, poll)?
        {
            add(Fault::WrittenBack { puzzle_line });
            return Ok(());
        }
        if let Some(wanted) = self.settings.first_digit.filter(|&digit| digit != grid.0[0]) {
            add(Fault::FirstDigit { found: grid.0[0], wanted });
        }
        if !is_solved {
            add(grid
                .first_clash()
                .map_or(Fault::Unfinished { blanks: grid.blanks() }, Fault::Clash));
        }
        if let Some((puzzle, puzzle_line)) = puzzle
            && let Some(cell) = grid.first_changed_clue(puzzle)
        {
            let (digit, clue) = (grid.0[cell], puzzle.0[cell]);
            add(Fault::ChangedClue { cell: Cell(cell), digit, clue, puzzle_line });
        }
        Ok(())
    }

    fn is_unsolvable(&mut self, puzzle: &Grid, poll: Poll) -> Result<bool> {
        let mut solutions = [0];
        poll()?;
        self.engine.count(&[*puzzle], 1, &mut solutions, poll)?;
        Ok(solutions == [0])
    }

    fn judge_puzzle(&self, puzzle: &Grid, solutions: u64, add: &mut impl FnMut(Fault)) {
        let request = &self.settings.puzzles;
        match (solutions, request.level) {
            (0, _) => add(Fault::Unsolvable(puzzle.first_clash())),
            (2.., _) => add(Fault::SeveralSolutions),
            (1, Some(wanted)) if !rating::is_at_level(puzzle, wanted) => {
                add(Fault::Level { found: rating::rate(puzzle).level, wanted });
            }
            _ => {}
        }
        let (least, most) = request.blanks().into_inner();
        if !(least..=most).contains(&puzzle.blanks()) {
            add(Fault::Blanks { found: puzzle.blanks(), least, most });
        }
        let least = request.box_blanks.into();
        if let Some((block, found)) = puzzle.box_with_fewer_blanks(least) {
            add(Fault::BoxBlanks { block, found, least });
        }
    }
}
