//! JSON, and the bracketed lists of Python, NumPy, C, Java and their like.
//!
//! ```text
//! list  = [ name ] ( "[" | "{" | "(" ) { [ key ( ":" | "=" ) ] value } its closing bracket
//! value = list | string | bare word or number
//! ```
//!
//! Commas and other separators mean nothing. A string's escapes are undone. frame.rs says
//! what makes a grid.

use super::builder::Tree;
use super::frame::FEWEST_CELLS_IN_A_LIST;
use super::key::{Key, Syntax};
use crate::model::error::{Error, Result};
use crate::model::words::misreading::Misreading;
use crate::text::assemble::page::Page;
use crate::text::decode::fold::{character_of, fold};
use crate::text::scan::alphabet::plain_length;
use crate::text::scan::comments::starts_comment;
use crate::text::scan::flaw::Flaw;
use crate::text::scan::line::{Line, is_separator, token_length};
use std::ops::Range;

const OPENERS: &[u8] = b"[{(";
const CLOSERS: &[u8] = b"]})";

/// Whether a list starts at this bracket of plain text. Others, as in `(easy)` or `[1,]`, are
/// separators.
pub fn starts_list(line: Line, at: usize) -> bool {
    let rest = line.rest(at + 1);
    if matches!(rest.text.trim_ascii_start(), [b'"' | b'\'' | b'`', ..]) {
        return true;
    }
    let end = rest.text.iter().position(|byte| CLOSERS.contains(byte) || OPENERS.contains(byte));
    let inside = rest.part(0..end.unwrap_or(rest.text.len()));
    let (first, is_nested) =
        (inside.text.trim_ascii_start(), end.is_some_and(|end| OPENERS.contains(&rest.text[end])));
    let cells = || inside.tokens().take_while(|token| !token.is_word());
    // As in `(cells:deleted)`, or a line of HoDoKu's library in brackets.
    let is_position = || {
        let head = memchr::memchr(b':', first).map(|colon| &first[..colon]);
        let length = head.map(|head| head.iter().filter(|&&byte| byte != b'+').count());
        [Some(0), Some(line.alphabet.cells())].contains(&length) && !inside.has_any(b",")
    };
    (line.text[at] == b'{' && inside.has_any(b":="))
        || (cells().nth(FEWEST_CELLS_IN_A_LIST - 1).is_some() && !is_position())
        || (is_nested
            && inside.tokens().filter(|token| token.is_word()).nth(1).is_none()
            && (first.is_empty() || line.text[at] != b'('))
        || (end.is_none() && inside.first_word().is_none() && !is_in_prose(&line.text[..=at]))
        || (end.is_none() && matches!(first, [b'#', ..] | [b'/', b'/', ..]))
}

/// Whether the bracket that ends `text` is that of a remark or a smiley.
fn is_in_prose(text: &[u8]) -> bool {
    matches!(text, [.., b':', _] | [.., b'-' | 0x80.., b'('] | [.., b'A'..=b'z' | b'0'..=b'9' | 0x80.., b' ', b'('])
}

#[derive(Default)]
pub struct Lists {
    tree: Tree,
    /// The bracket that each open list needs.
    closers: Vec<u8>,
    key: Option<Key>,
    /// The contents of a string that has escapes.
    unescaped: Vec<u8>,
    /// The last line on which each kind of quote was left open. Its later ones start no string.
    unclosed: [u64; 3],
}

impl Lists {
    pub fn is_open(&self) -> bool {
        !self.closers.is_empty()
    }

    /// Takes the bracket, value or separator at `at`, and returns where the next thing starts.
    pub fn step(&mut self, line: Line, at: usize, page: &mut Page) -> Result<usize> {
        match line.text[at] {
            bracket @ (b'[' | b'{' | b'(') => self.open(bracket, line.rest(at))?,
            bracket @ (b']' | b'}' | b')') => self.close(bracket, line.rest(at), page)?,
            b'#' | b'/' if starts_comment(line, at) => {
                page.skip_comment(line.rest(at + 1));
                return Ok(line.text.len());
            }
            b'"' | b'\'' | b'`' => {
                if let Some(end) = self.string_end(line, at) {
                    return self.value(line, at + 1..end, Syntax::Quoted, page);
                }
            }
            b',' | b';' => self.key = None,
            // As in `grid[9][9] = `, whose name was not taken for a key.
            b'=' => self.key = self.key.or_else(|| Some(Key::new(b"=", true))),
            byte if is_separator(byte) => {}
            _ => {
                let end = at + token_length(&line.text[at..]);
                return self.value(line, at..end, Syntax::Bare, page);
            }
        }
        Ok(at + 1)
    }

