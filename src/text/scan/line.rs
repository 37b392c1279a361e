//! A line of folded text, and the two ways to cut it: into tokens, and into fields.

use super::alphabet::{Alphabet, Blanks, plain_length};
use super::flaw::{Cause, Flaw};
use crate::model::error::Error;
use crate::model::shape::Shape;
use crate::model::words::misreading::Misreading;
use crate::text::decode::fold::is_letter;
use std::ops::Range;

/// What separates the fields of a spreadsheet's row, likeliest first.
pub const DELIMITERS: [u8; 4] = *b";\t,|";

#[inline]
pub fn is_separator(byte: u8) -> bool {
    static BY_BYTE: [bool; 256] = {
        let (mut table, mut index) = ([false; 256], 0);
        let separators = b" \t\n\x0B\x0C\r,;:|!/\\=+~<>`\"'()[]{}";
        while index < separators.len() {
            table[separators[index] as usize] = true;
            index += 1;
        }
        table
    };
    BY_BYTE[usize::from(byte)]
}

/// The length of the token that starts `text`. The `+` of `5.0e+00` does not end one.
#[inline]
pub fn token_length(text: &[u8]) -> usize {
    let unbroken = |text: &[u8]| {
        let plain = plain_length(text);
        plain + text[plain..].iter().take_while(|&&byte| !is_separator(byte)).count()
    };
    let length = unbroken(text);
    match text.split_at(length) {
        ([b'0'..=b'9', .., b'e' | b'E'], [b'+', power @ ..]) => length + 1 + unbroken(power),
        _ => length,
    }
}

/// A line, a part of one, or the contents of a string.
#[derive(Clone, Copy, Default)]
pub struct Line<'a> {
    pub text: &'a [u8],
    pub number: u64,
    /// The characters before `text` on its line, if that is known.
    pub indent: Option<usize>,
    pub alphabet: Alphabet,
}

/// The text between separators.
#[derive(Clone, Copy, Default)]
pub struct Token<'a> {
    pub text: &'a [u8],
    pub start: usize,
    /// The separators before it.
    pub gap: &'a [u8],
    /// Its value, if it is one cell.
    pub cell: Option<u8>,
    /// The number of cells that it writes; 0 for a word.
    pub width: usize,
    pub blanks: Blanks,
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        self.width == 0
    }

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn cells(self, alphabet: Alphabet) -> impl Iterator<Item = u8> {
        let symbols = self.text[..self.width].iter();
        symbols.map(move |&byte| self.cell.or(alphabet.symbol(byte)).unwrap_or(0))
    }
}

impl<'a> Line<'a> {
    pub fn empty(number: u64, alphabet: Alphabet) -> Self {
        Self { text: &[], number, indent: Some(0), alphabet }
    }

    pub fn part(self, range: Range<usize>) -> Self {
        let indent = self.indent.map(|indent| indent + range.start);
        Self { text: &self.text[range], indent, ..self }
    }

    pub fn rest(self, start: usize) -> Self {
        self.part(start..self.text.len())
    }

    pub fn has_any(self, bytes: &[u8]) -> bool {
        self.text.iter().any(|byte| bytes.contains(byte))
    }

    /// Whether it has a digit, or a letter that stands for one.
    #[inline(never)]
    pub fn has_digit(self) -> bool {
        self.text.iter().any(|&byte| byte.is_ascii_digit() || self.alphabet.symbol(byte) > Some(0))
    }

    pub fn flaw(self, index: Option<usize>, cause: Cause) -> Flaw {
        let column = index.zip(self.indent).map(|(index, indent)| indent + index + 1);
        Flaw { line: self.number, column, cause, alphabet: self.alphabet }
    }

    /// The error for a flaw of this line. Cells that are not nearly a row or a puzzle may be in a
    /// form that is not read at all, so then it shows how the line was split.
    #[cold]
    pub fn refusal(self, flaw: Flaw) -> Error {
        let (side, size) = (self.alphabet.side(), self.alphabet.cells());
        let is_cut = |cells| cells < side || (cells < size && self.tokens().count() == 1);
        let is_near = |cells: usize| cells.abs_diff(side) <= 2 || cells.abs_diff(size) <= 2;
        match flaw.cause {
            Cause::Cells(cells) if !is_near(cells) && !is_cut(cells) => self.no_form(flaw, cells),
            _ => flaw.into(),
        }
    }

    pub fn no_form(self, flaw: Flaw, cells: usize) -> Error {
        const SHOWN: usize = 12;
        let shown = |(index, token): (usize, Token)| match token.text.split_at_checked(2 * SHOWN) {
            _ if index == SHOWN => "...".into(),
            Some((start, [_, ..])) => format!("\"{}\"...", String::from_utf8_lossy(start)),
            _ => format!("\"{}\"", String::from_utf8_lossy(token.text)),
        };
        let groups = self.tokens().take(SHOWN + 1).enumerate().map(shown).collect();
        let could_pass_nine = self.tokens().any(|token| token.is_word() || token.width == 2);
        let could_be_row = could_pass_nine && Shape::customary(cells).is_some();
        let cause = Misreading::NoForm { groups, cells, side: self.alphabet.side(), could_be_row };
        Error::malformed(flaw.line, flaw.column, cause)
    }

