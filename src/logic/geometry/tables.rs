//! Who sees whom, and which candidates make each group.

use super::rule::Rule;
use crate::logic::candidate::{Candidate, Group, lowest};
use crate::model::cell_set::CellSet;
use crate::model::cells::members;
use crate::model::feature::Feature;
use crate::model::grid::CELLS;
use crate::model::rules::Rules;
use crate::model::words::reasoning::Area;
use std::borrow::Cow;
use std::ops::{Deref, DerefMut, Range};

/// A set of houses fits a word. The cells of any further house only see each other.
pub(in crate::logic) const MOST_HOUSES: usize = 64;
pub(in crate::logic) type Houses = u64;

/// A group, and a candidate's bit in it.
pub(in crate::logic) type Seat = (Group, u16);

/// Where one house meets another in several cells: each house, with the places of those in it.
pub(in crate::logic) type Meeting = [(u8, u16); 2];

/// Houses are numbered in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::logic) enum Kind {
    Row,
    Column,
    /// Or a jigsaw's region.
    Box,
    Other,
}

impl Kind {
    /// Where people look first.
    pub(in crate::logic) const BY_SIGHT: [Self; 4] =
        [Self::Box, Self::Column, Self::Row, Self::Other];
}

/// The way to some tables. The techniques are compiled twice: for the constant ones of classic
/// 9x9, where every size is then known, and for any.
pub(crate) trait Geometry: Deref<Target = Tables> + Clone {
    /// A list that in classic 9x9 has `N` items.
    type List<T: Copy, const N: usize>: DerefMut<Target = [T]> + Clone;

    fn list<T: Copy, const N: usize>(item: T, length: usize) -> Self::List<T, N>;

    #[inline(always)]
    fn by_group<T: Copy>(&self, item: T) -> ByGroup<Self, T> {
        Self::list(item, self.groups())
    }
}

pub(crate) type ByGroup<G, T> = <G as Geometry>::List<T, { 4 * CELLS }>;

