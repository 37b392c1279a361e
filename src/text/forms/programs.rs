//! The lines and sections that particular programs write.
//!
//! ```text
//! HoDoKu     = [ ":" technique ":" digits ":" ] 81 cells, some after a "+" [ ":" anything ]
//! OpenSudoku = 81 of ( value "|" note "|" editable "|" )
//! SadMan     = "[Puzzle]" grid { ( "[State]" | "[PencilMarks]" | "[Colours]" ) anything }
//! ```

use crate::model::form::Form;
use crate::text::record::Record;
use crate::text::scan::alphabet::Blanks;
use crate::text::scan::line::Line;

pub fn saved_game(line: Line) -> Option<Record> {
    if line.text.len() <= line.alphabet.cells() {
        return None;
    }
    let cells = hodoku(line).or_else(|| open_sudoku(line))?;
    let is_whole = cells.len() == line.alphabet.cells();
    is_whole.then(|| Record::new(cells, Blanks::OTHER, line.number, Form::Lines))
}

/// A digit after `+` was placed by the player, and counts as a clue, as it does in HoDoKu's tests.
fn hodoku(line: Line) -> Option<Vec<u8>> {
    let is_library = line.text.starts_with(b":");
    let first = line.text.iter().position(|&byte| byte == b'+' || byte == b',');
    if !is_library && line.text[first?] != b'+' {
        return None;
    }
    let mut fields = line.fields(b':');
    let grid = fields.nth(if is_library { 3 } else { 0 })?.text;
    let marks_digit = |pair: &[u8]| pair[0] != b'+' || (b'1'..=b'9').contains(&pair[1]);
    let is_marked = grid.windows(2).all(marks_digit) && (is_library || fields.next().is_none());
    let cells = grid.iter().filter(|&&byte| byte != b'+').map(|&byte| line.alphabet.symbol(byte));
    is_marked.then(|| cells.take(line.alphabet.cells() + 1).collect())?
}

/// What the player has entered is left out, since it may be wrong.
fn open_sudoku(line: Line) -> Option<Vec<u8>> {
    let size = line.alphabet.cells();
    if memchr::memchr_iter(b'|', line.text).count() != 3 * size {
        return None;
    }
    let fields: Vec<_> = line.fields(b'|').map(|field| field.text).collect();
    let clue = |[value, _note, editable]: &[&[u8]; 3]| {
        let (value, _) = line.alphabet.cell(value)?;
        [(b"0", value), (b"1", 0)].iter().find(|(flag, _)| flag == editable).map(|&(_, clue)| clue)
    };
    fields.as_chunks().0.iter().map(clue).collect()
}

#[derive(Default, PartialEq)]
pub enum SadManSection {
    #[default]
    None,
    Puzzle,
    /// The player's state, which looks like more grids.
    State,
}

impl SadManSection {
    pub fn follow(&mut self, line: &[u8]) {
        let [b'[', name @ .., b']'] = line.trim_ascii() else { return };
        let is = |other: &&str| name.eq_ignore_ascii_case(other.as_bytes());
        let is_heading = name.first().is_some_and(u8::is_ascii_alphabetic);
        if is(&"Puzzle") || (is_heading && *self != Self::None) {
            let is_state = ["State", "PencilMarks", "Colours", "Colors"].iter().any(is);
            *self = if is_state { Self::State } else { Self::Puzzle };
        }
    }
}
