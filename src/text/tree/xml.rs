//! XML, and the tables of HTML.
//!
//! ```text
//! element = "<" name { name "=" string } ( "/>" | ">" { element | text } "</" name ">" )
//! ```
//!
//! An element is a list of its children and its text, and its attributes are fields; frame.rs
//! says what makes a grid. Entities are undone. As HTML allows, `<br>` ends a line, and an end tag
//! closes all that is open inside it.

use super::builder::Tree;
use super::key::{Key, Syntax};
use crate::model::error::{Error, Result};
use crate::model::form::Form;
use crate::model::words::misreading::Misreading;
use crate::text::assemble::page::Page;
use crate::text::classify::lines;
use crate::text::decode::fold::{character_of, fold};
use crate::text::decode::splitter::LINE_LIMIT;
use crate::text::scan::line::{Line, has_digit, is_any, signature};

/// The HTML elements that have no end tag.
const VOID: [&str; 7] = ["br", "col", "hr", "img", "input", "link", "meta"];

/// Whether a file that starts with a tag closes one too, unlike a title such as `<Easy>`.
pub fn is_xml(head: &[u8], forced_form: Option<Form>) -> bool {
    let closes = || head.windows(2).any(|pair| pair == b"</" || pair == b"/>");
    match (forced_form, head.trim_ascii_start()) {
        (Some(Form::Xml), _) => head.contains(&b'<'),
        (None | Some(Form::Triples), [b'<', b'?' | b'!', ..]) => true,
        (None | Some(Form::Triples), [b'<', b'A'..=b'z', ..]) => closes(),
        _ => false,
    }
}

/// Whether a table of HTML starts here in plain text, unlike the `<table>` of a sentence.
pub fn starts_table(text: &[u8]) -> bool {
    let Some((name, rest)) = text.split_at_checked("<table".len()) else { return false };
    let after_tag =
        || rest.splitn(2, |byte| b"<>".contains(byte)).nth(1).map(<[u8]>::trim_ascii_start);
    name.eq_ignore_ascii_case(b"<table") && matches!(after_tag(), Some([] | [b'<', ..]))
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Text,
    /// In a tag, and perhaps in an attribute's quotes.
    Tag(Option<u8>),
    Comment,
    CharacterData,
}

#[derive(Default)]
pub struct Xml {
    tree: Tree,
    /// The hash of the name of each element that is open.
    open: Vec<u64>,
    state: State,
    /// Whether it is one element among plain text, and not the whole file.
    is_embedded: bool,
    /// The unfinished text and tag, each with its first line.
    text: (Vec<u8>, u64),
    tag: (Vec<u8>, u64),
}

impl Xml {
    #[inline(never)]
    pub fn new(is_embedded: bool) -> Self {
        Self { tree: Tree::of_xml(), is_embedded, ..Self::default() }
    }

    pub fn is_over(&self) -> bool {
        self.is_embedded && self.open.is_empty() && self.state == State::Text
    }

    pub fn end_line(&mut self, number: u64) -> Result<()> {
        match self.state {
            State::Tag(_) => append(&mut self.tag, b"\n", number),
            State::Comment => Ok(()),
            _ => append(&mut self.text, b"\n", number),
        }
    }

    /// Takes text up to the next change of state, and returns its length.
    pub fn step(&mut self, line: Line, page: &mut Page) -> Result<usize> {
        let (text, number) = (line.text, line.number);
        let until = |mark: &[u8]| text.windows(mark.len()).position(|window| window == mark);
        let (length, state) = match (self.state, text) {
            (State::Text, _) if text.starts_with(b"<!--") => (4, State::Comment),
            (State::Text, _) if text.starts_with(b"<![CDATA[") => (9, State::CharacterData),
            (State::Text, [b'<', b'A'..=b'z' | b'/' | b'?' | b'!' | 0x80.., ..]) => {
                (1, State::Tag(None))
            }
            (State::Text, _) => {
                let length = 1 + memchr::memchr(b'<', &text[1..]).unwrap_or(text.len() - 1);
                append(&mut self.text, &text[..length], number)?;
                (length, State::Text)
            }
            (State::Comment | State::CharacterData, _) => {
                let end = until(if self.state == State::Comment { b"-->" } else { b"]]>" });
                let inside = line.part(0..end.unwrap_or(text.len()));
                match self.state {
                    State::Comment => page.skip_comment(inside),
                    _ => append(&mut self.text, inside.text, number)?,
                }
                end.map_or((text.len(), self.state), |end| (end + 3, State::Text))
            }
            (State::Tag(None), [b'>', ..]) => {
                let (tag, number) = std::mem::take(&mut self.tag);
                self.take_tag(Line { text: &tag, number, indent: None, ..line }, page)?;
                (1, State::Text)
            }
            (State::Tag(quote), _) => {
                let ends =
                    |&byte: &u8| quote.map_or(b"\"'>".contains(&byte), |quote| byte == quote);
                let (length, state) = match text.iter().position(ends) {
                    None => (text.len(), self.state),
                    Some(end) if quote.is_none() && text[end] == b'>' => (end, self.state),
                    Some(end) => (end + 1, State::Tag(quote.xor(Some(text[end])))),
                };
                append(&mut self.tag, &text[..length], number)?;
                (length, state)
            }
        };
        self.state = state;
        Ok(length)
    }

