//! The forms of input, for SUDOKU_OPTION_FROM and SUDOKU_REPORT_FORM

use crate::model::form::Form::{self, *};

/// As an option, the default: forms are recognised. In a report: no puzzles were read.
pub const SUDOKU_FORM_AUTO: u32 = 0;
/// A puzzle a line.
pub const SUDOKU_FORM_LINES: u32 = 1;
/// A row a line.
pub const SUDOKU_FORM_GRIDS: u32 = 2;
/// A field a cell, as spreadsheets write it.
pub const SUDOKU_FORM_TABLE: u32 = 3;
/// JSON, and the bracketed lists of programming languages.
pub const SUDOKU_FORM_LISTS: u32 = 4;
pub const SUDOKU_FORM_XML: u32 = 5;
/// The row, column and digit of each clue.
pub const SUDOKU_FORM_TRIPLES: u32 = 6;
/// In a report: more than one of these. As an option it is the same as AUTO.
pub const SUDOKU_FORM_MIXED: u32 = 7;

pub(super) static FORMS: [(u32, Option<Form>); 8] = [
    (SUDOKU_FORM_AUTO, None),
    (SUDOKU_FORM_LINES, Some(Lines)),
    (SUDOKU_FORM_GRIDS, Some(Grids)),
    (SUDOKU_FORM_TABLE, Some(Table)),
    (SUDOKU_FORM_LISTS, Some(Lists)),
    (SUDOKU_FORM_XML, Some(Xml)),
    (SUDOKU_FORM_TRIPLES, Some(Triples)),
    (SUDOKU_FORM_MIXED, Some(Mixed)),
];
