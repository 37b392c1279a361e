//! Follows a tree as its values open and close, and passes on each grid as soon as it is whole.

use super::frame::{FEWEST_CELLS_IN_A_LIST, Frame, Seat, Value};
use super::key::{Key, Syntax};
use super::scalar;
use super::slots::Slots;
use crate::model::error::{Error, Result};
use crate::model::form::Form;
use crate::model::words::misreading::{Misreading, Note};
use crate::text::assemble::page::Page;
use crate::text::classify::item::Item;
use crate::text::classify::rows::{self, Row};
use crate::text::record::{Label, Record};
use crate::text::scan::alphabet::Blanks;
use crate::text::scan::flaw::{Cause, Flaw};
use crate::text::scan::line::{Line, whole_number};

/// The most lists or elements inside one another.
pub const NESTING_LIMIT: usize = 256;

/// Later items of a tuple share one slot.
const TUPLE_SLOTS: u64 = 8;

/// Its grids go through the page, to keep their order with the text around it.
#[derive(Default)]
pub struct Tree {
    is_xml: bool,
    frames: Vec<Frame>,
    slots: Slots,
    has_met_x: bool,
}

impl Tree {
    pub fn of_xml() -> Self {
        Self { is_xml: true, ..Self::default() }
    }

    /// The line and column of the outermost value that is open.
    pub fn open_at(&self) -> Option<Flaw> {
        self.frames.first().map(|frame| frame.start)
    }

    fn next_seat(&self, key: Option<Key>, syntax: Syntax) -> Seat {
        let is_scalar = matches!(syntax, Syntax::Bare | Syntax::Quoted);
        let parent = self.frames.last();
        let within =
            |item: u64| parent.map_or(0, |own| own.seat.slot.wrapping_mul(31).wrapping_add(item));
        let is_item = key.map_or(is_scalar, |key| !key.is_field);
        let slot = match parent.filter(|parent| is_item && parent.seat.syntax == Syntax::Tuple) {
            Some(tuple) => within(2 + tuple.items.min(TUPLE_SLOTS)),
            None => key.map_or(within(1), |key| key.hash),
        };
        let label = key.and_then(|key| key.label).or(parent.and_then(|parent| parent.seat.label));
        Seat { key, syntax, slot, label }
    }

    pub fn open(&mut self, key: Option<Key>, syntax: Syntax, at: Line) -> Result<()> {
        if self.frames.len() == NESTING_LIMIT {
            let cause = Misreading::DeepNesting { limit: NESTING_LIMIT };
            return Err(Error::limit(cause).at(at.number, None));
        }
        let is_nested = key.is_none()
            && self.frames.last().is_some_and(|parent| parent.seat.syntax != Syntax::Object);
        let syntax = if syntax == Syntax::List && is_nested { Syntax::Tuple } else { syntax };
        self.frames.push(Frame::new(self.next_seat(key, syntax), at, self.is_xml));
        Ok(())
    }

    pub fn scalar(
        &mut self,
        key: Option<Key>,
        syntax: Syntax,
        text: Line,
        page: &mut Page,
    ) -> Result<()> {
        let seat = self.next_seat(key, syntax);
        let form = if self.is_xml { Form::Xml } else { Form::Lists };
        let (value, flaw) = scalar::read(text, self.is_xml && key.is_none(), &mut |record| {
            page.take_record(Record { form, label: record.label.or(seat.label), ..record })
        })?;
        let slot = match value {
            _ if seat.label == Some(Label::Solution) => None,
            Value::Words(_) if key.is_some_and(|key| key.is_puzzle) => Some((seat.slot, None)),
            Value::Words(_) | Value::Grids { .. } => None,
            Value::Cell(0) if !text.has_digit() => Some((seat.slot, None)),
            _ => Some((seat.slot, Some(syntax))),
        };
        let mut fragment = slot.map(|slot| (slot, flaw.because(Cause::Fragment(value.weight()))));
        if let Some(parent) = self.frames.last_mut() {
            parent.see(key, text);
            let starts_list =
                key.is_none() && parent.items == 0 && parent.seat.syntax == Syntax::List;
            if starts_list && syntax == Syntax::Quoted && whole_number(text.text).is_some() {
                parent.id = fragment.take();
            }
        }
        fragment.map_or(Ok(()), |(slot, flaw)| self.slots.fragment(slot, flaw))?;
        self.add(seat, value, flaw, page)
    }

    pub fn close(&mut self, last_line: u64, page: &mut Page) -> Result<()> {
        let Some(mut frame) = self.frames.pop() else {
            return Ok(());
        };
        let (value, record) = frame.close(last_line, page.forced_form() == Some(Form::Triples))?;
        self.has_met_x |= frame.has_x && matches!(value, Value::Triple(_));
        if let Some(record) = record {
            if std::mem::take(&mut self.has_met_x) {
                page.notes.add(Note::CoordinatesXy, record.line);
            }
            page.take_record(record)?;
        }
        let (seat, mut flaw) = (frame.seat, frame.flaw());
        if matches!(value, Value::Rows(_)) {
            flaw.line = last_line;
        }
        match frame.id {
            Some((_, id)) if frame.puzzles == 1 && seat.label.is_none() => {
                page.notes.add(Note::StrayNumber, id.line)
            }
            Some((slot, id)) => self.slots.fragment(slot, id)?,
            None => {}
        }
        let Some(parent) = self.frames.last() else {
            return outermost(value, seat.syntax, flaw, page);
        };
        let has_own_slot = seat.key.is_some() || parent.seat.syntax == Syntax::List;
        let is_fragment = value.weight() > 0 || (has_own_slot && matches!(value, Value::Loose(_)));
        if is_fragment && seat.label != Some(Label::Solution) {
            let cut = flaw.because(Cause::Fragment(value.weight()));
            self.slots.fragment((seat.slot, Some(seat.syntax)), cut)?;
        }
        self.add(seat, value, flaw, page)
    }

    fn add(&mut self, seat: Seat, value: Value, flaw: Flaw, page: &mut Page) -> Result<()> {
        if matches!(value, Value::Grids { is_one: true, .. }) && seat.label != Some(Label::Solution)
        {
            self.slots.puzzle((seat.slot, seat.syntax))?;
        }
        let Some(parent) = self.frames.last_mut() else {
            return Ok(());
        };
        parent.add(seat, value, flaw)?.map_or(Ok(()), |record| page.take_record(record))
    }
}

/// A row with nothing around it is stacked with those on the next lines.
fn outermost(value: Value, syntax: Syntax, flaw: Flaw, page: &mut Page) -> Result<()> {
    let side = flaw.alphabet.side();
    match value {
        Value::Rows(rows)
            if rows.cells.len() == side && (rows.is_bracketed || syntax != Syntax::Object) =>
        {
            let mut cells = rows::Slots::default();
            cells[..side].copy_from_slice(&rows.cells);
            let line = Line::empty(rows.line, flaw.alphabet);
            let row = Row { is_bracketed: true, ..Row::new(line, cells, Blanks::ZERO) };
            page.ambiguities.take(&Item::Row(row).into(), rows.line)
        }
        Value::Rows(rows) if rows.cells.len() > side => {
            Err(flaw.because(Cause::Cells(rows.cells.len())).into())
        }
        Value::Loose(cells) if cells >= FEWEST_CELLS_IN_A_LIST && syntax != Syntax::Object => {
            Err(flaw.into())
        }
        _ => Ok(()),
    }
}
