//! What to tell a player next.

use super::board::Board;
use super::eureka;
use super::wording;
use crate::model::candidate::Candidate;
use crate::model::cells::{PEERS, members};
use crate::model::deduction::Deduction;
use crate::model::grid::{CELLS, Grid, units_of};
use crate::model::technique::Technique;
use crate::model::words::language::Language;
use crate::model::words::message::Unit;
use crate::model::words::reasoning::Reasoning;
use std::fmt;

/// The next step from a position, or the mistake to undo first. It displays as an English sentence.
///
/// Cells count from 0 to 80. Houses count from 0 to 26: the rows, the columns, and the boxes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The position before it.
    pub(super) grid: Grid,
    pub(super) candidates: [u16; CELLS],
    pub(super) advice: Advice,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    Take(Deduction),
    WrongDigit(Candidate),
    MissingCandidate(Candidate),
    Finished,
}

/// What a [`Step`] asks of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StepKind {
    /// Nothing: the grid is finished.
    Finished,
    /// To fill a cell.
    Place,
    /// To remove candidates.
    Remove,
    /// To take back a digit.
    WrongDigit,
    /// To put back a candidate.
    MissingCandidate,
}

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Depth {
    /// Where to look.
    Where,
    /// That, and the technique.
    Technique,
    /// The step, and why it is right.
    #[default]
    Whole,
}

impl Step {
    pub(crate) fn new(board: &Board, advice: Advice) -> Self {
        Self { grid: board.grid, candidates: *board.marks.cells(), advice }
    }

    pub(super) fn deduction(&self) -> Option<&Deduction> {
        match &self.advice {
            Advice::Take(deduction) => Some(deduction),
            _ => None,
        }
    }

    /// What it asks of the player.
    pub fn kind(&self) -> StepKind {
        match &self.advice {
            Advice::Take(deduction) if deduction.placement().is_some() => StepKind::Place,
            Advice::Take(_) => StepKind::Remove,
            Advice::WrongDigit(_) => StepKind::WrongDigit,
            Advice::MissingCandidate(_) => StepKind::MissingCandidate,
            Advice::Finished => StepKind::Finished,
        }
    }

    /// The technique of a placement or a removal.
    pub fn technique(&self) -> Option<Technique> {
        self.deduction().map(|deduction| deduction.technique)
    }

    /// Its rating in tenths; 0 if it has no technique.
    pub fn rating(&self) -> u8 {
        self.deduction().map_or(0, |deduction| deduction.rating)
    }

    /// The type, 1 to 4, by which players know a unique rectangle, a unique loop or a BUG.
    pub fn uniqueness_type(&self) -> Option<u8> {
        self.deduction()?.uniqueness_type()
    }

    /// The step in words.
    pub fn text(&self, depth: Depth, language: Language) -> String {
        let its_box = |candidate: &Candidate| Unit::new(units_of(candidate.cell())[2]);
        language.explain(&match (&self.advice, depth) {
            (Advice::Finished, _) => Reasoning::Finished,
            (Advice::Take(step), Depth::Where) => wording::place(step),
            (Advice::Take(step), Depth::Technique) => {
                Reasoning::Try(step.technique, Box::new(wording::place(step)))
            }
            (Advice::Take(step), Depth::Whole) => wording::whole(step, &self.candidates),
            (Advice::WrongDigit(one) | Advice::MissingCandidate(one), Depth::Where) => {
                Reasoning::LookAtUnits(vec![its_box(one)])
            }
            (Advice::WrongDigit(one), Depth::Technique) => Reasoning::SomeWrongDigit(its_box(one)),
            (Advice::WrongDigit(one), Depth::Whole) => Reasoning::WrongDigit(wording::entry(*one)),
            (Advice::MissingCandidate(one), Depth::Technique) => {
                Reasoning::SomeMissingCandidate(its_box(one))
            }
            (Advice::MissingCandidate(one), Depth::Whole) => {
                Reasoning::MissingCandidate(wording::entry(*one))
            }
        })
    }

    /// A chain in Eureka notation, as in `(5)r1c2=(5)r1c8-(5)r3c7=(5)r3c1 => r2c3<>5`.
    pub fn eureka(&self) -> Option<String> {
        self.deduction().filter(|step| step.chain().is_some()).map(eureka::write)
    }

    /// The grid and the candidates once the step is taken, or the mistake undone.
    pub fn result(&self) -> (Grid, [u16; 81]) {
        let (mut grid, mut candidates) = (self.grid, self.candidates);
        match &self.advice {
            Advice::Take(step) => {
                let mut board = Board::with_marks(&grid, &candidates);
                board.apply(step);
                (grid, candidates) = (board.grid, *board.marks.cells());
            }
            Advice::WrongDigit(wrong) => {
                grid.0[wrong.cell()] = 0;
                let possible = *Board::new(&grid).marks.cells();
                candidates[wrong.cell()] = possible[wrong.cell()];
                for peer in members(PEERS[wrong.cell()]) {
                    candidates[peer] |= possible[peer] & 1 << wrong.digit();
                }
            }
            Advice::MissingCandidate(lost) => candidates[lost.cell()] |= 1 << lost.digit(),
            Advice::Finished => {}
        }
        (grid, candidates)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Depth::Whole, Language::English))
    }
}
