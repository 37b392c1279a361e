//! The three levels: the easiest step again and again, of the techniques that they know.
//!
//! A step that is open stays open, or becomes an easier one, as candidates go; so the hardest
//! technique needed does not depend on the order of the cells or the digits.

use super::board::Board;
use super::fill::with_singles;
use super::finders::rungs;
use super::geometry::classic::Classic;
use super::hint::Hint;
use super::hunt::{Hunt, Rung};
use super::ladder::Ladder;
use super::orders::LEVELS;
use crate::model::cell_set::CellSet;
use crate::model::grid::Grid;
use crate::model::poll::NEVER;
use crate::model::technique::Technique;
use crate::model::words::message::Hardest;
use std::fmt;

const RUNGS: [Rung<Classic>; LEVELS.len()] = rungs(LEVELS);

/// The level of the hardest techniques, and of puzzles that need more still.
const TOP_LEVEL: u8 = 3;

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

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let used = self.hardest.map_or(Hardest::Nothing, Hardest::Technique);
        write!(f, "{} {}", self.level, if self.finished { used } else { Hardest::Beyond }.key())
    }
}

/// None of its finders can fail.
fn ladder(level: u8) -> Ladder<'static, Classic> {
    let rungs = RUNGS.into_iter().filter(|(technique, _)| technique.level() <= level);
    Ladder::new(rungs, Hunt::for_a_rating(NEVER))
}

impl Board<Classic> {
    /// Takes steps of at most `level` until there are none, and rates what it took.
    fn work_out(&mut self, level: u8) -> Rating {
        let furthest = ladder(level).work_out(self, CellSet::ALL, drop).ok().flatten();
        let hardest = furthest.map(|index| LEVELS[index]);
        let level = if self.is_full() { hardest.map_or(1, Technique::level) } else { TOP_LEVEL };
        Rating { level, hardest, finished: self.is_full() }
    }

    pub(crate) fn hint(mut self) -> Option<Hint> {
        ladder(TOP_LEVEL).next(&mut self).ok()?.map(|step| Hint::new(&self, step))
    }
}

/// Rates a puzzle that has one solution.
pub(crate) fn rate(mut start: Board<Classic>) -> Rating {
    start.work_out(TOP_LEVEL)
}

/// Whether [`rate`] would give `level`, without the cost of the techniques that cannot change that.
pub(crate) fn is_at_level(puzzle: &Grid, level: u8) -> bool {
    let stuck = with_singles(puzzle);
    match stuck.blanks() {
        0 => level == 1,
        _ => level > 1 && Board::classic(&stuck).work_out(TOP_LEVEL - 1).level == level,
    }
}

/// As much of a puzzle as the techniques below `level`, which is 2 or 3, can fill in.
pub(crate) fn solved_below(puzzle: &Grid, level: u8) -> Grid {
    let stuck = with_singles(puzzle);
    if level < TOP_LEVEL || stuck.blanks() == 0 {
        return stuck;
    }
    let mut board = Board::classic(&stuck);
    board.work_out(level - 1);
    board.grid()
}