    /// Blames the first character of `range` that is no cell.
    #[inline(never)]
    pub fn foreign(self, range: Range<usize>) -> Flaw {
        let is_foreign = |&index: &usize| self.alphabet.symbol(self.text[index]).is_none();
        let index = range.clone().find(is_foreign).unwrap_or(range.start);
        self.flaw(Some(index), Cause::Character(self.text[index]))
    }

    /// The one cell of a field, which may be empty.
    pub fn as_cell(self) -> Option<(u8, Blanks)> {
        self.alphabet.cell(self.text).or(self.text.is_empty().then_some((0, Blanks::EMPTY)))
    }

    /// Why a field is not one cell.
    pub fn not_a_cell(self) -> Flaw {
        let too_wide = self.flaw(Some(0), Cause::WideCell);
        self.first_word().map_or(too_wide, |word| self.foreign(word.start..word.end()))
    }

    #[inline]
    pub fn tokens(self) -> impl Iterator<Item = Token<'a>> + Clone {
        let (text, mut at) = (self.text, 0);
        std::iter::from_fn(move || {
            let gap_start = at;
            while is_separator(*text.get(at)?) {
                let is_escape = matches!(text[at..], [b'\\', b'n' | b'r' | b't', ..]);
                at += 1 + usize::from(is_escape);
            }
            let start = at;
            let is_single = text.get(at + 1).is_none_or(|&next| is_separator(next));
            at += if is_single { 1 } else { token_length(&text[at..]) };
            let (gap, text) = (&text[gap_start..start], &text[start..at]);
            let (cell, width, blanks) = match self.alphabet.cell(text) {
                Some((cell, blanks)) => (Some(cell), 1, blanks),
                None if is_single || !self.alphabet.are_symbols(text) => (None, 0, Blanks::NONE),
                None => (None, text.len(), Blanks::all_in(text)),
            };
            Some(Token { text, start, gap, cell, width, blanks })
        })
    }

    /// The cells of all its tokens.
    pub fn cells(self) -> Vec<u8> {
        let mut cells = Vec::with_capacity(self.alphabet.cells());
        self.tokens().for_each(|token| cells.extend(token.cells(self.alphabet)));
        cells
    }

    #[inline(never)]
    pub fn cell_count(self) -> usize {
        self.tokens().map(|token| token.width).sum()
    }

    #[inline(never)]
    pub fn first_word(self) -> Option<Token<'a>> {
        self.tokens().find(Token::is_word)
    }

    /// Its fields, without their padding and quotes. A delimiter in double quotes separates nothing.
    pub fn fields(self, delimiter: u8) -> impl Iterator<Item = Self> + Clone {
        let mut start = 0;
        std::iter::from_fn(move || {
            let mut is_quoted = false;
            let plain = start + plain_length(self.text.get(start..)?);
            let in_field = |&&byte: &&u8| {
                is_quoted ^= byte == b'"';
                is_quoted || byte != delimiter
            };
            let end = plain + self.text[plain..].iter().take_while(in_field).count();
            let is_content = |&index: &usize| !matches!(self.text[index], 0..=b' ' | b'"' | b'\'');
            let first = (start..end).find(is_content).unwrap_or(end);
            let field =
                self.part(first..(first..end).rfind(is_content).map_or(end, |last| last + 1));
            start = end + 1;
            Some(field)
        })
    }
}

pub fn has_digit(text: &[u8]) -> bool {
    text.iter().any(u8::is_ascii_digit)
}

/// Whether `text` has a word in it, and not just stray letters.
pub fn has_label(text: &[u8]) -> bool {
    text.windows(2).any(|pair| is_letter(pair[0]) && is_letter(pair[1]))
        || text.iter().any(|&byte| is_letter(byte) && !byte.is_ascii())
}

/// The value of a token of digits.
pub fn whole_number(text: &[u8]) -> Option<u64> {
    let add =
        |sum: u64, &byte| sum.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?.into());
    text.iter().try_fold(0, add).filter(|_| !text.is_empty())
}

/// A number that tells names apart, so that they need not be kept.
pub fn signature(name: impl Iterator<Item = u8>) -> u64 {
    name.fold(1, |hash, byte| hash.wrapping_mul(131).wrapping_add(byte.into()))
}

#[inline(never)]
pub fn is_any(text: &[u8], words: &[&str]) -> bool {
    words.iter().any(|word| text.eq_ignore_ascii_case(word.as_bytes()))
}
