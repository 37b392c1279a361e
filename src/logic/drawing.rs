//! What a screen needs to draw a step.

use super::candidate::Candidate;
use super::deduction::{Alternation, Basis, Cause, Chain, Lock, Node, Why};
use super::geometry::rule::Source;
use super::geometry::tables::Houses;
use super::step::{Advice, Step};
use crate::model::cell_set::CellSet;
use crate::model::cells::members;
use crate::model::technique::Technique;
use std::slice::from_ref;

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
    /// It is one of those that keep a pattern from having two solutions, or a fish's fin; or it
    /// has the fourth colour. The third is `Pattern`.
    Escape,
    /// A chain takes it as true; or it has the first colour.
    True,
    /// A chain takes it as false; or it has the second colour.
    False,
    /// It is the wrong digit, or the candidate that should not have gone.
    Mistake,
}

/// An arrow of a chain, between two candidates: each a cell and a digit. Where a chain takes
/// several [as one](Step::nodes), the first stands for them all.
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
        Candidate::in_order(self.with_role(role)).into_iter().map(Candidate::written).collect()
    }

    /// The cells that the reasoning, or the mistake, is in.
    pub fn cells(&self) -> Vec<usize> {
        let roles = [Role::Pattern, Role::Escape, Role::True, Role::False, Role::Mistake];
        Candidate::cells(roles.into_iter().flat_map(|role| self.with_role(role))).iter().collect()
    }

    /// The houses where the pattern is found.
    pub fn houses(&self) -> Vec<usize> {
        members(self.house_sets()[0]).collect()
    }

    /// The other houses that the pattern acts on.
    pub fn cover_houses(&self) -> Vec<usize> {
        members(self.house_sets()[1]).collect()
    }

    /// The cells to tint: those of its [`houses`](Self::houses), and of the cage or line that it
    /// reasons about.
    pub fn area(&self) -> Vec<usize> {
        (self.board.geometry.cells_of(self.house_sets()[0]) | self.ruled()).iter().collect()
    }

    /// The cells of its [`cover_houses`](Self::cover_houses).
    pub fn cover_area(&self) -> Vec<usize> {
        self.board.geometry.cells_of(self.house_sets()[1]).iter().collect()
    }

    /// The nodes of a single chain or loop, false and true by turns. Each is a candidate, or several
    /// of one digit that count as one.
    pub fn nodes(&self) -> Vec<Vec<(usize, u8)>> {
        let written = |node: Node| self.members(node).map(Candidate::written).collect();
        self.alternation().into_iter().flat_map(Alternation::nodes).map(written).collect()
    }

    /// A chain's links, causes before their effects. A cycle ends with the link that closes it.
    pub fn links(&self) -> Vec<Link> {
        let g = &self.board.geometry;
        let mut arrows = Vec::new();
        let mut add = |from: Candidate, to: Candidate, kind, branch| {
            arrows.push(Link { from: from.written(), to: to.written(), kind, branch })
        };
        if let Some(chain) = self.alternation() {
            let nodes = chain.nodes().map(|node| node.first(g));
            let next = nodes.clone().skip(1).chain(nodes.clone().take(chain.is_loop.into()));
            let kinds = [LinkKind::Strong, LinkKind::Weak].into_iter().cycle();
            nodes.zip(next).zip(kinds).for_each(|((from, to), kind)| add(from, to, kind, 0));
        }
        let Some(Why::Chain(chain)) = self.why() else { return arrows };
        for (branch, links) in chain.branches.iter().enumerate() {
            for link in links {
                let kind = match link.cause {
                    Cause::Assumed | Cause::Sees(_) => LinkKind::Weak,
                    Cause::Last(..) => LinkKind::Strong,
                    Cause::Inner(_) => LinkKind::Inner,
                };
                for from in link.cause.parents(g) {
                    add(from.candidate, link.fact.candidate, kind, branch);
                }
            }
        }
        arrows
    }

    /// The candidates that it went by, unless it is plain without them.
    pub(crate) fn marks_used(&self) -> Option<&[u16]> {
        let is_plain =
            matches!(self.deduction()?.technique, Technique::FullHouse | Technique::HiddenSingle);
        (!is_plain).then_some(self.board.cells())
    }

    /// Whether a reader needs the pencil marks to follow it.
    pub(crate) fn needs_marks(&self) -> bool {
        self.deduction()
            .is_some_and(|step| step.technique.level() > 1 && !matches!(step.why, Why::Direct(..)))
    }

    fn why(&self) -> Option<&Why> {
        self.deduction().map(|step| &step.why)
    }

    fn alternation(&self) -> Option<&Alternation> {
        if let Why::Alternation(chain) = self.why()? { Some(chain) } else { None }
    }

    fn members(&self, node: Node) -> impl Iterator<Item = Candidate> {
        self.board.geometry.members(node.group, node.members)
    }

    /// The cells of the cage, the line or the other rule that it reasons about.
    fn ruled(&self) -> CellSet {
        let Some(&Why::Rule(rule)) = self.why() else { return CellSet::NONE };
        self.board.geometry.rules()[rule].area
    }

    fn locks(&self) -> &[Lock] {
        match self.why() {
            Some(Why::Lock(lock) | Why::Direct(lock, _) | Why::Finned(lock)) => from_ref(lock),
            Some(Why::TwoLocks(locks)) => &locks[..],
            Some(Why::Deadly(deadly)) => deadly.lock.as_slice(),
            _ => &[],
        }
    }

    /// Its own houses, and the others that it acts on.
    fn house_sets(&self) -> [Houses; 2] {
        let g = &self.board.geometry;
        let Some(step) = self.deduction() else { return [0; 2] };
        let mut own = self.locks().iter().fold(0, |all, lock| all | lock.within);
        let mut cover = self.locks().iter().fold(0, |all, lock| all | lock.across);
        match step.why {
            Why::Single(group) | Why::Chain(Chain { basis: Basis::Each(group), .. }) => {
                own = g.houses_with(group)
            }
            Why::Direct(_, group) => cover |= g.houses_with(group),
            // A long chain would tint the whole grid.
            Why::Alternation(ref chain) if !step.technique.is_a_general_chain() => {
                own = chain.nodes().fold(0, |all, node| all | g.houses_with(node.group));
                if let [one, other] = &chain.links[..] {
                    let joining = g.houses_around(one.ends[1].cells(g) | other.ends[0].cells(g));
                    cover = joining & joining.wrapping_neg();
                }
            }
            Why::Rule(rule) => {
                if let Source::Leftovers { houses, .. } = g.rules()[rule].source {
                    cover = houses;
                }
            }
            _ => {}
        }
        [own, cover & !own]
    }

    fn with_role(&self, role: Role) -> Vec<Candidate> {
        let step = match (&self.advice, role) {
            (Advice::Take(step), _) => step,
            (&(Advice::WrongDigit(one) | Advice::MissingCandidate(one)), Role::Mistake) => {
                return vec![one];
            }
            _ => return Vec::new(),
        };
        let on = role == Role::True;
        match (role, &step.why) {
            (Role::Place, _) | (Role::Pattern, Why::Single(_) | Why::Trial) => {
                Vec::from_iter(step.placement())
            }
            (Role::Remove, _) => step.removals().to_vec(),
            (_, Why::Colours { digits, pairs }) => {
                let roles = [Role::True, Role::False, Role::Pattern, Role::Escape];
                let colour = pairs.iter().flatten().zip(roles).find(|colour| colour.1 == role);
                colour.map_or(Vec::new(), |(&cells, _)| self.board.among(cells, *digits))
            }
            (Role::Pattern, why) => self.pattern(why),
            (Role::Escape, Why::Deadly(deadly)) => deadly.escapes.clone(),
            (Role::Escape, Why::Finned(lock)) if lock.across != 0 => {
                self.board.among(lock.fins(&self.board.geometry), lock.digits)
            }
            (Role::True | Role::False, Why::Alternation(chain)) => chain
                .links
                .iter()
                .flat_map(|link| self.members(link.ends[usize::from(on)]))
                .collect(),
            (Role::True | Role::False, Why::Chain(chain)) => {
                let links = chain.branches.iter().flatten().filter(|link| link.fact.on == on);
                links.map(|link| link.fact.candidate).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The candidates that it rests on, of those that have no other role.
    fn pattern(&self, why: &Why) -> Vec<Candidate> {
        let board = &self.board;
        let g = &board.geometry;
        let whole_cells = match why {
            &Why::Wing { pivot, ends: [a, b] } => CellSet::of([pivot, a, b]),
            &Why::Aligned { base, witnesses } => base | witnesses,
            Why::Deadly(deadly) => deadly.cells,
            Why::Alternation(chain) => {
                CellSet::union(chain.links.iter().map(|one| one.set_cells(g)))
            }
            _ => self.ruled(),
        };
        let mut pattern = board.among(whole_cells, !0);
        pattern.extend(self.locks().iter().flat_map(|lock| board.among(lock.cells, lock.digits)));
        for role in [Role::Escape, Role::Remove, Role::True, Role::False] {
            let taken = self.with_role(role);
            pattern.retain(|one| !taken.contains(one));
        }
        pattern
    }
}
