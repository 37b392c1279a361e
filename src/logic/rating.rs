//! The three levels: the easiest step again and again, of the techniques that they know.
//!
//! A step that is open stays open, or becomes an easier one, as candidates go; so the hardest
//! technique needed does not depend on the order of the cells or the digits.

use super::board::{Board, Scope};
use super::fill::with_singles;
use super::hint::Hint;
use super::techniques;
use crate::model::deduction::Deduction;
use crate::model::grid::Grid;
use crate::model::technique::Technique::{self, *};
use crate::model::words::message::Hardest;
use std::fmt;

/// The easiest first.
const TECHNIQUES: [Technique; 15] = [
    NakedSingle,
    HiddenSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    NakedQuad,
    HiddenQuad,
    XWing,
    Swordfish,
    Jellyfish,
    XyWing,
    XyzWing,
];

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

impl Rating {
    fn needs(&self) -> Hardest {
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
    fn work_out(&mut self, level: u8) -> Rating {
        let mut furthest = None;
        while let Some((index, step)) = self.easiest_step(level) {
            furthest = furthest.max(Some(index));
            self.apply(&step);
        }
        let (hardest, finished) = (furthest.map(|index| TECHNIQUES[index]), self.is_full());
        Rating {
            level: if finished { hardest.map_or(1, Technique::level) } else { TOP_LEVEL },
            hardest,
            finished,
        }
    }

    /// The easiest step of at most `level`, with its technique's place in the list.
    fn easiest_step(&self, level: u8) -> Option<(usize, Deduction)> {
        let allowed =
            TECHNIQUES.into_iter().take_while(|one| one.level() <= level && !self.is_full());
        allowed
            .enumerate()
            .find_map(|(index, one)| Some((index, techniques::first(one, self, Scope::ALL)?)))
    }

    pub(crate) fn hint(&self) -> Option<Hint> {
        self.easiest_step(TOP_LEVEL).map(|(_, step)| Hint::new(self, step))
    }
}

/// Rates a puzzle that has one solution.
pub(crate) fn rate(mut start: Board) -> Rating {
    start.work_out(TOP_LEVEL)
}

/// Whether [`rate`] would give `level`, without the cost of the techniques that cannot change that.
pub(crate) fn is_at_level(puzzle: &Grid, level: u8) -> bool {
    let stuck = with_singles(puzzle);
    match stuck.blanks() {
        0 => level == 1,
        _ => level > 1 && Board::new(&stuck).work_out(TOP_LEVEL - 1).level == level,
    }
}

/// As much of a puzzle as the techniques below `level`, which is 2 or 3, can fill in.
pub(crate) fn solved_below(puzzle: &Grid, level: u8) -> Grid {
    let stuck = with_singles(puzzle);
    if level < TOP_LEVEL || stuck.blanks() == 0 {
        return stuck;
    }
    let mut board = Board::new(&stuck);
    board.work_out(level - 1);
    board.grid
}
