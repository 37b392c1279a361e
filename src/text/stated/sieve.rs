//! Takes the puzzles that state their rules out of a file's lines, and passes on the others.

use super::signature::{self, Signature};
use super::statement::{MOST_BYTES, too_long};
use super::{iss, killer, link};
use crate::model::error::{Error, Result};
use crate::model::feature::Feature;
use crate::model::form::Form;
use crate::model::puzzle::Puzzle;
use crate::model::words::message::Refusal;
use crate::model::words::misreading::Note;
use crate::model::words::misstatement::Misstatement;
use crate::text::decode::fold::fold;
use crate::text::record::Record;
use crate::text::scan::alphabet::Blanks;

/// Where in a file a line starts.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::text) enum Place {
    Free,
    /// In a list, a tag or a record.
    Enclosed,
    Comment,
}

pub(in crate::text) enum Sifted<'a> {
    /// A folded line, and its number.
    Line(&'a mut [u8], u64),
    Stated(Unread<'a>),
}

pub(in crate::text) type OnSifted<'a> = dyn FnMut(Sifted) -> Result<()> + 'a;

/// The text of one puzzle, and its first and last lines.
pub(in crate::text) struct Unread<'a> {
    signature: Signature,
    text: &'a str,
    indent: usize,
    pub lines: (u64, u64),
}

#[derive(Default)]
pub(in crate::text) struct Sieve {
    /// The lines so far of a JSON object, which only its end shows to be f-puzzles or not.
    held: String,
    first_line: u64,
    depth: usize,
}

impl Sieve {
    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    /// `unfolded` is the line as it was, unless that is ASCII. A puzzle may start only in a free one.
    pub fn take(
        &mut self,
        (text, number, unfolded): (&mut [u8], u64, Option<&str>),
        place: Place,
        out: &mut OnSifted,
    ) -> Result<()> {
        if self.is_empty() && (place == Place::Comment || !signature::is_worth_a_look(text)) {
            return out(Sifted::Line(text, number));
        }
        let trimmed = text.trim_ascii();
        if !self.is_empty() || (place == Place::Free && starts_object(trimmed)) {
            let line = unfolded.unwrap_or_else(|| str::from_utf8(text).unwrap_or_default());
            return self.hold(line, number, out);
        }
        if place == Place::Enclosed {
            return pass_on(text, number, out);
        }
        // A spreadsheet may have put it in quotes.
        let bare = if let [b'"', inner @ .., b'"'] = trimmed { inner } else { trimmed };
        let remark = memchr::memchr(b'#', bare).unwrap_or(bare.len());
        let bare = bare[..remark].trim_ascii_end();
        let Some(signature) = signature::of(bare) else {
            return out(Sifted::Line(text, number));
        };
        let indent = bare.as_ptr().addr() - text.as_ptr().addr();
        let text = &String::from_utf8_lossy(bare);
        out(Sifted::Stated(Unread { signature, text, indent, lines: (number, number) }))
    }

    fn hold(&mut self, line: &str, number: u64, out: &mut OnSifted) -> Result<()> {
        if self.is_empty() {
            (self.first_line, self.depth) = (number, 0);
        }
        self.held.try_reserve(line.len() + 1)?;
        self.held.extend([line, "\n"]);
        let (mut bytes, mut is_in_string) = (line.bytes(), false);
        while let Some(byte) = bytes.next() {
            match (byte, is_in_string) {
                (b'"', _) => is_in_string = !is_in_string,
                (b'\\', true) => _ = bytes.next(),
                (b'{', false) => self.depth += 1,
                (b'}', false) => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
        }
        if self.depth == 0 || self.held.len() > MOST_BYTES { self.release(out) } else { Ok(()) }
    }

    /// Passes on what is held. The end of the file must call it.
    pub fn release(&mut self, out: &mut OnSifted) -> Result<()> {
        let text = &std::mem::take(&mut self.held);
        if signature::is_fpuzzles(text) {
            let lines = (self.first_line, self.first_line + text.lines().count() as u64 - 1);
            let signature = Signature::Fpuzzles;
            return out(Sifted::Stated(Unread { signature, text, indent: 0, lines }));
        }
        let mut folded = Vec::new();
        text.lines().zip(self.first_line..).try_for_each(|(line, number)| {
            folded.clear();
            folded.extend(line.chars().filter_map(fold));
            pass_on(&mut folded, number, out)
        })
    }
}

/// Passes on a line in which no puzzle can start, unless one would be lost in it.
fn pass_on(text: &mut [u8], number: u64, out: &mut OnSifted) -> Result<()> {
    let loose =
        Unread { signature: Signature::Loose, text: "", indent: 0, lines: (number, number) };
    let is_lost = signature::is_embedded(text);
    out(if is_lost { Sifted::Stated(loose) } else { Sifted::Line(text, number) })
}

/// An object that ends on its line is worth holding only if it has another object in it.
fn starts_object(text: &[u8]) -> bool {
    let Some(rest) = text.strip_prefix(b"[").unwrap_or(text).strip_prefix(b"{") else {
        return false;
    };
    match rest.trim_ascii_start() {
        [b'"', .., b'}' | b']'] if text.len() > 40 => rest.contains(&b'{'),
        rest => matches!(rest, [] | [b'"', ..]),
    }
}

impl Unread<'_> {
    pub fn read(&self) -> Result<Record> {
        let (line, last_line) = self.lines;
        let (puzzle, note) = self.parse().map_err(|(at, error)| error.at(line, at))?;
        let form = if self.signature == Signature::Fpuzzles { Form::Lists } else { Form::Lines };
        Ok(Record { puzzle, note, last_line, ..Record::new(Vec::new(), Blanks::NONE, line, form) })
    }

    /// An error comes with its column, if it has one.
    fn parse(&self) -> Result<(Puzzle, Option<Note>), (Option<usize>, Error)> {
        let text = self.text;
        let plain = |puzzle| (puzzle, None);
        let parsed = match self.signature {
            Signature::Loose => Err(Misstatement::NoFormat.into()),
            _ if !Feature::Constraints.is_built() => Err(not_built()),
            _ if text.len() > MOST_BYTES => Err(too_long()),
            Signature::Iss => {
                let puzzle =
                    iss::read(text).map_err(|(at, error)| (Some(self.indent + at + 1), error))?;
                let is_one_rule = !text[1..].contains('.') && !text.starts_with(".~");
                Ok((puzzle, is_one_rule.then_some(Note::LoneRule)))
            }
            Signature::Pointers => killer::read_pointers(text).map(plain),
            Signature::SudoCue => killer::read_numbers(text).map(plain),
            Signature::Link => link::open(text).and_then(|text| match text.starts_with('.') {
                true => iss::read(&text).map(plain).map_err(|(_, error)| error),
                false => read_json(&text),
            }),
            Signature::Fpuzzles => read_json(text),
        };
        parsed.map_err(|error| (None, error))
    }
}

fn not_built() -> Error {
    Error::argument(Refusal::NotBuilt("constraints"))
}

#[cfg(feature = "constraints")]
use super::fpuzzles::read as read_json;

#[cfg(not(feature = "constraints"))]
fn read_json(_: &str) -> Result<(Puzzle, Option<Note>)> {
    Err(not_built())
}
