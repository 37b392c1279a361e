//! The symbols of cells, for SUDOKU_OPTION_SYMBOLS and SUDOKU_REPORT_SYMBOLS

use crate::model::symbols::Symbols::{self, *};

/// Those of the input, or else decimal; the default.
pub const SUDOKU_SYMBOLS_AS_READ: u32 = 0;
/// Numbers from 1.
pub const SUDOKU_SYMBOLS_DECIMAL: u32 = 1;
/// 0 to 9 and then letters, for sides above 9.
pub const SUDOKU_SYMBOLS_HEX: u32 = 2;
/// 1 to 9 and then letters.
pub const SUDOKU_SYMBOLS_1_9A: u32 = 3;
/// Letters from A.
pub const SUDOKU_SYMBOLS_LETTERS: u32 = 4;

pub(super) static SYMBOLS: [(u32, Option<Symbols>); 5] = [
    (SUDOKU_SYMBOLS_AS_READ, None),
    (SUDOKU_SYMBOLS_DECIMAL, Some(Decimal)),
    (SUDOKU_SYMBOLS_HEX, Some(Hex)),
    (SUDOKU_SYMBOLS_1_9A, Some(DigitsThenLetters)),
    (SUDOKU_SYMBOLS_LETTERS, Some(Letters)),
];
