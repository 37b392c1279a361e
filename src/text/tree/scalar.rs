//! A string or a bare word. It is read as a file would be, but has no comments.

use super::frame::{Rows, Value};
use crate::model::error::Result;
use crate::text::assemble::page::Page;
use crate::text::classify::item::{Item, classify};
use crate::text::classify::titles::{Kind, Skipped};
use crate::text::record::Record;
use crate::text::scan::flaw::{Cause, Flaw};
use crate::text::scan::line::Line;

/// What `text` is, and why it is no cell or row. Its line ends are lines of the file if `spans_lines`.
pub fn read(
    text: Line,
    spans_lines: bool,
    out: &mut dyn FnMut(Record) -> Result<()>,
) -> Result<(Value, Flaw)> {
    let (alphabet, side) = (text.alphabet, text.alphabet.side());
    let trimmed = text.text.trim_ascii();
    let flaw = text.flaw(Some(0), Cause::WideCell);
    let could_be_row = text.text.len() == side && text.text.contains(&b' ');
    if let Some((cell, _)) = (Line { text: trimmed, ..text }).as_cell().filter(|_| !could_be_row) {
        return Ok((Value::Cell(cell), flaw));
    }
    let (mut grids, mut has_puzzle) = (0, false);
    let mut out = |record: Record| {
        (grids, has_puzzle) = (grids + 1, has_puzzle | !record.is_finished());
        out(record)
    };
    let loose = || Value::Loose(text.cell_count());
    let has_word = || text.first_word().is_some();
    if !trimmed.contains(&b'\n') {
        match classify(text).map(|classified| classified.item) {
            Ok(Item::Row(row)) => {
                let fields = row.fields.filter(|fields| fields.count == side);
                let whole = row.cells.or(fields.map(|fields| fields.cells));
                let Some(cells) = whole.filter(|_| row.label.is_none() && row.marks.is_none())
                else {
                    return Ok((loose(), flaw.because(Cause::Cells(side + 1))));
                };
                let row =
                    Rows { cells: cells[..side].into(), line: text.number, is_bracketed: false };
                return Ok((Value::Rows(row), flaw));
            }
            Ok(Item::Skipped(Skipped { kind, flaw, row_width, .. })) => {
                let value = match has_word() || kind == Kind::Gap {
                    // A lone letter may be a garbled cell, and enough of them are a grid.
                    true if trimmed.len() == 1 => Value::Loose(1),
                    true => Value::Words(row_width.filter(|&width| width == side)),
                    false if text.cell_count() >= alphabet.piece() => Value::Loose(0),
                    false => loose(),
                };
                return Ok((value, flaw));
            }
            Ok(item) => item.each_record(&mut out)?,
            Err(flaw) if text.text.len() >= alphabet.piece() || flaw.cause == Cause::Rounded => {
                return Err(text.refusal(flaw));
            }
            Err(flaw) => return Ok((loose(), flaw)),
        }
    } else if trimmed.len() >= alphabet.piece() {
        let mut page = Page::new(alphabet, None);
        for (index, line) in text.text.split(|&byte| byte == b'\n').enumerate() {
            let number = text.number + if spans_lines { index as u64 } else { 0 };
            page.take_line(Line { text: line, number, indent: None, alphabet })?;
            page.collect(&mut out)?;
        }
        page.finish().and_then(|()| page.collect(&mut out))?;
    }
    let others = || if has_word() { Value::Words(None) } else { loose() };
    Ok((if grids > 0 { Value::Grids { is_one: true, has_puzzle } } else { others() }, flaw))
}
