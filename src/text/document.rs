//! Recognises which form each stretch of a file is in, and hands it to that form's grammar.

use super::assemble::page::Page;
use super::classify::programs::SadManSection;
use super::classify::quoted;
use super::record::Record;
use super::scan::alphabet::Alphabet;
use super::scan::comments::{BlockComments, find_comment, without_marks};
use super::scan::line::Line;
use super::stated::sieve::{Place, Sifted};
use super::tree::lists::{Lists, starts_list};
use super::tree::xml::{Xml, starts_table};
use crate::model::error::Result;
use crate::model::form::Form;
use crate::model::poll::Poll;
use crate::model::words::misreading::Misreading;

/// A cancel is heard after this many bytes, even within one line of lists or tags.
const BYTES_BETWEEN_POLLS: usize = 16 << 10;
/// A line takes about as long as this many bytes, however short it is.
const LINE_END: usize = 4;
/// A quote that is still open after this many bytes starts no field.
const LONGEST_FIELD: usize = 32 << 10;

pub struct Output<'a> {
    pub take: &'a mut dyn FnMut(Record) -> Result<()>,
    pub poll: Poll<'a>,
}

#[derive(Default)]
pub struct Document {
    alphabet: Alphabet,
    pub page: Page,
    lists: Lists,
    xml: Option<Xml>,
    comments: BlockComments,
    section: SadManSection,
    /// The lines of a CSV record whose quoted field is still open, and the number of the first.
    open_record: Option<(Vec<u8>, u64)>,
    pub bytes_read: usize,
    last_poll: usize,
}

impl Document {
    pub fn new(alphabet: Alphabet, forced_form: Option<Form>, is_xml: bool) -> Self {
        Self {
            alphabet,
            page: Page::new(alphabet, forced_form),
            xml: is_xml.then(|| Xml::new(false)),
            ..Self::default()
        }
    }

    fn is_in_tree(&self) -> bool {
        self.xml.is_some() || self.lists.is_open()
    }

    /// Whether the next line goes to the page as it is.
    pub fn is_in_plain_text(&self) -> bool {
        !self.is_in_tree()
            && self.comments.open.is_none()
            && self.section != SadManSection::State
            && self.open_record.is_none()
    }

    /// Where the next line starts.
    pub fn place(&self) -> Place {
        match self.comments.open {
            Some(_) => Place::Comment,
            None if self.is_in_plain_text() => Place::Free,
            None => Place::Enclosed,
        }
    }

    pub fn take(&mut self, sifted: Sifted, out: &mut Output) -> Result<()> {
        match sifted {
            Sifted::Line(text, number) => self.take_line(text, number, out),
            Sifted::Stated(unread) => {
                let taken = self.page.take_record(unread.read()?);
                // A short link may have unpacked to much.
                self.pass_on(BYTES_BETWEEN_POLLS, out).and(taken)
            }
        }
    }

    pub fn take_line(&mut self, text: &mut [u8], number: u64, out: &mut Output) -> Result<()> {
        let empty = Line::empty(number, self.alphabet);
        let line = Line { text, ..empty };
        // Most lines have no quote, comment, list or tag.
        let is_special = |byte: u8| matches!(byte, b'"' | b'#' | b'/' | b'[' | b'{' | b'(' | b'<');
        if self.is_in_plain_text() && !text.iter().fold(false, |any, &byte| any | is_special(byte))
        {
            let taken = self.page.take_line(line);
            return self.pass_on(text.len() + LINE_END, out).and(taken);
        }
        if let Some((record, _)) = &mut self.open_record
            && record.len() < LONGEST_FIELD
            && quoted::continues_field(line)
        {
            record.try_reserve(1 + text.len())?;
            record.push(b'\n');
            record.extend_from_slice(text);
            if !quoted::has_odd_quote(line) {
                return Ok(());
            }
            let (mut record, number) = self.open_record.take().unwrap_or_default();
            return self.take_whole(&mut record, Line { number, indent: None, ..empty }, out);
        }
        self.take_apart(out)?;
        if self.is_in_plain_text() && quoted::opens_field(line) && text.len() < LONGEST_FIELD {
            self.open_record = Some((text.to_vec(), number));
            return Ok(());
        }
        self.take_whole(text, empty, out)
    }

