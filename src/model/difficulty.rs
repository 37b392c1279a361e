//! The five names for how hard a puzzle is.

use std::ops::RangeInclusive;

/// In classic 9x9, a name for a range of scores. In any other shape, the grade of the hardest
/// technique that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Difficulty {
    /// Under 1.5; or singles.
    Easy,
    /// 1.5 to 2.4; or locked candidates, pairs and triples.
    Medium,
    /// 2.5 to 4.9; or quads, fish, wings and other small patterns.
    Hard,
    /// 5.0 to 7.4; or large patterns and chains.
    Expert,
    /// 7.5 and over; or more than those.
    Extreme,
}

use Difficulty::*;

impl Difficulty {
    pub(crate) const ALL: [Self; 5] = [Easy, Medium, Hard, Expert, Extreme];

    /// Its scores, in tenths.
    pub fn scores(self) -> RangeInclusive<u8> {
        match self {
            Easy => 0..=14,
            Medium => 15..=24,
            Hard => 25..=49,
            Expert => 50..=74,
            Extreme => 75..=u8::MAX,
        }
    }

    pub(crate) fn of_score(tenths: u8) -> Self {
        Self::ALL.into_iter().find(|name| name.scores().contains(&tenths)).unwrap_or(Extreme)
    }

    /// As programs read it.
    pub(crate) fn key(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }
}
