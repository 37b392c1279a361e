//! Settles the lines that could be cells or not, such as `---------`.
//!
//! At the first line of each kind the reading forks, once for each meaning. A fork is dropped when
//! it meets a fault, and the best of those left is chosen after enough grids, or at the end.

use super::item::{Doubt, Item, Recognised};
use super::reading::Reading;
use crate::model::error::{Error, Result};
use crate::model::form::Form;
use crate::text::forms::grids::Stacked;
use crate::text::forms::rows::counts_up;
use crate::text::forms::titles::Kind;
use crate::text::notes::Note;
use crate::text::record::{OnRecord, Record, is_jumbled};
use crate::text::scan::alphabet::{Alphabet, Blanks};

/// A fork that has survived this many grids has not done so by chance.
const PROOF: usize = 128;

/// With more forks than this, one is chosen before any more are made.
const MOST_FORKS: usize = 9;

/// The blanks that this library writes, and so must read back.
const WRITTEN: Blanks = Blanks::UNDERSCORE.with(Blanks::STAR);

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Cells,
    /// Cells, but for one straight after each grid.
    CellsAndGaps,
    NotCells,
}

/// What the lines that are in no doubt show.
#[derive(Default)]
struct Evidence {
    blanks: Blanks,
    has_rows: bool,
    has_lines: bool,
}

impl Evidence {
    fn favours_cells(&self, doubt: Doubt) -> bool {
        let is_ours = |blanks: Blanks| blanks.is_within(WRITTEN) && self.blanks == Blanks::NONE;
        match doubt {
            Doubt::Divider(blanks) => blanks.meets(self.blanks) || is_ours(blanks),
            Doubt::WideRule { blanks, has_clue } => {
                let is_among_lines = has_clue && self.has_lines && blanks.is_within(WRITTEN);
                blanks.meets(self.blanks) || is_among_lines || (is_ours(blanks) && !self.has_rows)
            }
            Doubt::Header => true,
            Doubt::Title => false,
        }
    }
}

#[derive(Clone)]
struct Fork {
    reading: Reading,
    meanings: Vec<(Doubt, Meaning)>,
    /// The records that wait for the choice.
    found: Vec<Record>,
    /// Its grids that have gaps inside, and that are jumbled. A wrong fork has more.
    misfits: (usize, usize),
    dropped_lines: usize,
    /// The blanks of the dividers that it has dropped, how many running, and whether any of
    /// those had ink in it.
    dropped: Blanks,
    dropped_running: (usize, bool),
    /// The blanks of its grids that are jumbled.
    jumbled: Blanks,
    /// The blanks of this grid's doubtful rows, and of its other rows.
    doubtful: Blanks,
    certain: Blanks,
    /// The line of a heading that was dropped just above this grid.
    heading: Option<(Doubt, u64)>,
}

fn ambiguous(line: u64) -> Error {
    Error::malformed(line, None, "this could be blank cells or a divider; write blanks as 0")
}

impl Fork {
    fn meaning(&self, doubt: Doubt) -> Option<Meaning> {
        self.meanings.iter().find(|&&(known, _)| known == doubt).map(|&(_, meaning)| meaning)
    }

