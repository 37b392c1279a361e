//! What is asked of puzzles.

use super::symmetry::Symmetry;
use crate::logic::geometry::any::require_side;
use crate::model::difficulty::Difficulty;
use crate::model::error::{Error, Result};
use crate::model::shape::Shape;
use crate::model::technique::Technique;
use crate::model::words::message::{Classic, Unmakeable};
use std::ops::RangeInclusive;

/// What the course's modes mean to students. Its own limit is 55.
const BLANKS_BY_LEVEL: [RangeInclusive<usize>; 3] = [30..=40, 41..=50, 51..=55];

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

    pub(crate) fn blanks_of_level(&self) -> Option<RangeInclusive<usize>> {
        self.level.map(|level| BLANKS_BY_LEVEL[usize::from(level) - 1].clone())
    }

    /// Whether it says how hard they are to be.
    pub(crate) fn is_graded(&self) -> bool {
        self.level.or(self.min_score).or(self.max_score).is_some() || self.needs.is_some()
    }

    /// The name of the scores that it asks for, if they have one.
    pub(super) fn grade(&self) -> Option<Difficulty> {
        let scores = self.min_score.unwrap_or(0)..=self.max_score.unwrap_or(u8::MAX);
        Difficulty::ALL.into_iter().find(|grade| grade.scores() == scores)
    }

    /// Fails if it speaks of what the shape lacks, or contradicts itself.
    pub(crate) fn validate(&self, shape: &Shape) -> Result<()> {
        if self.level.is_some() {
            shape.require_classic(Classic::Reasoning)?;
        } else if self.is_graded() {
            require_side(shape.side())?;
        }
        let side = shape.side();
        let has_boxes = shape.is_jigsaw() || shape.houses().boxes().next().is_some();
        let (least, most) = self.blanks(side).into_inner();
        let each = usize::from(self.box_blanks);
        Err(Error::argument(if each > 0 && !has_boxes {
            Unmakeable::NoBoxes(shape.to_string())
        } else if least > most {
            Unmakeable::CrossedBlanks { least, most }
        } else if side * each > most {
            Unmakeable::BoxBlanksOverMost { each, side, most }
        } else {
            return Ok(());
        }))
    }
}
