//! Where on its line a puzzle stands. The lines around it are expected to have one there too.

use crate::text::forms::lines::{has_label, is_drawn};
use crate::text::forms::titles::{is_date, is_number};
use crate::text::record::{Label, Record};
use crate::text::scan::alphabet::Blanks;
use crate::text::scan::flaw::{Cause, Flaw};
use crate::text::scan::line::{DELIMITERS, Line, Token, whole_number};
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Place {
    /// `None` for spaces.
    delimiter: Option<u8>,
    index: usize,
    fields: usize,
    /// The hash and the length of the text before it, digits aside, if that has letters.
    lead: Option<(u64, usize)>,
    /// Whether that text has a digit, as an id does and the word of a title does not.
    has_id: bool,
    blanks: Blanks,
    /// The grids on that line.
    pub grids: usize,
}

/// A few cells that may be all that is left of a puzzle.
#[derive(Clone, Copy)]
pub struct Stub {
    pub flaw: Flaw,
    /// Its value, if it is written as a count or a serial number would be.
    pub number: Option<u64>,
    /// Whether it could head a file, as a number with no zero in front or a drawn line could.
    pub could_be_title: bool,
    /// Whether it could be a serial number, a size or a rating.
    pub could_be_series: bool,
}

impl Stub {
    /// Cells with nothing to excuse them.
    pub fn plain(flaw: Flaw) -> Self {
        Self { flaw, number: None, could_be_title: false, could_be_series: false }
    }

    pub fn new(cells: Line, flaw: Flaw) -> Self {
        let (first, tokens) = (cells.tokens().next().unwrap_or_default(), cells.tokens().count());
        let is_number = matches!(first.text, [b'1'..=b'9', ..] | [b'0']) && is_number(first.text);
        Self {
            flaw,
            number: whole_number(first.text.strip_suffix(b".").unwrap_or(first.text))
                .filter(|_| tokens == 1),
            could_be_title: is_number || is_drawn(cells),
            could_be_series: is_drawn(cells) || (tokens <= 2 && !first.is_word()),
        }
    }
}

impl Place {
    pub fn of(line: Line, puzzle: Range<usize>, blanks: Blanks, grids: usize) -> Self {
        let (before, after) = (line.part(0..puzzle.start), line.rest(puzzle.end));
        let is_padding = |byte: &&u8| b" \"'()[]{}".contains(byte);
        let next_to = before
            .text
            .iter()
            .rfind(|byte| !is_padding(byte))
            .or(after.text.iter().find(|byte| !is_padding(byte)));
        let delimiter = next_to.copied().filter(|byte| b",;\t|:".contains(byte));
        let (index, fields) = match delimiter {
            Some(delimiter) => {
                let index = before.fields(delimiter).count() - 1;
                (
                    index,
                    index + 1 + memchr::memchr_iter(delimiter, &line.text[puzzle.start..]).count(),
                )
            }
            None => {
                let index = before.tokens().count();
                let is_spaced = puzzle.len() > line.alphabet.cells();
                (
                    index,
                    index
                        + if is_spaced { line.alphabet.cells() } else { 1 }
                        + after.tokens().count(),
                )
            }
        };
        let lead = before.text.iter().any(u8::is_ascii_alphabetic).then(|| signature(before.text));
        Self { delimiter, index, fields, lead, has_id: before.has_digit(), blanks, grids }
    }

    /// The place of cells that each have a field, from field `index` of `fields`.
    pub fn in_table(delimiter: u8, index: usize, fields: usize, record: &Record) -> Self {
        Self {
            delimiter: Some(delimiter),
            index,
            fields,
            lead: None,
            has_id: false,
            blanks: record.blanks,
            grids: 1,
        }
    }

    /// The place that a header such as `id,puzzle,solution` names.
    pub fn in_header(line: Line) -> Option<Self> {
        let delimiter = *DELIMITERS.iter().find(|delimiter| line.text.contains(delimiter))?;
        let labels = line.fields(delimiter).map(|name| Label::of(name.text));
        let (index, _) =
            labels.clone().enumerate().filter(|&(_, label)| label == Some(Label::Puzzle)).last()?;
        let (fields, blanks) = (labels.clone().count(), Blanks::DOT);
        let has_solutions = labels.into_iter().any(|label| label == Some(Label::Solution));
        has_solutions.then_some(Self {
            delimiter: Some(delimiter),
            index,
            fields,
            lead: None,
            has_id: false,
            blanks,
            grids: 2,
        })
    }