    fn take(
        &mut self,
        recognised: &Recognised,
        line: u64,
        side: usize,
        is_alone: bool,
        out: &mut OnRecord,
    ) -> Result<()> {
        let stack = &self.reading.stack;
        let (is_between_grids, is_after_grid) = (stack.is_empty(), stack.has_just_finished());
        let wants_gap = is_after_grid
            && self.meanings.iter().any(|&(_, meaning)| meaning == Meaning::CellsAndGaps);
        let dropped = recognised.doubt.as_ref().filter(|&&(doubt, ref item)| {
            match (self.meaning(doubt), doubt) {
                (Some(Meaning::NotCells), Doubt::Header | Doubt::Title) => {
                    is_between_grids && self.heading.is_none_or(|(last, _)| last != doubt)
                }
                (Some(Meaning::CellsAndGaps), _) => is_after_grid && item.is_space(),
                (meaning, _) => meaning == Some(Meaning::NotCells),
            }
        });
        let item = dropped.map_or(&recognised.item, |(_, item)| item);
        match (dropped, item) {
            (Some(&(doubt, _)), item) => self.drop_line(doubt, item, line, side)?,
            (None, Item::Row(_)) if wants_gap => {
                return Err(Error::malformed(
                    line,
                    None,
                    "the empty row that parts the other grids is missing here",
                ));
            }
            (None, Item::Row(row)) => {
                if is_between_grids {
                    (self.doubtful, self.certain) = (Blanks::NONE, Blanks::NONE);
                }
                match recognised.doubt {
                    Some((Doubt::Divider(blanks), _)) => self.doubtful = self.doubtful.with(blanks),
                    _ => self.certain = self.certain.with(row.blanks),
                }
                self.dropped_running = (0, false);
            }
            (None, Item::Skipped(skipped)) if skipped.kind == Kind::Rule => {}
            (None, _) => (self.dropped_running, self.heading) = ((0, false), None),
        }
        let dividers = Blanks::DRAWN.with(Blanks::EMPTY).with(Blanks::SPACE);
        let mut check = |grid: &Stacked| {
            let (record, heading) = (&grid.record, self.heading.take());
            if self.certain != Blanks::NONE && !self.doubtful.is_within(self.certain) {
                return Err(ambiguous(record.line));
            }
            if let Some((Doubt::Header, line)) =
                heading.filter(|_| !grid.has_labels && is_jumbled(&record.cells))
            {
                return Err(Error::malformed(
                    line,
                    None,
                    "this grid has a row too many, or a header and digits that clash",
                ));
            }
            let has_stray_zero = record.cells[0] == 0 && record.blanks.kinds() > 1;
            if counts_up(&record.cells[..side])
                && !record.is_finished()
                && (has_stray_zero || is_jumbled(&record.cells))
            {
                return Err(Error::malformed(
                    record.line,
                    None,
                    "this is a header over a grid with a row too few, or the digits clash",
                ));
            }
            if record.blanks.meets(dividers) && is_jumbled(&record.cells) {
                self.jumbled = self.jumbled.with(record.blanks);
            }
            if !is_alone {
                self.misfits.0 += usize::from(grid.has_gaps);
                self.misfits.1 += usize::from(is_jumbled(&record.cells));
            }
            Ok(())
        };
        self.reading.take(item, &mut check, out)?;
        // In a file that writes its blanks so, what was dropped was a row of the jumbled grid.
        if self.dropped.meets(self.jumbled) { Err(ambiguous(line)) } else { Ok(()) }
    }

    fn drop_line(&mut self, doubt: Doubt, item: &Item, line: u64, side: usize) -> Result<()> {
        self.dropped_lines += 1;
        match doubt {
            Doubt::Header | Doubt::Title => self.heading = Some((doubt, line)),
            Doubt::WideRule { .. } => self.reading.summary.notes.add(Note::WideRule, 1, line),
            Doubt::Divider(blanks) => {
                self.dropped = self.dropped.with(blanks);
                // Nobody draws nine rules running, but a spreadsheet may well end in nine empty rows.
                let is_empty =
                    blanks == Blanks::EMPTY || (blanks == Blanks::SPACE && item.is_space());
                let (lines, has_ink) = self.dropped_running;
                self.dropped_running = (lines + 1, has_ink || !is_empty);
                if self.dropped_running == (side, true) {
                    return Err(ambiguous(line));
                }
            }
        }
        Ok(())
    }

    /// How many of its meanings go against the evidence.
    fn surprises(&self, evidence: &Evidence) -> usize {
        let is_surprise = |&&(doubt, meaning): &&(Doubt, Meaning)| {
            evidence.favours_cells(doubt) == (meaning == Meaning::NotCells)
        };
        self.meanings.iter().filter(is_surprise).count()
    }
}

