//! What a screen needs to draw a step.

use super::step::{Advice, Step};
use crate::model::candidate::{Candidate, Group};
use crate::model::cells::{members, only};
use crate::model::deduction::{Basis, Cause, Escape, Lock, Why};
use crate::model::grid::{ALL_DIGITS, CELLS};
use crate::model::short;
use crate::model::technique::Technique;

/// The part that a candidate plays in a [`Step`]. It can have several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// It fills its cell.
    Place,
    /// It goes.
    Remove,
    /// It is part of the pattern.
    Pattern,
    /// It is one of those that keep a pattern from having two solutions.
    Escape,
    /// A chain takes it as true.
    True,
    /// A chain takes it as false.
    False,
    /// It is the wrong digit, or the candidate that should not have gone.
    Mistake,
}

/// An arrow of a chain, between two candidates: each a cell and a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The cause.
    pub from: (usize, u8),
    /// The effect.
    pub to: (usize, u8),
    /// How one leads to the other.
    pub kind: LinkKind,
    /// Which assumption it follows from, counted from 0.
    pub branch: usize,
}

/// How a [`Link`] leads from its cause to its effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkKind {
    /// The cause is true, so the effect is false.
    Weak,
    /// The cause is false, like those of any other links to the effect, so the effect is true.
    Strong,
    /// The cause is false, which allows a step inside the chain that makes the effect false.
    Inner,
}

impl Step {
    /// The candidates that have a role, each a cell and a digit, in order.
    pub fn candidates(&self, role: Role) -> Vec<(usize, u8)> {
        let mut found = self.with_role(role);
        short::sort(&mut found);
        found.dedup();
        found.into_iter().map(Candidate::written).collect()
    }

    /// The cells that the reasoning, or the mistake, is in.
    pub fn cells(&self) -> Vec<usize> {
        let roles = [Role::Pattern, Role::Escape, Role::True, Role::False, Role::Mistake];
        let each = roles.into_iter().flat_map(|role| self.with_role(role));
        members(each.fold(0, |cells, candidate| cells | only(candidate.cell()))).collect()
    }

    /// The houses where the pattern is found.
    pub fn houses(&self) -> Vec<usize> {
        let own = match self.deduction().map(|step| &step.why) {
            Some(Why::Single(group)) => group.unit(),
            Some(Why::Chain(chain)) => match chain.basis {
                Basis::Each(group) => group.unit(),
                _ => None,
            },
            _ => None,
        };
        members(self.lock().map_or(0, |lock| lock.within)).chain(own).collect()
    }

    /// The other houses that the pattern acts on.
    pub fn cover_houses(&self) -> Vec<usize> {
        let single = match self.deduction().map(|step| &step.why) {
            Some(Why::Direct(_, group)) => group.unit().map_or(0, |unit| 1 << unit),
            _ => 0,
        };
        members(self.lock().map_or(0, |lock| (lock.across | single) & !lock.within)).collect()
    }

    /// A chain's links, causes before their effects. A cycle ends with the link that closes it.
    pub fn links(&self) -> Vec<Link> {
        let Some(chain) = self.deduction().and_then(|step| step.chain()) else {
            return Vec::new();
        };
        let arrow = |from: Candidate, to: Candidate, kind, branch| Link {
            from: from.written(),
            to: to.written(),
            kind,
            branch,
        };
        let mut arrows = Vec::new();
        for (branch, links) in chain.branches.iter().enumerate() {
            for link in links {
                let kind = match link.cause {
                    Cause::Assumed | Cause::Sees(_) => LinkKind::Weak,
                    Cause::Last(..) => LinkKind::Strong,
                    Cause::Inner(_) => LinkKind::Inner,
                };
                let causes = link.cause.parents().into_iter();
                arrows.extend(
                    causes.map(|from| arrow(from.candidate, link.fact.candidate, kind, branch)),
                );
            }
            if let (Basis::Cycle, [first, .., last]) = (chain.basis, &links[..]) {
                arrows.push(arrow(
                    last.fact.candidate,
                    first.fact.candidate,
                    LinkKind::Weak,
                    branch,
                ));
            }
        }
        arrows
    }

    /// The candidates that it went by, unless it is plain without them.
    pub(crate) fn marks_used(&self) -> Option<[u16; CELLS]> {
        let is_plain =
            matches!(self.deduction()?.technique, Technique::FullHouse | Technique::HiddenSingle);
        (!is_plain).then_some(self.candidates)
    }

    fn lock(&self) -> Option<&Lock> {
        match &self.deduction()?.why {
            Why::Lock(lock) | Why::Direct(lock, _) => Some(lock),
            Why::Deadly(deadly) => match &deadly.then {
                Escape::Subset(lock) | Escape::Conjugate(lock) => Some(lock),
                Escape::OneCell | Escape::OneDigit => None,
            },
            _ => None,
        }
    }

    fn with_role(&self, role: Role) -> Vec<Candidate> {
        let step = match (&self.advice, role) {
            (Advice::Take(step), _) => step,
            (Advice::WrongDigit(one) | Advice::MissingCandidate(one), Role::Mistake) => {
                return vec![*one];
            }
            _ => return Vec::new(),
        };
        match (role, &step.why) {
            (Role::Place, _) | (Role::Pattern, Why::Single(_)) => Vec::from_iter(step.placement()),
            (Role::Remove, _) => step.removals().to_vec(),
            (Role::Pattern, why) => {
                let mut pattern = self.among(match why {
                    Why::Wing { pivot, ends: [a, b] } => {
                        (only(*pivot) | only(*a) | only(*b), ALL_DIGITS)
                    }
                    Why::Aligned { base, witnesses } => (base | witnesses, ALL_DIGITS),
                    Why::Deadly(deadly) => (deadly.cells, ALL_DIGITS),
                    _ => (0, 0),
                });
                pattern.extend(
                    self.among(self.lock().map_or((0, 0), |lock| (lock.cells, lock.digits))),
                );
                let escapes = self.with_role(Role::Escape);
                pattern.retain(|one| !escapes.contains(one) && !step.removals().contains(one));
                pattern
            }
            (Role::Escape, Why::Deadly(deadly)) => deadly.escapes.clone(),
            (Role::True | Role::False, Why::Chain(chain)) => {
                let facts = chain.branches.iter().flatten().map(|link| link.fact);
                facts
                    .filter(|fact| fact.on == (role == Role::True))
                    .map(|fact| fact.candidate)
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    fn among(&self, (cells, digits): (u128, u16)) -> Vec<Candidate> {
        let left = |cell| Group::cell(cell).members(self.candidates[cell] & digits);
        members(cells).flat_map(left).collect()
    }
}
