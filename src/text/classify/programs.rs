//! The lines and sections that particular programs write.
//!
//! ```text
//! HoDoKu     = [ ":" technique ":" digits ":" ] cells [ ":" deleted { ":" groups } ]
//! cells      = 81, some after a "+"
//! deleted    = groups: { digit, row and column together }, with spaces between
//! OpenSudoku = 81 of ( value "|" note "|" editable "|" )
//! SadMan     = "[Puzzle]" grid { ( "[State]" | "[PencilMarks]" | "[Colours]" ) anything }
//! ```

use crate::model::grid::{ALL_DIGITS, CELLS, digit_set};
use crate::model::words::misreading::Note;
use crate::text::record::Record;
use crate::text::scan::alphabet::Blanks;
use crate::text::scan::flaw::{Cause, Flaw};
use crate::text::scan::line::{Line, Token, has_digit, is_any, is_separator, whole_number};

/// The length and the record of the cells that start `line`. A digit after `+` was placed by the
/// player, and counts as a clue, as it does in HoDoKu's tests.
pub fn with_placed_digits(line: Line) -> Option<(usize, Record)> {
    let (mut digits, mut at) = ([0; CELLS], 0);
    for digit in &mut digits {
        let is_placed = matches!(line.text[at..], [b'+', b'1'..=b'9', ..]);
        at += 1 + usize::from(is_placed);
        *digit = line.alphabet.symbol(*line.text.get(at - 1)?)?;
    }
    let ends = line.text.get(at).is_none_or(|&next| next != b'+' && is_separator(next));
    (ends && at > CELLS).then(|| (at, Record::on_line(digits.into(), Blanks::OTHER, line)))
}

/// Whether cells that come after this text are those of a line of HoDoKu's library.
pub fn is_library(before: &[u8]) -> bool {
    let start = || before.rsplitn(4, |&byte| byte == b':').nth(3);
    before.trim_ascii_end().ends_with(b":")
        && start().is_some_and(|start| start.last().is_none_or(|&byte| is_separator(byte)))
}

/// The cell and the digit of a group such as `713`.
fn candidate(group: &Token) -> Option<(usize, u8)> {
    let [digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = *group.text else {
        return None;
    };
    Some((usize::from(9 * (row - b'1') + column - b'1'), digit - b'0'))
}

/// Gives `record` the candidates that are deleted in the text `after` its cells, and returns how
/// much of that is explained. It `is_signed` if something else shows that HoDoKu wrote it.
pub fn delete(record: &mut Record, after: Line, is_signed: bool) -> Result<usize, Flaw> {
    let Ok(digits) = <[u8; CELLS]>::try_from(record.cells()) else { return Ok(0) };
    let is_listed = |(index, token): &(usize, Token)| match token.gap.trim_ascii() {
        _ if token.text.len() >= after.alphabet.piece() => false,
        b":" => *index == 0 && has_digit(token.text),
        b"," => *index > 0 && candidate(token).is_some(),
        gap => gap.is_empty() && !token.gap.contains(&b'\t'),
    };
    let list = after.tokens().enumerate().take_while(is_listed).map(|(_, token)| token);
    let (mut kept, mut groups, mut end, mut odd) = ([ALL_DIGITS; CELLS], 0, 0, None);
    for token in list.filter(|token| has_digit(token.text)) {
        let Some((cell, digit)) = candidate(&token).filter(|_| !token.gap.contains(&b',')) else {
            odd.get_or_insert(token);
            continue;
        };
        kept[cell] &= !digit_set(digit);
        (groups, end) = (groups + 1, token.end());
    }
    let are_in_blanks = (0..CELLS).all(|cell| kept[cell] == ALL_DIGITS || digits[cell] == 0);
    match odd {
        Some(odd) if is_signed && groups > 0 => {
            return Err(after.flaw(Some(odd.start), Cause::Position));
        }
        None if groups > 0 && (is_signed || (groups > 1 && are_in_blanks)) => {
            *record = Record::of_position(digits, after, kept)
        }
        // With nothing else to show the form, one number is an id.
        None if groups <= 1 && !is_signed => return Ok(0),
        None if groups == 0 => {}
        Some(odd) if groups == 0 && !(is_signed && whole_number(odd.text).is_some()) => {
            return Ok(0);
        }
        _ => {
            record.note = Some(Note::UnreadCandidates);
            return Ok(0);
        }
    }
    // The library goes on to list what its technique finds.
    let is_finding = |token: &Token| is_signed && candidate(token).is_some();
    Ok(end + after.rest(end).tokens().take_while(is_finding).last().map_or(0, |last| last.end()))
}

/// What the player has entered is left out, since it may be wrong.
pub fn open_sudoku(line: Line) -> Option<Record> {
    let size = line.alphabet.cells();
    if line.text.len() <= size || memchr::memchr_iter(b'|', line.text).count() != 3 * size {
        return None;
    }
    let fields: Vec<_> = line.fields(b'|').map(|field| field.text).collect();
    let clue = |[value, _note, editable]: &[&[u8]; 3]| {
        let (value, _) = line.alphabet.cell(value)?;
        [(b"0", value), (b"1", 0)].iter().find(|(flag, _)| flag == editable).map(|&(_, clue)| clue)
    };
    let cells = fields.as_chunks().0.iter().map(clue).collect::<Option<_>>()?;
    (fields.len() > 3 * size).then(|| Record::on_line(cells, Blanks::OTHER, line))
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
    /// Follows any heading in `line`, and says whether that is part of the player's state.
    pub fn is_state_at(&mut self, line: &[u8]) -> bool {
        let [b'[', name @ .., b']'] = line.trim_ascii() else { return *self == Self::State };
        let is_heading = name.first().is_some_and(u8::is_ascii_alphabetic);
        if is_any(name, &["Puzzle"]) || (is_heading && *self != Self::None) {
            let is_state = is_any(name, &["State", "PencilMarks", "Colours", "Colors"]);
            *self = if is_state { Self::State } else { Self::Puzzle };
        }
        *self == Self::State
    }
}
