//! Pencilmarks: each cell of a 9x9 grid as a set of digits. Rows are stacked as a grid's are.
//!
//! ```text
//! line   = 81 of ( 1 or a blank, 2 or a blank, ... 9 or a blank ), together
//! row    = 3 sets bar 3 sets bar 3 sets | 9 sets, each in order      bar = "|" or "!"
//! set    = different digits, with up to two other characters as marks: *237, 15#, u4
//! packed = 81 pairs in base 32 | "S9B" 81 pairs in base 36           as SudokuWiki's links have
//! ```

use super::rows::Row;
use crate::model::grid::{ALL_DIGITS, CELLS, digit_set};
use crate::model::puzzle::Puzzle;
use crate::text::decode::fold::is_letter;
use crate::text::record::{Record, is_sound};
use crate::text::scan::alphabet::{Alphabet, Blanks};
use crate::text::scan::flaw::{Cause, Flaw};
use crate::text::scan::line::Line;

pub const LENGTH: usize = 9 * CELLS;
/// With fewer cells that have a choice, a frame is a finished grid with a slip of the pen.
const FEWEST_CHOICES: usize = 3;
const MOST_MARKS: usize = 2;

/// `line` is [`LENGTH`] symbols.
pub fn on_line(line: Line) -> Result<Record, Flaw> {
    let mut sets = [0; CELLS];
    for (index, &byte) in line.text.iter().enumerate() {
        let digit = (index % 9) as u8 + 1;
        match line.alphabet.symbol(byte) {
            Some(found) if found == 0 || found == digit => sets[index / 9] |= digit_set(found),
            _ => return Err(line.flaw(Some(index), Cause::Mark(digit))),
        }
    }
    let record = Record::on_line(Vec::new(), Blanks::all_in(line.text), line);
    Ok(Record { puzzle: Puzzle::of_marks(sets), ..record })
}

pub fn line_of(sets: &[u16; CELLS]) -> String {
    let marks = |set: u16| {
        (0..9).map(move |digit| if set >> digit & 1 == 1 { char::from(b'1' + digit) } else { '.' })
    };
    sets.iter().copied().flat_map(marks).collect()
}

/// Whether a frame of these sets would be read as pencilmarks.
pub fn fit_a_frame(sets: &[u16; CELLS]) -> bool {
    !sets.contains(&0) && sets.iter().filter(|set| !set.is_power_of_two()).count() >= FEWEST_CHOICES
}

/// A row in which some cell has a choice, or a digit that the player has placed.
pub fn row(line: Line) -> Option<Row> {
    // Nine digits and eight spaces are the shortest row that is plain.
    if line.alphabet != Alphabet::CLASSIC || line.text.len() <= 17 {
        return None;
    }
    let is_framed = memchr::memchr2(b'|', b'!', line.text).is_some();
    let (mut sets, mut has_marks, mut tokens) = ([0u16; 9], false, line.tokens());
    for (column, set) in sets.iter_mut().enumerate() {
        let token = tokens.next().filter(|token| token.text.len() <= 9 + MOST_MARKS)?;
        // Unframed, SudoCue's `u` for a digit that the player has placed is the only mark.
        let is_mark =
            |byte: &u8| if is_framed { !b"0123456789.".contains(byte) } else { *byte == b'u' };
        for &byte in token.text.iter().filter(|byte| !is_mark(byte)) {
            let digit = digit_set(line.alphabet.symbol(byte)?);
            *set |= (digit & !*set != 0 && (is_framed || digit > *set)).then_some(digit)?;
        }
        // A letter that looks like a digit, or stands among digits, is a slip and no mark.
        let inner = token.text.iter().position(u8::is_ascii_digit)?
            ..token.text.iter().rposition(u8::is_ascii_digit)?;
        let is_slip =
            |(at, &byte)| b"lIO".contains(&byte) || (is_letter(byte) && inner.contains(&at));
        (!token.text.iter().enumerate().any(is_slip)).then_some(())?;
        let marks = token.text.len() - set.count_ones() as usize;
        let is_in_step = match is_framed {
            true => token.gap.iter().any(|byte| b"|!".contains(byte)) == (column % 3 == 0),
            false => token.gap.trim_ascii().is_empty(),
        };
        (*set != 0 && marks <= MOST_MARKS && (column == 0 || is_in_step)).then_some(())?;
        has_marks |= marks > 0;
    }
    // In a frame, `-1` and `c1` are more likely a blank and a label than a mark on a solved cell.
    let is_marked = match sets.iter().all(|set| set.is_power_of_two()) {
        true => has_marks && !is_framed,
        // Nine of `123456789` are a finished grid.
        false => is_framed || sets != [ALL_DIGITS; 9],
    };
    let row = || Row { marks: Some(sets), ..Row::new(line, Default::default(), Blanks::NONE) };
    (is_marked && tokens.next().is_none()).then(row)
}

/// The puzzle of nine rows, of which some may be plain.
#[inline(never)]
pub fn of_rows(rows: &[Row]) -> Option<Puzzle> {
    let sets = std::array::from_fn(|cell| {
        let (row, column) = (&rows[cell / 9], cell % 9);
        let plain = || row.cells.map_or(0, |cells| digit_set(cells[column]));
        row.marks.map_or_else(plain, |sets| sets[column])
    });
    (fit_a_frame(&sets) || sets.iter().all(|set| set.is_power_of_two()))
        .then(|| Puzzle::of_marks(sets))
}

/// The position in a word of letters and digits. Outside a link it needs a clue and no clash,
/// since many words fit the code.
#[inline(never)]
pub fn packed(word: Line, is_link: bool) -> Result<Option<Record>, Flaw> {
    let piece = word.alphabet.piece();
    if word.text.len() < piece || word.alphabet.are_symbols(word.text) {
        return Ok(None);
    }
    let (pairs, base) = word.text.strip_prefix(b"S9B").map_or((word.text, 32), |pairs| (pairs, 36));
    let (mut clues, mut sets, mut count) = ([0; CELLS], [0; CELLS], 0);
    for cell in pairs.chunks(2).take(CELLS).map_while(|pair| unpack(pair, base)) {
        (clues[count], sets[count]) = cell;
        count += 1;
    }
    let is_whole = count == CELLS && pairs.len() == 2 * CELLS && word.alphabet.side() == 9;
    if is_whole && (is_link || is_sound(&clues, word.alphabet.is_classic)) {
        return Ok(Some(Record::of_position(clues, word, sets)));
    }
    // A damaged code still starts as one does, or is about as long.
    let is_like_code = 2 * count >= piece || pairs.len().abs_diff(2 * CELLS) < piece;
    match (is_link || base == 36) && is_like_code && pairs.iter().any(u8::is_ascii_digit) {
        true => Err(word.flaw(Some(0), Cause::Position)),
        false => Ok(None),
    }
}

/// The clue and the candidates of a cell.
fn unpack(pair: &[u8], base: u32) -> Option<(u8, u16)> {
    let number = u16::from_str_radix(str::from_utf8(pair).ok()?, base).ok()?;
    Some(match (base, number) {
        (_, 0) => (0, ALL_DIGITS),
        // The digits' bits, and then one that marks a clue.
        (32, _) if number % 2 == 0 => (0, number >> 1),
        (32, _) if (number >> 1).is_power_of_two() => (number.ilog2() as u8, number >> 1),
        // Nine clues, nine digits that the player has placed, and then the sets.
        (36, 1..=18) => ((number as u8 - 1) % 9 + 1, 1 << ((number - 1) % 9)),
        (36, 19..=529) => (0, number - 18),
        _ => return None,
    })
}
