//! All that follows from one assumption, breadth first, with the first reason found for each fact.

use super::family::Family;
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, Fact, Group, is_single};
use crate::logic::deduction::{Basis, Cause, Deduction, Effect, Inference, Link, LockKind, Why};
use crate::logic::geometry::tables::{Geometry, Tables};
use crate::model::cell_set::CellSet;
use crate::model::cells::members;
use crate::model::error::Result;
use std::cell::Cell;
use std::hint::select_unpredictable;
use std::mem::take;
use std::sync::Arc;

/// The steps to take inside a chain when its links run out.
pub(super) type Infer<'a, G> = &'a dyn Fn(&Board<G>) -> Result<Vec<Deduction>>;

/// A trace ends when it has so many, which in 9x9 it cannot.
const MOST_NODES: usize = 64 * 12;

struct Node {
    fact: Fact,
    from: Origin,
    /// 0 until it is asked for.
    size: Cell<u32>,
}

/// A `Cause`, in few bytes.
#[derive(Clone, Copy)]
enum Origin {
    Assumption,
    Node(u16),
    Group(Group),
    Inference(u16),
}

pub(super) struct Trace<'a, G: Geometry> {
    start: &'a Board<G>,
    nodes: Vec<Node>,
    /// For each candidate that has a node, twice one more than that; and 1 more if it is true.
    node_of: Vec<u16>,
    inferences: Vec<Arc<Inference>>,
    /// The earlier node that the last one opposes.
    opposed: Option<usize>,
}

impl<'a, G: Geometry> Trace<'a, G> {
    pub(super) fn new(
        start: &'a Board<G>,
        family: Family,
        fact: Fact,
        infer: Infer<G>,
    ) -> Result<Self> {
        let mut trace = Self {
            start,
            nodes: Vec::with_capacity(80),
            node_of: vec![0; start.geometry.cells() * start.geometry.side],
            inferences: Vec::new(),
            opposed: None,
        };
        trace.add(fact, Origin::Assumption);
        let (mut left, mut followed) = (start.clone(), 0);
        if fact.on {
            trace.spread(0, &mut left, family);
        }
        while trace.follow(followed, &mut left, family).is_some() && family.infers() {
            followed = trace.nodes.len();
            // The steps need to see the true candidates, which `spread` has hidden.
            for fact in trace.facts().filter(|fact| fact.on) {
                for &(group, own) in start.geometry.seats(fact.candidate) {
                    left.sets[group.index()] = own;
                }
            }
            let adopted = infer(&left)?.into_iter().try_for_each(|step| trace.adopt(step, &left));
            if adopted.is_none() || trace.nodes.len() == followed {
                break;
            }
        }
        Ok(trace)
    }

    /// `None` at a contradiction, or when there is no room.
    #[inline(always)]
    fn add(&mut self, fact: Fact, from: Origin) -> Option<()> {
        let (count, on) = (self.nodes.len(), u16::from(fact.on));
        (count < MOST_NODES).then_some(())?;
        let known = &mut self.node_of[self.start.geometry.number(fact.candidate)];
        self.nodes.push(Node { fact, from, size: Cell::new(0) });
        if select_unpredictable(*known == 0, on, *known & 1) != on {
            self.opposed = Some(usize::from(*known / 2) - 1);
            return None;
        }
        // Half of the facts are known already, and no branch could foresee which.
        self.nodes.truncate(count + usize::from(*known == 0));
        *known = select_unpredictable(*known == 0, 2 * (count as u16 + 1) + on, *known);
        Some(())
    }

    /// Follows the weak links of a true node.
    #[inline(always)]
    fn spread(&mut self, node: usize, left: &mut Board<G>, family: Family) -> Option<()> {
        let g = &*self.start.geometry;
        let candidate = self.nodes[node].fact.candidate;
        let origin = Origin::Node(node as u16);
        for &(group, own) in &g.seats(candidate)[family.skipped_seats()..] {
            // Nothing more can follow from this group.
            for other in g.members(group, take(&mut left.sets[group.index()]) & !own) {
                self.add(other.is(false), origin)?;
            }
        }
        g.strangers(candidate)
            .filter(|&other| self.start.has(other))
            .try_for_each(|other| self.add(other.is(false), origin))
    }

