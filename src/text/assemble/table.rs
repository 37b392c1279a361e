//! A field a cell, as spreadsheets, pandas and R write it. An empty field is a blank.
//!
//! ```text
//! table  = nine rows, with the same number of fields: [ label ] 9 cells, and columns left empty
//!        | [ header ] { [ id ] 81 cells }
//! header = names, of which 81 in a run are numbered; other columns may stand around those
//! ```
//!
//! Without a header, an id of one digit must count up from 0 or 1, or it could be an 82nd cell.

use crate::model::error::{Error, Result};
use crate::model::form::Form;
use crate::model::words::misreading::Misreading;
use crate::text::classify::rows::{AT_BOTH_ENDS, Fields, Row, ordinal, unframed};
use crate::text::damage::place::Place;
use crate::text::record::Record;
use crate::text::scan::alphabet::{Alphabet, Blanks};
use crate::text::scan::flaw::{Cause, Flaw};
use crate::text::scan::line::{DELIMITERS, Line, has_digit, whole_number};
use std::ops::Range;

/// Whether labels go up or down by one. Letters may leave out I.
pub fn are_in_order(rows: &[Row], label: fn(&Row) -> Option<u64>) -> bool {
    let skips_i = |a: u64, b: u64| {
        Some(a & !AT_BOTH_ENDS) == ordinal(b"H") && Some(b & !AT_BOTH_ENDS) == ordinal(b"J")
    };
    let follows = |a: &Row, b: &Row| {
        label(a).zip(label(b)).is_some_and(|(a, b)| b.checked_sub(a) == Some(1) || skips_i(a, b))
    };
    rows.is_sorted_by(follows) || rows.is_sorted_by(|a, b| follows(b, a))
}

/// The cells of rows that have empty ones, and whether the rows are labelled.
pub fn cells(rows: &[Row], alphabet: Alphabet) -> Result<(Vec<u8>, bool)> {
    let fault = |row: &Row, cause: Misreading| Err(cause.at(row.line));
    let count = |row: &Row| row.fields.map_or(0, |fields| fields.count);
    let alike = |row: &&Row| rows.iter().filter(|other| count(other) == count(row)).count();
    let (side, usual) = (alphabet.side(), rows.iter().max_by_key(alike).map_or(0, count));
    if let Some(row) = rows.iter().find(|row| count(row) != usual) {
        return match (count(row), usual) {
            (0, _) | (_, 0) => fault(row, Misreading::UndividedRow),
            (found, _) => fault(row, Misreading::RowFields { found, usual }),
        };
    }
    let table: Vec<Fields> = rows.iter().filter_map(|row| row.fields).collect();
    let ever_empty = table.iter().fold(0, |empty, fields| empty | fields.empty);
    let always_empty = table.iter().fold(u32::MAX, |empty, fields| empty & fields.empty);
    let has_labels = usual > side && are_in_order(rows, |row| row.fields?.label);
    let (spare, last) = (usual - side - usize::from(has_labels), 1 << (usual - 1));
    let has_other_blanks = rows.iter().any(|row| !row.blanks.is_within(Blanks::EMPTY));
    let dropped = match spare {
        _ if !has_labels && table.iter().any(|fields| fields.starts_with_label) => None,
        // That is a spare delimiter on rows that are all a cell short.
        0 if has_other_blanks && !has_labels && [1, last].contains(&ever_empty) => None,
        0 => Some(0),
        _ if always_empty.count_ones() as usize == spare => Some(always_empty),
        1 if always_empty & (last | 1) == last => Some(last),
        _ => None,
    };
    let Some(dropped) = dropped.map(|dropped| dropped | u32::from(has_labels)) else {
        let cause = match spare {
            0 => Misreading::SpareColumn { cells: side - 1 },
            _ => Misreading::UnclearColumns { columns: usual, side },
        };
        return fault(&rows[0], cause);
    };
    let columns = || (0..usual).filter(move |column| dropped >> column & 1 == 0);
    let cells = table.iter().flat_map(|fields| columns().map(|column| fields.cells[column]));
    Ok((cells.collect(), has_labels))
}