    /// The lines that were held have turned out to be no record.
    fn take_apart(&mut self, out: &mut Output) -> Result<()> {
        let Some((mut text, first)) = self.open_record.take() else { return Ok(()) };
        for (line, number) in text.split_mut(|&byte| byte == b'\n').zip(first..) {
            self.take_whole(line, Line::empty(number, self.alphabet), out)?;
        }
        Ok(())
    }

    /// `empty` says where `text` stands.
    fn take_whole(&mut self, text: &mut [u8], empty: Line, out: &mut Output) -> Result<()> {
        let (mut at, mut has_comment) = (0, false);
        if self.xml.is_none() && self.section.is_state_at(text) {
            return self.page.skip_line(empty);
        }
        while self.xml.is_none()
            && let Some(comment) = self.comments.next(Line { text, ..empty }.rest(at))
        {
            let comment = at + comment.start..at + comment.end;
            self.page.skip_comment(without_marks(Line { text, ..empty }.part(comment.clone())));
            (at, has_comment) = (comment.end, true);
            text[comment].fill(b' ');
            if self.comments.open.is_some() {
                break;
            }
        }
        let taken = match has_comment && text.trim_ascii().is_empty() {
            true => self.page.take_comment_line(),
            false => self.take_text(Line { text, ..empty }, out),
        };
        self.pass_on(LINE_END, out).and(taken)
    }

    fn take_text(&mut self, line: Line, out: &mut Output) -> Result<()> {
        let mut at = 0;
        loop {
            if !self.is_in_tree() {
                let Some(length) = self.take_plain(line.rest(at), at > 0)? else { return Ok(()) };
                at += length;
                self.xml = (line.text[at] == b'<').then(|| Xml::new(true));
            }
            let end = match &mut self.xml {
                Some(xml) if at == line.text.len() => return xml.end_line(line.number),
                None if at == line.text.len() => return Ok(()),
                Some(xml) => at + xml.step(line.rest(at), &mut self.page)?,
                None => self.lists.step(line, at, &mut self.page)?,
            };
            self.xml.take_if(|xml| xml.is_over());
            self.pass_on(end - at, out)?;
            at = end;
        }
    }

    /// Takes the text before any list or table of HTML, and returns its length if one follows.
    fn take_plain(&mut self, line: Line, is_margin: bool) -> Result<Option<usize>> {
        let forced_form = self.page.forced_form();
        let start = (0..line.text.len()).find(|&at| match (line.text[at], forced_form) {
            (b'[' | b'{' | b'(', Some(Form::Lists)) => true,
            (b'[' | b'{' | b'(', None | Some(Form::Triples)) => starts_list(line, at),
            (b'<', None) => starts_table(&line.text[at..]),
            _ => false,
        });
        let before = line.part(0..start.unwrap_or(line.text.len()));
        let comment = find_comment(before);
        self.bytes_read += comment.map_or(before, |_| line).text.len();
        match (comment, start) {
            (Some(at), _) if is_margin => {
                self.page.take_margin(line.part(0..at))?;
                self.page.skip_comment(line.rest(at + 1));
            }
            (Some(at), _) => self.page.take_commented_line(line, at)?,
            (None, None) if !is_margin => self.page.take_line(line)?,
            (None, _) => return self.page.take_margin(before).map(|()| start),
        }
        Ok(None)
    }

    /// Passes on the records that so many more `bytes` have made.
    fn pass_on(&mut self, bytes: usize, out: &mut Output) -> Result<()> {
        self.bytes_read += bytes;
        if self.bytes_read >= self.last_poll + BYTES_BETWEEN_POLLS {
            self.last_poll = self.bytes_read;
            (out.poll)()?;
        }
        self.page.collect(out.take)
    }

    pub fn finish(&mut self, last_line: u64, out: &mut Output) -> Result<()> {
        self.take_apart(out)?;
        if let Some(line) = self.comments.open {
            return Err(Misreading::OpenComment.at(line));
        }
        if let Some(xml) = &mut self.xml {
            xml.finish(Line::empty(last_line, self.alphabet), &mut self.page)?;
        }
        let finished = self.lists.finish().and_then(|()| self.page.finish());
        self.pass_on(0, out).and(finished)
    }
}
