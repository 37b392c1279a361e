//! What is asked of puzzles.

use super::symmetry::{Group, Symmetry, possible_blanks};
use crate::model::error::{Error, Result};
use crate::model::technique::Technique;
use crate::model::words::message::Refusal;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Request {
    pub level: Option<u8>,
    pub min_score: Option<u8>,
    pub max_score: Option<u8>,
    pub needs: Option<Technique>,
    pub min_blanks: Option<u16>,
    pub max_blanks: Option<u16>,
    pub box_blanks: u8,
    pub unique: bool,
    pub minimal: bool,
    pub symmetry: Symmetry,
}

impl Request {
    pub(crate) fn blanks(&self, side: usize) -> RangeInclusive<usize> {
        self.min_blanks.map_or(0, usize::from)..=self.max_blanks.map_or(side * side, usize::from)
    }

    pub(crate) fn bounds_blanks(&self) -> bool {
        self.min_blanks.or(self.max_blanks).is_some()
    }

    /// Whether it says how hard they are to be.
    pub(crate) fn is_graded(&self) -> bool {
        self.level.or(self.min_score).or(self.max_score).is_some() || self.needs.is_some()
    }

    /// Fails if the bounds on the blanks contradict each other.
    pub(crate) fn validate_blanks(&self, side: usize) -> Result<()> {
        let ((least, most), each) = (self.blanks(side).into_inner(), usize::from(self.box_blanks));
        Err(Error::argument(if least > most {
            Refusal::CrossedBlanks { least, most }
        } else if side * each > most {
            Refusal::BoxBlanksOverMost { each, side, most }
        } else {
            return Ok(());
        }))
    }
}

/// The numbers of blanks to aim for, of which there must be one. No puzzle with one solution has
/// more than `limit`, if it needs one.
pub(super) fn targets(
    groups: &[Group],
    blanks: &RangeInclusive<usize>,
    limit: Option<usize>,
) -> Result<Vec<usize>> {
    let (least, most) = (*blanks.start(), *blanks.end());
    let targets = possible_blanks(groups, least..=most.min(limit.unwrap_or(most)));
    Err(Error::argument(match limit {
        Some(limit) if least > limit => Refusal::TooManyBlanksForUnique { least, most: limit },
        _ if targets.is_empty() => Refusal::BlanksAgainstSymmetry { least, most },
        _ => return Ok(targets),
    }))
}