/// The delimiter of a line with fields enough for most of a puzzle, and their number.
fn wide(line: Line) -> Option<(u8, usize)> {
    let is_frequent =
        |&delimiter: &u8| memchr::memchr_iter(delimiter, line.text).count() >= line.alphabet.most();
    let is_long = line.text.len() >= line.alphabet.most();
    let delimiter = DELIMITERS.into_iter().find(|delimiter| is_long && is_frequent(delimiter))?;
    Some((delimiter, line.fields(delimiter).count()))
        .filter(|&(_, count)| count > line.alphabet.most())
}

/// Which fields of a line are cells.
struct Columns {
    delimiter: u8,
    count: usize,
    cells: Range<usize>,
}

impl Columns {
    fn read(&self, line: Line) -> Result<Wide, Flaw> {
        let size = line.alphabet.cells();
        let mut fields = line.fields(self.delimiter).skip(self.cells.start);
        let mut records = Vec::new();
        for _ in 0..self.cells.len() / size {
            let (mut cells, mut blanks) = (Vec::with_capacity(size), Blanks::NONE);
            for field in fields.by_ref().take(size) {
                let (cell, blank) = field.as_cell().ok_or_else(|| field.not_a_cell())?;
                cells.push(cell);
                blanks = blanks.with(blank);
            }
            records.push(Record::new(cells, blanks, line.number, Form::Table));
        }
        let place =
            Place::in_field(self.delimiter, self.cells.start, self.count, records[0].blanks);
        Ok(Wide::Records(records, place))
    }
}

/// What a line of many fields is.
pub enum Wide {
    Header,
    Records(Vec<Record>, Place),
}

/// A table with a puzzle a line.
#[derive(Default)]
pub struct Table {
    columns: Option<Columns>,
    /// The id that must come next, if nothing else says that the first column holds ids.
    next_id: Option<u64>,
    /// What is wrong with the first line if no second one counts on from it.
    if_alone: Option<Flaw>,
}

impl Table {
    /// `None` leaves the line to the other grammars. `is_forced` says that the user has named this form.
    pub fn read(&mut self, line: Line, is_first: bool, is_forced: bool) -> Result<Option<Wide>> {
        let line = unframed(line);
        let Some((delimiter, count)) = wide(line) else {
            return Ok(None);
        };
        let fields = || line.fields(delimiter).map(|field| field.text);
        let is_empty =
            |field: &[u8]| field.iter().all(|byte| b"-:".contains(byte)) && field.len() != 1;
        if fields().all(is_empty) {
            return Ok(None);
        }
        if let Some(cells) = numbered_names(fields(), line.alphabet) {
            check_names(line.fields(delimiter).take(cells.end).skip(cells.start).collect())?;
            (self.columns, self.next_id) = (Some(Columns { delimiter, count, cells }), None);
            return Ok(Some(Wide::Header));
        }
        let id = fields().next().and_then(whole_number);
        if let Some(columns) =
            self.columns.as_ref().filter(|columns| columns.delimiter == delimiter)
        {
            if count != columns.count {
                let cause = Misreading::LineFields { found: count, usual: columns.count };
                return Err(cause.at(line.number));
            }
            let flaw = self.if_alone.take().unwrap_or(line.flaw(None, Cause::Cells(count)));
            if self.next_id.is_some_and(|next| id != Some(next)) {
                return Err(flaw.into());
            }
            self.next_id = self.next_id.map(|id| id + 1);
            return Ok(Some(columns.read(line)?));
        }
        let counts_up = is_first && id.is_some_and(|id| id <= 1);
        let Some(first) = first_cell(line, delimiter, count, is_forced || counts_up)? else {
            return Ok(None);
        };
        let columns = Columns { delimiter, count, cells: first..count };
        let records = columns.read(line)?;
        if first == 1 && counts_up && !is_forced {
            (self.columns, self.next_id) = (Some(columns), id.map(|id| id + 1));
            self.if_alone = Some(line.flaw(None, Cause::Cells(count)));
        }
        Ok(Some(records))
    }

