//! A puzzle's score: the ratings of the steps on its path.

use super::board::Board;
use super::deduction::Deduction;
use super::geometry::classic::Classic;
use super::path::Path;
use crate::model::difficulty::Difficulty;
use crate::model::error::Result;
use crate::model::grid::Grid;
use crate::model::poll::Poll;
use crate::model::technique::Technique;
use crate::model::words::message::{Hardest, Tenths};
use std::fmt;

/// How hard a puzzle is on Sudoku Explainer's scale, in tenths: 71 is 7.1. It displays as
/// `7.1/1.2/1.2` and the hardest technique.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The rating of the hardest step.
    pub score: u8,
    /// The hardest up to and including the first placement.
    pub pearl: u8,
    /// The first step's.
    pub diamond: u8,
    /// The technique of the first step with the highest rating. A finished grid has none.
    pub hardest: Option<Technique>,
    /// Whether it stopped at the [`ceiling`](crate::Options::ceiling). Then there is no `hardest`,
    /// and each figure that is above the ceiling is given as one tenth more than it.
    pub is_above_ceiling: bool,
}

impl Score {
    /// The name for its score.
    pub fn difficulty(&self) -> Difficulty {
        Difficulty::of_score(self.score)
    }

    /// Takes in the next step of a path, or `None` if that is above the `ceiling`.
    pub(super) fn add(&mut self, step: Option<&Deduction>, ceiling: u8) {
        let rating = step.map_or(ceiling.saturating_add(1), |step| step.rating);
        if rating > self.score {
            self.score = rating;
            self.hardest = step.map(|step| step.technique);
        }
        if self.diamond == 0 {
            self.diamond = rating;
        }
        if self.pearl == 0 && step.is_none_or(|step| step.placement().is_some()) {
            self.pearl = self.score;
        }
        self.is_above_ceiling = step.is_none();
    }

    /// As in `7.1/1.2/1.2`, or `>7.0/1.2/1.2`.
    pub(crate) fn figures(&self) -> String {
        let figure = |tenths: u8| match self.is_above_ceiling && tenths == self.score {
            true => format!(">{}", Tenths(tenths - 1)),
            false => Tenths(tenths).to_string(),
        };
        [self.score, self.pearl, self.diamond].map(figure).join("/")
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let none = if self.is_above_ceiling { Hardest::AboveCeiling } else { Hardest::Nothing };
        write!(f, "{} {}", self.figures(), self.hardest.map_or(none, Hardest::Technique).key())
    }
}

/// Scores a puzzle that has one solution, and gives the grid where it stopped.
pub(crate) fn score(start: Board<Classic>, ceiling: u8, poll: Poll) -> Result<(Score, Grid)> {
    let mut path = Path::new(start, ceiling, true, poll);
    let mut score = Score::default();
    while !path.board.is_full() && !score.is_above_ceiling {
        let step = path.next()?;
        score.add(step.as_ref(), ceiling);
        step.inspect(|step| path.take(step));
    }
    Ok((score, path.board.grid()))
}