    fn take_tag(&mut self, tag: Line, page: &mut Page) -> Result<()> {
        let is_end = tag.text.starts_with(b"/");
        let mut words = tag.text[usize::from(is_end)..].split(|byte| b" \t\n/".contains(byte));
        let name = words.next().unwrap_or_default();
        let is = |other: &[u8]| name.eq_ignore_ascii_case(other);
        if is(b"br") {
            page.skip_comment(tag);
            return append(&mut self.text, b"\n", tag.number);
        }
        self.take_text(tag, page)?;
        let is_void = is_any(name, &VOID) && (!is(b"col") || self.open.contains(&hash(b"table")));
        let mut depth = self.open.len();
        if is_end {
            no_cells_in(tag)?;
            let name = hash(name);
            depth = self.open.iter().rposition(|&open| open == name).unwrap_or(depth);
        } else if matches!(name, [] | [b'?' | b'!', ..]) || (is_void && !is(b"input")) {
            page.skip_comment(tag);
        } else {
            let syntax = if is(b"tr") || is(b"row") { Syntax::Tuple } else { Syntax::Object };
            self.tree.open(Some(Key::new(name, false)), syntax, tag)?;
            self.open.push(hash(name));
            self.take_attributes(tag, page)?;
            depth += usize::from(!is_void && !tag.text.ends_with(b"/"));
        }
        self.open.drain(depth..).try_for_each(|_| self.tree.close(tag.number, page))
    }

    fn take_attributes(&mut self, tag: Line, page: &mut Page) -> Result<()> {
        let mut rest = tag.text;
        while let Some(equals) = memchr::memchr(b'=', rest) {
            no_cells_in(Line { text: &rest[..equals], ..tag })?;
            let name = rest[..equals].trim_ascii().rsplit(u8::is_ascii_whitespace).next();
            let key = name.filter(|name| !name.eq_ignore_ascii_case(b"class"));
            let (value, end): (_, &[u8]) = match rest[equals + 1..].trim_ascii_start() {
                [b'"', value @ ..] => (value, b"\""),
                [b'\'', value @ ..] => (value, b"'"),
                value => (value, b" \t\n/"),
            };
            let length = value.iter().position(|byte| end.contains(byte)).unwrap_or(value.len());
            let text = Line { text: &without_entities(&value[..length])?, ..tag };
            match key {
                Some(name) => {
                    self.tree.scalar(Some(Key::new(name, true)), Syntax::Quoted, text, page)?
                }
                // A class such as "x" is no blank.
                None => page.skip_comment(text),
            }
            rest = value.get(length + 1..).unwrap_or_default();
        }
        no_cells_in(Line { text: rest, ..tag })
    }

    fn take_text(&mut self, like: Line, page: &mut Page) -> Result<()> {
        let (text, number) = (without_entities(&self.text.0)?, self.text.1);
        self.text.0.clear();
        let Some(indent) = text.iter().position(|byte| !byte.is_ascii_whitespace()) else {
            return Ok(());
        };
        let start = memchr::memrchr(b'\n', &text[..indent]).map_or(0, |end| end + 1);
        let number = number + memchr::memchr_iter(b'\n', &text[..start]).count() as u64;
        self.tree.scalar(None, Syntax::Quoted, Line { text: &text[start..], number, ..like }, page)
    }

    /// `end` is an empty line at the end of the file.
    pub fn finish(&mut self, end: Line, page: &mut Page) -> Result<()> {
        match (self.tree.open_at(), self.state) {
            (Some(at), _) => Err(Misreading::OpenElement.at(at.line)),
            (_, State::Text) => self.take_text(Line { indent: None, ..end }, page),
            _ => Err(Misreading::OpenTag.at(end.number)),
        }
    }
}

#[inline(never)]
fn hash(name: &[u8]) -> u64 {
    signature(name.iter().map(u8::to_ascii_lowercase))
}

/// Outside its values a tag has only names, unless it has lost a `=`, a quote or a `>`.
fn no_cells_in(names: Line) -> Result<()> {
    let has_no_puzzle = || lines::find(names).is_ok_and(|spots| spots.is_empty());
    let piece = names.alphabet.piece();
    let has_cells = || names.cell_count() >= piece && has_digit(names.text);
    let is_clean = names.text.len() < piece || (has_no_puzzle() && !has_cells());
    if is_clean { Ok(()) } else { Err(Misreading::CellsInTag.at(names.number)) }
}

fn append((buffer, first_line): &mut (Vec<u8>, u64), text: &[u8], line: u64) -> Result<()> {
    if buffer.is_empty() {
        *first_line = line;
    }
    if buffer.len() + text.len() > LINE_LIMIT {
        let cause = Misreading::LongTag { mebibytes: LINE_LIMIT >> 20 };
        return Err(Error::limit(cause).at(*first_line, None));
    }
    buffer.try_reserve(text.len())?;
    buffer.extend_from_slice(text);
    Ok(())
}

fn without_entities(mut text: &[u8]) -> Result<Vec<u8>> {
    let mut plain = Vec::new();
    plain.try_reserve(text.len())?;
    while let Some(start) = memchr::memchr(b'&', text) {
        plain.extend_from_slice(&text[..start]);
        text = &text[start + 1..];
        let name = text.iter().take(10).position(|&byte| byte == b';').map(|end| &text[..end]);
        let character = name.and_then(|name| match name {
            [b'#', b'x', digits @ ..] => character_of(digits, 16),
            [b'#', digits @ ..] => character_of(digits, 10),
            b"nbsp" => Some(' '),
            b"quot" | b"apos" => Some('"'),
            b"lt" | b"gt" => Some('>'),
            b"amp" => Some('&'),
            _ => None,
        });
        plain.extend(character.filter(|&character| character != '\r').and_then(fold));
        match character.and(name) {
            Some(name) => text = &text[name.len() + 1..],
            None => plain.push(b'&'),
        }
    }
    plain.extend_from_slice(text);
    Ok(plain)
}
