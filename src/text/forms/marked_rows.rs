//! Pencilmarks in a frame. The rows are stacked as a grid's are.
//!
//! ```text
//! row = 3 sets "|" 3 sets "|" 3 sets
//! set = different digits, together
//! ```

use super::rows::{Row, Slots};
use crate::model::grid::{CELLS, digit_set};
use crate::text::scan::alphabet::{Alphabet, Blanks};
use crate::text::scan::line::Line;

/// With fewer cells that have a choice, a frame is a finished grid with a slip of the pen.
const FEWEST_CHOICES: usize = 3;

/// Whether a frame of these sets would be read as pencilmarks.
pub fn fit_a_frame(sets: &[u16; CELLS]) -> bool {
    !sets.contains(&0) && sets.iter().filter(|set| !set.is_power_of_two()).count() >= FEWEST_CHOICES
}

/// A row in which some cell has a choice.
pub fn row(line: Line) -> Option<Row> {
    if line.alphabet != Alphabet::CLASSIC || !line.text.contains(&b'|') {
        return None;
    }
    let (mut sets, mut tokens) = ([0u16; 9], line.tokens());
    for (column, set) in sets.iter_mut().enumerate() {
        let token = tokens
            .next()
            .filter(|token| column == 0 || token.gap.contains(&b'|') == (column % 3 == 0))?;
        for &byte in token.text {
            let digit = digit_set(line.alphabet.symbol(byte)?) & !*set;
            *set |= Some(digit).filter(|&digit| digit != 0)?;
        }
    }
    let has_choice = sets.iter().any(|set| !set.is_power_of_two());
    (has_choice && tokens.next().is_none())
        .then(|| Row { marks: Some(sets), ..Row::new(line, Slots::default(), Blanks::NONE) })
}

/// The sets of nine rows, of which some may have no choice in them.
pub fn of_rows(rows: &[Row]) -> [u16; CELLS] {
    std::array::from_fn(|cell| {
        let (row, column) = (&rows[cell / 9], cell % 9);
        row.marks.map_or_else(
            || row.cells.map_or(0, |cells| digit_set(cells[column])),
            |sets| sets[column],
        )
    })
}
