//! A row a line.
//!
//! ```text
//! grid  = row { space row }, nine rows in all
//! space = { gap | rule | comment }
//! ```
//!
//! The space must be the same between all rows, or all but those that start a band; so nine grids
//! of eight rows are never read as eight of nine. A grid with no other around it may have stray
//! gaps. Row labels must be on every row, and in order.

use super::table;
use crate::model::error::{Error, Result};
use crate::model::form::Form;
use crate::model::words::misreading::Misreading;
use crate::text::classify::marks;
use crate::text::classify::rows::Row;
use crate::text::record::Record;
use crate::text::scan::alphabet::{Alphabet, Blanks};
use std::convert::identity;

/// What stands before a row.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Spacing {
    gaps: u64,
    rules: u64,
}

/// A record, and how well its rows went together.
pub struct Stacked {
    pub record: Record,
    pub has_gaps: bool,
    pub has_labels: bool,
    /// With stray gaps, it is a grid only if no row follows it.
    pub has_stray_gaps: bool,
}

#[derive(Clone, Default)]
pub struct Stack {
    alphabet: Alphabet,
    rows: Vec<Row>,
    spacing: Vec<Spacing>,
    pending: Spacing,
    /// Whether nothing at all has come since the last row.
    adjoins: bool,
    /// Whether this grid's first row came straight after the last grid.
    follows_grid: bool,
    /// Whether another grid has come since the last title.
    has_neighbour: bool,
    last_rows: Vec<Row>,
    /// After which row the last grid broke off, if more rows follow it: by any space, or by this.
    if_rows_follow: Option<(usize, Option<Spacing>)>,
    /// The rows above the first comment inside this grid.
    comment_after: Option<usize>,
}

