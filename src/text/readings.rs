//! Decides whether lines such as `---------` and `,,,,,,,,` are rows of blanks.
//!
//! From the first such line the file is read in three ways at once, and each way is dropped when
//! it meets a broken grid. One way must serve the whole file.

use super::answers::Found;
use super::rows::{Row, Space, Stack};
use super::tokens::Blanks;
use crate::model::error::{Error, Result};

/// A way that has survived this many grids has not done so by chance.
const PROOF: usize = 128;

/// What the lines of a file come to.
#[derive(Clone, Copy)]
pub(super) enum Event {
    Row { row: Row, labelled: bool },
    Space(Space),
    Title,
    Puzzle(Found, Blanks),
}

/// What the doubtful lines are taken for.
#[derive(Clone, Copy, Default, PartialEq)]
enum Doubtful {
    #[default]
    Rows,
    /// Rows, but for one after each grid.
    RowsAndGaps,
    Rules,
}

#[derive(Clone, Default)]
struct Reading {
    doubtful: Doubtful,
    stack: Stack,
    labelled: bool,
    /// The blanks of the lines it has dropped, and of the grids that have a row twice running.
    dropped: Blanks,
    doubled: Blanks,
    found: Vec<Found>,
}

impl Reading {
    fn take(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Row { row, labelled } => return self.take_row(row, labelled),
            Event::Space(space) => self.stack.space(space),
            Event::Title => self.stack.close()?,
            Event::Puzzle(found, _) => {
                self.stack.close()?;
                self.found.push(found);
            }
        }
        Ok(())
    }

    fn take_row(&mut self, row: Row, labelled: bool) -> Result<()> {
        let gap_due = self.doubtful == Doubtful::RowsAndGaps && self.stack.has_just_finished();
        if row.is_doubtful && (gap_due || self.doubtful == Doubtful::Rules) {
            self.stack.space(Space::Rule);
            self.dropped = self.dropped.with(row.blanks);
            return self.check_no_tenth_row(row.line);
        }
        if gap_due {
            let cause = "the empty row that parts the other grids is missing here";
            return Err(Error::malformed(row.line, None, cause));
        }
        if self.stack.is_empty() {
            self.labelled = labelled;
        }
        if let Some(grid) = self.stack.push(row)? {
            self.found.push(Found {
                grid,
                line: self.stack.first_line(),
                last_line: row.line,
                labelled: self.labelled,
                in_list: true,
            });
            self.doubled = self.doubled.with(self.stack.blanks_if_doubled());
        }
        self.check_no_tenth_row(row.line)
    }

    /// A grid with a doubled row and a dropped row of blanks had ten rows.
    fn check_no_tenth_row(&self, line: u64) -> Result<()> {
        if self.dropped.meets(self.doubled) { Err(ambiguous(line)) } else { Ok(()) }
    }
}

pub(super) struct Readings {
    /// In the order of [`Doubtful`]; never empty.
    alive: Vec<Reading>,
    /// The first doubtful line, and the blanks of all of them.
    doubt: Option<u64>,
    doubted: Blanks,
    /// The blanks of the lines that are certainly cells.
    used: Blanks,
    doubtful_in_a_row: usize,
    /// Why the doubtful lines cannot all be rules.
    not_rules: Option<Error>,
}

impl Default for Readings {
    fn default() -> Self {
        Self {
            alive: vec![Reading::default()],
            doubt: None,
            doubted: Blanks::NONE,
            used: Blanks::NONE,
            doubtful_in_a_row: 0,
            not_rules: None,
        }
    }
}

impl Readings {
    pub(super) fn is_settled(&self) -> bool {
        matches!(&self.alive[..], [only] if only.stack.is_settled()
            && only.found.is_empty()
            && only.doubtful != Doubtful::RowsAndGaps)
    }

    pub(super) fn is_mid_grid(&self) -> bool {
        self.alive.iter().all(|reading| !reading.stack.is_empty())
    }

    /// The blanks that the file's puzzles are written with.
    pub(super) fn used(&self) -> Blanks {
        self.used
    }

