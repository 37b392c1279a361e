//! Naked and hidden singles, for any list of houses.
//!
//! A *group* is the digits of a cell, or the places of a digit in a house. Each is a set of bits, of
//! which exactly one is right, so one rule finds both kinds of single. The cells' groups come first.

use crate::model::cells::members;
use crate::model::houses::Houses;
use std::mem::replace;

/// Added to a group whose right member is placed. It has two bits, so that it is never single.
const SETTLED: u32 = 0b11 << 30;

/// A cell, and a digit from 0.
pub(super) type Candidate = (usize, usize);

/// The group that lost its last member, and that of the cell which took it.
type DeadEnd = [usize; 2];

/// A cell's place in a house.
#[derive(Clone, Copy)]
struct Seat {
    first_group: u32,
    bit: u32,
}

/// Which groups each candidate is in.
pub(super) struct Groups {
    pub houses: Houses,
    /// By cell.
    seats: Vec<Vec<Seat>>,
}

impl Groups {
    pub(super) fn new(houses: Houses) -> Self {
        let mut seats = vec![Vec::new(); houses.side().pow(2)];
        let first_groups = (seats.len() as u32..).step_by(houses.side());
        for (house, first_group) in houses.iter().zip(first_groups) {
            for (place, &cell) in house.iter().enumerate() {
                seats[usize::from(cell)].push(Seat { first_group, bit: 1 << place });
            }
        }
        Self { houses, seats }
    }

    pub(super) fn len(&self) -> usize {
        self.seats.len() + self.houses.end_to_end().len()
    }

    #[inline(always)]
    fn member(&self, group: usize, bit: usize) -> Candidate {
        let Some(place) = group.checked_sub(self.seats.len()) else { return (group, bit) };
        let digit = (place as u32 % self.houses.side() as u32) as usize;
        (self.houses.end_to_end()[place - digit + bit].into(), digit)
    }
}

/// The members that a group has left.
pub(super) fn left(set: u32) -> u32 {
    set & !SETTLED
}

/// The groups of one branch of a search, while they change.
pub(super) struct Branch<'a> {
    groups: &'a Groups,
    sets: &'a mut [u32],
    /// The first `count` are the groups that have come down to one member.
    singles: &'a mut [u32],
    count: usize,
}

impl<'a> Branch<'a> {
    /// `singles` is room for one more than the groups.
    pub(super) fn new(groups: &'a Groups, sets: &'a mut [u32], singles: &'a mut [u32]) -> Self {
        Self { groups, sets, singles, count: 0 }
    }

    /// Makes the other groups from the cells' digits, and places every single. Returns whether the
    /// grid is still alive.
    pub(super) fn start(mut self) -> bool {
        let Groups { houses, seats } = self.groups;
        let (cells, places) = self.sets.split_at_mut(seats.len());
        for set in &mut *cells {
            *set |= if set.is_power_of_two() { SETTLED } else { 0 };
        }
        let placed = |set: u32| if set >= SETTLED { left(set) } else { 0 };
        // A house at a time costs a fraction of what a clue at a time would.
        for (house, places) in houses.iter().zip(places.chunks_exact_mut(houses.side())) {
            let digits = house.iter().map(|&cell| placed(cells[usize::from(cell)]));
            let (taken, sum) = digits.fold((0, 0), |(any, sum), digit| (any | digit, sum + digit));
            if taken != sum {
                return false;
            }
            for &cell in house {
                let set = &mut cells[usize::from(cell)];
                *set &= !taken | placed(*set);
            }
            for (digit, places) in places.iter_mut().enumerate() {
                *places = SETTLED * (taken >> digit & 1);
            }
        }
        for (cell, seats) in seats.iter().enumerate() {
            for digit in members(left(self.sets[cell]) ^ placed(self.sets[cell])) {
                for seat in seats {
                    self.sets[seat.first_group as usize + digit] |= seat.bit;
                }
            }
        }
        (0..self.sets.len()).all(|group| self.take(group, 0).is_ok()) && self.settle().is_ok()
    }

    /// Places a candidate or rules it out, and then places every single.
    pub(super) fn decide(mut self, candidate: Candidate, is_right: bool) -> Result<(), DeadEnd> {
        let decided = if is_right { self.place(candidate) } else { self.rule_out(candidate) };
        decided.map_err(|group| [group, candidate.0])?;
        self.settle()
    }

    fn settle(mut self) -> Result<(), DeadEnd> {
        let mut next = 0;
        while next < self.count {
            let group = self.singles[next] as usize;
            next += 1;
            if self.sets[group] < SETTLED {
                let single = self.groups.member(group, self.sets[group].trailing_zeros() as usize);
                self.place(single).map_err(|group| [group, single.0])?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn place(&mut self, (cell, digit): Candidate) -> Result<(), usize> {
        let Groups { houses, seats } = self.groups;
        for other in members(replace(&mut self.sets[cell], SETTLED | 1 << digit) ^ 1 << digit) {
            self.take_from_houses((cell, other))?;
        }
        for seat in &seats[cell] {
            let first = seat.first_group as usize;
            let house = &houses.end_to_end()[first - seats.len()..];
            for place in members(replace(&mut self.sets[first + digit], SETTLED) ^ seat.bit) {
                self.rule_out((house[place].into(), digit))?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn rule_out(&mut self, (cell, digit): Candidate) -> Result<(), usize> {
        self.take(cell, 1 << digit)?;
        self.take_from_houses((cell, digit))
    }

    #[inline(always)]
    fn take_from_houses(&mut self, (cell, digit): Candidate) -> Result<(), usize> {
        let mut seats = self.groups.seats[cell].iter();
        seats.try_for_each(|seat| self.take(seat.first_group as usize + digit, seat.bit))
    }

    /// Fails with the group, if that has no member left.
    #[inline(always)]
    fn take(&mut self, group: usize, bit: u32) -> Result<(), usize> {
        let set = self.sets[group] & !bit;
        self.sets[group] = set;
        // Writing it anyway leaves no branch to mispredict.
        self.singles[self.count] = group as u32;
        self.count += usize::from(set & set.wrapping_sub(1) == 0);
        if set == 0 { Err(group) } else { Ok(()) }
    }
}
