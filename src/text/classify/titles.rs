//! A line that holds no puzzle and no row. It is skipped only if it is one of these:
//!
//! ```text
//! gap    = separators
//! rule   = blanks and separators, with no digit
//! title  = words | a date or a time | one number in a drawn line
//! number = up to three numbers, or cells among stray letters; its neighbours must explain it
//! ```

use super::rows::is_drawn;
use crate::model::error::{Error, Result};
use crate::model::words::message::Message;
use crate::text::decode::fold::is_letter;
use crate::text::scan::alphabet::{Blanks, MOST_SIDE};
use crate::text::scan::flaw::{Cause, Flaw};
use crate::text::scan::line::{Line, Token, has_digit, has_label};

/// This many lines running that have digits and look like rows of one width are a grid of some
/// other kind. Words of one length are commoner, so without digits it takes a whole grid's.
const LOOKALIKES_IN_A_GRID: usize = 4;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    Gap,
    Rule,
    #[default]
    Title,
    Number,
}

#[derive(Clone, Copy, Default)]
pub struct Skipped<'a> {
    pub kind: Kind,
    pub line: Line<'a>,
    /// What is wrong with it if it was meant as cells.
    pub flaw: Flaw,
    /// Its number of symbols, if it looks like a row of some grid.
    pub row_width: Option<usize>,
    /// Whether it is about as long as one of our rows.
    pub is_near_row: bool,
    /// Its blanks, if it has only cells, and too few for a row. `12:30:10` is no such line.
    pub row_start: Option<Blanks>,
    /// Its lone digits, unless it has a word to explain them.
    pub loose_cells: usize,
}

impl<'a> Skipped<'a> {
    /// A line that some other rule has found to be a title.
    pub fn title(line: Line<'a>) -> Self {
        Self { line, flaw: line.flaw(None, Cause::Cells(line.alphabet.side())), ..Self::default() }
    }
}

/// What the tokens of a line add up to.
#[derive(Default)]
struct Sum<'a> {
    tokens: usize,
    characters: usize,
    longest: usize,
    cells: usize,
    digits: usize,
    blanks: Blanks,
    first_word: Option<Token<'a>>,
    first_wide: Option<usize>,
    /// Its first word of several letters, and whether it has a different one.
    long_word: Option<&'a [u8]>,
    is_prose: bool,
    has_label: bool,
    has_row: bool,
    /// The numbers that are not later parts of a date or a time.
    numbers: usize,
    has_non_number: bool,
    has_date: bool,
}

impl<'a> Sum<'a> {
    fn of(line: Line<'a>) -> Self {
        let mut sum = Self::default();
        for token in line.tokens() {
            let continues_date = sum.tokens > 0 && matches!(token.gap, b":" | b"/");
            sum.tokens += 1;
            sum.characters += token.text.len();
            sum.longest = sum.longest.max(token.text.len());
            sum.cells += token.width;
            sum.blanks = sum.blanks.with(token.blanks);
            sum.digits += usize::from(matches!(token.text, [b'0'..=b'9']));
            sum.has_row |= token.width == line.alphabet.side() && has_digit(token.text);
            sum.numbers += usize::from(!continues_date);
            sum.has_non_number |= !is_number(token.text);
            sum.has_date |= continues_date || is_date(token.text);
            if token.width > 1 {
                sum.first_wide.get_or_insert(token.start);
            }
            if token.is_word() {
                sum.first_word.get_or_insert(token);
                sum.has_label |= has_label(token.text);
                sum.is_prose |= is_letter(token.text[0])
                    && token.text.len() > 1
                    && *sum.long_word.get_or_insert(token.text) != token.text;
            }
        }
        sum
    }
}

