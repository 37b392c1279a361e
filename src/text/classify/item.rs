//! What one line is by itself, and what else it could be.

use super::lines::{self, Spot};
use super::marks;
use super::programs;
use super::rows::{self, Row, Slots};
use super::titles::{self, Kind, Skipped, is_date};
use super::triples::{self, Triple};
use crate::model::error::Result;
use crate::text::record::Record;
use crate::text::scan::alphabet::Blanks;
use crate::text::scan::flaw::Flaw;
use crate::text::scan::line::Line;

pub enum Item<'a> {
    Skipped(Skipped<'a>),
    Row(Row),
    Triple(Triple, Line<'a>),
    Puzzles(Vec<Spot>, Line<'a>),
    Record(Record),
}

impl Item<'_> {
    pub fn is_space(&self) -> bool {
        matches!(self, Self::Skipped(Skipped { kind: Kind::Gap | Kind::Rule, .. }))
    }

    pub fn each_record(&self, take: &mut dyn FnMut(Record) -> Result<()>) -> Result<()> {
        match self {
            Self::Puzzles(spots, line) => {
                spots.iter().try_for_each(|spot| take(spot.record(*line)))
            }
            Self::Record(record) => take(record.clone()),
            _ => Ok(()),
        }
    }
}

/// A kind of line that could be cells or not. A file must mean all its lines of one kind alike.
#[derive(Clone, Copy, PartialEq)]
pub enum Ambiguity {
    /// `---------`, `----5----` or `,,,,,,,,`: a row, or a divider.
    Divider(Blanks),
    /// The same, 81 long. A number in it is a clue, unless it is centred among stars.
    WideRule { blanks: Blanks, has_clue: bool },
    /// `1 2 3 4 5 6 7 8 9`: a first row, or the columns' labels.
    Header,
    /// `2024-1-15`, or `No. 7 123456789`: a first row, or a title.
    Title,
}

pub struct Classified<'a> {
    /// What it is if it is cells, and else what it is.
    pub item: Item<'a>,
    /// Why it might not be cells, and what it is then.
    pub otherwise: Option<(Ambiguity, Item<'a>)>,
}

impl<'a> From<Item<'a>> for Classified<'a> {
    fn from(item: Item<'a>) -> Self {
        Self { item, otherwise: None }
    }
}

pub fn classify(line: Line) -> Result<Classified, Flaw> {
    // Too short for a row or a puzzle, though not for `5.3E+80`. A file can have very many.
    if line.text.len() + 1 < line.alphabet.side() && !line.has_any(b"+") {
        return other(line).map(Classified::from);
    }
    if let Some(row) = marks::row(line) {
        return Ok(Item::Row(row).into());
    }
    let is_frame = || {
        let blanks = Blanks::all_in(line.text);
        blanks.meets(Blanks::DRAWN)
            && !line.has_digit()
            && !line.has_any(b",")
            && (line.has_any(b"+=:'") || blanks.kinds() > 1)
            && line.first_word().is_none()
    };
    if let Some(row) = row(line).filter(|_| !is_frame()) {
        return Ok(with_ambiguity(row, line));
    }
    if let Some(record) = programs::open_sudoku(line).or_else(|| triples::all_on_line(line)) {
        return Ok(Item::Record(record).into());
    }
    let mut spots = match lines::find(line) {
        Ok(spots) if spots.is_empty() || is_frame() => {
            let item = other(line).map(Classified::from);
            return with_spaces_for_blanks(line, item.is_ok()).map_or(item, Ok);
        }
        Ok(spots) => spots,
        Err(flaw) => return with_spaces_for_blanks(line, false).ok_or(flaw),
    };
    let mut otherwise = None;
    if spots.iter().all(|spot| spot.is_drawn) {
        let cells = line.part(spots[0].range.clone());
        let blanks = spots[0].blanks.without(Blanks::ZERO);
        let has_clue = cells.has_digit() && rows::drawn_around_number(cells) != Some(Blanks::STAR);
        let title = titles::skipped(line).unwrap_or(Skipped::title(line));
        otherwise = Some((Ambiguity::WideRule { blanks, has_clue }, Item::Skipped(title)));
    } else {
        spots.retain(|spot| !spot.is_drawn || line.part(spot.range.clone()).has_digit());
    }
    Ok(Classified { item: Item::Puzzles(spots, line), otherwise })
}

