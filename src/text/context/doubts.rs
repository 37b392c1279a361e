//! Settles the lines that could be cells or not, such as `---------`.
//!
//! At the first line of each kind the reading forks, once for each meaning. A fork is dropped when
//! it meets a fault, and the best of those left is chosen after enough grids, or at the end.

use super::fork::{Evidence, Fork, Meaning, Misfits, WRITTEN, ambiguous};
use super::item::{Doubt, Item, Recognised};
use super::reading::Reading;
use crate::model::error::{Error, Result};
use crate::model::form::Form;
use crate::text::record::OnRecord;
use crate::text::scan::alphabet::{Alphabet, Blanks};

/// A fork that has survived this many grids has not done so by chance.
const GRIDS_TO_DECIDE: usize = 128;

/// With more forks than this, one is chosen before any more are made.
const MOST_FORKS: usize = 9;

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
        Self {
            alphabet,
            is_told: told.is_some(),
            forks: vec![Fork::new(Reading::new(alphabet, told))],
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
            && only.fit.heading.is_none()
            && only.meanings.iter().all(|&(_, meaning)| meaning != Meaning::CellsAndGaps))
    }

    /// Whether a first row that counts up is known to be a row.
    pub fn headers_are_rows(&self) -> bool {
        self.forks[0].meaning(Doubt::Header) == Some(Meaning::Cells)
    }

    pub fn pass_over(&mut self, records: u64, skipped_lines: u64, has_blanks: bool) {
        self.forks[0].reading.stubs.pass_over(records);
        self.forks[0].reading.summary.skipped_lines += skipped_lines;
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
        let (alphabet, has_rivals) = (self.alphabet, self.forks.len() > 1);
        self.in_each_fork(out, &mut |fork, out| {
            fork.take(recognised, line, alphabet, has_rivals, out)
        })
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
                let mut fork = fork.clone();
                fork.meanings.push((doubt, meaning));
                self.forks.push(fork);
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
        if self.forks.len() == 1
            || self.forks.iter().any(|fork| fork.found.len() >= GRIDS_TO_DECIDE)
        {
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
            (fork.fit.misfits, surprises, std::cmp::Reverse(fork.dropped_lines))
        };
        let best = (0..self.forks.len()).min_by_key(|&index| rank(&self.forks[index])).unwrap_or(0);
        let mut chosen = self.forks.swap_remove(best);
        let grids =
            |fork: &Fork| fork.found.iter().map(|record| record.puzzle.clone()).collect::<Vec<_>>();
        // Dashes and empty rows divide too often to be taken for cells when the file fits both ways.
        for &(doubt, line) in self.doubts.iter().filter(|_| !self.is_told) {
            let (Doubt::Divider(blanks) | Doubt::WideRule { blanks, .. }) = doubt else { continue };
            let is_rival = |fork: &Fork| {
                let differs = fork.meaning(doubt) == Some(Meaning::NotCells)
                    && chosen.meaning(doubt) != Some(Meaning::NotCells);
                differs
                    && fork.fit.misfits == chosen.fit.misfits
                    && fork.reading.stubs.records() > 0
                    && grids(fork) != grids(&chosen)
            };
            if !blanks.is_within(WRITTEN) && self.forks.iter().any(is_rival) {
                self.forks = vec![chosen];
                return Err(ambiguous(line));
            }
        }
        let found = std::mem::take(&mut chosen.found);
        chosen.fit.misfits = Misfits::default();
        self.forks = vec![chosen];
        found.into_iter().try_for_each(out)
    }
}
