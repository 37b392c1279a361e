//! Lines in which each cell has a field of its own, so that an empty field is a blank.

use super::tokens::{Blanks, cell, is_quote};
use crate::model::grid::CELLS;

/// The fields of a line.
pub(super) struct Fields {
    pub delimiter: u8,
    pub count: usize,
    pub cells: [u8; CELLS],
    /// A bit for each empty field.
    pub empty: u128,
    pub blanks: Blanks,
}

impl Fields {
    /// Splits `text`, if it has a delimiter and no field of more than one cell.
    pub(super) fn of(mut text: &[u8]) -> Option<Self> {
        let delimiter = *b",;|\t".iter().find(|d| text.contains(d))?;
        if let (b'|', [b'|', framed @ .., b'|']) = (delimiter, text.trim_ascii()) {
            text = framed;
        }
        let mut fields =
            Self { delimiter, count: 0, cells: [0; CELLS], empty: 0, blanks: Blanks::NONE };
        for field in text.split(|&byte| byte == delimiter) {
            let mut content = field.iter().filter(|&&b| b > b' ' && !is_quote(b));
            match (content.next(), content.next()) {
                (None, _) => fields.empty |= 1 << fields.count.min(127),
                (Some(&byte), None) => {
                    fields.cells[fields.count.min(CELLS - 1)] = cell(byte)?;
                    fields.blanks = fields.blanks.with(Blanks::of(byte));
                }
                _ => return None,
            }
            fields.count += 1;
        }
        Some(fields)
    }

    pub(super) fn filled(&self) -> usize {
        self.count - self.empty.count_ones() as usize
    }

    /// Nine fields, perhaps with a delimiter after the last.
    pub(super) fn is_row(&self) -> bool {
        self.count == 9 || (self.count == 10 && self.empty >> 9 == 1)
    }

    /// Whether a spreadsheet's empty fields lie only around the row and between its boxes.
    /// Tabs and bars are also doubled just for looks.
    pub(super) fn empties_are_spacing(&self) -> bool {
        let mut cells = 0;
        matches!(self.delimiter, b'\t' | b'|')
            || (0..self.count.min(127)).all(|field| {
                let empty = self.empty >> field & 1 == 1;
                cells += usize::from(!empty);
                !empty || cells % 3 == 0
            })
    }
}
