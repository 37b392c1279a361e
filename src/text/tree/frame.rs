//! One open list, object or element, and what it comes to when it closes.
//!
//! ```text
//! cell   = a symbol, a blank or a number | an object with a "value", or with one cell in it
//! triple = three cells | an object with a "row", a "column" and a "value"
//! row    = 9 cells | a string of them
//! grid   = 81 cells | 9 rows | 3 bands of 3 rows | triples | a string that holds one
//! table  = different numbers of cells, such as [0, 1, 2, 9, 10, 11] | a list of those
//! ```
//!
//! A table is skipped. So is all else, as long as its cells are fewer than a piece of a puzzle.

use super::key::{Key, Syntax};
use super::slots::FragmentSlot;
use crate::model::error::{Error, Result};
use crate::model::form::Form;
use crate::model::words::misreading::Misreading;
use crate::text::classify::titles::Lookalikes;
use crate::text::classify::triples::{Clues, Triple};
use crate::text::record::{Label, Record};
use crate::text::scan::alphabet::{Blanks, MOST_SIDE};
use crate::text::scan::flaw::{Cause, Flaw};
use crate::text::scan::line::{Line, whole_number};

/// A list of more cells than a date has is a row of some grid.
pub const FEWEST_CELLS_IN_A_LIST: usize = 4;

/// The index of the digit in a triple.
const DIGIT: usize = 2;

#[derive(Default)]
pub struct Rows {
    pub cells: Vec<u8>,
    pub line: u64,
    /// A row in brackets of its own is plainly one, where nine digits may be an id.
    pub is_bracketed: bool,
}

pub enum Value {
    /// Text, with its width if it looks like a row of letters.
    Words(Option<usize>),
    Cell(u8),
    Triple(Triple),
    Rows(Rows),
    /// This many cells, which make nothing.
    Loose(usize),
    /// The numbers of cells, as a program keeps them for each box.
    Indexes,
    /// Grids, which have been passed on. Either the value is one, or they lie deeper inside it.
    Grids {
        is_one: bool,
        has_puzzle: bool,
    },
}

impl Value {
    pub fn weight(&self) -> usize {
        match self {
            Self::Words(_) | Self::Indexes | Self::Grids { .. } => 0,
            Self::Cell(_) => 1,
            Self::Triple(triple) => triple.len(),
            Self::Rows(rows) => rows.cells.len(),
            Self::Loose(cells) => *cells,
        }
    }
}

/// Where a value stands, and how it is written.
#[derive(Clone, Copy, Default)]
pub struct Seat {
    pub key: Option<Key>,
    pub syntax: Syntax,
    /// The same for the values that do one job in objects or tuples that are alike.
    pub slot: u64,
    pub label: Option<Label>,
}

#[derive(Default)]
pub struct Frame {
    pub seat: Seat,
    /// Where it opens.
    pub start: Flaw,
    pub items: u64,
    pub puzzles: u64,
    /// A number that comes first in a list: the id of its one puzzle, or else a puzzle cut short.
    pub id: Option<(FragmentSlot, Flaw)>,
    is_xml: bool,
    /// A bit for each small number among its items.
    numbers: u128,
    has_indexes: bool,
    cells: Vec<u8>,
    rows: Rows,
    /// The cells in each of its rows or bands.
    rows_each: usize,
    clues: Clues,
    has_clue: bool,
    /// Its fields that are cells: by name, and how many there are with the last of them.
    parts: [Option<u8>; 3],
    field_cells: (usize, u8),
    pub has_x: bool,
    /// Whether its digit is the player's, and so no clue.
    is_entry: bool,
    loose: usize,
    /// What is wrong with its first item that is neither a cell nor a row.
    odd_item: Option<Flaw>,
    lookalikes: Lookalikes,
    /// A field called "puzzle" that holds a few cells.
    short_puzzle: Option<Flaw>,
    has_grids: bool,
    /// Whether its own cells or rows have made a grid.
    is_grid: bool,
}

impl Frame {
    pub fn new(seat: Seat, at: Line, is_xml: bool) -> Self {
        let start = at.flaw(Some(0), Cause::Cells(0));
        Self { seat, start, is_xml, ..Self::default() }
    }

    /// Sees the text of a string or a word, before it is added as a value.
    pub fn see(&mut self, key: Option<Key>, text: Line) {
        if let Some(key) = key {
            self.seat.label =
                key.is_kind.then(|| Label::of(text.text)).flatten().or(self.seat.label);
            self.is_entry |= key.marks_entry(text.text);
        } else if let Some(number @ ..128) = whole_number(text.text) {
            self.numbers |= 1 << number;
        }
    }

