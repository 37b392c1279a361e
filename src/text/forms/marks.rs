//! Pencilmarks on a line: each cell of a 9x9 grid as a set of digits.
//!
//! ```text
//! line = 81 of ( 1 or a blank, 2 or a blank, ... 9 or a blank ), together
//! ```

use crate::model::grid::{CELLS, digit_set};
use crate::text::scan::flaw::{Cause, Flaw};
use crate::text::scan::line::Line;

pub const LENGTH: usize = 9 * CELLS;

/// `line` is [`LENGTH`] symbols.
pub fn on_line(line: Line) -> Result<[u16; CELLS], Flaw> {
    let mut sets = [0; CELLS];
    for (index, &byte) in line.text.iter().enumerate() {
        let digit = (index % 9) as u8 + 1;
        match line.alphabet.symbol(byte) {
            Some(found) if found == 0 || found == digit => sets[index / 9] |= digit_set(found),
            _ => return Err(line.flaw(Some(index), Cause::Mark(digit))),
        }
    }
    Ok(sets)
}

pub fn line_of(sets: &[u16; CELLS]) -> String {
    let marks = |set: u16| {
        (0..9).map(move |digit| if set >> digit & 1 == 1 { char::from(b'1' + digit) } else { '.' })
    };
    sets.iter().copied().flat_map(marks).collect()
}