    /// Follows the strong links of each false node from `next` on, until none is left.
    fn follow(&mut self, mut next: usize, left: &mut Board<G>, family: Family) -> Option<()> {
        let g = &*self.start.geometry;
        while let Some(&Node { fact, .. }) = self.nodes.get(next) {
            next += 1;
            if fact.on {
                continue;
            }
            let (first_true, seats) = (self.nodes.len(), g.seats(fact.candidate));
            let has_a_last = seats.iter().map(|&(group, own)| is_single(left[group] & !own));
            let ending = has_a_last.rfold(0, |later, has| later << 1 | u128::from(has));
            if family.remembers() {
                left.strike(fact.candidate);
            }
            for (group, own) in members(ending & !0 << family.skipped_seats()).map(|at| seats[at]) {
                self.add(g.first(group, left[group] & !own).is(true), Origin::Group(group))?;
            }
            (first_true..self.nodes.len()).try_for_each(|node| self.spread(node, left, family))?;
        }
        Some(())
    }

    /// Takes in what a step at `position` removes, if that is new and the assumption led to it.
    fn adopt(&mut self, deduction: Deduction, position: &Board<G>) -> Option<()> {
        let g = &*position.geometry;
        let mut removed = match deduction.effect {
            Effect::Remove(ref candidates) => candidates.clone(),
            Effect::Place(one) => position.among(CellSet::only(one.cell()), !(1 << one.digit())),
        };
        removed.retain(|candidate| self.node(candidate.is(false)).is_none());
        if removed.is_empty() {
            return Some(());
        }
        let mut premises = Vec::new();
        each_group(&deduction, g, &mut |group, spared| {
            let gone = g.members(group, self.start[group] & !position[group]);
            premises.extend(gone.filter(|one| !spared.has(one.cell())));
        });
        if premises.is_empty() {
            return Some(());
        }
        let premises = Candidate::in_order(premises);
        let from = Origin::Inference(self.inferences.len() as u16);
        self.inferences.push(Arc::new(Inference { deduction, premises }));
        removed.into_iter().try_for_each(|candidate| self.add(candidate.is(false), from))
    }

    /// The facts, in the order found, without the one that made a contradiction.
    pub(super) fn facts(&self) -> impl Iterator<Item = Fact> {
        let count = self.nodes.len() - usize::from(self.opposed.is_some());
        self.nodes[..count].iter().map(|node| node.fact)
    }

    pub(super) fn node(&self, fact: Fact) -> Option<usize> {
        let known = usize::from(self.node_of[self.start.geometry.number(fact.candidate)]);
        ((known != 0) & (known % 2 == usize::from(fact.on))).then_some((known / 2).wrapping_sub(1))
    }

    /// Shows `visit` each node that `ends` rest on, themselves included, the latest first.
    fn each_ancestor(&self, ends: &[usize], mut visit: impl FnMut(&Node)) {
        let g = &*self.start.geometry;
        let mut waiting = [0u64; MOST_NODES / 64];
        ends.iter().for_each(|&end| waiting[end / 64] |= 1 << (end % 64));
        for word in (0..self.nodes.len().div_ceil(64)).rev() {
            while let Some(bit) = waiting[word].checked_ilog2() {
                waiting[word] ^= 1 << bit;
                let node @ Node { fact, .. } = &self.nodes[64 * word + bit as usize];
                visit(node);
                let mut wait = |node: u16| waiting[usize::from(node / 64)] |= 1 << (node % 64);
                let wait_for = |one| wait(self.node_of[g.number(one)] / 2 - 1);
                match node.from {
                    Origin::Assumption => {}
                    Origin::Node(parent) => wait(parent),
                    Origin::Group(group) => {
                        let others = self.start.members(group).filter(|&one| one != fact.candidate);
                        others.for_each(wait_for)
                    }
                    Origin::Inference(at) => {
                        self.inferences[usize::from(at)].premises.iter().copied().for_each(wait_for)
                    }
                }
            }
        }
    }