pub fn skipped(line: Line) -> Result<Skipped, Flaw> {
    if line.text.is_empty() {
        return Ok(Skipped { kind: Kind::Gap, ..Skipped::title(line) });
    }
    let (sum, side) = (Sum::of(line), line.alphabet.side());
    let is_spaced = sum.tokens + 2 >= side && sum.characters < 3 * sum.tokens;
    let symbols = if is_spaced || sum.tokens >= side { sum.tokens } else { sum.characters };
    let flaw = match (sum.first_word, sum.first_wide) {
        _ if symbols > side + 2 && sum.long_word.is_none_or(|_| sum.tokens == 1) => {
            let are_cells = sum.first_word.is_none() && symbols == sum.characters;
            line.flaw(None, Cause::Cells(if are_cells { sum.cells } else { symbols }))
        }
        (Some(word), _) => line.foreign(word.start..word.end()),
        (_, Some(index)) if is_spaced && sum.tokens <= side => {
            line.flaw(Some(index), Cause::WideCell)
        }
        _ if is_spaced => line.flaw(None, Cause::Cells(sum.tokens)),
        _ => line.flaw(None, Cause::Cells(sum.cells)),
    };
    let (kind, row_width) = if sum.tokens == 0 {
        (if line.has_any(b"+=~|") { Kind::Rule } else { Kind::Gap }, None)
    } else if sum.first_word.is_some() {
        let is_unbroken = sum.longest * sum.tokens == sum.characters;
        let row_width = match sum.characters {
            _ if sum.tokens >= side && !sum.is_prose => Some(sum.tokens),
            _ if sum.has_row && !sum.is_prose => Some(side),
            width if sum.tokens == 1 && (side..=MOST_SIDE).contains(&width) => Some(width),
            width => Some(width).filter(|_| width == side && is_unbroken),
        };
        if row_width >= Some(line.alphabet.most()) {
            return Err(flaw);
        }
        let is_sparse_row = sum.tokens > 1 && sum.characters == sum.tokens;
        let row_width = row_width.or(Some(line.text.len()).filter(|_| is_sparse_row));
        (if sum.cells == 0 || sum.has_label { Kind::Title } else { Kind::Number }, row_width)
    } else if !line.has_digit() {
        (Kind::Rule, None)
    } else if is_drawn(line) {
        (Kind::Title, None)
    } else if sum.has_non_number || sum.numbers > 3 {
        return Err(flaw);
    } else {
        let row_width = Some(line.text.len()).filter(|&length| length >= LOOKALIKES_IN_A_GRID);
        (if sum.has_date { Kind::Title } else { Kind::Number }, row_width)
    };
    let is_near_row = symbols.abs_diff(side) <= 2
        && !sum.is_prose
        && sum.cells + usize::from(sum.tokens == 1 && line.has_digit()) > 0;
    // The names of tags, as in `<td>5</td>` or `[td]5[/td]`, explain no digit.
    let is_markup = || line.text.windows(2).any(|pair| matches!(pair, b"</" | b"[/" | b"/>"));
    let is_loose =
        sum.digits > 0 && ((!sum.has_label && !sum.has_date && row_width.is_none()) || is_markup());
    let loose_cells = if is_loose { sum.digits } else { 0 };
    if loose_cells >= line.alphabet.fewest_loose() {
        return Err(line.flaw(None, Cause::Scattered));
    }
    let is_time = kind == Kind::Title && line.has_any(b":/") && sum.longest % 2 == 0;
    let starts_row = sum.first_word.is_none() && (1..side).contains(&sum.cells) && !is_time;
    let row_start = starts_row.then_some(sum.blanks);
    Ok(Skipped { kind, line, flaw, row_width, is_near_row, row_start, loose_cells })
}

/// A count, a rating or a date; not a piece of a puzzle such as `3....`.
pub fn is_number(text: &[u8]) -> bool {
    text[0].is_ascii_digit() && text.windows(2).all(has_digit)
}

/// `2024-1-15` or `15.1.2024`.
pub fn is_date(text: &[u8]) -> bool {
    let is_year = |digits: &[u8]| matches!(digits, [b'1', b'9', _, _] | [b'2', b'0', _, _]);
    let is_short = |digits: &[u8]| matches!(digits.len(), 1 | 2);
    let is_of = |mark: &u8| {
        let mut parts = text.split(|byte| byte == mark);
        let [first, month, last] = [(); 3].map(|()| parts.next().unwrap_or_default());
        ((is_year(first) && is_short(last)) || (is_short(first) && is_year(last)))
            && is_short(month)
            && parts.next().is_none()
            && text.iter().all(|byte| byte == mark || byte.is_ascii_digit())
    };
    text.iter().take(5).find(|byte| b"-.".contains(byte)).is_some_and(is_of)
}

/// Refuses titles that together make a grid, such as a jigsaw's map of regions.
#[derive(Clone, Default)]
pub struct Lookalikes(Option<(Flaw, usize, usize)>);

impl Lookalikes {
    pub fn take(&mut self, row_width: Option<usize>, has_digit: bool, flaw: Flaw) -> Result<()> {
        self.0 = row_width.map(|width| match self.0 {
            Some((first, same, count)) if same == width => (first, width, count + 1),
            _ => (flaw, width, 1),
        });
        let too_many = if has_digit { LOOKALIKES_IN_A_GRID } else { flaw.alphabet.side() };
        match self.0 {
            Some((first, _, count)) if count >= too_many => {
                Err(Error::from(first).within(Message::LooksLikeOtherSymbols))
            }
            _ => Ok(()),
        }
    }
}
