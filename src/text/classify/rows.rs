//! One row of a grid.
//!
//! ```text
//! row   = [ label ] 9 cells, together or apart in groups of one size [ the label again ]
//!       | digits at fixed places, with spaces for blanks and perhaps bars between the boxes
//!       | fields, some of them empty (see table.rs)
//! label = [ word ] ( number | letter | word and number )
//! ```

use crate::text::scan::alphabet::{Blanks, MOST_SIDE};
use crate::text::scan::line::{DELIMITERS, Line, Token, whole_number};

/// Room for the cells, a label and a spare column.
pub type Slots = [u8; MOST_SIDE + 2];

#[derive(Clone, Copy, Default)]
pub struct Row {
    pub line: u64,
    /// Its cells, if it has a whole row of them apart from any empty fields.
    pub cells: Option<Slots>,
    /// The place of its label in the order of such labels.
    pub label: Option<u64>,
    pub fields: Option<Fields>,
    /// Each cell's digits, in a frame of pencilmarks.
    pub marks: Option<[u16; 9]>,
    pub blanks: Blanks,
    pub is_bracketed: bool,
    /// The length of its line.
    pub length: usize,
}

impl Row {
    pub fn new(line: Line, cells: Slots, blanks: Blanks) -> Self {
        let length = line.text.len();
        Self { line: line.number, cells: Some(cells), blanks, length, ..Self::default() }
    }
}

/// A line in which each cell has a field of its own.
#[derive(Clone, Copy, Default)]
pub struct Fields {
    pub count: usize,
    pub cells: Slots,
    /// A bit for each field that is empty.
    pub empty: u32,
    /// The first field as a label, and whether it can be nothing else.
    pub label: Option<u64>,
    pub starts_with_label: bool,
}

/// These set a label's order apart from that of plain numbers, so that rows cannot mix the two.
const LETTER: u64 = 1 << 62;
pub const AT_BOTH_ENDS: u64 = 1 << 63;

/// The place of `3`, `C`, `r3`, `3.` or `第3行` in the order of such labels.
pub fn ordinal(label: &[u8]) -> Option<u64> {
    let label = match label {
        [start @ .., b'.' | 0x80..] => start,
        _ => label,
    };
    match *label {
        [letter] if letter.is_ascii_alphabetic() => Some(LETTER | u64::from(letter & 31)),
        _ => whole_number(&label[label.iter().position(u8::is_ascii_digit)?..]),
    }
}

/// A row of tokens.
pub fn of_tokens(line: Line) -> Option<Row> {
    of_symbols(line).or_else(|| of_any_tokens(line))
}

/// The commonest rows, in one pass: symbols alone, together or with one separator between each two.
fn of_symbols(line: Line) -> Option<Row> {
    let (side, text) = (line.alphabet.side(), line.text.trim_ascii());
    let is_spaced = text.len() == 2 * side - 1
        && text.iter().skip(1).step_by(2).all(|byte| b" ,\t".contains(byte));
    if !is_spaced && text.len() != side {
        return None;
    }
    let (mut cells, mut blanks) = (Slots::default(), Blanks::NONE);
    for (cell, &byte) in cells.iter_mut().zip(text.iter().step_by(1 + usize::from(is_spaced))) {
        let (digit, blank) = line.alphabet.cell(&[byte])?;
        (*cell, blanks) = (digit, blanks.with(blank));
    }
    Some(Row::new(line, cells, blanks))
}

fn of_any_tokens(line: Line) -> Option<Row> {
    let side = line.alphabet.side();
    let (mut tokens, mut count) = ([Token::default(); MOST_SIDE + 3], 0);
    for token in line.tokens() {
        *tokens[..side + 3].get_mut(count).filter(|_| token.width <= side)? = token;
        count += 1;
    }
    if let [only] = &mut tokens[..count]
        && only.cell.is_some()
        && only.text.iter().all(|&byte| line.alphabet.symbol(byte).is_some())
    {
        // `5.0000000` alone is a row, and not a number.
        (only.cell, only.width, only.blanks) = (None, only.text.len(), Blanks::all_in(only.text));
    }
    let cells = |tokens: &[Token], label| {
        let width = tokens.first()?.width;
        if width * tokens.len() != side || tokens.iter().any(|token| token.width != width) {
            return None;
        }
        let (mut cells, mut blanks) = (Slots::default(), Blanks::NONE);
        for (slots, token) in cells.chunks_mut(width).zip(tokens) {
            slots.iter_mut().zip(token.cells(line.alphabet)).for_each(|(slot, cell)| *slot = cell);
            blanks = blanks.with(token.blanks);
        }
        Some(Row { label, ..Row::new(line, cells, blanks) })
    };
    let labelled = |tokens: &[Token]| {
        // What is as wide as a row is that of a grid alongside.
        let (label, rest) = tokens.split_first().filter(|(label, _)| label.width != side)?;
        let place = Some(ordinal(label.text)?);
        let (last, inner) = rest.split_last()?;
        let at_both_ends =
            place.map(|place| place | AT_BOTH_ENDS).filter(|_| last.text == label.text);
        cells(rest, place).or_else(|| cells(inner, Some(at_both_ends?)))
    };
    let tokens = &tokens[..count];
    let after_word = || {
        labelled(tokens.split_first().filter(|(word, _)| word.is_word() && word.text.len() > 1)?.1)
    };
    cells(tokens, None).or_else(|| labelled(tokens)).or_else(after_word)
}

