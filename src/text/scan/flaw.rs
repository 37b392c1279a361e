//! Why some text is not cells. Most titles have one, so it is put in words only if it must be.

use super::alphabet::Alphabet;
use crate::model::error::Error;
use crate::model::words::misreading::Misreading;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Cause {
    Character(u8),
    /// This many cells, which make neither a row nor a puzzle.
    Cells(usize),
    /// This many cells, where the neighbours have a puzzle.
    Fragment(usize),
    #[default]
    WideCell,
    /// A number such as `5.3E+80`.
    Rounded,
    /// Cells that each have a key, so that their order is unknown.
    Named,
    /// Lines that are each too short to be cells, but are many.
    Scattered,
    /// Pencilmarks have this digit here, or a blank.
    Mark(u8),
    /// Packed or deleted candidates that cannot be read.
    Position,
}

#[derive(Clone, Copy, Default)]
pub struct Flaw {
    pub line: u64,
    pub column: Option<usize>,
    pub cause: Cause,
    pub alphabet: Alphabet,
}

impl Flaw {
    pub fn because(self, cause: Cause) -> Self {
        Self { cause, ..self }
    }
}

impl Misreading {
    #[cold]
    pub(in crate::text) fn at(self, line: u64) -> Error {
        Error::malformed(line, None, self)
    }
}

impl From<Flaw> for Error {
    #[cold]
    fn from(Flaw { line, column, cause, alphabet }: Flaw) -> Self {
        let side = alphabet.side();
        let cause = match cause {
            Cause::Character(byte) => Misreading::NotACell {
                character: byte.is_ascii_graphic().then_some(byte.into()),
                first: alphabet.spelling.name(1),
                last: alphabet.spelling.name(side as u8),
            },
            Cause::Cells(cells) if cells == side || cells == alphabet.cells() => {
                Misreading::UnevenGroups
            }
            Cause::Cells(cells) if cells < alphabet.piece() => {
                Misreading::RowLength { cells, side }
            }
            Cause::Cells(cells) | Cause::Fragment(cells) => {
                Misreading::PuzzleLength { cells, wanted: alphabet.cells() }
            }
            Cause::WideCell => Misreading::WideCell,
            Cause::Rounded => Misreading::Rounded,
            Cause::Named => Misreading::KeyedCells,
            Cause::Scattered => Misreading::Scattered,
            Cause::Position => Misreading::BadPosition,
            Cause::Mark(digit) => Misreading::MisplacedMark { digit },
        };
        Self::malformed(line, column, cause)
    }
}