/// Some sets of cells, by halves. A small grid has no second halves.
#[derive(Clone)]
pub(super) struct CellSets(pub [Cow<'static, [u128]>; 2]);

impl CellSets {
    #[inline(always)]
    fn get(&self, index: usize) -> CellSet {
        CellSet([self.0[0][index], self.0[1].get(index).copied().unwrap_or(0)])
    }
}

#[derive(Clone)]
pub(crate) struct Tables {
    pub source: Rules,
    pub side: usize,
    /// The first house of each kind, and then the number of houses.
    pub(super) firsts: [usize; 5],
    pub(super) by_sight: Cow<'static, [u8]>,
    pub(super) names: Cow<'static, [Area]>,
    pub(super) house_cells: CellSets,
    /// By cell.
    pub(super) houses_of: Cow<'static, [Houses]>,
    pub(super) peers: CellSets,
    /// By cell, the peers that share no house with it; or empty.
    pub(super) strangers: Vec<CellSet>,
    /// `most_seats` for each candidate.
    pub(super) seats: Cow<'static, [Seat]>,
    pub(super) most_seats: usize,
    /// By cell, unless all have the most.
    pub(super) seat_counts: Vec<u8>,
    /// `side` for each group.
    pub(super) members: Cow<'static, [Candidate]>,
    /// Those that start from a box, a region or a window; and the others.
    pub(in crate::logic) meetings: [Cow<'static, [Meeting]>; 2],
    pub(super) rules: Vec<Rule>,
    /// The cells that some rule other than a house speaks of.
    pub(in crate::logic) ruled: CellSet,
}

impl Tables {
    #[inline(always)]
    pub(crate) fn cells(&self) -> usize {
        self.side * self.side
    }

    /// One more than any candidate's index.
    #[inline(always)]
    pub(in crate::logic) fn candidates(&self) -> usize {
        self.cells() * Candidate::IN_A_CELL
    }

    /// The set of all the digits, which is also that of all the places in a house.
    #[inline(always)]
    pub(crate) fn every(&self) -> u16 {
        u16::MAX >> (16 - self.side)
    }

    #[inline(always)]
    pub(in crate::logic) fn houses(&self) -> Range<usize> {
        0..self.firsts[4]
    }

    #[inline(always)]
    pub(in crate::logic) fn of_kind(&self, kind: Kind) -> Range<usize> {
        self.firsts[kind as usize]..self.firsts[kind as usize + 1]
    }

    pub(in crate::logic) fn kind(&self, house: usize) -> Kind {
        let has_it = |&kind: &Kind| self.of_kind(kind).contains(&house);
        Kind::BY_SIGHT.into_iter().find(has_it).unwrap_or(Kind::Other)
    }

    /// Some houses, in the order in which people look at them.
    #[inline(always)]
    pub(in crate::logic) fn by_sight(&self, houses: Houses) -> impl Iterator<Item = usize> {
        let in_order =
            Kind::BY_SIGHT.map(|kind| self.of_kind(kind)).iter().rfold(0, |later, own| {
                later << own.len() | u128::from(houses) >> own.start & !(!0 << own.len())
            });
        members(in_order).map(|place| self.by_sight[place].into())
    }

    pub(in crate::logic) fn name(&self, house: usize) -> Area {
        self.names[house]
    }

    #[inline(always)]
    pub(in crate::logic) fn house(&self, house: usize) -> CellSet {
        self.house_cells.get(house)
    }

    #[inline]
    pub(in crate::logic) fn cells_of(&self, houses: Houses) -> CellSet {
        CellSet::union(members(houses).map(|house| self.house(house)))
    }

    #[inline(always)]
    pub(in crate::logic) fn houses_of(&self, cell: usize) -> Houses {
        self.houses_of[cell]
    }

    /// The houses that hold all of some cells.
    pub(in crate::logic) fn houses_around(&self, cells: CellSet) -> Houses {
        cells.iter().fold(!0, |all, cell| all & self.houses_of(cell))
    }

    /// The cells that cannot have the same digit as this one.
    #[inline(always)]
    pub(in crate::logic) fn peers(&self, cell: usize) -> CellSet {
        self.peers.get(cell)
    }

    #[inline]
    pub(in crate::logic) fn seeing_all(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::ALL, |all, cell| all & self.peers(cell))
    }

    #[inline]
    pub(in crate::logic) fn seeing_any(&self, cells: CellSet) -> CellSet {
        CellSet::union(cells.iter().map(|cell| self.peers(cell)))
    }

    /// The candidates that this one rules out, though they share no group with it.
    #[inline(always)]
    pub(in crate::logic) fn strangers(
        &self,
        one: Candidate,
    ) -> impl Iterator<Item = Candidate> + use<> {
        let cells = self.strangers.get(one.cell()).copied().unwrap_or_default();
        cells.iter().map(move |cell| Candidate::new(cell, one.digit()))
    }

    #[inline(always)]
    pub(in crate::logic) fn groups(&self) -> usize {
        self.cells() + self.side * self.houses().len()
    }

    #[inline(always)]
    pub(in crate::logic) fn places(&self, house: usize, digit: usize) -> Group {
        Group::new(self.cells() + self.side * house + digit)
    }

    /// A candidate's place among all, with no gaps.
    #[inline(always)]
    pub(in crate::logic) fn number(&self, one: Candidate) -> usize {
        one.index() - one.cell() * (Candidate::IN_A_CELL - self.side)
    }

    /// `None` for a cell.
    #[inline(always)]
    pub(in crate::logic) fn house_of(&self, group: Group) -> Option<usize> {
        group.index().checked_sub(self.cells()).map(|index| index / self.side)
    }

    /// A group's house as a set, which for a cell is empty.
    pub(in crate::logic) fn houses_with(&self, group: Group) -> Houses {
        self.house_of(group).map_or(0, |house| 1 << house)
    }

    /// A candidate's seats: in its cell, and then in its box, its row and its column.
    #[inline(always)]
    pub(in crate::logic) fn seats(&self, one: Candidate) -> &[Seat] {
        let count = self.seat_counts.get(one.cell()).map_or(self.most_seats, |&count| count.into());
        &self.seats[one.index() * self.most_seats..][..count]
    }

    /// The lowest of some of a group's members, of which there is at least one.
    #[inline(always)]
    pub(in crate::logic) fn first(&self, group: Group, set: u16) -> Candidate {
        self.members[group.index() * self.side + lowest(set)]
    }

    #[inline(always)]
    pub(in crate::logic) fn members(
        &self,
        group: Group,
        mut set: u16,
    ) -> impl Iterator<Item = Candidate> + Clone {
        std::iter::from_fn(move || {
            let lowest = (set != 0).then(|| self.first(group, set));
            set &= set.wrapping_sub(1);
            lowest
        })
    }

    #[inline]
    pub(in crate::logic) fn cells_in(&self, group: Group, set: u16) -> CellSet {
        Candidate::cells(self.members(group, set))
    }

    /// The cells at some places of a house.
    #[inline]
    pub(in crate::logic) fn cells_at(&self, house: usize, places: u16) -> CellSet {
        self.cells_in(self.places(house, 0), places)
    }

    /// The places of some cells in a house.
    pub(in crate::logic) fn places_of(&self, house: usize, cells: CellSet) -> u16 {
        let each = self.members(self.places(house, 0), self.every()).enumerate();
        each.fold(0, |places, (place, one)| places | u16::from(cells.has(one.cell())) << place)
    }

    /// What the digits of some whole houses add up to.
    pub(in crate::logic) fn sum_of(&self, houses: CellSet) -> i32 {
        (houses.len() * (self.side + 1) / 2) as i32
    }

    /// What the constraints say, beyond who sees whom.
    #[inline(always)]
    pub(in crate::logic) fn rules(&self) -> &[Rule] {
        if Feature::Constraints.is_built() { &self.rules } else { &[] }
    }
}
