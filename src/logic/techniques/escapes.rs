//! What follows when one of a deadly pattern's escapes must be true. Rectangles, loops and BUG share it.

use super::subset_search::Subsets;
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, lowest, passing, size};
use crate::logic::deduction::{Deadly, Deduction, Escape, Lock, LockKind, Why};
use crate::logic::geometry::tables::Geometry;
use crate::model::cell_set::CellSet;
use crate::model::cells::members;
use crate::model::technique::Technique;
use std::ops::ControlFlow::{Break, Continue};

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
        let cells = CellSet::of(escapes.iter().map(|escape| escape.cell()));
        let digits = escapes.iter().fold(0, |digits, escape| digits | 1 << escape.digit());
        (digits != 0).then_some(Self { board, technique, pattern, pair, escapes, cells, digits })
    }

    /// Type 1: their one cell holds nothing else.
    pub(super) fn in_one_cell(&self) -> Option<Deduction> {
        (self.cells.len() == 1).then_some(())?;
        self.step(self.board.among(self.cells, !self.digits), Escape::OneCell)
    }

    /// Types 2 and 5: their one digit is in no cell that sees them all.
    pub(super) fn of_one_digit(&self, then: Escape) -> Option<Deduction> {
        self.digits.is_power_of_two().then_some(())?;
        self.step(self.board.seeing_all(self.cells, lowest(self.digits)), then)
    }

    /// Type 3: their cells, as one, make a naked subset with `count` others, in a house with at least
    /// so many `blanks`.
    pub(super) fn in_naked_subset(
        &self,
        count: u8,
        blanks: u8,
        is_for_a_rating: bool,
    ) -> Option<Deduction> {
        let (g, mut step) = (&*self.board.geometry, None);
        _ = self.houses(blanks).try_for_each(|(house, own)| {
            let sets = &self.board.digits_in(house);
            let subsets = Subsets { sets, count, room: count + 1 };
            subsets.each(subsets.eligible(0) & !own, self.digits, &mut |places, digits| {
                let (cells, all) = (g.cells_at(house, places), g.cells_at(house, places | own));
                let within = 1 << house
                    | if is_for_a_rating { 0 } else { self.board.houses_losing(all, digits) };
                let lock = Lock { kind: LockKind::Naked, cells, digits, within, across: 0 };
                step = self
                    .step(self.board.among(g.cells_of(within) - all, digits), Escape::Subset(lock));
                if step.is_some() { Break(()) } else { Continue(()) }
            })
        });
        step
    }

    /// Type 3: at most one of their two cells holds one of the pair, so as one they make a hidden
    /// subset with `count` others.
    pub(super) fn in_hidden_subset(&self, count: u8, blanks: u8) -> Option<Deduction> {
        let (g, mut step) = (&*self.board.geometry, None);
        _ = self.houses(blanks).try_for_each(|(house, own)| {
            let sets = &self.board.places_in(house).map(|places| places & !own);
            let subsets = Subsets { sets, count: count - 1, room: count };
            let seed = members(self.pair).fold(0, |places, digit| places | sets[digit]);
            let open = passing(sets, |places| places != 0) as u16;
            if size(seed) > count {
                return Continue(());
            }
            subsets.each(open & !self.pair & !self.digits, seed, &mut |more, places| {
                let (cells, digits) = (g.cells_at(house, places), more | self.pair);
                let lock =
                    Lock { kind: LockKind::Hidden, cells, digits, within: 1 << house, across: 0 };
                step = self.step(self.board.among(cells, !digits), Escape::Subset(lock));
                if step.is_some() { Break(()) } else { Continue(()) }
            })
        });
        step
    }

    /// Type 4: one of their two cells holds one of `digits` that has no other place, and the other
    /// an escape.
    pub(super) fn beside_conjugate(&self, digits: u16) -> Option<Deduction> {
        (self.cells.len() == 2).then_some(())?;
        self.houses(0).find_map(|(house, own)| {
            let is_confined = |&digit: &usize| self.board.places(house)[digit] == own;
            let digits = 1
                << members(digits & !self.digits & self.board.geometry.every())
                    .find(is_confined)?;
            let (cells, within) = (self.cells, 1 << house);
            let lock = Lock { kind: LockKind::Hidden, cells, digits, within, across: 0 };
            let mut gone = self.board.among(cells, !digits);
            gone.retain(|candidate| !self.escapes.contains(candidate));
            self.step(gone, Escape::Conjugate(lock))
        })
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

    pub(super) fn step(&self, gone: Vec<Candidate>, then: Escape) -> Option<Deduction> {
        (!gone.is_empty()).then_some(())?;
        let deadly =
            Deadly { cells: self.pattern, pair: self.pair, escapes: self.escapes.clone(), then };
        Deduction::removing(self.technique, gone, Why::Deadly(Box::new(deadly)))
    }
}

/// The same step, rated higher.
pub(super) fn harder(step: Option<Deduction>, tenths: u8) -> Option<Deduction> {
    step.map(|step| step.harder(tenths))
}
