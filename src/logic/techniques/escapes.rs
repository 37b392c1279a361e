//! What follows when one of a deadly pattern's escapes must be true. Unique loops and BUG share it.

use super::found::{Subsets, cells_at, removing, seeing_all};
use crate::logic::board::{Marks, size};
use crate::model::candidate::{Candidate, Group};
use crate::model::cells::{UNIT_CELLS, members, only};
use crate::model::deduction::{Deadly, Deduction, Escape, Lock, LockKind, Why};
use crate::model::grid::{UNITS, units_of};
use crate::model::technique::Technique;
use std::ops::ControlFlow::{Break, Continue};

pub(super) struct Escapes<'a> {
    marks: &'a Marks,
    technique: Technique,
    /// The whole pattern.
    pattern: u128,
    escapes: Vec<Candidate>,
    /// The escapes' cells and digits.
    pub cells: u128,
    pub digits: u16,
}

impl<'a> Escapes<'a> {
    pub(super) fn new(
        marks: &'a Marks,
        technique: Technique,
        pattern: u128,
        escapes: Vec<Candidate>,
    ) -> Option<Self> {
        let cells = escapes.iter().fold(0, |cells, escape| cells | only(escape.cell()));
        let digits = escapes.iter().fold(0, |digits, escape| digits | 1 << escape.digit());
        (cells != 0).then_some(Self { marks, technique, pattern, escapes, cells, digits })
    }

    /// Type 1: their one cell holds nothing else.
    pub(super) fn in_one_cell(&self) -> Option<Deduction> {
        self.cells.is_power_of_two().then_some(())?;
        self.step(self.marks.among(self.cells, !self.digits), Escape::OneCell)
    }

    /// Type 2: their one digit is in no cell that sees them all.
    pub(super) fn of_one_digit(&self) -> Option<Deduction> {
        self.digits.is_power_of_two().then_some(())?;
        let digit = self.digits.trailing_zeros() as usize;
        self.step(seeing_all(self.marks, self.cells, digit), Escape::OneDigit)
    }

    /// Type 3: their cells, as one, make a naked subset with `count` others, in a unit with at least
    /// so many `blanks`.
    pub(super) fn in_naked_subset(&self, count: u8, blanks: u8) -> Option<Deduction> {
        self.units(blanks).find_map(|(unit, own)| {
            let subsets = Subsets { sets: &self.marks.digits_in(unit), count, room: count + 1 };
            let eligible = subsets.eligible(0) & !own;
            let found = subsets.each(eligible, self.digits, &mut |places, digits| {
                let (cells, within) = (cells_at(unit, places), 1 << unit);
                let lock = Lock { kind: LockKind::Naked, cells, digits, within, across: 0 };
                let gone = self.marks.among(UNIT_CELLS[unit] & !cells & !self.cells, digits);
                self.step(gone, Escape::Subset(lock)).map_or(Continue(()), Break)
            });
            found.break_value()
        })
    }

    /// Type 3: at most one of their two cells holds one of `pair`, so as one they make a hidden
    /// subset with `count` others.
    pub(super) fn in_hidden_subset(&self, pair: u16, count: u8, blanks: u8) -> Option<Deduction> {
        self.units(blanks).find_map(|(unit, own)| {
            let sets = &self.marks.places()[unit].map(|places| places & !own);
            let subsets = Subsets { sets, count: count - 1, room: count };
            let seed = members(pair).fold(0, |places, digit| places | sets[digit]);
            let eligible =
                (0..9).fold(0, |open, digit| open | u16::from(sets[digit] != 0) << digit);
            (size(seed) <= count).then_some(())?;
            let found = subsets.each(eligible & !pair & !self.digits, seed, &mut |more, places| {
                let (cells, digits) = (cells_at(unit, places), more | pair);
                let lock =
                    Lock { kind: LockKind::Hidden, cells, digits, within: 1 << unit, across: 0 };
                self.step(self.marks.among(cells, !digits), Escape::Subset(lock))
                    .map_or(Continue(()), Break)
            });
            found.break_value()
        })
    }

    /// Type 4: one of their two cells holds a digit that has no other place, and the other an escape.
    pub(super) fn beside_conjugate(&self) -> Option<Deduction> {
        (self.cells.count_ones() == 2).then_some(())?;
        self.units(0).find_map(|(unit, own)| {
            let is_confined = |&digit: &usize| self.marks[Group::places(unit, digit)] == own;
            let digits = 1 << members(!self.digits & 0x1FF).find(is_confined)?;
            let (cells, within) = (self.cells, 1 << unit);
            let lock = Lock { kind: LockKind::Hidden, cells, digits, within, across: 0 };
            let mut gone = self.marks.among(cells, !digits);
            gone.retain(|candidate| !self.escapes.contains(candidate));
            self.step(gone, Escape::Conjugate(lock))
        })
    }

    /// The units with at least so many `blanks` that hold them all, each with their places there.
    fn units(&self, blanks: u8) -> impl Iterator<Item = (usize, u16)> {
        let [row, column, block] = units_of(self.escapes[0].cell());
        let fits = move |&unit: &usize| {
            let open = self.marks.places()[unit].iter().fold(0, |open, places| open | places);
            self.cells & !UNIT_CELLS[unit] == 0 && size(open) >= blanks
        };
        [block, row, column].into_iter().filter(fits).map(|unit| {
            let is_own =
                |place: usize| u16::from(self.cells & only(UNITS[unit][place].into()) != 0);
            (unit, (0..9).fold(0, |own, place| own | is_own(place) << place))
        })
    }

    fn step(&self, gone: Vec<Candidate>, then: Escape) -> Option<Deduction> {
        (!gone.is_empty()).then_some(())?;
        let deadly = Deadly { cells: self.pattern, escapes: self.escapes.clone(), then };
        removing(self.technique, gone, Why::Deadly(Box::new(deadly)))
    }
}

/// The same step, rated higher.
pub(super) fn harder(step: Option<Deduction>, tenths: u8) -> Option<Deduction> {
    step.map(|step| Deduction { rating: step.rating + tenths, ..step })
}
