//! What a technique finds: a conclusion, its rating, and all the reasons for it.

use super::candidate::{Candidate, Fact, Group};
use super::geometry::tables::{Houses, Tables};
use crate::model::cell_set::CellSet;
use crate::model::technique::Technique;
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
    /// The lock holds unless one of its cells outside the houses `across`, a fin, is true. With no
    /// such houses, all are fins.
    Finned(Lock),
    /// Whatever the pivot holds, it or an end holds the digit that goes.
    Wing {
        pivot: usize,
        ends: [usize; 2],
    },
    Deadly(Box<Deadly>),
    /// Every way to fill `base` that is ruled out repeats a digit or empties a witness.
    Aligned {
        base: CellSet,
        witnesses: CellSet,
    },
    /// Each pair of colours is of one digit's places, and one colour of it is true. Or, with two
    /// `digits`, one colour has each. Of two pairs, the first colours see each other.
    Colours {
        digits: u16,
        pairs: Vec<[CellSet; 2]>,
    },
    /// The two locks share the cells where their houses meet, and have as many digits as cells.
    TwoLocks(Box<[Lock; 2]>),
    Alternation(Alternation),
    Chain(Chain),
    /// By its place among the geometry's.
    Rule(usize),
    Trial,
}

/// Some digits confined to some cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lock {
    pub kind: LockKind,
    pub cells: CellSet,
    pub digits: u16,
    pub within: Houses,
    pub across: Houses,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LockKind {
    /// The digit's places in the houses `within` all lie in as many houses `across`.
    Crossing,
    /// The cells have no other digits.
    Naked,
    /// The digits have no other cells in the house.
    Hidden,
}

/// Without its escapes, the cells could be filled in two ways or in none. So an escape is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deadly {
    pub cells: CellSet,
    /// The two digits that could change places; none for a BUG.
    pub pair: u16,
    pub escapes: Vec<Candidate>,
    pub then: Escape,
    pub lock: Option<Lock>,
}

/// What follows from an escape's being true. Players know these as types 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Escape {
    OneCell = 1,
    OneDigit,
    /// With the escapes' cells counted as one, the lock's cells make a subset.
    Subset,
    /// The escapes' two cells are the only places of the lock's digit.
    Conjugate,
    /// One digit, where the escapes of a rectangle share no house.
    Scattered,
    /// The lock's digit has no place in its houses but the pattern, so what goes would rule out
    /// every escape.
    Forced,
}

/// Strong links, each joined to the next by a weak one. One end is true; and if the ends see each
/// other, so is one side of every weak link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Alternation {
    pub links: Vec<Strong>,
    pub is_loop: bool,
}

/// If its first end is false, its second is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Strong {
    pub ends: [Node; 2],
    /// For an almost locked set, its places in the ends' house. Else 0: the ends make up a group.
    pub set: u16,
}

/// Some members of a group, which have one digit. It is true if any of them is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub group: Group,
    pub members: u16,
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
    /// The one branch assumes this, and its last link opposes an earlier one.
    Contradiction(Fact),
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
    /// It cannot be true together with this true candidate.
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
    #[inline]
    pub(super) fn new(technique: Technique, effect: Effect, why: Why) -> Self {
        Self { technique, rating: technique.rating(), effect, why }
    }

    /// A step, if there is anything to remove.
    #[inline]
    pub(super) fn removing(technique: Technique, gone: Vec<Candidate>, why: Why) -> Option<Self> {
        (!gone.is_empty()).then(|| Self::new(technique, Effect::Remove(gone), why))
    }

    /// The same step, rated higher.
    pub(super) fn harder(self, tenths: u8) -> Self {
        Self { rating: self.rating + tenths * u8::from(self.rating > 0), ..self }
    }

    pub(crate) fn placement(&self) -> Option<Candidate> {
        match self.effect {
            Effect::Place(candidate) => Some(candidate),
            Effect::Remove(_) => None,
        }
    }

    pub(super) fn removals(&self) -> &[Candidate] {
        match &self.effect {
            Effect::Place(_) => &[],
            Effect::Remove(candidates) => candidates,
        }
    }

    /// The number by which players know it.
    pub(super) fn uniqueness_type(&self) -> Option<u8> {
        let Why::Deadly(deadly) = &self.why else { return None };
        (self.technique != Technique::HiddenRectangle).then_some(deadly.then as u8)
    }

    /// The number of nodes by which a chain is rated; 0 for any other step.
    pub(super) fn size(&self) -> u32 {
        match &self.why {
            Why::Chain(chain) => chain.size,
            Why::Alternation(chain) => chain.size(),
            _ => 0,
        }
    }
}

impl Lock {
    pub(super) fn crossing(cells: CellSet, digit: usize, within: Houses, across: Houses) -> Self {
        Self { kind: LockKind::Crossing, cells, digits: 1 << digit, within, across }
    }

    pub(super) fn naked(cells: CellSet, digits: u16, within: Houses) -> Self {
        Self { kind: LockKind::Naked, cells, digits, within, across: 0 }
    }

    pub(super) fn hidden(cells: CellSet, digits: u16, within: Houses) -> Self {
        Self { kind: LockKind::Hidden, cells, digits, within, across: 0 }
    }

    pub(super) fn fins(&self, tables: &Tables) -> CellSet {
        self.cells - tables.cells_of(self.across)
    }
}

impl Alternation {
    /// What an open chain removes counts twice: as true, and as false.
    pub(super) fn size(&self) -> u32 {
        2 * (self.links.len() as u32 + u32::from(!self.is_loop))
    }

    /// False and true by turns, if the first is false.
    pub(super) fn nodes(&self) -> impl Iterator<Item = Node> + Clone {
        self.links.iter().flat_map(|link| link.ends)
    }

    pub(super) fn ends(&self) -> [Node; 2] {
        [self.links[0].ends[0], self.links[self.links.len() - 1].ends[1]]
    }
}

impl Node {
    pub(super) fn first(self, tables: &Tables) -> Candidate {
        tables.first(self.group, self.members)
    }

    pub(super) fn cells(self, tables: &Tables) -> CellSet {
        tables.cells_in(self.group, self.members)
    }

    /// Its cells, and its digit.
    pub(super) fn claim(self, tables: &Tables) -> (CellSet, usize) {
        (self.cells(tables), self.first(tables).digit())
    }
}

impl Strong {
    /// The link that splits a group's members in two.
    pub(super) fn splitting(group: Group, parts: [u16; 2]) -> Self {
        Self { ends: parts.map(|members| Node { group, members }), set: 0 }
    }

    /// The cells of its almost locked set, if it has one.
    pub(super) fn set_cells(&self, tables: &Tables) -> CellSet {
        tables.cells_in(self.ends[0].group, self.set)
    }
}

impl Cause {
    /// The facts that it rests on.
    pub(super) fn parents(&self, tables: &Tables) -> Vec<Fact> {
        match self {
            Self::Assumed => Vec::new(),
            Self::Sees(candidate) => vec![candidate.is(true)],
            Self::Last(group, others) => {
                tables.members(*group, *others).map(|one| one.is(false)).collect()
            }
            Self::Inner(inner) => inner.premises.iter().map(|one| one.is(false)).collect(),
        }
    }
}