    /// The number of nodes that `ends` rest on, and the size of the chains inside those.
    fn measure(&self, ends: &[usize]) -> (u32, u32) {
        let (mut nodes, mut nested, mut counted) = (0, 0, None);
        self.each_ancestor(ends, |node| {
            nodes += 1;
            // The nodes of one inference are together.
            if let Origin::Inference(inner) = node.from
                && counted.replace(inner) != Some(inner)
            {
                nested += self.inferences[usize::from(inner)].deduction.size();
            }
        });
        (nodes, nested)
    }

    /// The size of the branch that ends at a node.
    pub(super) fn size(&self, end: usize) -> u32 {
        let node = &self.nodes[end];
        if node.size.get() == 0 {
            node.size.set(match node.from {
                Origin::Node(parent) => self.size(parent.into()) + 1,
                _ => {
                    let (nodes, nested) = self.measure(&[end]);
                    nodes + nested
                }
            });
        }
        node.size.get()
    }

    /// The two nodes that oppose each other, and the size of their chain. Each half counts its own
    /// nodes, but a chain inside both counts once.
    pub(super) fn contradiction(&self) -> Option<([usize; 2], u32)> {
        let halves = [self.opposed?, self.nodes.len() - 1];
        let nested = if self.inferences.is_empty() { 0 } else { self.measure(&halves).1 };
        Some((halves, halves.iter().map(|&half| self.measure(&[half]).0).sum::<u32>() + nested))
    }

    /// The links that `ends` rest on, in the order found.
    pub(super) fn branch(&self, ends: &[usize]) -> Vec<Link> {
        let mut links = Vec::with_capacity(16);
        self.each_ancestor(ends, |&Node { fact, from, .. }| {
            let cause = match from {
                Origin::Assumption => Cause::Assumed,
                Origin::Node(parent) => Cause::Sees(self.nodes[usize::from(parent)].fact.candidate),
                Origin::Group(group) => {
                    let seats = self.start.geometry.seats(fact.candidate);
                    let own = seats.iter().filter(|seat| seat.0 == group);
                    Cause::Last(group, own.fold(self.start[group], |others, seat| others & !seat.1))
                }
                Origin::Inference(at) => Cause::Inner(self.inferences[usize::from(at)].clone()),
            };
            links.push(Link { fact, cause });
        });
        links.reverse();
        links
    }
}

/// Shows `visit` each group that a step needs to have lost what it has, with any cells where the
/// loss does not matter.
fn each_group(deduction: &Deduction, g: &Tables, visit: &mut dyn FnMut(Group, CellSet)) {
    let mut whole = |group| visit(group, CellSet::NONE);
    match &deduction.why {
        Why::Lock(lock) if lock.kind == LockKind::Naked => {
            lock.cells.iter().map(Group::cell).for_each(whole)
        }
        Why::Rule(rule) => g.rules()[*rule].area.iter().map(Group::cell).for_each(whole),
        Why::Alternation(chain) => chain.links.iter().for_each(|link| whole(link.ends[0].group)),
        Why::Lock(lock) => {
            let spared = g.cells_of(lock.across);
            for house in members(lock.within) {
                members(lock.digits).for_each(|digit| visit(g.places(house, digit), spared));
            }
        }
        Why::Chain(chain) => {
            if let Basis::Each(group) = chain.basis {
                whole(group);
            }
            for link in chain.branches.iter().flatten() {
                match &link.cause {
                    Cause::Last(group, _) => visit(*group, CellSet::NONE),
                    Cause::Inner(inner) => each_group(&inner.deduction, g, visit),
                    Cause::Assumed | Cause::Sees(_) => {}
                }
            }
        }
        _ => {}
    }
}
