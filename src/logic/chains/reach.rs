//! Follows every assumption at once, a bit each, to learn which lead anywhere. It keeps no reasons,
//! and so costs about as much as twenty traces.

use super::bits::{self, Bits, transposed, with_words};
use super::family::Family;
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, Group, has_several};
use crate::logic::geometry::tables::Geometry;
use crate::model::constraints::demand::LARGEST_SIDE;
use crate::model::grid::CELLS;
use std::ops::BitAnd;

pub(super) struct Reach {
    /// The candidates that cannot be true: they lead to a contradiction, or to their own removal.
    absurd: Vec<bool>,
    /// The groups whose members, absurd ones aside, all remove some one candidate.
    agreeing: Vec<bool>,
}

impl Reach {
    /// What follows by the links of groups alone, whatever else the family may use. With more
    /// candidates than a set holds, it rules out nothing.
    pub(super) fn new<G: Geometry>(
        board: &Board<G>,
        open: &[Candidate],
        family: Family,
        with_groups: bool,
    ) -> Self {
        let g = &board.geometry;
        let are_too_many = open.len() > bits::MOST;
        let absurd = vec![are_too_many; g.candidates()];
        let mut reach = Self { absurd, agreeing: vec![are_too_many; g.groups()] };
        if are_too_many {
            return reach;
        }
        let mut numbers = G::list::<_, { 4 * CELLS * 9 }>(0, g.groups() * g.side);
        let mut counts = g.by_group(0u8);
        for (&one, number) in open.iter().zip(0..) {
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
        with_words!(open.len(), follow(&groups, open, family, &mut reach.absurd, agreeing));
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

fn follow<const WORDS: usize>(
    groups: &BySize,
    candidates: &[Candidate],
    family: Family,
    are_absurd: &mut [bool],
    agreeing: Option<&mut [bool]>,
) {
    let owns = Vec::from_iter((0..candidates.len()).map(Bits::<WORDS>::only));
    let mut made = Vec::from_iter(owns.iter().map(|&on| Assumptions { on, off: Bits::NONE }));
    let (mut absurd, mut moved, mut before) = (Bits::NONE, !Bits::NONE, made.clone());
    while !(moved & !absurd).is_empty() {
        moved = Bits::NONE;
        if family.remembers() {
            round::<WORDS, true>(&mut made, groups);
            for (&now, was) in made.iter().zip(&mut before) {
                moved |= (now.on ^ was.on) | (now.off ^ was.off);
                (absurd, *was) = (absurd | now.off & now.on, now);
            }
        } else {
            // Only pairs take a false candidate further, and their second turn has seen to that.
            round::<WORDS, false>(&mut made, groups);
            for ((now, was), &own) in made.iter().zip(&mut before).zip(&owns) {
                moved |= now.on ^ was.on;
                (absurd, was.on) = (absurd | now.off & own, now.on);
            }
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

/// Follows the links of every group.
fn round<const WORDS: usize, const REMEMBERS: bool>(
    made: &mut [Assumptions<WORDS>],
    groups: &BySize,
) {
    for (count, larger) in groups.iter().enumerate().skip(3) {
        for (_, members) in larger {
            // The commonest size gets a loop of its own, which is unrolled.
            match count {
                3 => settle::<WORDS, REMEMBERS>(made, &members[..3]),
                _ => settle::<WORDS, REMEMBERS>(made, &members[..count]),
            }
        }
        // Pairs are cheap and lead furthest, so they have two turns.
        for (_, members) in if let 3 | LARGEST_SIDE = count { &groups[2][..] } else { &[] } {
            let [a, b] = [members[0], members[1]].map(usize::from);
            let (on, off) = (made[a].on | made[b].off, made[a].off | made[b].on);
            (made[a], made[b]) = (Assumptions { on, off }, Assumptions { on: off, off: on });
        }
    }
}

/// Follows the links within one group.
#[inline(always)]
fn settle<const WORDS: usize, const REMEMBERS: bool>(
    made: &mut [Assumptions<WORDS>],
    members: &[u16],
) {
    let [mut one_on, mut two_on, mut one_left, mut two_left] = [Bits::NONE; 4];
    for &member in members {
        let Assumptions { on, off } = made[usize::from(member)];
        (two_on, one_on) = (two_on | one_on & on, one_on | on);
        (two_left, one_left) = (two_left | one_left & !off, one_left | !off);
    }
    let may_be_last = if REMEMBERS { !two_left } else { Bits::NONE };
    for &member in members {
        let Assumptions { on, off } = &mut made[usize::from(member)];
        (*on, *off) = (*on | may_be_last & !(one_left & *off), *off | two_on | one_on & !*on);
    }
}
