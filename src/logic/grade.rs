//! How hard a puzzle is for a player: the hardest technique that it needs, in the player's order.

use super::board::Board;
use super::finders::rung;
use super::geometry::classic::Classic;
use super::geometry::tables::Tables;
use super::hunt::Hunt;
use super::ladder::Ladder;
use super::orders::PLAYER;
use super::score::score;
use crate::model::cell_set::CellSet;
use crate::model::difficulty::Difficulty;
use crate::model::error::Result;
use crate::model::poll::Poll;
use crate::model::puzzle::Puzzle;
use crate::model::technique::Technique;
use crate::model::words::message::Hardest;
use std::fmt;

/// How hard a puzzle of any shape is. It displays as `medium naked pair`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// For classic 9x9 that of its [`Score`](crate::Score), and else that of `hardest`.
    pub difficulty: Difficulty,
    /// The hardest technique that it needs. There is none for a finished grid, nor for an extreme
    /// puzzle, which is graded as soon as the other grades' techniques fail.
    pub hardest: Option<Technique>,
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_extreme = self.difficulty == Difficulty::Extreme;
        let none = if is_extreme { Hardest::Beyond } else { Hardest::Nothing };
        let hardest = self.hardest.map_or(none, Hardest::Technique);
        write!(f, "{} {}", self.difficulty.key(), hardest.key())
    }
}

/// The place in the player's order of a grade's hardest technique.
pub(crate) fn last_rank(grade: Difficulty) -> usize {
    PLAYER.partition_point(|technique| technique.grade() <= grade) - 1
}

/// Whether a technique can be of use under some rules. Nested chains would take minutes in any
/// shape but classic 9x9.
pub(super) fn suits(technique: Technique, tables: &Tables) -> bool {
    technique != Technique::NestedChains || tables.source.is_classic()
}

/// What came of trying the player's techniques up to some rank.
pub(crate) struct Outcome {
    /// The rank of the hardest technique that it took.
    pub rank: Option<usize>,
    pub board: Board,
    /// About proportional to the time taken.
    pub work: u64,
}

impl Board {
    /// Takes a player's steps until the `wanted` cells are filled. Unless the puzzle has one
    /// solution, the rank `most` must stop short of the uniqueness tests.
    pub(crate) fn play(mut self, most: usize, wanted: CellSet, poll: Poll) -> Result<Outcome> {
        let order =
            Vec::from_iter(PLAYER[..=most].iter().filter(|one| suits(**one, &self.geometry)));
        let hunt = Hunt::for_a_player(None, poll);
        let mut ladder = Ladder::new(order.iter().map(|&&one| rung(one)), hunt);
        let cost = |one: &&Technique| [2, 5, 40, 1000, 10_000][one.grade() as usize];
        let mut work_a_cell = 0;
        let count_work = |tried| work_a_cell += order[..tried].iter().map(cost).sum::<u64>();
        let rank = ladder.work_out(&mut self, wanted, count_work)?;
        Ok(Outcome { rank, work: work_a_cell * self.geometry.cells() as u64, board: self })
    }
}

/// Grades a puzzle that has one solution.
pub(crate) fn grade(puzzle: &Puzzle, poll: Poll) -> Result<Grade> {
    if puzzle.rules.is_classic() {
        let ceiling = *Difficulty::Expert.scores().end();
        let (score, _) = score(Board::of(Classic, puzzle), ceiling, poll)?;
        return Ok(Grade { difficulty: score.difficulty(), hardest: score.hardest });
    }
    let start = Board::of(Tables::of(&puzzle.rules)?, puzzle);
    let Outcome { rank, board, .. } =
        start.play(last_rank(Difficulty::Expert), CellSet::ALL, poll)?;
    let hardest = rank.map(|rank| PLAYER[rank]);
    Ok(match board.is_full() {
        true => Grade { difficulty: hardest.map_or(Difficulty::Easy, Technique::grade), hardest },
        false => Grade { difficulty: Difficulty::Extreme, hardest: None },
    })
}