    /// No row of any size has such numbers: all differ, and one is above their count.
    fn is_indexes(&self) -> bool {
        let (alphabet, count) = (self.start.alphabet, self.numbers.count_ones() as usize);
        let highest = self.numbers.checked_ilog2().unwrap_or(0) as usize;
        let possible = count.clamp(alphabet.side(), MOST_SIDE) + 1..=alphabet.cells();
        let is_list = count >= FEWEST_CELLS_IN_A_LIST
            && count as u64 == self.items
            && possible.contains(&highest);
        // The table's first list may be 0 to 8, which passes for a row.
        !self.has_grids && (is_list || (self.has_indexes && self.leftovers() <= alphabet.side()))
    }

    /// Returns the grid that `value` completes. `flaw` says why the value is no cell or row.
    pub fn add(&mut self, seat: Seat, value: Value, flaw: Flaw) -> Result<Option<Record>> {
        let Seat { key, syntax, .. } = seat;
        let (alphabet, is_field) = (self.start.alphabet, key.is_some_and(|key| key.is_field));
        self.items += u64::from(!is_field);
        if key.is_some_and(|key| key.is_puzzle) && syntax != Syntax::Bare && value.weight() > 0 {
            self.short_puzzle = Some(flaw.because(Cause::Fragment(value.weight())));
        }
        let is_named_part = key.is_some_and(|key| key.part.is_some());
        if (!is_field || is_named_part) && matches!(value, Value::Words(_) | Value::Loose(1..)) {
            self.odd_item.get_or_insert(flaw);
        }
        match value {
            Value::Words(width) => {
                self.lookalikes.take(width.filter(|_| !is_field), false, flaw)?
            }
            Value::Indexes => self.has_indexes |= !is_field,
            Value::Cell(cell) => {
                if let Some(Key { part: Some(part), is_x, .. }) = key {
                    (self.parts[part], self.has_x) = (Some(cell), self.has_x | is_x);
                }
                match is_field {
                    true => self.field_cells = (self.field_cells.0 + 1, cell),
                    false if self.cells.len() > alphabet.cells() => self.loose += 1,
                    false => self.cells.push(cell),
                }
            }
            Value::Triple(triple) if !is_field => {
                self.has_clue |= triple[DIGIT] != 0;
                self.clues.push(triple, flaw.line, alphabet)?;
            }
            Value::Rows(rows)
                if self.rows.cells.is_empty() || self.rows_each == rows.cells.len() =>
            {
                return Ok(self.add_rows(rows, flaw.line));
            }
            Value::Grids { has_puzzle, .. } => {
                self.check_leftovers()?;
                (self.loose, self.rows) = (0, Rows::default());
                self.cells.clear();
                self.has_grids = true;
                self.puzzles += u64::from(has_puzzle);
            }
            // A field of an object is metadata, which does not add up from object to object.
            value if is_field && value.weight() < alphabet.piece() => {}
            value => self.loose += value.weight(),
        }
        Ok(None)
    }

    fn add_rows(&mut self, rows: Rows, last_line: u64) -> Option<Record> {
        self.rows_each = rows.cells.len();
        if self.rows.cells.is_empty() {
            self.rows = rows;
        } else {
            self.rows.cells.extend(rows.cells);
            self.rows.is_bracketed |= rows.is_bracketed;
        }
        let is_whole = self.rows.cells.len() == self.start.alphabet.cells();
        is_whole.then(|| {
            let Rows { cells, line, .. } = std::mem::take(&mut self.rows);
            Record { is_in_rows: true, ..self.record(cells, line, last_line) }
        })
    }

    fn record(&mut self, cells: Vec<u8>, line: u64, last_line: u64) -> Record {
        let form = if self.is_xml { Form::Xml } else { Form::Lists };
        let record = Record::new(cells, Blanks::ZERO, line, form);
        (self.has_grids, self.is_grid) = (true, true);
        self.puzzles += u64::from(!record.is_finished());
        Record { last_line, label: self.seat.label, ..record }
    }

    /// The cells that have gone into nothing. Blanks alone are only empty elements.
    fn leftovers(&self) -> usize {
        let has_digit = self.cells.iter().any(|&cell| cell != 0) || !self.is_xml;
        let clues = if self.has_clue { 3 * self.clues.lines().len() } else { 0 };
        self.loose + self.rows.cells.len() + clues + if has_digit { self.cells.len() } else { 0 }
    }