impl Stack {
    pub fn new(alphabet: Alphabet) -> Self {
        Self { alphabet, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether what came before can have no effect on the next grid.
    pub fn is_settled(&self) -> bool {
        self.is_empty() && self.if_rows_follow.is_none()
    }

    pub fn has_just_finished(&self) -> bool {
        self.is_empty() && self.adjoins
    }

    pub fn space(&mut self, is_rule: bool) {
        *if is_rule { &mut self.pending.rules } else { &mut self.pending.gaps } += 1;
        self.adjoins = false;
    }

    pub fn comment(&mut self) {
        match self.is_empty() {
            true => _ = self.if_rows_follow.take_if(|(_, spacing)| spacing.is_some()),
            false => _ = self.comment_after.get_or_insert(self.rows.len()),
        }
        self.adjoins = false;
    }

    /// Something has come that cannot be inside a grid.
    pub fn close(&mut self) -> Result<()> {
        (self.adjoins, self.has_neighbour, self.if_rows_follow) = (false, false, None);
        if self.is_empty() {
            return Ok(());
        }
        Err(self.broken(&self.rows[..self.first_stray(identity).unwrap_or(self.rows.len())]))
    }

    pub fn push(&mut self, row: &Row) -> Result<Option<Stacked>> {
        let spacing = std::mem::take(&mut self.pending);
        if self.is_empty() {
            if let Some((rows, by)) = self.if_rows_follow.take()
                && by.is_none_or(|by| by == spacing)
            {
                return Err(self.broken(&self.last_rows[..rows]));
            }
            self.follows_grid = self.adjoins;
        }
        self.adjoins = true;
        self.rows.push(*row);
        self.spacing.push(spacing);
        if self.rows.len() < self.alphabet.side() {
            return Ok(None);
        }
        let stray = self.first_stray(identity);
        let has_stray_rule = || self.first_stray(|space| Spacing { gaps: 0, ..space }).is_some();
        if let Some(rows) = stray.filter(|_| self.has_neighbour || has_stray_rule()) {
            return Err(self.broken(&self.rows[..rows]));
        }
        let grid = self.grid(stray.is_some())?;
        // If the rows run on past the ninth, that comment was the title of another grid.
        let comment = self.comment_after.take().map(|rows| (rows, Some(self.spacing[1])));
        self.if_rows_follow = stray.map(|rows| (rows, None)).or(comment);
        self.has_neighbour = true;
        std::mem::swap(&mut self.rows, &mut self.last_rows);
        self.rows.clear();
        self.spacing.clear();
        Ok(Some(grid))
    }

    /// The first row whose space is out of step, with the height of band that fits furthest.
    fn first_stray(&self, counted: fn(Spacing) -> Spacing) -> Option<usize> {
        let (side, height) = (self.alphabet.side(), self.rows.len());
        if self.spacing[1..].is_sorted_by(|above, below| above == below) {
            return None;
        }
        let with_band = |band: usize| {
            let within = || (1..height).filter(|row| row % band != 0);
            let usual = within().map(|row| counted(self.spacing[row])).min()?;
            let is_stray = |row: &usize| counted(self.spacing[*row]) != usual;
            let starts = || (band..height).step_by(band);
            within()
                .find(is_stray)
                .or_else(|| starts().find(is_stray).filter(|_| !starts().all(|row| is_stray(&row))))
        };
        let bands = (2..=side).filter(|band| side.is_multiple_of(*band));
        bands.map(with_band).try_fold(0, |furthest, stray| Some(furthest.max(stray?)))
    }

    fn grid(&self, has_stray_gaps: bool) -> Result<Stacked> {
        let (rows, side) = (&self.rows, self.alphabet.side());
        let (cells, has_labels) = match rows.iter().any(|row| row.cells.is_none()) {
            true => table::cells(rows, self.alphabet)?,
            false => {
                self.check_labels()?;
                let mut cells = Vec::with_capacity(self.alphabet.cells());
                for row in rows.iter().filter_map(|row| row.cells.as_ref()) {
                    cells.extend_from_slice(&row[..side]);
                }
                (cells, rows[0].label.is_some())
            }
        };
        let blanks = rows.iter().fold(Blanks::NONE, |blanks, row| blanks.with(row.blanks));
        if blanks.meets(Blanks::SPACE) {
            self.check_places()?;
        }
        let form = if rows.iter().all(|row| row.fields.is_some()) {
            Form::Table
        } else if rows[0].is_bracketed {
            Form::Lists
        } else {
            Form::Grids
        };
        let mut record = Record {
            last_line: rows[side - 1].line,
            is_in_rows: true,
            ..Record::new(cells, blanks, rows[0].line, form)
        };
        if let Some(row) = rows.iter().find(|row| row.marks.is_some()) {
            record.puzzle =
                marks::of_rows(rows).ok_or_else(|| Misreading::WideCell.at(row.line))?;
        }
        let has_gaps = self.spacing[1..].iter().any(|spacing| spacing.gaps > 0);
        Ok(Stacked { record, has_gaps, has_labels, has_stray_gaps })
    }

    fn check_labels(&self) -> Result<()> {
        let (rows, side) = (&self.rows, self.alphabet.side());
        let labelled = rows.iter().filter(|row| row.label.is_some()).count();
        if labelled == 0 || table::are_in_order(rows, |row| row.label) {
            return Ok(());
        }
        let is_odd = |row: &&Row| row.label.is_some() != (2 * labelled > side);
        let (row, cause) = match rows.iter().find(is_odd) {
            Some(row) if row.label.is_none() => (row, Misreading::LostCellOrLabel),
            odd => (odd.unwrap_or(&rows[0]), Misreading::DisorderedLabels { side }),
        };
        Err(cause.at(row.line))
    }

    /// A space is a blank only where it cannot be a lost cell.
    fn check_places(&self) -> Result<()> {
        let rows = &self.rows;
        let is_alike =
            |row: &Row| row.length == rows[0].length && row.blanks.is_within(Blanks::SPACE);
        let spaced = rows.iter().find(|row| row.blanks == Blanks::SPACE);
        let doubted = spaced.filter(|_| !rows.iter().all(is_alike));
        doubted.map_or(Ok(()), |row| Err(Misreading::SpacesAsBlanks.at(row.line)))
    }

    /// The error for a grid that has only these rows.
    #[cold]
    fn broken(&self, rows: &[Row]) -> Error {
        let (side, count) = (self.alphabet.side(), rows.len());
        let cause = match self.follows_grid {
            true => Misreading::LeftoverRows { rows: count, side },
            false => Misreading::BrokenGrid { rows: count, last_line: rows[count - 1].line, side },
        };
        cause.at(rows[0].line)
    }
}
