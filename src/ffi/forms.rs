//! The forms of input, for SUDOKU_OPTION_FROM and SUDOKU_REPORT_FORM

#![allow(dead_code, reason = "the numbers are for the header; the table after them decodes them")]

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

pub(super) static FORMS: [Option<Form>; 8] = [
    None,
    Some(Lines),
    Some(Grids),
    Some(Table),
    Some(Lists),
    Some(Xml),
    Some(Triples),
    Some(Mixed),
];