    pub fn finish(&self) -> Result<()> {
        self.if_alone.map_or(Ok(()), |flaw| Err(flaw.into()))
    }
}

/// The field at which the cells start, of `count` that have no header.
fn first_cell(line: Line, delimiter: u8, count: usize, may_have_id: bool) -> Result<Option<usize>> {
    let (size, fields) = (line.alphabet.cells(), line.fields(delimiter));
    let is_cell = |field: &Line| field.as_cell().is_some();
    if 2 * fields.clone().filter(is_cell).count() <= count {
        return Ok(None);
    }
    // Cells that only fields can tell. At an end, one is as likely a spare delimiter or a rating.
    let needs_field = |field: &Line| {
        field.text.is_empty() || (field.text.len() > 1 && is_cell(field) && field.has_digit())
    };
    let is_plainly_table = fields.clone().skip(1).take(count - 2).any(|field| needs_field(&field));
    let (head, tail) = (fields.clone().next().unwrap_or(line), fields.last().unwrap_or(line));
    let has_clear_ends = is_plainly_table || !(needs_field(&head) || needs_field(&tail));
    let is_id =
        !is_cell(&head) && head.tokens().skip(1).last().is_none_or(|token| token.cell.is_none());
    match count.checked_sub(size) {
        Some(0) if has_clear_ends && is_cell(&head) && is_cell(&tail) => Ok(Some(0)),
        Some(1) if has_clear_ends && is_cell(&tail) && (is_id || may_have_id) => Ok(Some(1)),
        _ if is_plainly_table && line.cell_count() < size => {
            Err(line.flaw(None, Cause::Cells(count)).into())
        }
        _ => Ok(None),
    }
}

/// The columns of a header that are named `c0` to `c80`, `r1c1` to `r9c9`, `1` to `81` or the like.
fn numbered_names<'a>(
    names: impl Iterator<Item = &'a [u8]>,
    alphabet: Alphabet,
) -> Option<Range<usize>> {
    let (size, mut longest, mut start, mut cells) = (alphabet.cells(), 0..0, 0, 0);
    for (index, name) in names.enumerate() {
        cells += usize::from(name.len() >= size || alphabet.cell(name).is_some());
        // pandas calls its index "Unnamed: 0".
        if !has_digit(name) || name.contains(&b':') {
            start = index + 1;
        } else if index + 1 - start > longest.len() {
            longest = start..index + 1;
        }
        if cells >= alphabet.piece() {
            return None;
        }
    }
    Some(longest).filter(|names| names.len() >= alphabet.most())
}

/// The names must be those of whole puzzles, with the cells in the order of their numbers.
fn check_names(names: Vec<Line>) -> Result<()> {
    let (first, size) = (names[0], names[0].alphabet.cells());
    if !names.len().is_multiple_of(size) {
        let cause = Misreading::HeaderColumns { columns: names.len(), cells: size };
        return Err(cause.at(first.number));
    }
    let mut pairs = names.chunks(size).flat_map(|names| names.windows(2));
    let Some(pair) = pairs.find(|pair| goes_back(pair[0].text, pair[1].text)) else {
        return Ok(());
    };
    let column = pair[1].indent.map(|indent| indent + 1);
    Err(Error::malformed(first.number, column, Misreading::DisorderedColumns))
}

fn goes_back(name: &[u8], next: &[u8]) -> bool {
    let is_letter = |byte: &u8| !byte.is_ascii_digit();
    let [letters, others] = [name, next].map(|name| name.iter().copied().filter(is_letter));
    let [before, after] = [name, next].map(|name| name.split(is_letter).filter_map(whole_number));
    // Unless a name starts with its row, as `r1c2` does, that may be its last number.
    let ends_higher = after.clone().next_back() > before.clone().next_back();
    let could_be_next_row = ends_higher && !next[..1].eq_ignore_ascii_case(b"r");
    letters.eq(others) && after.lt(before) && !could_be_next_row
}
