//! Follows every assumption at once, a bit each, to learn which lead anywhere. It keeps no reasons,
//! and so costs about as much as twenty traces.

use super::bits::{Bits, transposed, with_words};
use super::family::Family;
use crate::logic::board::{Marks, size};
use crate::model::candidate::{CANDIDATES, Candidate, GROUPS, Group};
use crate::model::grid::CELLS;
use std::ops::BitAnd;

pub(super) struct Reach {
    /// The candidates that cannot be true: they lead to a contradiction, or to their own removal.
    absurd: [bool; CANDIDATES],
    /// The groups whose members, absurd ones aside, all remove some one candidate.
    agreeing: [bool; GROUPS],
}

impl Reach {
    /// What follows by links alone, whatever else the family may use.
    pub(super) fn new(marks: &Marks, family: Family, with_groups: bool) -> Self {
        let candidates = marks.open();
        with_words!(candidates.len(), follow(marks, &candidates, family, with_groups))
    }

    pub(super) fn is_absurd(&self, candidate: Candidate) -> bool {
        self.absurd[candidate.index()]
    }

    pub(super) fn agrees(&self, group: Group) -> bool {
        self.agreeing[group.index()]
    }
}

/// The assumptions that make a candidate true, and false.
#[derive(Clone, Copy)]
struct Assumptions<const WORDS: usize> {
    on: Bits<WORDS>,
    off: Bits<WORDS>,
}

fn follow<const WORDS: usize>(
    marks: &Marks,
    candidates: &[Candidate],
    family: Family,
    with_groups: bool,
) -> Reach {
    let groups = groups_by_size(marks, candidates, family);
    let own = |number| Assumptions::<WORDS> { on: Bits::only(number), off: Bits::NONE };
    let mut made: Vec<_> = (0..candidates.len()).map(own).collect();
    let (mut absurd, mut moved) = (Bits::NONE, !Bits::NONE);
    while !(moved & !absurd).is_empty() {
        moved = Bits::NONE;
        for (_, members) in &groups[2] {
            let [a, b] = [members[0], members[1]].map(usize::from);
            let (was_a, was_b) = (made[a], made[b]);
            let (on, off) = (was_a.on | was_b.off, was_a.off | was_b.on);
            (made[a], made[b]) = (Assumptions { on, off }, Assumptions { on: off, off: on });
            moved |= on & !(was_a.on & was_b.off) | off & !(was_a.off & was_b.on);
        }
        for (count, groups) in groups.iter().enumerate().skip(3) {
            for (_, members) in groups {
                moved |= settle(&mut made, &members[..count], family.remembers());
            }
        }
        for (number, made) in made.iter().enumerate() {
            absurd |= made.off & if family.remembers() { made.on } else { Bits::only(number) };
        }
    }
    let mut reach = Reach { absurd: [false; CANDIDATES], agreeing: [false; GROUPS] };
    absurd.for_each(|number| reach.absurd[candidates[number].index()] = true);
    if with_groups {
        let removes = transposed(&made.iter().map(|made| made.off | absurd).collect::<Vec<_>>());
        for (count, groups) in groups.iter().enumerate() {
            for (group, members) in groups {
                let each = members[..count].iter().map(|&member| removes[usize::from(member)]);
                reach.agreeing[group.index()] = !each.fold(!Bits::NONE, BitAnd::bitand).is_empty();
            }
        }
    }
    reach
}

/// The undecided groups, with the numbers of their members. A size at a time, branches are foreseen.
fn groups_by_size(
    marks: &Marks,
    candidates: &[Candidate],
    family: Family,
) -> [Vec<(Group, [u16; 9])>; 10] {
    let (mut members, mut counts) = ([[0; 9]; GROUPS], [0; GROUPS]);
    for (one, number) in candidates.iter().zip(0..) {
        for (group, _) in one.seats() {
            members[group.index()][counts[group.index()]] = number;
            counts[group.index()] += 1;
        }
    }
    let mut groups: [_; 10] = std::array::from_fn(|count| {
        Vec::with_capacity(if (2..6).contains(&count) { 128 } else { 0 })
    });
    for group in Group::all().skip(CELLS * family.skipped_seats()) {
        if size(marks[group]) > 1 {
            groups[counts[group.index()]].push((group, members[group.index()]));
        }
    }
    groups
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
