//! A puzzle's score: the ratings of the steps on its path.

use super::board::Board;
use super::path::Path;
use crate::model::deduction::Deduction;
use crate::model::error::Result;
use crate::model::grid::Grid;
use crate::model::poll::Poll;
use crate::model::technique::Technique;
use crate::model::words::message::{Hardest, Tenths};
use std::fmt;
use std::ops::RangeInclusive;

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

/// A name for a range of scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Difficulty {
    /// Under 1.5.
    Easy,
    /// 1.5 to 2.4.
    Medium,
    /// 2.5 to 4.9.
    Hard,
    /// 5.0 to 7.4.
    Expert,
    /// 7.5 and over.
    Extreme,
}

impl Difficulty {
    /// Its scores, in tenths.
    pub fn scores(self) -> RangeInclusive<u8> {
        match self {
            Self::Easy => 0..=14,
            Self::Medium => 15..=24,
            Self::Hard => 25..=49,
            Self::Expert => 50..=74,
            Self::Extreme => 75..=u8::MAX,
        }
    }
}

impl Score {
    /// The name for its score.
    pub fn difficulty(&self) -> Difficulty {
        use Difficulty::*;
        let mut lower = [Easy, Medium, Hard, Expert].into_iter();
        lower.find(|name| name.scores().contains(&self.score)).unwrap_or(Extreme)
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

impl Path<'_> {
    /// Takes every step, after showing it to `visit` with the position before it.
    pub(crate) fn finish(
        &mut self,
        mut visit: impl FnMut(&Board, &Deduction) -> Result<()>,
    ) -> Result<Score> {
        let (mut score, mut has_placed) = (Score::default(), false);
        while !self.board.is_full() && !score.is_above_ceiling {
            let step = self.next()?;
            let rating = step.as_ref().map_or(self.ceiling.saturating_add(1), |step| step.rating);
            if rating > score.score {
                (score.score, score.hardest) = (rating, step.as_ref().map(|step| step.technique));
            }
            if score.diamond == 0 {
                score.diamond = rating;
            }
            if !has_placed {
                score.pearl = score.score;
            }
            match step {
                Some(step) => {
                    has_placed |= step.placement().is_some();
                    visit(&self.board, &step)?;
                    self.take(&step);
                }
                None => score.is_above_ceiling = true,
            }
        }
        Ok(score)
    }
}

/// Scores a puzzle that has one solution, and gives the grid where it stopped.
pub(crate) fn score(start: Board, ceiling: u8, poll: Poll) -> Result<(Score, Grid)> {
    let mut path = Path::new(start, ceiling, poll);
    Ok((path.finish(|_, _| Ok(()))?, path.board.grid))
}
