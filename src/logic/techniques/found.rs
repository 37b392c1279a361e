//! What the techniques share: the way to hand over a step, and the search for subsets.

use crate::logic::board::{Marks, size};
use crate::model::candidate::Candidate;
use crate::model::cells::{PEERS, members, only};
use crate::model::deduction::{Deduction, Effect, Why};
use crate::model::grid::UNITS;
use crate::model::technique::Technique;
use std::ops::ControlFlow::{self, Continue};

/// A search breaks off with the step that its caller wants.
pub(super) type Flow = ControlFlow<Deduction>;

pub(super) type Found<'a> = &'a mut dyn FnMut(Deduction) -> Flow;

pub(super) fn placing(technique: Technique, candidate: Candidate, why: Why) -> Deduction {
    Deduction { technique, rating: technique.rating(), effect: Effect::Place(candidate), why }
}

/// A step, if there is anything to remove.
pub(super) fn removing(technique: Technique, gone: Vec<Candidate>, why: Why) -> Option<Deduction> {
    let rating = technique.rating();
    (!gone.is_empty()).then_some(Deduction { technique, rating, effect: Effect::Remove(gone), why })
}

/// The cells at `places` of a unit.
pub(super) fn cells_at(unit: usize, places: u16) -> u128 {
    members(places).fold(0, |cells, place| cells | only(UNITS[unit][place].into()))
}

/// A digit's candidates that see all of `cells`.
pub(super) fn seeing_all(marks: &Marks, cells: u128, digit: usize) -> Vec<Candidate> {
    let seeing = members(cells).fold(marks.cells_with(digit), |all, cell| all & PEERS[cell]);
    marks.among(seeing, 1 << digit)
}

/// A search for `count` of nine sets that have only `room` members between them.
pub(super) struct Subsets<'a> {
    pub sets: &'a [u16; 9],
    pub count: u8,
    pub room: u8,
}

impl Subsets<'_> {
    /// The undecided sets that could be in a subset of `count`. There are none if the other sets
    /// would be fewer than `rest`, because those would have made a smaller subset of their own.
    pub(super) fn eligible(&self, rest: u8) -> u16 {
        let (mut eligible, mut open) = (0, 0);
        for (index, &set) in self.sets.iter().enumerate() {
            eligible |= u16::from(size(set).wrapping_sub(2) <= self.room - 2) << index;
            open += u8::from(size(set) > 1);
        }
        if open >= self.count + rest { eligible } else { 0 }
    }

    /// Shows `visit` which of the `eligible` sets, and their members with `seed`.
    pub(super) fn each(
        &self,
        eligible: u16,
        seed: u16,
        visit: &mut impl FnMut(u16, u16) -> Flow,
    ) -> Flow {
        self.extend(eligible, self.count, 0, seed, visit)
    }

    fn extend(
        &self,
        eligible: u16,
        wanted: u8,
        chosen: u16,
        union: u16,
        visit: &mut impl FnMut(u16, u16) -> Flow,
    ) -> Flow {
        if wanted == 0 {
            return visit(chosen, union);
        }
        let mut highest = (1..wanted).fold(eligible, |rest, _| rest & rest.wrapping_sub(1));
        while highest != 0 {
            let (index, one) =
                (highest.trailing_zeros() as usize, highest & highest.wrapping_neg());
            highest ^= one;
            let wider = union | self.sets[index];
            if size(wider) <= self.room {
                self.extend(eligible & (one - 1), wanted - 1, chosen | one, wider, visit)?;
            }
        }
        Continue(())
    }

    /// Whether a set that was not chosen has one of the members.
    pub(super) fn reaches_others(&self, chosen: u16, union: u16) -> bool {
        members(!chosen & 0x1FF).any(|other| self.sets[other] & union != 0)
    }
}
