//! Why some text is not cells. Most titles have one, so it is put in words only if it must be.

use super::alphabet::Alphabet;
use crate::model::error::{Error, counted};

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Character(u8),
    /// This many cells, which make neither a row nor a puzzle.
    Cells(usize),
    /// This many cells, where the neighbours have a puzzle.
    Stub(usize),
    WideCell,
    /// A number such as `5.3E+80`.
    Rounded,
    /// Cells that each have a key, so that their order is unknown.
    Named,
    /// Lines that are each too short to be cells, but are many.
    Scattered,
}

#[derive(Clone, Copy)]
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

impl From<Flaw> for Error {
    fn from(Flaw { line, column, cause, alphabet }: Flaw) -> Self {
        let side = alphabet.side();
        let cause = match cause {
            Cause::Character(byte) => {
                let name = match byte.is_ascii_graphic() {
                    true => format!("'{}'", char::from(byte)),
                    false => "this character".into(),
                };
                format!("{name} is not a digit from 1 to {side} or a blank")
            }
            Cause::Cells(cells) if cells == side || cells == alphabet.cells() => {
                "the cells are unevenly grouped".into()
            }
            Cause::Cells(cells) if cells < alphabet.piece() => {
                format!("a row of {}; a row has {side}", counted(cells as u64, "cell"))
            }
            Cause::Cells(cells) | Cause::Stub(cells) => {
                let found = counted(cells as u64, "cell");
                format!("a puzzle of {found}; a puzzle has {}", alphabet.cells())
            }
            Cause::WideCell => "a cell is one digit or one blank".into(),
            Cause::Rounded => "this puzzle was saved as a rounded number; save it as text".into(),
            Cause::Named => "each of these cells has a key of its own; put them in a list".into(),
            Cause::Scattered => "the cells from here on are in no form that can be read".into(),
        };
        Self::malformed(line, column, cause)
    }
}
