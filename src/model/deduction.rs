//! What a technique finds: a conclusion, its rating, and all the reasons for it.

use super::candidate::{Candidate, Fact, Group};
use super::technique::Technique;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deduction {
    pub technique: Technique,
    /// In tenths.
    pub rating: u8,
    pub effect: Effect,
    pub why: Why,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Place(Candidate),
    Remove(Vec<Candidate>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Why {
    /// The group has no other member.
    Single(Group),
    Lock(Lock),
    /// The lock rules out the group's other members.
    Direct(Lock, Group),
    /// Whatever the pivot holds, it or an end holds the digit that goes.
    Wing {
        pivot: usize,
        ends: [usize; 2],
    },
    Deadly(Box<Deadly>),
    /// Every way to fill `base` that is ruled out repeats a digit or empties a witness.
    Aligned {
        base: u128,
        witnesses: u128,
    },
    Chain(Chain),
}

/// Some digits confined to some cells. The sets of units have a bit for each of `UNITS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lock {
    pub kind: LockKind,
    pub cells: u128,
    pub digits: u16,
    pub within: u32,
    pub across: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LockKind {
    /// The digit's places in the units `within` all lie in as many units `across`.
    Crossing,
    /// The cells have no other digits.
    Naked,
    /// The digits have no other cells in the unit.
    Hidden,
}

/// Without its escapes, the cells could be filled in two ways or in none. So an escape is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deadly {
    pub cells: u128,
    pub escapes: Vec<Candidate>,
    pub then: Escape,
}

/// What follows from an escape's being true: the four types that players number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Escape {
    OneCell,
    OneDigit,
    /// With the escapes' cells counted as one, the lock's cells make a subset.
    Subset(Lock),
    /// The escapes' two cells are the only places of the lock's digit.
    Conjugate(Lock),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chain {
    pub basis: Basis,
    /// Each starts with its assumption, and lists causes before their effects.
    pub branches: Vec<Vec<Link>>,
    /// The number of nodes, by which it is rated.
    pub size: u32,
}

/// Why the branches prove the conclusion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    /// One branch leads from a false candidate to a true one, so one of the two is true.
    Ends,
    /// The same, and the ends see each other: so each weak link has a true end.
    Cycle,
    /// The last link of the one branch opposes an earlier one.
    Contradiction,
    /// The candidate is true or false, and both lead to the conclusion.
    Either(Candidate),
    /// Each member of the group leads to the conclusion.
    Each(Group),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub fact: Fact,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Assumed,
    /// It shares a group with this true candidate.
    Sees(Candidate),
    /// These other members of the group are false.
    Last(Group, u16),
    Inner(Arc<Inference>),
}

/// A step taken inside a chain, once its premises are false.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Inference {
    pub deduction: Deduction,
    pub premises: Vec<Candidate>,
}

impl Deduction {
    pub(crate) fn placement(&self) -> Option<Candidate> {
        match self.effect {
            Effect::Place(candidate) => Some(candidate),
            Effect::Remove(_) => None,
        }
    }

    pub(crate) fn removals(&self) -> &[Candidate] {
        match &self.effect {
            Effect::Place(_) => &[],
            Effect::Remove(candidates) => candidates,
        }
    }

    pub(crate) fn uniqueness_type(&self) -> Option<u8> {
        let Why::Deadly(deadly) = &self.why else { return None };
        Some(match deadly.then {
            Escape::OneCell => 1,
            Escape::OneDigit => 2,
            Escape::Subset(_) => 3,
            Escape::Conjugate(_) => 4,
        })
    }

    pub(crate) fn chain(&self) -> Option<&Chain> {
        match &self.why {
            Why::Chain(chain) => Some(chain),
            _ => None,
        }
    }
}

impl Cause {
    /// The facts that it rests on.
    pub(crate) fn parents(&self) -> Vec<Fact> {
        match self {
            Self::Assumed => Vec::new(),
            Self::Sees(candidate) => vec![candidate.is(true)],
            Self::Last(group, others) => group.members(*others).map(|one| one.is(false)).collect(),
            Self::Inner(inner) => inner.premises.iter().map(|one| one.is(false)).collect(),
        }
    }
}