    /// What `line` has in this place, if that is cells and too few of them.
    pub fn stub(&self, line: Line) -> Option<Stub> {
        self.stub_after_lead(line)
            .or_else(|| self.stub_in_field(line).filter(|_| !is_decorated(line)))
    }

    /// Whether a line of numbers is unlike the start of one with a puzzle here.
    pub fn is_titled_by(&self, line: Line) -> bool {
        let blanks = self.blanks.with(Blanks::ZERO).with(Blanks::DOT);
        let is_unlike = line.tokens().count() > self.fields
            || line.tokens().any(|token| !token.blanks.is_within(blanks));
        is_decorated(line) || (is_unlike && line.tokens().all(|token| !token.is_word()))
    }

    /// As in a link that was cut short.
    fn stub_after_lead(&self, line: Line) -> Option<Stub> {
        let (hash, length) = self.lead?;
        let mut others = (0..line.text.len()).filter(|&index| !line.text[index].is_ascii_digit());
        let start = others.nth(length - 1)? + 1;
        let rest = line.rest(start);
        let cells =
            rest.text.iter().take_while(|&&byte| line.alphabet.symbol(byte).is_some()).count();
        let is_stub =
            signature(&line.text[..start]).0 == hash && (1..line.alphabet.cells()).contains(&cells);
        is_stub.then(|| Stub::plain(rest.flaw(Some(0), Cause::Stub(cells))))
    }

    fn stub_in_field(&self, line: Line) -> Option<Stub> {
        let (field, fields) = match self.delimiter {
            Some(delimiter) => {
                (line.fields(delimiter).nth(self.index)?, line.fields(delimiter).count())
            }
            None => {
                let starts_date =
                    |token: &Token| matches!(line.text.get(token.end()), Some(b'/' | b':'));
                let is_alike = |token: &Token| line.part(0..token.start).has_digit() == self.has_id;
                let token = line
                    .tokens()
                    .nth(self.index)
                    .filter(|token| !starts_date(token) && is_alike(token))?;
                (line.part(token.start..token.end()), line.tokens().count())
            }
        };
        let is_cells = field.tokens().all(|token| {
            !token.is_word() && token.blanks.is_within(self.blanks.with(Blanks::ZERO))
        });
        let (cells, is_column) = (field.cells().count(), self.delimiter.is_some() && fields > 1);
        // A spreadsheet pads its titles with empty fields. A line of data has an id, or more.
        let is_data = |delimiter| {
            line.fields(delimiter).any(|field| field.has_digit() && !has_label(field.text))
        };
        let could_be_empty = is_column
            && self
                .delimiter
                .is_some_and(|delimiter| b",;\t".contains(&delimiter) && is_data(delimiter));
        let is_stub = is_cells
            && fields <= self.fields
            && cells < line.alphabet.cells()
            && !is_date(field.text);
        (is_stub && (cells > 0 || could_be_empty)).then(|| {
            let flaw = field.flaw(Some(0), Cause::Stub(cells));
            // After a space, the number may be that of a title such as "Grid 01".
            let stub = if is_column { Stub::plain(flaw) } else { Stub::new(field, flaw) };
            Stub { could_be_title: stub.could_be_title || (self.index > 0 && !is_column), ..stub }
        })
    }
}

fn signature(text: &[u8]) -> (u64, usize) {
    let others = text.iter().filter(|byte| !byte.is_ascii_digit());
    others.fold((0, 0), |(hash, length), &byte| {
        (hash.wrapping_mul(131).wrapping_add(byte.into()), length + 1)
    })
}

/// As `(2)` and `== 2 ==` are.
fn is_decorated(line: Line) -> bool {
    line.text.trim_ascii().last().is_some_and(|last| b")=>".contains(last))
}
