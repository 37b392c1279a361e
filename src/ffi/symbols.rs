//! The symbols of cells, for SUDOKU_OPTION_SYMBOLS and SUDOKU_REPORT_SYMBOLS

#![allow(dead_code, reason = "the numbers are for the header; the table after them decodes them")]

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

pub(super) static SYMBOLS: [Option<Symbols>; 5] =
    [None, Some(Decimal), Some(Hex), Some(DigitsThenLetters), Some(Letters)];