/// A line that is no row and no puzzle.
fn other(line: Line) -> Result<Item, Flaw> {
    match triples::on_line(line) {
        Some(triple) => Ok(Item::Triple(triple, line)),
        None => titles::skipped(line).map(Item::Skipped),
    }
}

fn row(line: Line) -> Option<Row> {
    let quotes = || memchr::memchr2_iter(b'"', b'`', line.text);
    if quotes().count() % 2 == 1 {
        // The first or the last row of a string that spans lines.
        let parts = [line.rest(quotes().next_back()?), line.part(0..quotes().next()?)];
        return parts.into_iter().find_map(rows::of_tokens);
    }
    let row = rows::of_tokens(line);
    let Some((fields, blanks)) = rows::fields(line) else {
        return row;
    };
    // Tabs and bars are doubled for looks, but an empty field of a spreadsheet is a cell unless it
    // stands between boxes.
    let band = line.alphabet.side().isqrt() as u32;
    let is_spacing = |field: u32| {
        (field - (fields.empty & ((1 << field) - 1)).count_ones()).is_multiple_of(band)
    };
    let is_at_end = |field: u32| fields.empty >> field == (1 << (fields.count as u32 - field)) - 1;
    let empties = (0..fields.count as u32).filter(|field| fields.empty >> field & 1 == 1);
    let is_whole = !line.has_any(b",;")
        || empties.into_iter().all(|field| is_spacing(field) || is_at_end(field));
    match row.filter(|_| is_whole) {
        Some(row) => Some(Row { fields: Some(fields), ..row }),
        None if fields.empty == 0 && fields.count > line.alphabet.side() + 1 => None,
        None => Some(Row { line: line.number, fields: Some(fields), blanks, ..Row::default() }),
    }
}

fn with_ambiguity(row: Row, line: Line) -> Classified {
    let side = line.alphabet.side();
    let slots = row.cells.or(row.fields.map(|fields| fields.cells)).unwrap_or_default();
    let is_label_alone = row.fields.is_some_and(|fields| {
        fields.starts_with_label && row.blanks == Blanks::EMPTY && slots == Slots::default()
    });
    let is_divider = slots == Slots::default()
        && row.label.is_none()
        && !is_label_alone
        && row.blanks.kinds() == 1
        && row.blanks.is_within(Blanks::DRAWN.with(Blanks::EMPTY));
    let ambiguity = if is_divider {
        Some(Ambiguity::Divider(row.blanks))
    } else if row.cells.is_some() && rows::counts_up(&slots[..side]) {
        Some(Ambiguity::Header)
    } else if is_date(line.text.trim_ascii())
        || is_label_alone
        || (row.label.is_some() && line.tokens().any(|token| token.width == side))
    {
        Some(Ambiguity::Title)
    } else {
        rows::drawn_around_number(line).map(Ambiguity::Divider)
    };
    // Between its dashes, a number does not end a grid, since the line may be one of its rules.
    let kind =
        if matches!(ambiguity, Some(Ambiguity::Divider(_))) { Kind::Rule } else { Kind::Title };
    let otherwise = ambiguity
        .map(|ambiguity| (ambiguity, Item::Skipped(Skipped { kind, ..Skipped::title(line) })));
    Classified { item: Item::Row(row), otherwise }
}

/// A row or a puzzle of digits and spaces. It is ambiguous if it `could_be_other`.
fn with_spaces_for_blanks(line: Line, could_be_other: bool) -> Option<Classified> {
    let (side, size) = (line.alphabet.side(), line.alphabet.cells());
    if line.text.len() == size && !could_be_other {
        let mut cells = vec![0; size];
        rows::at_fixed_places(line, &mut cells)?;
        return Some(Item::Record(Record::on_line(cells, Blanks::SPACE, line)).into());
    }
    let mut cells = Slots::default();
    rows::at_fixed_places(line, &mut cells[..side])?;
    let row = Row::new(line, cells, Blanks::SPACE);
    let otherwise = could_be_other.then(|| other(line).ok()).flatten();
    let otherwise = otherwise.map(|item| (Ambiguity::Divider(Blanks::SPACE), item));
    Some(Classified { item: Item::Row(row), otherwise })
}
