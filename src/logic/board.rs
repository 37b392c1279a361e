//! A grid with its pencil marks.

use super::candidate::{Candidate, Group, has_several, passing};
use super::deduction::{Deduction, Effect};
use super::geometry::any::Any;
use super::geometry::classic::Classic;
use super::geometry::tables::{ByGroup, Geometry, Houses, MOST_HOUSES};
use crate::model::cell_set::CellSet;
use crate::model::cells::members;
use crate::model::constraints::demand::LARGEST_SIDE;
use crate::model::grid::{ALL_DIGITS, CELLS, Grid, digit_set};
use crate::model::puzzle::Puzzle;
use std::array::from_fn;
use std::ops::Index;

/// Some houses, digits and cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Scope {
    pub houses: Houses,
    pub digits: u16,
    pub cells: CellSet,
}

impl Scope {
    pub(super) const ALL: Self = Self { houses: !0, digits: !0, cells: CellSet::ALL };

    #[inline(always)]
    pub(super) fn widen(&mut self, other: Self) {
        self.houses |= other.houses;
        self.digits |= other.digits;
        self.cells |= other.cells;
    }
}

#[derive(Clone)]
pub(crate) struct Board<G: Geometry = Any> {
    pub geometry: G,
    /// The members that each group has left.
    pub(super) sets: ByGroup<G, u16>,
    /// From 1, or 0 for a blank.
    digits: G::List<u8, CELLS>,
    /// The places of each house's blanks.
    pub(super) blanks: G::List<u16, 27>,
    /// The cells where the puzzle itself gives a digit, or rules some out.
    pub fixed: CellSet,
    /// What has lost candidates since this was last cleared.
    pub(super) changed: Scope,
}

impl<G: Geometry> Index<Group> for Board<G> {
    type Output = u16;

    #[inline(always)]
    fn index(&self, group: Group) -> &u16 {
        &self.sets[group.index()]
    }
}

impl Board<Classic> {
    pub(crate) fn classic(grid: &Grid) -> Self {
        Self::new(Classic, &grid.0)
    }

    pub(crate) fn grid(&self) -> Grid {
        Grid(from_fn(|cell| self.digits[cell]))
    }
}

impl<G: Geometry> Board<G> {
    /// With every candidate that no filled peer rules out.
    pub(crate) fn new(geometry: G, cells: &[u8]) -> Self {
        let (g, mut seen) = (&*geometry, [0; MOST_HOUSES]);
        let (mut sets, mut digits) = (geometry.by_group(0), G::list(0, g.cells()));
        let (mut blanks, fixed) = (G::list(0, g.houses().len()), cells_where(cells, |it| it != 0));
        digits.copy_from_slice(cells);
        let houses = |cell| {
            let seats = &g.seats(Candidate::new(cell, 0))[1..];
            seats.iter().map(|&(group, place)| (g.house_of(group).unwrap_or(0), place))
        };
        for cell in fixed.iter() {
            houses(cell).for_each(|(house, _)| seen[house] |= digit_set(digits[cell]));
        }
        for cell in cells_where(cells, |digit| digit == 0).iter() {
            let afar =
                g.strangers(Candidate::new(cell, 0)).map(|other| digit_set(digits[other.cell()]));
            let taken = houses(cell).map(|(house, _)| seen[house]).chain(afar);
            let left = taken.fold(g.every(), |left, taken| left & !taken);
            sets[cell] = left;
            for (house, place) in houses(cell) {
                blanks[house] |= place;
                let places = &mut sets[g.places(house, 0).index()..][..g.side];
                (0..g.side).for_each(|digit| places[digit] |= (left >> digit & 1) * place);
            }
        }
        Self { geometry, sets, digits, blanks, fixed, changed: Scope::ALL }
    }

    /// The start of a puzzle.
    pub(crate) fn of(geometry: G, puzzle: &Puzzle) -> Self {
        Self::at(geometry, puzzle, &puzzle.cells, true)
    }

    /// A puzzle, with some more digits filled in. Unless it `needs_marks` to have one solution, any
    /// that it has are only a player's.
    pub(crate) fn at(geometry: G, puzzle: &Puzzle, position: &[u8], needs_marks: bool) -> Self {
        let mut board = Self::new(geometry, position);
        board.fixed = cells_where(&puzzle.cells, |digit| digit != 0);
        if let Some(marks) = &puzzle.marks {
            board.keep_only(&marks[..]);
            board.fixed |= cells_where(&marks[..], |set| needs_marks && set != ALL_DIGITS);
        }
        board
    }

    /// The same position, in other tables of the same rules.
    pub(super) fn with_geometry<Other: Geometry>(&self, geometry: Other) -> Board<Other> {
        let (mut sets, mut digits) = (geometry.by_group(0), Other::list(0, self.digits.len()));
        let mut blanks = Other::list(0, self.blanks.len());
        sets.copy_from_slice(&self.sets);
        digits.copy_from_slice(&self.digits);
        blanks.copy_from_slice(&self.blanks);
        Board { geometry, sets, digits, blanks, fixed: self.fixed, changed: Scope::ALL }
    }

    /// Removes all candidates but `marks`.
    pub(crate) fn keep_only(&mut self, marks: &[u16]) {
        for (cell, kept) in marks.iter().enumerate() {
            members(self.sets[cell] & !kept)
                .for_each(|digit| self.remove(Candidate::new(cell, digit)));
        }
    }

    /// Row by row, 0 for a blank.
    pub(crate) fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// Each cell's candidates.
    #[inline(always)]
    pub(crate) fn cells(&self) -> &[u16] {
        &self.sets[..self.geometry.cells()]
    }