    fn check_leftovers(&self) -> Result<()> {
        match self.leftovers().max(self.field_cells.0) < self.start.alphabet.piece() {
            true => Ok(()),
            false => Err(self.error()),
        }
    }

    /// Why its cells make nothing.
    pub fn flaw(&self) -> Flaw {
        let cells = self.leftovers().max(self.field_cells.0);
        let cause = if cells > self.leftovers() { Cause::Named } else { Cause::Cells(cells) };
        self.odd_item.filter(|_| cells > 0).unwrap_or(self.start.because(cause))
    }

    #[cold]
    fn error(&self) -> Error {
        let alphabet = self.start.alphabet;
        let (side, rows) = (alphabet.side(), self.rows.cells.len() / alphabet.side());
        if self.has_clue && self.odd_item.is_none() {
            self.clues.too_few(alphabet)
        } else if rows > 0 && self.odd_item.is_none() {
            Misreading::BrokenList { rows, side }.at(self.rows.line)
        } else {
            self.flaw().into()
        }
    }

    /// What it comes to, and its grid if it is one. `is_forced` says that the file is triples.
    pub fn close(&mut self, last_line: u64, is_forced: bool) -> Result<(Value, Option<Record>)> {
        let (alphabet, line, mut record) = (self.start.alphabet, self.start.line, None);
        let (side, cells, rows) = (alphabet.side(), self.cells.len(), self.rows.cells.len());
        let is_pure = !self.has_grids && self.loose == 0;
        if self.is_indexes() {
            return Ok((Value::Indexes, None));
        } else if is_pure && cells == alphabet.cells() && self.leftovers() == cells {
            let cells = std::mem::take(&mut self.cells);
            record = Some(self.record(cells, line, last_line));
        } else if is_pure && self.has_clue && (is_forced || self.clues.are_enough(alphabet)) {
            if let Some(flaw) = self.odd_item {
                return Err(flaw.into());
            }
            let cells = std::mem::take(&mut self.clues).record(alphabet, is_forced)?.puzzle.cells;
            record = Some(self.record(cells, line, last_line));
        } else if is_pure
            && rows > 0
            && cells == 0
            && self.parts[DIGIT].is_none()
            && alphabet.cells().is_multiple_of(rows)
        {
            return Ok((Value::Rows(std::mem::take(&mut self.rows)), None));
        }
        self.check_leftovers()?;

        let is_broken = !self.rows.cells.is_empty()
            && (self.is_grid || (self.rows.is_bracketed && rows > side));
        if is_broken {
            return Err(self.error());
        }
        let digit = self.parts[DIGIT].or(self.cells.first().copied().filter(|_| cells == 1));
        let digit = digit.map(|digit| if self.is_entry { 0 } else { digit });
        let is_bare = self.leftovers() == 0 && self.odd_item.is_none();
        if let Some(flaw) = self.short_puzzle.filter(|_| self.has_grids && self.puzzles == 0) {
            return Err(flaw.into());
        }
        let value = match self.parts {
            _ if self.has_grids => {
                Value::Grids { is_one: self.is_grid, has_puzzle: self.puzzles > 0 }
            }
            [Some(row), Some(column), _] if self.odd_item.is_none() => {
                Value::Triple([row, column, digit.unwrap_or(0)])
            }
            _ if cells == side && is_pure && rows == 0 => {
                let is_bracketed = self.leftovers() > 0;
                Value::Rows(Rows { cells: std::mem::take(&mut self.cells), line, is_bracketed })
            }
            _ if digit.is_some() && (cells == 0 || self.leftovers() <= 1) => {
                Value::Cell(digit.unwrap_or(0))
            }
            _ if cells == 3 && self.leftovers() == 3 && self.odd_item.is_none() => {
                Value::Triple([self.cells[0], self.cells[1], self.cells[2]])
            }
            _ => match (self.is_xml, self.field_cells) {
                (true, (0, _)) if is_bare && cells == 0 => Value::Cell(0),
                (true, (1.., _)) if is_bare => Value::Loose(0),
                (_, (1, cell)) if is_bare => Value::Cell(cell),
                // A cell or a clue that is garbled still counts as an item.
                _ if self.odd_item.is_some() && self.parts != [None; 3] => Value::Loose(1),
                _ => Value::Loose(self.leftovers().max(self.clues.lines().len().min(1))),
            },
        };
        Ok((value, record))
    }
}
