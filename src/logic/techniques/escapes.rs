//! What follows when one of a deadly pattern's escapes must be true. Rectangles, loops and BUG share it.

use super::subset_search::Subsets;
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, lowest, passing, size};
use crate::logic::deduction::{Deadly, Deduction, Escape, Lock, Why};
use crate::logic::geometry::tables::{Geometry, Houses};
use crate::model::cell_set::CellSet;
use crate::model::cells::members;
use crate::model::technique::Technique;

pub(super) struct Escapes<'a, G: Geometry> {
    board: &'a Board<G>,
    technique: Technique,
    /// The whole pattern, and its two digits if it has only two.
    pattern: CellSet,
    pair: u16,
    escapes: Vec<Candidate>,
    /// The escapes' cells and digits.
    pub cells: CellSet,
    pub digits: u16,
}

impl<'a, G: Geometry> Escapes<'a, G> {
    pub(super) fn new(
        board: &'a Board<G>,
        technique: Technique,
        (pattern, pair): (CellSet, u16),
        escapes: Vec<Candidate>,
    ) -> Option<Self> {
        let cells = Candidate::cells(escapes.iter().copied());
        let digits = Candidate::digits(&escapes);
        (digits != 0).then_some(Self { board, technique, pattern, pair, escapes, cells, digits })
    }

    /// Type 1: their one cell holds nothing else.
    pub(super) fn in_one_cell(&self) -> Option<Deduction> {
        (self.cells.len() == 1).then_some(())?;
        self.step(self.board.among(self.cells, !self.digits), Escape::OneCell, None)
    }

    /// Types 2 and 5: their one digit is in no cell that sees them all.
    pub(super) fn of_one_digit(&self, then: Escape) -> Option<Deduction> {
        self.digits.is_power_of_two().then_some(())?;
        self.step(self.board.seeing_all(self.cells, lowest(self.digits)), then, None)
    }

    /// Type 3: their cells, as one, make a naked subset with `count` others, in a house with at least
    /// so many `blanks`. It acts on that house alone, unless it `spreads`.
    pub(super) fn in_naked_subset(
        &self,
        count: u8,
        blanks: u8,
        spreads: bool,
    ) -> Option<Deduction> {
        let board = self.board;
        let g = &*board.geometry;
        self.houses(blanks).find_map(|(house, own)| {
            let subsets = Subsets { sets: &board.digits_in(house), count, room: count + 1 };
            subsets.first(subsets.eligible(0) & !own, self.digits, |places, digits| {
                let cells = g.cells_at(house, places);
                let others =
                    if spreads { board.houses_losing(cells | self.cells, digits) } else { 0 };
                let lock = Lock::naked(cells, digits, 1 << house | others);
                let gone = board.among(g.cells_of(lock.within) - cells - self.cells, digits);
                self.step(gone, Escape::Subset, Some(lock))
            })
        })
    }

    /// Type 3: at most one of their two cells holds one of the pair, so as one they make a hidden
    /// subset with `count` others.
    pub(super) fn in_hidden_subset(&self, count: u8, blanks: u8) -> Option<Deduction> {
        self.houses(blanks).find_map(|(house, own)| {
            let sets = &self.board.places_in(house).map(|places| places & !own);
            let subsets = Subsets { sets, count: count - 1, room: count };
            let seed = members(self.pair).fold(0, |places, digit| places | sets[digit]);
            (size(seed) <= count).then_some(())?;
            let open = passing(sets, |places| places != 0) as u16;
            subsets.first(open & !self.pair & !self.digits, seed, |more, places| {
                let cells = self.board.geometry.cells_at(house, places);
                let lock = Lock::hidden(cells, more | self.pair, 1 << house);
                self.step(self.board.among(cells, !lock.digits), Escape::Subset, Some(lock))
            })
        })
    }

    /// Type 4: one of their two cells holds one of `digits` that has no other place, and the other
    /// an escape.
    pub(super) fn beside_conjugate(&self, digits: u16) -> Option<Deduction> {
        (self.cells.len() == 2).then_some(())?;
        let digits = digits & !self.digits & self.board.geometry.every();
        self.houses(0).find_map(|(house, own)| {
            let digit = members(digits).find(|&digit| self.board.places(house)[digit] == own)?;
            let lock = Lock::hidden(self.cells, 1 << digit, 1 << house);
            let mut gone = self.board.among(self.cells, !lock.digits);
            gone.retain(|candidate| !self.escapes.contains(candidate));
            self.step(gone, Escape::Conjugate, Some(lock))
        })
    }

    /// Type 6, and the hidden rectangle: `gone` leaves some corners, if `digit` has no place on their
    /// lines outside the pattern.
    pub(super) fn forced(&self, digit: usize, corners: CellSet, gone: u16) -> Option<Deduction> {
        let g = &*self.board.geometry;
        let lines = |cell: usize| 1 << (cell / g.side) | 1 << (g.side + cell % g.side);
        let within: Houses = corners.iter().fold(0, |all, cell| all | lines(cell));
        let places = members(within).map(|line| g.cells_at(line, self.board.places(line)[digit]));
        let is_inside = |cells: CellSet| !cells.is_empty() && cells.is_within(self.pattern);
        places.clone().all(is_inside).then_some(())?;
        let lock = Lock::hidden(CellSet::union(places), 1 << digit, within);
        self.step(self.board.among(corners, gone), Escape::Forced, Some(lock))
    }

    /// The houses with at least so many `blanks` that hold them all, each with their places there.
    fn houses(&self, blanks: u8) -> impl Iterator<Item = (usize, u16)> {
        let g = &*self.board.geometry;
        let houses = g.seats(self.escapes[0]).iter().filter_map(|&(group, _)| g.house_of(group));
        let fits = move |&house: &usize| {
            self.cells.is_within(g.house(house)) && size(self.board.blanks[house]) >= blanks
        };
        houses.filter(fits).map(|house| (house, g.places_of(house, self.cells)))
    }

    fn step(&self, gone: Vec<Candidate>, then: Escape, lock: Option<Lock>) -> Option<Deduction> {
        (!gone.is_empty()).then_some(())?;
        let escapes = self.escapes.clone();
        let deadly = Deadly { cells: self.pattern, pair: self.pair, escapes, then, lock };
        Deduction::removing(self.technique, gone, Why::Deadly(Box::new(deadly)))
    }
}
