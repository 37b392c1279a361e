//! What is wanted of the hardest technique that a player needs.

use super::request::Request;
use crate::logic::board::Board;
use crate::logic::grade::{Outcome, last_rank};
use crate::logic::orders::{self, PLAYER};
use crate::model::cell_set::CellSet;
use crate::model::difficulty::Difficulty;
use crate::model::error::{Error, Result};
use crate::model::poll::Poll;
use crate::model::shape::{Shape, Variant};
use crate::model::technique::Technique::{self, *};
use crate::model::words::message::Unmakeable;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fit {
    TooEasy,
    Right,
    /// Too hard, or hard in another way.
    Other,
}

/// The lowest and the highest rank, in the player's order, that the hardest technique may have.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub floor: usize,
    /// `None` if any will do.
    pub ceiling: Option<usize>,
}

impl Aim {
    /// What most people can finish.
    pub(super) fn for_people() -> Self {
        Self { floor: 0, ceiling: Some(last_rank(Difficulty::Medium)) }
    }

    /// For a shape that has no scores. `None` if nothing is asked.
    pub(super) fn of(request: &Request, shape: &Shape) -> Result<Option<Self>> {
        let grade = request.grade();
        if grade.is_none() && request.min_score.or(request.max_score).is_some() {
            return Err(Error::argument(Unmakeable::GradesOnly(shape.to_string())));
        }
        Ok(match (request.needs, grade) {
            (Some(needs), Some(grade)) if needs.grade() != grade => {
                return Err(Error::argument(Unmakeable::OtherGrade(needs, needs.grade())));
            }
            (Some(needs), _) => Some(Self::needing(needs, shape)?),
            (None, grade) => grade.map(|grade| Self {
                floor: PLAYER.partition_point(|technique| technique.grade() < grade),
                ceiling: (grade < Difficulty::Extreme).then(|| last_rank(grade)),
            }),
        })
    }

    pub(super) fn needing(technique: Technique, shape: &Shape) -> Result<Self> {
        let is_killer = shape.has(Variant::Killer);
        let can_be_hardest = match technique {
            CageCombinations | CageLock | InniesOuties | WideInniesOuties
            | InnieOutieDifference => is_killer,
            Constraint => shape.ruled.len() > usize::from(is_killer),
            SharedPeer => !shape.is_classic(),
            NestedChains | Trial => false,
            _ => !(is_killer && technique.needs_uniqueness()),
        };
        match orders::rank(technique).filter(|_| can_be_hardest) {
            Some(rank) => Ok(Self { floor: rank, ceiling: Some(rank) }),
            None => Err(Error::argument(Unmakeable::NeverHardest(technique, shape.to_string()))),
        }
    }

    /// Whether the easy techniques are too easy.
    pub(super) fn is_demanding(self) -> bool {
        self.floor > last_rank(Difficulty::Easy)
    }

    /// The highest rank that it allows, of those that are quick to try and prove a solution unique.
    pub(super) fn gentle_ceiling(self) -> Option<usize> {
        self.ceiling.map(|ceiling| ceiling.min(last_rank(Difficulty::Medium)))
    }

    /// The puzzle has one solution. With no ceiling, it is enough that easier steps do not suffice.
    pub(super) fn fit(self, start: Board, poll: Poll) -> Result<(Fit, Outcome)> {
        let ceiling = self.ceiling.unwrap_or_else(|| self.floor - 1);
        let outcome = start.play(ceiling, CellSet::ALL, poll)?;
        let fit = match (outcome.board.is_full(), self.ceiling) {
            (true, _) if outcome.rank.unwrap_or(0) < self.floor => Fit::TooEasy,
            (false, Some(_)) => Fit::Other,
            _ => Fit::Right,
        };
        Ok((fit, outcome))
    }
}