pub struct Doubts {
    alphabet: Alphabet,
    /// Whether the user has named the form, so that what could be cells is.
    is_told: bool,
    /// Never empty.
    forks: Vec<Fork>,
    /// Each kind of doubt so far, and its first line.
    doubts: Vec<(Doubt, u64)>,
    evidence: Evidence,
    /// Why the fork that the evidence favoured failed, until another has shown itself right.
    likeliest_fault: Option<Error>,
}

impl Doubts {
    pub fn new(alphabet: Alphabet, told: Option<Form>) -> Self {
        let fork = Fork {
            reading: Reading::new(alphabet, told),
            meanings: Vec::new(),
            found: Vec::new(),
            misfits: (0, 0),
            dropped_lines: 0,
            dropped: Blanks::NONE,
            dropped_running: (0, false),
            jumbled: Blanks::NONE,
            doubtful: Blanks::NONE,
            certain: Blanks::NONE,
            heading: None,
        };
        Self {
            alphabet,
            is_told: told.is_some(),
            forks: vec![fork],
            doubts: Vec::new(),
            evidence: Evidence::default(),
            likeliest_fault: None,
        }
    }

    /// The reading that is ahead; after `finish`, the only one.
    pub fn reading(&self) -> &Reading {
        &self.forks[0].reading
    }

    /// Whether a plain puzzle that came now would be read as it stands.
    pub fn is_settled(&self) -> bool {
        matches!(&self.forks[..], [only] if only.reading.is_settled()
            && only.heading.is_none()
            && only.meanings.iter().all(|&(_, meaning)| meaning != Meaning::CellsAndGaps))
    }

    /// Whether a first row that counts up is known to be a row.
    pub fn headers_are_rows(&self) -> bool {
        self.forks[0].meaning(Doubt::Header) == Some(Meaning::Cells)
    }

    pub fn pass_over(&mut self, records: usize, has_blanks: bool) {
        self.forks[0].reading.stubs.pass_over(records);
        self.evidence.blanks =
            self.evidence.blanks.with(if has_blanks { Blanks::OTHER } else { Blanks::NONE });
    }

    pub fn take(&mut self, recognised: &Recognised, line: u64, out: &mut OnRecord) -> Result<()> {
        match (&recognised.doubt, &recognised.item) {
            // Inside a grid, these can only be rows.
            (Some((Doubt::Header | Doubt::Title, _)), _)
                if self.forks.iter().all(|fork| !fork.reading.stack.is_empty()) => {}
            (Some((doubt, _)), _) => self.fork(*doubt, line, out)?,
            (None, Item::Row(row)) => self.witness(row.blanks, Form::Grids),
            (None, Item::Record(record)) => self.witness(record.blanks, record.form),
            (None, Item::Puzzles(spots, _)) => {
                spots.iter().for_each(|spot| self.witness(spot.blanks, Form::Lines))
            }
            (None, _) => {}
        }
        let (side, is_alone) = (self.alphabet.side(), self.forks.len() == 1);
        self.in_each_fork(out, &mut |fork, out| fork.take(recognised, line, side, is_alone, out))
    }

    /// Does to each reading what is the same in all.
    pub fn in_each(
        &mut self,
        out: &mut OnRecord,
        step: &dyn Fn(&mut Reading, &mut OnRecord) -> Result<()>,
    ) -> Result<()> {
        self.in_each_fork(out, &mut |fork, out| step(&mut fork.reading, out))
    }

    pub fn finish(&mut self, out: &mut OnRecord) -> Result<()> {
        self.in_each(out, &Reading::finish)?;
        self.choose(out)
    }

    fn witness(&mut self, blanks: Blanks, form: Form) {
        self.evidence.blanks = self.evidence.blanks.with(blanks);
        self.evidence.has_rows |= form != Form::Lines;
        self.evidence.has_lines |= form == Form::Lines;
    }

