//! Where on its line a puzzle stands. The lines around it are expected to have one there too.

use crate::text::classify::lines::Spot;
use crate::text::classify::rows::is_drawn;
use crate::text::classify::titles::{is_date, is_number};
use crate::text::record::Label;
use crate::text::scan::alphabet::Blanks;
use crate::text::scan::flaw::{Cause, Flaw};
use crate::text::scan::line::{DELIMITERS, Line, has_label, signature, whole_number};

#[derive(Clone, Copy, Default)]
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
pub struct Fragment {
    pub flaw: Flaw,
    /// Its value, if it is written as a count or a serial number would be.
    pub number: Option<u64>,
    /// Whether it could head a file, as a number with no zero in front or a drawn line could.
    pub could_be_title: bool,
    /// Whether it could be a serial number, a size or a rating.
    pub could_be_series: bool,
}

impl Fragment {
    /// Cells that can be no title and no serial number, such as those of a link that was cut.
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
    pub fn of(line: Line, &Spot { range: ref puzzle, blanks, .. }: &Spot, grids: usize) -> Self {
        let (before, after) = (line.part(0..puzzle.start), line.rest(puzzle.end));
        let is_padding = |byte: &&u8| b" \"'()[]{}".contains(byte);
        let next_to = before.text.iter().rev().chain(after.text).find(|byte| !is_padding(byte));
        let delimiter = next_to.copied().filter(|byte| b",;\t|:".contains(byte));
        let index =
            delimiter.map_or_else(|| before.tokens().count(), |by| before.fields(by).count() - 1);
        let cells = line.alphabet.cells();
        let from_here = match delimiter {
            Some(by) => 1 + memchr::memchr_iter(by, &line.text[puzzle.start..]).count(),
            None => after.tokens().count() + if puzzle.len() > cells { cells } else { 1 },
        };
        let fields = index + from_here;
        let lead = before.text.iter().any(u8::is_ascii_alphabetic).then(|| lead_of(before.text));
        Self { delimiter, index, fields, lead, has_id: before.has_digit(), blanks, grids }
    }

    /// The place of a grid that starts in field `index` of `fields`.
    pub fn in_field(delimiter: u8, index: usize, fields: usize, blanks: Blanks) -> Self {
        Self { delimiter: Some(delimiter), index, fields, blanks, grids: 1, ..Self::default() }
    }

    /// The place that a header such as `id,puzzle,solution` names.
    pub fn in_header(line: Line) -> Option<Self> {
        let delimiter = *DELIMITERS.iter().find(|delimiter| line.text.contains(delimiter))?;
        let labels = line.fields(delimiter).map(|name| Label::of(name.text));
        let (index, _) =
            labels.clone().enumerate().filter(|&(_, label)| label == Some(Label::Puzzle)).last()?;
        let place = Self::in_field(delimiter, index, labels.clone().count(), Blanks::DOT);
        let has_solutions = labels.into_iter().any(|label| label == Some(Label::Solution));
        has_solutions.then_some(Self { grids: 2, ..place })
    }

    /// What `line` has in this place, if that is cells and too few of them.
    pub fn fragment(&self, line: Line) -> Option<Fragment> {
        self.fragment_after_lead(line)
            .or_else(|| self.fragment_in_field(line).filter(|_| !is_decorated(line)))
    }

    /// Whether a line of numbers is unlike the start of one with a puzzle here.
    pub fn is_titled_by(&self, line: Line) -> bool {
        let blanks = self.blanks.with(Blanks::ZERO).with(Blanks::DOT);
        let is_unlike = line.tokens().count() > self.fields
            || line.tokens().any(|token| !token.blanks.is_within(blanks));
        is_decorated(line) || (is_unlike && line.first_word().is_none())
    }

    /// As in a link that was cut short.
    fn fragment_after_lead(&self, line: Line) -> Option<Fragment> {
        let (hash, length) = self.lead?;
        let mut others = (0..line.text.len()).filter(|&index| !line.text[index].is_ascii_digit());
        let start = others.nth(length - 1)? + 1;
        let rest = line.rest(start);
        let cells =
            rest.text.iter().take_while(|&&byte| line.alphabet.symbol(byte).is_some()).count();
        let is_fragment =
            lead_of(&line.text[..start]).0 == hash && (1..line.alphabet.cells()).contains(&cells);
        is_fragment.then(|| Fragment::plain(rest.flaw(Some(0), Cause::Fragment(cells))))
    }

    fn fragment_in_field(&self, line: Line) -> Option<Fragment> {
        let (field, fields) = self.field(line)?;
        let blanks = self.blanks.with(Blanks::ZERO);
        let is_cells =
            field.tokens().all(|token| !token.is_word() && token.blanks.is_within(blanks));
        let cells = field.cell_count();
        if !is_cells
            || fields > self.fields
            || cells >= line.alphabet.cells()
            || is_date(field.text)
        {
            return None;
        }
        // A spreadsheet pads its titles with empty fields. A line of data has an id, or more.
        let is_id = |field: Line| field.has_digit() && !has_label(field.text);
        let is_data = |by| b",;\t".contains(&by) && line.fields(by).any(is_id);
        let flaw = field.flaw(Some(0), Cause::Fragment(cells));
        if let Some(by) = self.delimiter.filter(|_| fields > 1) {
            return (cells > 0 || is_data(by)).then(|| Fragment::plain(flaw));
        }
        let mut fragment = (cells > 0).then(|| Fragment::new(field, flaw))?;
        // After a space, the number may be that of a title such as "Grid 01".
        fragment.could_be_title |= self.index > 0;
        Some(fragment)
    }

    /// What `line` has in this place, and how many fields it has.
    fn field<'a>(&self, line: Line<'a>) -> Option<(Line<'a>, usize)> {
        if let Some(by) = self.delimiter {
            return Some((line.fields(by).nth(self.index)?, line.fields(by).count()));
        }
        let token = line.tokens().nth(self.index)?;
        let starts_date = matches!(line.text.get(token.end()), Some(b'/' | b':'));
        let is_alike = !starts_date && line.part(0..token.start).has_digit() == self.has_id;
        is_alike.then(|| (line.part(token.start..token.end()), line.tokens().count()))
    }
}

#[inline(never)]
fn lead_of(text: &[u8]) -> (u64, usize) {
    let others = text.iter().copied().filter(|byte| !byte.is_ascii_digit());
    (signature(others.clone()), others.count())
}

/// As `(2)` and `== 2 ==` are.
fn is_decorated(line: Line) -> bool {
    line.text.trim_ascii().last().is_some_and(|last| b")=>".contains(last))
}