    /// A cell's candidates, or the digit that fills it.
    pub(super) fn may_hold(&self, cell: usize) -> u16 {
        self.sets[cell] | digit_set(self.digits[cell])
    }

    /// The digits that are candidates in any of some cells.
    pub(super) fn digits_among(&self, cells: CellSet) -> u16 {
        cells.iter().fold(0, |digits, cell| digits | self.sets[cell])
    }

    /// Each digit's places in a house.
    #[inline(always)]
    pub(super) fn places(&self, house: usize) -> &[u16] {
        &self.sets[self.geometry.places(house, 0).index()..][..self.geometry.side]
    }

    /// The same, padded with empty sets.
    #[inline(always)]
    pub(super) fn places_in(&self, house: usize) -> [u16; LARGEST_SIDE] {
        from_fn(|digit| self.places(house).get(digit).copied().unwrap_or(0))
    }

    /// The candidates of each of a house's cells, padded with empty sets.
    #[inline(always)]
    pub(super) fn digits_in(&self, house: usize) -> [u16; LARGEST_SIDE] {
        let g = &*self.geometry;
        let mut sets = [0; LARGEST_SIDE];
        for (place, set) in sets[..g.side].iter_mut().enumerate() {
            *set = self.sets[g.first(g.places(house, 0), 1 << place).cell()];
        }
        sets
    }

    /// The cells whose set of candidates passes a test.
    #[inline(always)]
    pub(super) fn cells_where(&self, test: impl Fn(u16) -> bool) -> CellSet {
        cells_where(self.cells(), test)
    }

    /// The cells where a digit can go.
    #[inline]
    pub(super) fn cells_with(&self, digit: usize) -> CellSet {
        self.cells_where(|digits| digits >> digit & 1 == 1)
    }

    #[inline(always)]
    pub(super) fn has(&self, candidate: Candidate) -> bool {
        self.sets[candidate.cell()] >> candidate.digit() & 1 == 1
    }

    #[inline(always)]
    pub(super) fn members(&self, group: Group) -> impl Iterator<Item = Candidate> + Clone {
        self.geometry.members(group, self[group])
    }

    /// Those of `digits` that are left in `cells`.
    pub(super) fn among(&self, cells: CellSet, digits: u16) -> Vec<Candidate> {
        let mut left = Vec::new();
        for cell in cells.iter() {
            left.extend(self.geometry.members(Group::cell(cell), self.sets[cell] & digits));
        }
        left
    }

    /// A digit's candidates that see all of some cells, of which there is at least one.
    pub(super) fn seeing_all(&self, cells: CellSet, digit: usize) -> Vec<Candidate> {
        self.among(self.geometry.seeing_all(cells), 1 << digit)
    }

    /// The houses that hold all of some cells, and have some of `digits` elsewhere.
    pub(super) fn houses_losing(&self, cells: CellSet, digits: u16) -> Houses {
        let g = &*self.geometry;
        let having = self.cells_where(|own| own & digits != 0) - cells;
        let losing = members(g.houses_around(cells)).filter(|&house| g.house(house).meets(having));
        losing.map(|house| 1 << house).sum()
    }

    /// Those of `digits` in the cells that still have a choice.
    pub(super) fn open(&self, digits: u16) -> Vec<Candidate> {
        let mut open = Vec::with_capacity(256);
        for cell in self.cells_where(has_several).iter() {
            open.extend(self.geometry.members(Group::cell(cell), self.sets[cell] & digits));
        }
        open
    }

    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        self.digits.iter().fold(true, |all, &digit| all & (digit != 0))
    }

    pub(super) fn apply(&mut self, deduction: &Deduction) {
        match &deduction.effect {
            Effect::Place(candidate) => self.place(*candidate),
            Effect::Remove(candidates) => candidates.iter().for_each(|&one| self.remove(one)),
        }
    }

    fn place(&mut self, candidate: Candidate) {
        let (cell, digit) = candidate.written();
        if std::mem::replace(&mut self.digits[cell], digit) != 0 {
            return;
        }
        let g = self.geometry.clone();
        for seats in g.seats(candidate).chunks(4) {
            // One loop for four groups has only one end to foresee.
            let mut others = 0u64;
            for &(group, own) in seats.iter().rev() {
                g.house_of(group).into_iter().for_each(|house| self.blanks[house] &= !own);
                others = others << 16 | u64::from(self[group] & !own);
            }
            for bit in members(others) {
                self.remove(g.first(seats[bit / 16].0, 1 << (bit % 16)));
            }
        }
        self.remove(candidate);
        g.strangers(candidate).for_each(|other| self.remove(other));
    }

    #[inline(always)]
    fn remove(&mut self, candidate: Candidate) {
        let g = &*self.geometry;
        let cell = candidate.cell();
        let digits = 1 << candidate.digit();
        self.changed.widen(Scope { houses: g.houses_of(cell), digits, cells: CellSet::only(cell) });
        self.strike(candidate);
    }

    /// Removes a candidate, and keeps no record of it.
    #[inline(always)]
    pub(super) fn strike(&mut self, candidate: Candidate) {
        let seats = self.geometry.seats(candidate);
        seats.iter().for_each(|&(group, bit)| self.sets[group.index()] &= !bit);
    }
}

#[inline(always)]
fn cells_where<T: Copy>(cells: &[T], test: impl Fn(T) -> bool) -> CellSet {
    let (low, high) = cells.split_at(cells.len().min(128));
    CellSet([passing(low, &test), passing(high, &test)])
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (&self.geometry.source, &self.digits, &self.sets)
            == (&other.geometry.source, &other.digits, &other.sets)
    }
}

impl Eq for Board {}

impl std::fmt::Debug for Board {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Board").field(&self.digits).field(&self.cells()).finish()
    }
}
