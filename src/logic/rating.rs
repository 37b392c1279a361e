//! Takes the easiest step again and again, and rates a puzzle by the hardest.

use super::board::Board;
use super::step::Hint;
use super::techniques;
use crate::model::grid::Grid;
use crate::model::technique::Technique;
use crate::model::words::message::Hardest;
use std::fmt;

/// The level of the hardest techniques, and of puzzles that need more still.
pub(super) const TOP_LEVEL: u8 = 3;

/// How hard a puzzle is. It displays as the level and then the hardest technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    /// 1 needs only singles; 2 needs locked candidates, pairs or triples; 3 needs more.
    pub level: u8,
    /// The hardest technique used. A finished grid uses none.
    pub hardest: Option<Technique>,
    /// Whether the techniques were enough to finish the puzzle.
    pub finished: bool,
}

impl Rating {
    pub(super) fn needs(&self) -> Hardest {
        match self.hardest {
            _ if !self.finished => Hardest::Beyond,
            Some(technique) => Hardest::Technique(technique),
            None => Hardest::Nothing,
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.level, self.needs().key())
    }
}

impl Board {
    /// Takes steps of at most `level` until there are none, and rates what it took.
    pub(super) fn work_out(&mut self, level: u8, mut on_step: impl FnMut(&Hint)) -> Rating {
        let mut hardest = None;
        while let Some(step) = self.next_step(level) {
            hardest = hardest.max(Some(step.technique));
            on_step(&step);
            step.apply_to(self);
        }
        let finished = self.grid.blanks() == 0;
        Rating {
            level: if finished { hardest.map_or(1, Technique::level) } else { TOP_LEVEL },
            hardest,
            finished,
        }
    }

    /// The easiest step of at most `level`.
    fn next_step(&self, level: u8) -> Option<Hint> {
        let allowed = Technique::ALL.iter().take_while(|technique| technique.level() <= level);
        allowed
            .take_while(|_| self.has_candidates())
            .find_map(|&technique| techniques::find(self, technique))
    }

    /// The easiest step there is.
    pub(crate) fn hint(&self) -> Option<Hint> {
        self.next_step(TOP_LEVEL)
    }
}

/// Rates a puzzle that has one solution.
pub(crate) fn rate(puzzle: &Grid) -> Rating {
    Board::new(puzzle).work_out(TOP_LEVEL, |_| {})
}

/// Whether [`rate`] would give `level`, without the cost of the techniques that cannot change that.
pub(crate) fn is_at_level(puzzle: &Grid, level: u8) -> bool {
    Board::new(puzzle).work_out(level.min(TOP_LEVEL - 1), |_| {}).level == level
}

/// As much of a puzzle as the techniques below `level` can fill in.
pub(crate) fn solved_below(puzzle: &Grid, level: u8) -> Grid {
    let mut board = Board::new(puzzle);
    board.work_out(level - 1, |_| {});
    board.grid
}
