//! Stacks rows into grids, and refuses to stack rows that do not belong together.

use super::tokens::Blanks;
use crate::model::error::{Error, Result, counted};
use crate::model::grid::Grid;

#[derive(Clone, Copy, Default)]
pub(super) struct Row {
    pub cells: [u8; 9],
    pub line: u64,
    pub blanks: Blanks,
    /// Its number of fields, if it has a field a cell.
    pub fields: usize,
    /// A bit for each cell that is an empty field.
    pub empty: u16,
    /// Whether it could as well be a rule, a title or a spreadsheet's empty row.
    pub is_doubtful: bool,
}

impl Row {
    pub(super) fn new(cells: &[u8], line: u64, blanks: Blanks) -> Self {
        Self {
            cells: std::array::from_fn(|column| cells[column]),
            line,
            blanks,
            is_doubtful: cells[..9] == [0; 9] && blanks.is_doubtful(),
            ..Self::default()
        }
    }
}

/// What can stand between two rows of a grid.
#[derive(Clone, Copy)]
pub(super) enum Space {
    Gap,
    Rule,
    Bracket,
    Comment,
}

/// How many of each [`Space`] stand before a row.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Spacing {
    gaps: u64,
    rules: u64,
    brackets: u64,
}

#[derive(Clone, Default)]
pub(super) struct Stack {
    rows: [Row; 9],
    height: usize,
    spacing: [Spacing; 9],
    pending: Spacing,
    /// Whether nothing at all has come since the last row.
    adjoins: bool,
    /// Whether this grid's first row came straight after the last grid.
    follows_grid: bool,
    /// Whether a row of this grid is the same as the row above it.
    has_doubled_row: bool,
    /// The rows above the first comment inside this grid, or inside the one just finished.
    comment_after: Option<usize>,
}

impl Stack {
    pub(super) fn is_empty(&self) -> bool {
        self.height == 0
    }

    /// Whether what came before can have no effect on the next grid.
    pub(super) fn is_settled(&self) -> bool {
        self.is_empty() && self.comment_after.is_none()
    }

    pub(super) fn has_just_finished(&self) -> bool {
        self.is_empty() && self.adjoins
    }

    pub(super) fn first_line(&self) -> u64 {
        self.rows[0].line
    }

    /// The blanks of the grid just finished, if it has the same row twice running.
    pub(super) fn blanks_if_doubled(&self) -> Blanks {
        let rows = if self.has_doubled_row { &self.rows[..] } else { &[] };
        rows.iter().fold(Blanks::NONE, |blanks, row| blanks.with(row.blanks))
    }

    pub(super) fn space(&mut self, space: Space) {
        match space {
            Space::Gap => self.pending.gaps += 1,
            Space::Rule => self.pending.rules += 1,
            Space::Bracket => self.pending.brackets += 1,
            Space::Comment if self.is_empty() => self.comment_after = None,
            Space::Comment => self.comment_after = self.comment_after.or(Some(self.height)),
        }
        self.adjoins = false;
    }

    /// Something has come that cannot be inside a grid.
    pub(super) fn close(&mut self) -> Result<()> {
        (self.adjoins, self.comment_after) = (false, None);
        if self.is_empty() {
            return Ok(());
        }
        Err(self.broken_after(self.first_stray_space().unwrap_or(self.height)))
    }

    pub(super) fn push(&mut self, row: Row) -> Result<Option<Grid>> {
        let spacing = std::mem::take(&mut self.pending);
        if self.is_empty() {
            // If the rows run on past the ninth, that comment was the title of another grid.
            if let Some(rows) = self.comment_after.take()
                && spacing == self.spacing[1]
            {
                return Err(self.broken_after(rows));
            }
            self.follows_grid = self.adjoins;
            self.has_doubled_row = false;
        }
        let has_row_above = self.adjoins || !self.is_empty();
        self.has_doubled_row |=
            has_row_above && row.cells == self.rows[(self.height + 8) % 9].cells;
        self.adjoins = true;
        self.rows[self.height] = row;
        self.spacing[self.height] = spacing;
        self.height += 1;
        if self.height < 9 {
            return Ok(None);
        }
        if let Some(rows) = self.first_stray_space() {
            return Err(self.broken_after(rows));
        }
        self.check_fields()?;
        self.height = 0;
        let mut grid = Grid::EMPTY;
        for (cells, row) in grid.0.chunks_exact_mut(9).zip(&self.rows) {
            cells.copy_from_slice(&row.cells);
        }
        Ok(Some(grid))
    }

    /// Rows are spaced evenly, except that both band boundaries may differ from the rest.
    fn first_stray_space(&self) -> Option<usize> {
        let within_bands = || (1..self.height).filter(|row| row % 3 != 0);
        let usual = within_bands().map(|row| self.spacing[row]).min()?;
        let stray = |row: &usize| self.spacing[*row] != usual;
        within_bands().find(stray).or_else(|| {
            let lone_band_gap = self.height > 6 && stray(&3) != stray(&6);
            [3, 6].into_iter().find(stray).filter(|_| lone_band_gap)
        })
    }

    /// An empty field is a blank only where it cannot be a spare delimiter beside a lost cell.
    fn check_fields(&self) -> Result<()> {
        let rows = &self.rows;
        let empty = rows.iter().fold(0, |empty, row| empty | row.empty);
        if empty == 0 {
            return Ok(());
        }
        let nines = rows.iter().filter(|row| row.fields == 9).count();
        let usual = if nines > 4 { 9 } else { 10 };
        if let Some(row) = rows.iter().find(|row| row.fields != usual) {
            let cause = match row.fields {
                0 => "this row is not divided into fields as the others are".into(),
                fields => format!("a row of {fields} fields, where the others have {usual}"),
            };
            return Err(Error::malformed(row.line, None, cause));
        }
        let always_empty = rows.iter().fold(0x1FF, |empty, row| empty & row.empty);
        let has_other_blanks = rows.iter().any(|row| !row.blanks.is_within(Blanks::EMPTY));
        let cause = if has_other_blanks && empty == always_empty && matches!(empty, 1 | 0x100) {
            "a row of 8 cells; a row has 9"
        } else if usual == 10 && always_empty & 1 == 1 && empty != always_empty {
            "ten fields, the first and last empty in every row: remove the spare column"
        } else {
            return Ok(());
        };
        Err(Error::malformed(self.first_line(), None, cause))
    }

    fn broken_after(&self, rows: usize) -> Error {
        let found = counted(rows as u64, "row");
        let cause = if self.follows_grid {
            format!("{found} left over after the grids above; a grid has 9 rows")
        } else {
            let last = self.rows[rows - 1].line;
            format!(
                "the grid that starts here breaks off after {found}, at line {last}; a grid has 9"
            )
        };
        Error::malformed(self.first_line(), None, cause)
    }
}