    /// The closing quote of a string that starts at `start`, if one does. An apostrophe starts none,
    /// nor does a doubled quote inside a CSV field or the opening of a string that spans lines.
    fn string_end(&mut self, Line { text, number, .. }: Line, start: usize) -> Option<usize> {
        let (quote, mut end) = (text[start], start + 1);
        let unclosed = &mut self.unclosed[b"\"'`".iter().position(|&kind| kind == quote)?];
        let is_in_word =
            |byte: Option<&u8>| byte.is_some_and(|&byte| !is_separator(byte) || byte == quote);
        if *unclosed == number || is_in_word(text[..start].last()) {
            return None;
        }
        while let Some(&byte) = text.get(end) {
            if byte == quote {
                return Some(end).filter(|&end| end > start + 1 || !is_in_word(text.get(end + 1)));
            }
            end += if byte == b'\\' { 2 } else { plain_length(&text[end..]).max(1) };
        }
        *unclosed = number;
        None
    }

    fn open(&mut self, bracket: u8, at: Line) -> Result<()> {
        let (closer, syntax) = match bracket {
            b'[' => (b']', Syntax::List),
            b'(' => (b')', Syntax::Tuple),
            _ => (b'}', Syntax::Object),
        };
        self.closers.push(closer);
        self.tree.open(self.key.take(), syntax, at)
    }

    fn close(&mut self, bracket: u8, at: Line, page: &mut Page) -> Result<()> {
        self.key = None;
        match self.closers.pop().filter(|&wanted| wanted != bracket) {
            None => self.tree.close(at.number, page),
            Some(wanted) => {
                let cause =
                    Misreading::WrongBracket { found: bracket.into(), wanted: wanted.into() };
                Err(Error::malformed(at.number, at.indent.map(|indent| indent + 1), cause))
            }
        }
    }

    /// Takes a key, a value, or the name of a list. Returns where the next thing starts.
    fn value(
        &mut self,
        line: Line,
        range: Range<usize>,
        syntax: Syntax,
        page: &mut Page,
    ) -> Result<usize> {
        let end = range.end + usize::from(syntax == Syntax::Quoted);
        let (mut text, after) = (line.part(range), &line.text[end..]);
        if syntax == Syntax::Quoted && text.text.contains(&b'\\') {
            unescape(text.text, &mut self.unescaped)?;
            text = Line { text: &self.unescaped, indent: None, ..text };
        }
        let is_name = syntax == Syntax::Bare
            && after.first().is_some_and(|byte| OPENERS.contains(byte) || *byte == b'!');
        if matches!(after.trim_ascii_start(), [b':' | b'=', ..])
            && text.text.len() < line.alphabet.cells()
        {
            self.key = Some(Key::new(text.text, true));
        } else if !(is_name && text.text[0].is_ascii_alphabetic()) {
            self.tree.scalar(self.key.take(), syntax, text, page)?;
        }
        Ok(end)
    }

    pub fn finish(&self) -> Result<()> {
        let fault = |at: Flaw| Err(Error::malformed(at.line, at.column, Misreading::OpenBracket));
        self.tree.open_at().map_or(Ok(()), fault)
    }
}

fn unescape(mut text: &[u8], plain: &mut Vec<u8>) -> Result<()> {
    plain.clear();
    plain.try_reserve(text.len())?;
    while let Some(&first) = text.first() {
        let code = || character_of(text.get(2..6)?, 16);
        let (byte, length) = match text {
            [b'\\', b'r', b'\\', b'n', ..] => (Some(b'\n'), 4),
            [b'\\', b'n' | b'r', ..] => (Some(b'\n'), 2),
            [b'\\', b't', ..] => (Some(b'\t'), 2),
            [b'\\', b'u', ..] if code().is_some() => (code().and_then(fold), 6),
            [b'\\', other, ..] => (Some(*other), 2),
            _ => (Some(first), 1),
        };
        plain.extend(byte);
        text = &text[length..];
    }
    Ok(())
}
