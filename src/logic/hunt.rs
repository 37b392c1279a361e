//! How a finder is asked for steps, and hands them over.

use super::board::{Board, Scope};
use super::candidate::Candidate;
use super::deduction::{Deduction, Effect, Why};
use crate::model::error::{Error, Result};
use crate::model::poll::Poll;
use crate::model::technique::Technique;
use std::ops::ControlFlow::{self, Break, Continue};

/// A search breaks off when its caller has enough.
pub(super) type Flow = ControlFlow<()>;

pub(super) type Finder<G> = fn(&Board<G>, &mut Hunt) -> Flow;

pub(super) struct Hunt<'a> {
    pub technique: Technique,
    /// A finder may overlook the steps that rest on nothing in it.
    pub scope: Scope,
    /// For a score or a level, a finder skips what an easier technique would have found, and a
    /// subset acts on one house only.
    pub is_for_a_rating: bool,
    pub wants_all: bool,
    /// The only one, if it is known.
    pub solution: Option<&'a [u8]>,
    pub poll: Poll<'a>,
    pub steps: Vec<Deduction>,
    failure: Option<Error>,
}

impl<'a> Hunt<'a> {
    pub(super) fn new(poll: Poll<'a>) -> Self {
        Self {
            technique: Technique::FullHouse,
            scope: Scope::ALL,
            is_for_a_rating: true,
            wants_all: false,
            solution: None,
            poll,
            steps: Vec::new(),
            failure: None,
        }
    }

    #[inline]
    pub(super) fn offer(&mut self, step: Option<Deduction>) -> Flow {
        let Some(step) = step else { return Continue(()) };
        self.steps.push(step);
        if self.wants_all { Continue(()) } else { Break(()) }
    }

    /// Offers a step that gives way to one with a lower `cost`, unless all are wanted.
    pub(super) fn weigh<K: Ord>(
        &mut self,
        step: Option<Deduction>,
        cost: impl Fn(&Deduction) -> K,
    ) {
        match (step, &mut self.steps[..]) {
            (Some(step), [best]) if !self.wants_all => {
                if cost(&step) < cost(best) {
                    *best = step;
                }
            }
            (step, _) => self.steps.extend(step),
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

    /// Goes on with the value, or breaks off and keeps the error.
    pub(super) fn unless_failed<T>(&mut self, result: Result<T>) -> ControlFlow<(), T> {
        result.map_err(|error| self.failure = Some(error)).map_or(Break(()), Continue)
    }

    pub(super) fn unless_cancelled(&mut self) -> Flow {
        self.unless_failed((self.poll)())
    }

    /// Fails if a finder has.
    #[inline]
    pub(super) fn outcome(&mut self) -> Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }
}
