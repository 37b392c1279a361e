//! One step of reasoning.

use super::board::Board;
use crate::model::cells::{PEERS, UNIT_CELLS, members, only};
use crate::model::technique::Technique;
use crate::model::words::language::Language;
use crate::model::words::message::{Cell, Reason, Reasoning, Unit};

use std::fmt;

/// One step of reasoning. It displays as an English sentence.
///
/// Cells count from 0 to 80. In a set of digits, digit `d` is bit `d - 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub(super) technique: Technique,
    cells: u128,
    digits: u16,
    /// The units where the pattern is found, and those that it then acts on.
    within: u32,
    across: u32,
    /// The cells that lose each digit.
    removed: [u128; 9],
}

/// A pattern that is a step if it removes something.
pub(super) struct Pattern {
    pub technique: Technique,
    pub cells: u128,
    pub digits: u16,
    pub within: u32,
    pub across: u32,
}

impl Pattern {
    /// The step that removes `digits` from `cells`, if any of them are there.
    pub(super) fn removing(self, board: &Board, cells: u128, digits: u16) -> Option<Hint> {
        let mut removed = [0; 9];
        members(digits).for_each(|digit| removed[digit] = board.places[digit] & cells);
        (removed != [0; 9]).then_some(Hint {
            technique: self.technique,
            cells: self.cells,
            digits: self.digits,
            within: self.within,
            across: self.across,
            removed,
        })
    }

    /// The step that removes the pattern's digits from the rest of the units it acts on.
    pub(super) fn clearing(self, board: &Board) -> Option<Hint> {
        let reach = members(self.across).fold(0, |cells, unit| cells | UNIT_CELLS[unit]);
        let (cells, digits) = (reach & !self.cells, self.digits);
        self.removing(board, cells, digits)
    }
}

impl Hint {
    pub(super) fn placing(technique: Technique, cell: usize, digits: u16, within: u32) -> Self {
        Self { technique, cells: only(cell), digits, within, across: 0, removed: [0; 9] }
    }

    pub(super) fn apply_to(&self, board: &mut Board) {
        match self.placement() {
            Some((cell, digit)) => {
                board.grid.0[cell] = digit;
                board.remove(only(cell), board.candidates[cell]);
                board.remove(PEERS[cell], self.digits);
            }
            None => (0..9).for_each(|digit| board.remove(self.removed[digit], 1 << digit)),
        }
    }

    /// The technique it uses.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The cells that form the pattern.
    pub fn cells(&self) -> impl Iterator<Item = usize> + use<> {
        members(self.cells)
    }

    /// The set of digits that form the pattern.
    pub fn digits(&self) -> u16 {
        self.digits
    }

    /// The cell it fills and the digit, if it is a single.
    pub fn placement(&self) -> Option<(usize, u8)> {
        let (cell, digit) = (self.cells.trailing_zeros(), self.digits.trailing_zeros() + 1);
        (self.technique <= Technique::HiddenSingle).then_some((cell as usize, digit as u8))
    }

    /// The candidates it removes, each a cell and a digit, if it is not a single.
    pub fn removals(&self) -> impl Iterator<Item = (usize, u8)> + use<> {
        let by_digit = self.removed.into_iter().zip(1..);
        by_digit.flat_map(|(cells, digit)| members(cells).map(move |cell| (cell, digit)))
    }

    /// The step as a sentence.
    pub fn text(&self, language: Language) -> String {
        language.say(self.reasoning())
    }

    fn reasoning(&self) -> Reasoning {
        use Technique::*;
        let cells_of = |set: u128| members(set).map(Cell).collect::<Vec<_>>();
        let units_of = |set: u32| members(set).map(Unit::new).collect::<Vec<_>>();
        let (cells, within) = (cells_of(self.cells), units_of(self.within));
        let digits: Vec<_> = members(self.digits).map(|digit| digit as u8 + 1).collect();
        let removals = (1..).zip(self.removed).filter(|&(_, cells)| cells != 0);
        let removals: Vec<_> = removals.map(|(digit, cells)| (digit, cells_of(cells))).collect();
        let reason = match self.technique {
            NakedSingle => return Reasoning::OnlyDigit { cell: cells[0], digit: digits[0] },
            HiddenSingle => {
                return Reasoning::OnlyPlace { cell: cells[0], digit: digits[0], unit: within[0] };
            }
            Pointing | Claiming | XWing | Swordfish | Jellyfish => {
                Reason::DigitsInUnits { within, digits, across: units_of(self.across) }
            }
            NakedPair | NakedTriple | NakedQuad => {
                Reason::CellsHoldDigits { within, cells, digits }
            }
            HiddenPair | HiddenTriple | HiddenQuad => {
                Reason::DigitsInCells { within, digits, cells }
            }
            XyWing | XyzWing => Reason::Wing { cells, digits, shared: removals[0].0 },
        };
        Reasoning::Removal { removals, reason, technique: self.technique }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::English))
    }
}
