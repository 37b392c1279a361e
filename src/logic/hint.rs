//! A step of the techniques that the levels know, in the form that `sudoku_hint` holds.

use super::board::Board;
use super::deduction::Deduction;
use super::drawing::Role;
use super::geometry::classic::Classic;
use super::geometry::tables::Tables;
use super::step::{Advice, Depth, Step};
use crate::model::short;
use crate::model::technique::Technique;
use crate::model::words::language::Language;
use std::fmt;

/// One step of reasoning. It displays as an English sentence. [`Step`] can tell more.
///
/// Cells count from 0 to 80. In a set of digits, digit `d` is bit `d - 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    technique: Technique,
    step: Step,
}

impl Hint {
    pub(super) fn new(board: &Board<Classic>, deduction: Deduction) -> Self {
        let board = board.with_geometry(Tables::classic());
        Self { technique: deduction.technique, step: Step::new(board, Advice::Take(deduction)) }
    }

    /// The technique it uses.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The cells that form the pattern.
    pub fn cells(&self) -> impl Iterator<Item = usize> + use<> {
        self.step.cells().into_iter()
    }

    /// The set of digits that form the pattern.
    pub fn digits(&self) -> u16 {
        self.step.candidates(Role::Pattern).iter().fold(0, |set, (_, digit)| set | 1 << (digit - 1))
    }

    /// The cell it fills and the digit, if it is a single.
    pub fn placement(&self) -> Option<(usize, u8)> {
        self.step.candidates(Role::Place).pop()
    }

    /// The candidates it removes, each a cell and a digit, if it is not a single.
    pub fn removals(&self) -> impl Iterator<Item = (usize, u8)> + use<> {
        let mut removals = self.step.candidates(Role::Remove);
        short::sort_by_key(&mut removals, |&(_, digit)| digit);
        removals.into_iter()
    }

    /// The step as a sentence.
    pub fn text(&self, language: Language) -> String {
        self.step.text(Depth::Whole, language)
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.step.fmt(f)
    }
}