    pub(super) fn take(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Row { row, .. } => self.note(&row),
            Event::Puzzle(_, blanks) => self.used = self.used.with(blanks),
            Event::Title => self.doubtful_in_a_row = 0,
            Event::Space(_) => {}
        }
        let (mut first_fault, mut not_rules) = (None, None);
        self.alive.retain_mut(|reading| {
            let Err(fault) = reading.take(event) else {
                return true;
            };
            match reading.doubtful {
                Doubtful::Rules => not_rules = Some(fault),
                _ => first_fault = first_fault.take().or(Some(fault)),
            }
            false
        });
        self.not_rules = not_rules.or(self.not_rules.take());
        let rules_are_likelier = !self.could_be_rows() && self.not_rules.is_some();
        let rows_made_a_grid = self.alive.iter().any(|reading| !reading.found.is_empty());
        if self.alive.is_empty() || (rules_are_likelier && rows_made_a_grid) {
            let fault = first_fault.filter(|_| !rules_are_likelier);
            return fault.or(self.not_rules.take()).map_or(Ok(()), Err);
        }
        if self.alive[0].found.len() >= PROOF {
            self.choose()?;
        }
        Ok(())
    }

    fn note(&mut self, row: &Row) {
        if !row.is_doubtful {
            self.used = self.used.with(row.blanks);
            self.doubtful_in_a_row = 0;
            return;
        }
        self.doubted = self.doubted.with(row.blanks);
        self.doubtful_in_a_row += 1;
        // Nobody draws nine rules running, but a spreadsheet may well end in nine empty rows.
        if self.doubtful_in_a_row == 9 && row.blanks != Blanks::EMPTY {
            self.used = self.used.with(row.blanks);
            if self.alive.len() > 1 {
                self.alive.retain(|reading| reading.doubtful != Doubtful::Rules);
            }
        }
        if self.doubt.is_none() {
            self.doubt = Some(row.line);
            for doubtful in [Doubtful::RowsAndGaps, Doubtful::Rules] {
                let reading = self.alive[0].clone();
                self.alive.push(Reading { doubtful, ..reading });
            }
        }
    }

    /// Doubtful lines are rows only in a file that writes its other blanks the same way.
    fn could_be_rows(&self) -> bool {
        self.doubted.is_within(self.used)
    }

    /// Keeps one reading. Where two survive and differ, the file is ambiguous.
    fn choose(&mut self) -> Result<()> {
        let Some(line) = self.doubt.filter(|_| self.alive.len() > 1) else {
            return Ok(());
        };
        // The last has dropped the most lines, and those fell just where a rule or gap belongs.
        let chosen = self.alive.len() - 1;
        let rival = &self.alive[chosen - 1];
        let grids = |reading: &Reading| reading.found.iter().map(|f| f.grid).collect::<Vec<_>>();
        let (ours, theirs) = (grids(&self.alive[chosen]), grids(rival));
        let shared = ours.len().min(theirs.len());
        let agree = ours[..shared] == theirs[..shared] && !ours.is_empty();
        let differ = !agree || theirs[shared..].contains(&crate::Grid::EMPTY);
        let dropped_all = self.alive[chosen].doubtful == Doubtful::Rules;
        let kept = match (dropped_all && self.could_be_rows(), differ) {
            (true, true) if ours.is_empty() => 0,
            (true, true) => return Err(ambiguous(line)),
            // They agree so far, and a blank row may yet come.
            (true, false) => chosen - 1,
            (false, _) => chosen,
        };
        self.alive = vec![self.alive.swap_remove(kept)];
        Ok(())
    }

    /// Hands over the grids that are no longer in doubt.
    pub(super) fn release(&mut self) -> impl Iterator<Item = Found> {
        let undecided = self.alive.len() > 1;
        let found = &mut self.alive[0].found;
        found.drain(..if undecided { 0 } else { found.len() })
    }

    pub(super) fn finish(&mut self) -> Result<()> {
        self.take(Event::Title)?;
        self.choose()
    }
}

pub(super) fn ambiguous(line: u64) -> Error {
    let cause = "this could be blank cells or a divider; write blanks as 0";
    Error::malformed(line, None, cause)
}