/// The fields of a line that has about one a cell.
pub fn fields(line: Line) -> Option<(Fields, Blanks)> {
    let delimiter = *DELIMITERS.iter().find(|delimiter| line.text.contains(delimiter))?;
    let (side, mut fields, mut blanks) = (line.alphabet.side(), Fields::default(), Blanks::NONE);
    for field in unframed(line).fields(delimiter) {
        let slot = fields.cells[..side + 2].get_mut(fields.count)?;
        if fields.count == 0 {
            fields.label = ordinal(field.text);
        }
        match field.as_cell() {
            Some((cell, blank)) => (*slot, blanks) = (cell, blanks.with(blank)),
            None if fields.count == 0 && fields.label.is_some() => fields.starts_with_label = true,
            None => return None,
        }
        fields.empty |= u32::from(field.text.is_empty()) << fields.count;
        fields.count += 1;
    }
    (fields.count >= side + usize::from(fields.starts_with_label)).then_some((fields, blanks))
}

/// The line without its bars, if it has one at each end.
pub fn unframed(line: Line) -> Line {
    let start = line.text.len() - line.text.trim_ascii_start().len();
    match line.text.trim_ascii() {
        [b'|', inner @ .., b'|'] => line.part(start + 1..start + 1 + inner.len()),
        _ => line,
    }
}

/// Fills `cells` from text in which spaces are blanks, so that only its place tells a cell's column.
pub fn at_fixed_places(line: Line, cells: &mut [u8]) -> Option<()> {
    // Without a frame, a row may still have nothing before its first bar and after its last.
    in_even_boxes(line, cells).or_else(|| in_even_boxes(unframed(line), cells))
}

fn in_even_boxes(line: Line, cells: &mut [u8]) -> Option<()> {
    let text = line.text;
    let is_symbol = |&byte: &u8| line.alphabet.symbol(byte).is_some_and(|cell| cell > 0);
    if !text.iter().all(|byte| b" |".contains(byte) || is_symbol(byte)) {
        return None;
    }
    let boxes = text.split(|&byte| byte == b'|');
    let lengths = boxes.clone().map(<[u8]>::len);
    let (count, shortest) = (lengths.clone().count(), lengths.clone().min()?);
    if !cells.len().is_multiple_of(count) || lengths.max()? > shortest + 1 {
        return None;
    }
    let across = cells.len() / count;
    cells.fill(0);
    for (text, cells) in boxes.zip(cells.chunks_mut(across)) {
        // The cells are evenly spaced, with up to one space more at each end.
        let pitch = ((text.len() + across / 2) / across).max(1);
        let padding = text.len().checked_sub((across - 1) * pitch + 1)?;
        if padding > if pitch == 1 { 0 } else { 2 } {
            return None;
        }
        let symbols = || text.iter().enumerate().filter(|&(_, &byte)| byte != b' ');
        let fits = |first: &usize| {
            symbols().all(|(at, _)| {
                at.checked_sub(*first).is_some_and(|at| at % pitch == 0 && at / pitch < across)
            })
        };
        let first = [padding / 2, padding.div_ceil(2)].into_iter().find(fits)?;
        symbols().for_each(|(at, &byte)| {
            cells[(at - first) / pitch] = line.alphabet.symbol(byte).unwrap_or(0)
        });
    }
    Some(())
}

/// Whether the cells are the columns' numbers, from 0 or from 1.
pub fn counts_up(cells: &[u8]) -> bool {
    cells[0] <= 1 && cells.windows(2).all(|pair| pair[1] == pair[0] + 1)
}

/// Whether the line is drawn with `-`, `_` or `*`, with at most one short number in it.
pub fn is_drawn(line: Line) -> bool {
    let blanks = Blanks::all_in(line.text).without(Blanks::ZERO);
    let is_symbol = |byte: &u8| byte.is_ascii_alphanumeric();
    let mut numbers = line.text.split(|byte| !is_symbol(byte)).filter(|number| !number.is_empty());
    blanks != Blanks::NONE
        && blanks.is_within(Blanks::DRAWN)
        && numbers.next().is_none_or(|number| number.len() < line.alphabet.side())
        && numbers.next().is_none()
}

/// The character of `----5----` or `*** 100 ***`, which is the same on both sides.
pub fn drawn_around_number(line: Line) -> Option<Blanks> {
    let text = line.text.trim_ascii();
    let blank = Some(Blanks::of(*text.first()?)).filter(|blank| blank.meets(Blanks::DRAWN))?;
    let before = &text[..text.iter().position(u8::is_ascii_digit)?];
    let after = &text[text.iter().rposition(u8::is_ascii_digit)? + 1..];
    (before.iter().eq(after.iter().rev()) && is_drawn(line)).then_some(blank)
}
