//! How a finder is asked for steps, and hands them over.

use super::board::{Board, Scope};
use super::candidate::Candidate;
use super::deduction::{Deduction, Effect, Why};
use super::geometry::tables::Geometry;
use crate::model::error::{Error, Result};
use crate::model::poll::Poll;
use crate::model::technique::Technique;

pub(super) type Flow = Result<(), Stop>;

/// Why a search breaks off.
pub(super) enum Stop {
    Enough,
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub(super) type Finder<G> = fn(&Board<G>, &mut Hunt) -> Flow;

/// A technique, with the way to its steps.
pub(super) type Rung<G> = (Technique, Finder<G>);

pub(super) struct Hunt<'a> {
    pub technique: Technique,
    /// A finder may overlook the steps that rest on nothing in it.
    pub scope: Scope,
    /// For a score or a level, a finder skips what an easier technique would have found, and a
    /// subset acts on one house only.
    pub is_for_a_rating: bool,
    pub wants_all: bool,
    /// The puzzle's only solution, if that is known.
    pub solution: Option<&'a [u8]>,
    pub poll: Poll<'a>,
    pub steps: Vec<Deduction>,
}

impl<'a> Hunt<'a> {
    pub(super) fn for_a_rating(poll: Poll<'a>) -> Self {
        Self { is_for_a_rating: true, ..Self::for_a_player(None, poll) }
    }

    pub(super) fn for_a_player(solution: Option<&'a [u8]>, poll: Poll<'a>) -> Self {
        Self {
            technique: Technique::FullHouse,
            scope: Scope::ALL,
            is_for_a_rating: false,
            wants_all: false,
            solution,
            poll,
            steps: Vec::new(),
        }
    }

    /// Adds to `steps` what one technique finds.
    #[inline(always)]
    pub(super) fn run<G: Geometry>(&mut self, rung: Rung<G>, board: &Board<G>) -> Result<()> {
        self.technique = rung.0;
        if let Err(Stop::Failed(error)) = rung.1(board, self) { Err(error) } else { Ok(()) }
    }

    #[inline]
    pub(super) fn offer(&mut self, step: Option<Deduction>) -> Flow {
        let Some(step) = step else { return Ok(()) };
        self.steps.push(step);
        if self.wants_all { Ok(()) } else { Err(Stop::Enough) }
    }

    /// Offers a step that gives way to one with a lower `cost`, unless all are wanted.
    pub(super) fn weigh<K: Ord>(&mut self, step: Deduction, cost: impl Fn(&Deduction) -> K) {
        match &mut self.steps[..] {
            [best] if !self.wants_all && cost(&step) < cost(best) => *best = step,
            [_] if !self.wants_all => {}
            _ => self.steps.push(step),
        }
    }

    #[inline]
    pub(super) fn place(&mut self, candidate: Candidate, why: Why) -> Flow {
        self.offer(Some(Deduction::new(self.technique, Effect::Place(candidate), why)))
    }

    #[inline]
    pub(super) fn remove(&mut self, gone: Vec<Candidate>, why: Why) -> Flow {
        self.offer(Deduction::removing(self.technique, gone, why))
    }
}
