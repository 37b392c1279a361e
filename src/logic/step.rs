//! What to tell a player next.

use super::board::Board;
use super::candidate::Candidate;
use super::deduction::Deduction;
use super::eureka;
use super::wording::Wording;
use crate::model::grid::Grid;
use crate::model::symbols::Spelling;
use crate::model::technique::Technique;
use crate::model::words::language::Language;
use crate::model::words::reasoning::Reasoning;
use std::fmt;

/// The next step from a position, or the mistake to undo first. It displays as English.
///
/// Cells count row by row from 0. So do houses: the rows, the columns, the boxes or regions, and then
/// any others. In 9x9 those are 0 to 80, and 0 to 26.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The position before it.
    pub(crate) board: Board,
    pub(super) advice: Advice,
    pub(crate) spelling: Spelling,
    /// The player's marks, if they are partial and it has set them aside.
    pub(crate) notes: Option<Vec<u16>>,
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
    pub(crate) fn new(board: Board, advice: Advice) -> Self {
        Self { board, advice, spelling: Spelling::DECIMAL, notes: None }
    }

    /// The cells in a row of its grid.
    pub fn side(&self) -> usize {
        self.board.geometry.side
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

    /// Its rating in tenths; 0 if it has no technique, or Sudoku Explainer's scale lacks its
    /// technique or its shape.
    pub fn rating(&self) -> u8 {
        let rated = self.deduction().filter(|_| self.board.geometry.source.is_classic());
        rated.map_or(0, |deduction| deduction.rating)
    }

    /// The type, 1 to 6, by which players know a unique or avoidable rectangle, a unique loop or a
    /// BUG. [`Style::Explainer`](crate::Style::Explainer) has only the first four.
    pub fn uniqueness_type(&self) -> Option<u8> {
        self.deduction()?.uniqueness_type()
    }

    /// The step in words. The whole of a long chain is several lines.
    pub fn text(&self, depth: Depth, language: Language) -> String {
        let words = self.wording(language);
        let (mistake, is_a_digit) = match (&self.advice, depth) {
            (Advice::Finished, _) => return words.say(Reasoning::Finished),
            (Advice::Take(step), Depth::Whole) => return words.say(words.whole(step)),
            (Advice::Take(step), Depth::Where) => return words.say(words.place(step)),
            (Advice::Take(step), Depth::Technique) => {
                return words.say(Reasoning::Try(step.technique, words.say(words.place(step))));
            }
            (Advice::WrongDigit(one), _) => (*one, true),
            (Advice::MissingCandidate(one), _) => (*one, false),
        };
        let around = words.around(mistake.cell());
        let (cell, digit) = words.entry(mistake);
        words.say(match depth {
            Depth::Where => Reasoning::LookAt(vec![around]),
            Depth::Technique if is_a_digit => Reasoning::SomeWrongDigit(around),
            Depth::Technique => Reasoning::SomeMissingCandidate(around),
            Depth::Whole if is_a_digit => Reasoning::WrongDigit(cell, digit),
            Depth::Whole => Reasoning::MissingCandidate(cell, digit),
        })
    }

    fn wording(&self, language: Language) -> Wording<'_> {
        Wording { board: &self.board, spelling: self.spelling, language }
    }

    /// A chain in Eureka notation, as in `(5)r1c2=(5)r1c8-(5)r3c7=(5)r3c1 => r2c3<>5`.
    pub fn eureka(&self) -> Option<String> {
        let chain = self.deduction().filter(|step| step.size() > 0)?;
        Some(eureka::write(chain, &self.wording(Language::English)))
    }

    /// The digits and the candidates once the step is taken, or the mistake undone. Partial marks
    /// are kept, unless it removes candidates: that needs them all.
    pub fn after(&self) -> (Vec<u8>, Vec<u16>) {
        let g = &self.board.geometry;
        let mut board = self.board.clone();
        self.deduction().inspect(|step| board.apply(step));
        let (mut digits, mut candidates) = (board.digits().to_vec(), board.cells().to_vec());
        match &self.advice {
            Advice::WrongDigit(wrong) => {
                digits[wrong.cell()] = 0;
                let possible = Board::new(g.clone(), &digits);
                candidates[wrong.cell()] = possible.cells()[wrong.cell()];
                for peer in g.peers(wrong.cell()).iter() {
                    candidates[peer] |= possible.cells()[peer] & 1 << wrong.digit();
                }
            }
            Advice::MissingCandidate(lost) => candidates[lost.cell()] |= 1 << lost.digit(),
            Advice::Take(_) | Advice::Finished => {}
        }
        let notes = self.notes.iter().flatten().filter(|_| self.kind() != StepKind::Remove);
        candidates.iter_mut().zip(notes).for_each(|(set, noted)| *set &= noted);
        (digits, candidates)
    }

    /// [`after`](Self::after), for 9x9. A step of any other size gives an empty grid.
    pub fn result(&self) -> (Grid, [u16; 81]) {
        let (digits, candidates) = self.after();
        (digits.try_into().map_or(Grid::EMPTY, Grid), candidates.try_into().unwrap_or([0; 81]))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Depth::Whole, Language::English))
    }
}
