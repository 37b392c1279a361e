//! Follows every assumption at once, a bit each, to learn which lead anywhere. It keeps no reasons,
//! and so costs about as much as twenty traces.

use super::bits::{self, Bits, transposed, with_words};
use super::family::Family;
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, Group, has_several};
use crate::logic::geometry::tables::{ByCandidate, ByGroup, Geometry};
use crate::model::constraints::demand::LARGEST_SIDE;
use crate::model::grid::CELLS;
use std::ops::BitAnd;

pub(super) struct Reach<G: Geometry> {
    /// The candidates that cannot be true: they lead to a contradiction, or to their own removal.
    absurd: ByCandidate<G, bool>,
    /// The groups whose members, absurd ones aside, all remove some one candidate.
    agreeing: ByGroup<G, bool>,
}

impl<G: Geometry> Reach<G> {
    /// What follows by the links of groups alone, whatever else the family may use. With more
    /// candidates than a set holds, it rules out nothing.
    pub(super) fn new(board: &Board<G>, candidates: &[Candidate], family: Family, with_groups: bool) -> Self {
        let (g, are_too_many) = (&board.geometry, candidates.len() > bits::MOST);
        let mut reach =
            Self { absurd: g.by_candidate(are_too_many), agreeing: g.by_group(are_too_many) };
        if are_too_many {
            return reach;
        }
        let (mut numbers, mut counts) =
            (G::list::<_, { 4 * CELLS * 9 }>(0, g.groups() * g.side), g.by_group(0u8));
        for (&one, number) in candidates.iter().zip(0..) {
            for (group, _) in g.seats(one) {
                numbers[group.index() * g.side + usize::from(counts[group.index()])] = number;
                counts[group.index()] += 1;
            }
        }
        let mut groups: BySize = std::array::from_fn(|count| {
            Vec::with_capacity(if (2..6).contains(&count) { 128 } else { 0 })
        });
        for group in (g.cells() * family.skipped_seats()..g.groups()).map(Group::new) {
            let count = usize::from(counts[group.index()]);
            if has_several(board[group]) {
                groups[count].push((group, &numbers[group.index() * g.side..][..count]));
            }
        }
        let agreeing = with_groups.then_some(&mut *reach.agreeing);
        with_words!(
            candidates.len(),
            follow(&groups, candidates, family, &mut reach.absurd, agreeing)
        );
        reach
    }

    pub(super) fn is_absurd(&self, candidate: Candidate) -> bool {
        self.absurd[candidate.index()]
    }

    pub(super) fn agrees(&self, group: Group) -> bool {
        self.agreeing[group.index()]
    }
}

/// The undecided groups, with the numbers of their members. A size at a time, branches are foreseen.
type BySize<'a> = [Vec<(Group, &'a [u16])>; LARGEST_SIDE + 1];

/// The assumptions that make a candidate true, and false.
#[derive(Clone, Copy)]
struct Assumptions<const WORDS: usize> {
    on: Bits<WORDS>,
    off: Bits<WORDS>,
}

#[inline(never)]
fn follow<const WORDS: usize>(
    groups: &BySize,
    candidates: &[Candidate],
    family: Family,
    are_absurd: &mut [bool],
    agreeing: Option<&mut [bool]>,
) {
    let own = |number| Assumptions::<WORDS> { on: Bits::only(number), off: Bits::NONE };
    let mut made: Vec<_> = (0..candidates.len()).map(own).collect();
    let (mut absurd, mut moved) = (Bits::NONE, !Bits::NONE);
    while !(moved & !absurd).is_empty() {
        moved = Bits::NONE;
        moved |= settle_pairs(&mut made, &groups[2]);
        // The commonest size gets a loop of its own, which is unrolled.
        for (_, members) in &groups[3] {
            moved |= settle(&mut made, &members[..3], family.remembers());
        }
        moved |= settle_pairs(&mut made, &groups[2]);
        for (count, groups) in groups.iter().enumerate().skip(4) {
            for (_, members) in groups {
                moved |= settle(&mut made, &members[..count], family.remembers());
            }
        }
        for (number, made) in made.iter().enumerate() {
            absurd |= made.off & if family.remembers() { made.on } else { Bits::only(number) };
        }
    }
    absurd.for_each(|number| are_absurd[candidates[number].index()] = true);
    if let Some(agreeing) = agreeing {
        let removes = transposed(&made.iter().map(|made| made.off | absurd).collect::<Vec<_>>());
        for (group, members) in groups.iter().flatten() {
            let each = members.iter().map(|&member| removes[usize::from(member)]);
            agreeing[group.index()] = !each.fold(!Bits::NONE, BitAnd::bitand).is_empty();
        }
    }
}

fn settle_pairs<const WORDS: usize>(made: &mut [Assumptions<WORDS>], pairs: &[(Group, &[u16])]) -> Bits<WORDS> {
    let mut moved = Bits::NONE;
    for (_, members) in pairs {
        let [a, b] = [members[0], members[1]].map(usize::from);
        let (was_a, was_b) = (made[a], made[b]);
        let (on, off) = (was_a.on | was_b.off, was_a.off | was_b.on);
        (made[a], made[b]) = (Assumptions { on, off }, Assumptions { on: off, off: on });
        moved |= on & !(was_a.on & was_b.off) | off & !(was_a.off & was_b.on);
    }
    moved
}

/// Follows the links within one group. Returns the assumptions that got further.
#[inline(always)]
fn settle<const WORDS: usize>(
    made: &mut [Assumptions<WORDS>],
    members: &[u16],
    is_strong: bool,
) -> Bits<WORDS> {
    let [mut one_on, mut two_on, mut one_left, mut two_left, mut moved] = [Bits::NONE; 5];
    for &member in members {
        let Assumptions { on, off } = made[usize::from(member)];
        (two_on, one_on) = (two_on | one_on & on, one_on | on);
        (two_left, one_left) = (two_left | one_left & !off, one_left | !off);
    }
    let may_be_last = (!two_left).kept_if(is_strong);
    for &member in members {
        let Assumptions { on, off } = &mut made[usize::from(member)];
        let (new_on, new_off) =
            (may_be_last & !(one_left & *off) & !*on, (two_on | one_on & !*on) & !*off);
        (*on, *off, moved) = (*on | new_on, *off | new_off, moved | new_on | new_off);
    }
    moved
}