    fn fork(&mut self, doubt: Doubt, line: u64, out: &mut OnRecord) -> Result<()> {
        if self.doubts.iter().any(|&(known, _)| known == doubt) {
            return Ok(());
        }
        if self.forks.len() > MOST_FORKS {
            self.choose(out)?;
        }
        self.doubts.push((doubt, line));
        let meanings: &[_] = match doubt {
            Doubt::Divider(_) => &[Meaning::Cells, Meaning::CellsAndGaps, Meaning::NotCells],
            _ => &[Meaning::Cells, Meaning::NotCells],
        };
        for fork in std::mem::take(&mut self.forks) {
            for &meaning in meanings {
                let meanings = [&fork.meanings[..], &[(doubt, meaning)]].concat();
                self.forks.push(Fork { meanings, ..fork.clone() });
            }
        }
        Ok(())
    }

    fn in_each_fork(
        &mut self,
        out: &mut OnRecord,
        step: &mut dyn FnMut(&mut Fork, &mut OnRecord) -> Result<()>,
    ) -> Result<()> {
        if let [only] = &mut self.forks[..] {
            let records = only.reading.stubs.records();
            let taken = step(only, out);
            self.likeliest_fault.take_if(|_| only.reading.stubs.records() > records);
            return taken.map_err(|fault| self.likeliest_fault.take().unwrap_or(fault));
        }
        let mut faults = Vec::new();
        self.forks.retain_mut(|fork| {
            let mut found = std::mem::take(&mut fork.found);
            let taken = step(fork, &mut |record| {
                found.try_reserve(1).map(|()| found.push(record)).map_err(Error::from)
            });
            fork.found = found;
            taken.map_err(|fault| faults.push((fork.surprises(&self.evidence), fault))).is_ok()
        });
        if let Some((surprises, fault)) = faults.into_iter().min_by_key(|&(surprises, _)| surprises)
        {
            let has_heir =
                self.forks.iter().any(|fork| fork.surprises(&self.evidence) <= surprises);
            if !has_heir && self.likeliest_fault.is_none() {
                self.likeliest_fault = Some(fault.clone());
            }
            if self.forks.is_empty() {
                return Err(self.likeliest_fault.take().unwrap_or(fault));
            }
        }
        if self.forks.len() == 1 || self.forks.iter().any(|fork| fork.found.len() >= PROOF) {
            self.choose(out)?;
        }
        Ok(())
    }

    fn choose(&mut self, out: &mut OnRecord) -> Result<()> {
        let rank = |fork: &Fork| {
            let not_cells =
                fork.meanings.iter().filter(|&&(_, meaning)| meaning == Meaning::NotCells);
            let surprises =
                if self.is_told { not_cells.count() } else { fork.surprises(&self.evidence) };
            (fork.misfits, surprises, std::cmp::Reverse(fork.dropped_lines))
        };
        let best = (0..self.forks.len()).min_by_key(|&index| rank(&self.forks[index])).unwrap_or(0);
        let mut chosen = self.forks.swap_remove(best);
        let grids =
            |fork: &Fork| fork.found.iter().map(|record| record.cells.clone()).collect::<Vec<_>>();
        // Dashes and empty rows divide too often to be taken for cells when the file fits both ways.
        for &(doubt, line) in self.doubts.iter().filter(|_| !self.is_told) {
            let (Doubt::Divider(blanks) | Doubt::WideRule { blanks, .. }) = doubt else { continue };
            let is_rival = |fork: &Fork| {
                let differs = fork.meaning(doubt) == Some(Meaning::NotCells)
                    && chosen.meaning(doubt) != Some(Meaning::NotCells);
                differs
                    && fork.misfits == chosen.misfits
                    && fork.reading.stubs.records() > 0
                    && grids(fork) != grids(&chosen)
            };
            if !blanks.is_within(WRITTEN) && self.forks.iter().any(is_rival) {
                self.forks = vec![chosen];
                return Err(ambiguous(line));
            }
        }
        let found = std::mem::take(&mut chosen.found);
        chosen.misfits = (0, 0);
        self.forks = vec![chosen];
        found.into_iter().try_for_each(out)
    }
}
