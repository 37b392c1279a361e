//! Settles the lines that could be cells or not, such as `---------`.
//!
//! At the first line of each kind the reading forks, once for each meaning. A reading is dropped
//! when it meets a fault, and the best of those left is chosen after enough grids, or at the end.

use super::assembler::Assembler;
use super::grids::Stacked;
use crate::model::error::{Error, Result};
use crate::model::form::Form;
use crate::model::words::misreading::{Misreading, Note};
use crate::text::classify::item::{Ambiguity, Classified, Item};
use crate::text::classify::rows::counts_up;
use crate::text::classify::titles::Kind;
use crate::text::record::is_jumbled;
use crate::text::scan::alphabet::{Alphabet, Blanks};

/// A reading that has survived this many grids has not done so by chance.
const GRIDS_TO_DECIDE: usize = 128;
/// Nor are rivals followed for more steps than this, each a line in one of them.
const STEPS_TO_DECIDE: usize = 1 << 15;
/// With more readings than this, one is chosen before any more are made.
const MOST_READINGS: usize = 9;

#[derive(Default)]
pub struct Ambiguities {
    /// Never empty.
    readings: Vec<Reading>,
    /// Each kind of ambiguous line so far, and its first line.
    met: Vec<(Ambiguity, u64)>,
    evidence: Evidence,
    /// The steps taken since the last choice.
    steps: usize,
    /// Why the reading that the evidence favoured failed, until another has shown itself right.
    likeliest_fault: Option<Error>,
}

impl Ambiguities {
    pub fn new(alphabet: Alphabet, forced_form: Option<Form>) -> Self {
        let assembler = Assembler::new(alphabet, forced_form);
        Self { readings: vec![Reading { assembler, ..Reading::default() }], ..Self::default() }
    }

    /// The assembler of the first reading, which after `finish` is the only one.
    pub fn assembler(&self) -> &Assembler {
        &self.readings[0].assembler
    }

    /// The reading, unless it has rivals.
    pub fn only(&mut self) -> Option<&mut Reading> {
        let [only] = &mut self.readings[..] else { return None };
        Some(only)
    }

    /// Counts plain records that were read some other way.
    pub fn pass_over(&mut self, records: u64, skipped_lines: u64, has_blanks: bool) {
        self.readings[0].assembler.damage.records += records;
        self.readings[0].assembler.skipped_lines += skipped_lines;
        if has_blanks {
            self.evidence.blanks = self.evidence.blanks.with(Blanks::OTHER);
        }
    }

    pub fn take(&mut self, classified: &Classified, line: u64) -> Result<()> {
        match classified.otherwise {
            // Inside a grid, these can only be rows.
            Some((Ambiguity::Header | Ambiguity::Title, _))
                if self.readings.iter().all(|reading| !reading.assembler.stack.is_empty()) => {}
            Some((ambiguity, _)) => self.fork(ambiguity, line)?,
            None => self.evidence.take(&classified.item),
        }
        let has_rivals = self.readings.len() > 1;
        self.in_each(&|reading| reading.take(classified, line, has_rivals))
    }

    pub fn finish(&mut self) -> Result<()> {
        self.in_each(&|reading| reading.assembler.finish())?;
        self.choose()
    }

    fn fork(&mut self, ambiguity: Ambiguity, line: u64) -> Result<()> {
        if self.met.iter().any(|&(known, _)| known == ambiguity) {
            return Ok(());
        }
        if self.readings.len() > MOST_READINGS {
            self.choose()?;
        }
        self.met.push((ambiguity, line));
        let meanings: &[_] = match ambiguity {
            Ambiguity::Divider(_) => &[Meaning::Cells, Meaning::CellsAndGaps, Meaning::NotCells],
            _ => &[Meaning::Cells, Meaning::NotCells],
        };
        for reading in std::mem::take(&mut self.readings) {
            for &meaning in meanings {
                self.readings.push(reading.with(ambiguity, meaning));
            }
        }
        Ok(())
    }

    /// Takes a step in each reading, and drops those in which it fails.
    pub fn in_each(&mut self, step: &dyn Fn(&mut Reading) -> Result<()>) -> Result<()> {
        if let [only] = &mut self.readings[..] {
            let records = only.assembler.damage.records;
            let taken = step(only);
            self.likeliest_fault.take_if(|_| only.assembler.damage.records > records);
            return taken.map_err(|fault| self.likeliest_fault.take().unwrap_or(fault));
        }
        let mut faults =
            Vec::from_iter(self.readings.iter_mut().map(|reading| step(reading).err()));
        if faults.iter().any(Option::is_some) {
            // Of equals, one that has not failed.
            let rank =
                |&at: &usize| (self.readings[at].surprises(&self.evidence), faults[at].is_some());
            let likeliest = (0..faults.len()).min_by_key(rank).unwrap_or(0);
            let is_over = faults.iter().all(Option::is_some);
            let mut has_failed = faults.iter().map(Option::is_some);
            self.readings.retain(|_| is_over || has_failed.next() == Some(false));
            self.likeliest_fault = self.likeliest_fault.take().or(faults.swap_remove(likeliest));
            self.likeliest_fault.take_if(|_| is_over).map_or(Ok(()), Err)?;
        }
        self.steps += self.readings.len();
        let is_proven = |reading: &Reading| reading.assembler.found.len() >= GRIDS_TO_DECIDE;
        let is_time = self.steps > STEPS_TO_DECIDE || self.readings.iter().any(is_proven);
        if is_time || self.readings.len() == 1 { self.choose() } else { Ok(()) }
    }

    fn choose(&mut self) -> Result<()> {
        // Where the user has named the form, what could be cells is.
        let is_forced = self.assembler().forced_form.is_some();
        let best = self.readings.iter().enumerate().min_by_key(|(_, reading)| {
            let not_cells = reading.meanings.iter().filter(|kind| kind.1 == Meaning::NotCells);
            let surprises =
                if is_forced { not_cells.count() } else { reading.surprises(&self.evidence) };
            (reading.fit.misfits, surprises, std::cmp::Reverse(reading.dropped_lines))
        });
        let best = best.map_or(0, |(index, _)| index);
        self.readings.swap(0, best);
        // Dashes and empty rows divide too often to be taken for cells when the file fits both ways.
        for &(ambiguity, line) in self.met.iter().filter(|_| !is_forced) {
            let is_rival = |other: &Reading| other.rivals(&self.readings[0], ambiguity);
            if let Ambiguity::Divider(blanks) | Ambiguity::WideRule { blanks, .. } = ambiguity
                && !blanks.is_within(WRITTEN)
                && self.readings.iter().any(is_rival)
            {
                return Err(Misreading::BlanksOrDivider.at(line));
            }
        }
        self.readings.truncate(1);
        (self.readings[0].fit.misfits, self.steps) = (Misfits::default(), 0);
        Ok(())
    }
}

/// The blanks that this library writes, and so must read back.
const WRITTEN: Blanks = Blanks::UNDERSCORE.with(Blanks::STAR);

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Cells,
    /// Cells, but for one straight after each grid.
    CellsAndGaps,
    NotCells,
}

/// What the lines that are not ambiguous show.
#[derive(Default)]
struct Evidence {
    blanks: Blanks,
    has_rows: bool,
    has_lines: bool,
}

impl Evidence {
    fn take(&mut self, item: &Item) {
        let (blanks, is_line) = match item {
            Item::Row(row) => (row.blanks, false),
            Item::Record(record) => (record.blanks, record.form == Form::Lines),
            Item::Puzzles(spots, _) => {
                (spots.iter().fold(Blanks::NONE, |all, spot| all.with(spot.blanks)), true)
            }
            Item::Skipped(_) | Item::Triple(..) => return,
        };
        self.blanks = self.blanks.with(blanks);
        self.has_rows |= !is_line;
        self.has_lines |= is_line;
    }

    fn favours_cells(&self, ambiguity: Ambiguity) -> bool {
        let is_ours = |blanks: Blanks| blanks.is_within(WRITTEN) && self.blanks == Blanks::NONE;
        match ambiguity {
            Ambiguity::Divider(blanks) => blanks.meets(self.blanks) || is_ours(blanks),
            Ambiguity::WideRule { blanks, has_clue } => {
                let is_among_lines = has_clue && self.has_lines && blanks.is_within(WRITTEN);
                blanks.meets(self.blanks) || is_among_lines || (is_ours(blanks) && !self.has_rows)
            }
            Ambiguity::Header => true,
            Ambiguity::Title => false,
        }
    }
}

/// The grids that fit badly. A wrong reading has more.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Misfits {
    with_gaps: usize,
    jumbled: usize,
}

/// What a reading's rows and grids show of its choices.
#[derive(Clone, Default)]
struct Fit {
    misfits: Misfits,
    /// The blanks of its grids that are jumbled.
    jumbled: Blanks,
    /// The blanks of this grid's ambiguous rows, and of its other rows.
    ambiguous: Blanks,
    certain: Blanks,
    /// The line of a heading that was dropped just above this grid.
    heading: Option<(Ambiguity, u64)>,
}

/// Gives each kind of ambiguous line one meaning, and fails if that does not fit.
#[derive(Clone, Default)]
pub struct Reading {
    pub assembler: Assembler,
    meanings: Vec<(Ambiguity, Meaning)>,
    fit: Fit,
    dropped_lines: usize,
    /// The blanks of the dividers that it has dropped.
    dropped: Blanks,
    /// How many dividers it has dropped one after another, and whether any of those was drawn.
    streak: (usize, bool),
}

impl Reading {
    #[inline(never)]
    fn with(&self, ambiguity: Ambiguity, meaning: Meaning) -> Self {
        let mut reading = self.clone();
        reading.meanings.push((ambiguity, meaning));
        reading
    }

    /// Whether a plain puzzle that came now would be read as it stands.
    pub fn is_settled(&self) -> bool {
        self.assembler.is_settled() && self.fit.heading.is_none() && !self.wants_gaps()
    }

    /// Whether a first row that counts up is known to be a row.
    pub fn takes_headers_as_rows(&self) -> bool {
        self.meaning(Ambiguity::Header) == Some(Meaning::Cells)
    }

    fn wants_gaps(&self) -> bool {
        self.meanings.iter().any(|&(_, meaning)| meaning == Meaning::CellsAndGaps)
    }

    fn meaning(&self, ambiguity: Ambiguity) -> Option<Meaning> {
        self.meanings.iter().find(|&&(known, _)| known == ambiguity).map(|&(_, meaning)| meaning)
    }

    #[inline(never)]
    fn take(&mut self, classified: &Classified, line: u64, has_rivals: bool) -> Result<()> {
        let is_between_grids = self.assembler.stack.is_empty();
        let is_after_grid = self.assembler.stack.has_just_finished();
        let dropped = classified.otherwise.as_ref().filter(|&&(ambiguity, ref item)| {
            match (self.meaning(ambiguity), ambiguity) {
                (Some(Meaning::NotCells), Ambiguity::Header | Ambiguity::Title) => {
                    is_between_grids && self.fit.heading.is_none_or(|(last, _)| last != ambiguity)
                }
                (Some(Meaning::CellsAndGaps), _) => is_after_grid && item.is_space(),
                (meaning, _) => meaning == Some(Meaning::NotCells),
            }
        });
        let item = dropped.map_or(&classified.item, |(_, item)| item);
        match (dropped, item) {
            (Some(&(ambiguity, _)), item) => self.drop_line(ambiguity, item, line)?,
            (None, item) if is_after_grid && self.wants_gaps() && !item.is_space() => {
                return Err(Misreading::MissingEmptyRow.at(line));
            }
            (None, Item::Row(row)) => {
                if is_between_grids {
                    (self.fit.ambiguous, self.fit.certain) = (Blanks::NONE, Blanks::NONE);
                }
                match classified.otherwise {
                    Some((Ambiguity::Divider(blanks), _)) => {
                        self.fit.ambiguous = self.fit.ambiguous.with(blanks)
                    }
                    _ => self.fit.certain = self.fit.certain.with(row.blanks),
                }
                self.streak = (0, false);
            }
            (None, Item::Skipped(skipped)) if skipped.kind == Kind::Rule => {}
            (None, _) => (self.streak, self.fit.heading) = ((0, false), None),
        }
        if let Some(grid) = self.assembler.take(item)? {
            self.take_grid(grid, has_rivals)?;
        }
        // In a file that writes its blanks so, what was dropped was a row of the jumbled grid.
        if self.dropped.meets(self.fit.jumbled) {
            return Err(Misreading::BlanksOrDivider.at(line));
        }
        Ok(())
    }

    /// Misfits are counted only if there are other readings to compare with.
    fn take_grid(&mut self, grid: Stacked, has_rivals: bool) -> Result<()> {
        let Self { fit, assembler, .. } = self;
        let (record, alphabet) = (grid.record, assembler.alphabet);
        let is_jumbled = || is_jumbled(record.cells(), alphabet.is_classic);
        if fit.certain != Blanks::NONE && !fit.ambiguous.is_within(fit.certain) {
            return Err(Misreading::BlanksOrDivider.at(record.line));
        }
        if let Some((Ambiguity::Header, line)) = fit.heading.take()
            && !grid.has_labels
            && is_jumbled()
        {
            return Err(Misreading::RowTooMany.at(line));
        }
        if counts_up(&record.cells()[..alphabet.side()]) && !record.is_finished() {
            // pandas writes 0 to 8 as a header.
            let is_from_zero = record.cells()[0] == 0;
            if (is_from_zero && record.blanks.kinds() > 1) || is_jumbled() {
                return Err(Misreading::RowTooFew.at(record.line));
            } else if is_from_zero {
                assembler.notes.add(Note::HeaderAsRow, record.line);
            }
        }
        let dividers = Blanks::DRAWN.with(Blanks::EMPTY).with(Blanks::SPACE);
        if record.blanks.meets(dividers) && is_jumbled() {
            fit.jumbled = fit.jumbled.with(record.blanks);
        }
        if has_rivals {
            fit.misfits.with_gaps += usize::from(grid.has_gaps);
            fit.misfits.jumbled += usize::from(is_jumbled());
        }
        if grid.has_stray_gaps {
            assembler.held = Some(record);
            return Ok(());
        }
        assembler.add(record)
    }

    fn drop_line(&mut self, ambiguity: Ambiguity, item: &Item, line: u64) -> Result<()> {
        self.dropped_lines += 1;
        match ambiguity {
            Ambiguity::Header | Ambiguity::Title => self.fit.heading = Some((ambiguity, line)),
            Ambiguity::WideRule { .. } => self.assembler.notes.add(Note::WideRule, line),
            Ambiguity::Divider(blanks) => {
                self.dropped = self.dropped.with(blanks);
                // Nobody draws nine rules running, but a spreadsheet may well end in nine empty rows.
                let is_empty =
                    blanks == Blanks::EMPTY || (blanks == Blanks::SPACE && item.is_space());
                self.streak = (self.streak.0 + 1, self.streak.1 || !is_empty);
                if self.streak == (self.assembler.alphabet.side(), true) {
                    return Err(Misreading::BlanksOrDivider.at(line));
                }
            }
        }
        Ok(())
    }

    /// Whether it drops a kind of line that `best` keeps, fits as well, and finds other grids.
    fn rivals(&self, best: &Self, ambiguity: Ambiguity) -> bool {
        let drops = |reading: &Self| reading.meaning(ambiguity) == Some(Meaning::NotCells);
        let [own, other] =
            [self, best].map(|reading| reading.assembler.found.iter().map(|record| &record.puzzle));
        drops(self)
            && !drops(best)
            && self.fit.misfits == best.fit.misfits
            && self.assembler.damage.records > 0
            && own.ne(other)
    }

    /// How many of its meanings go against the evidence.
    #[inline(never)]
    fn surprises(&self, evidence: &Evidence) -> usize {
        let is_surprise = |&&(ambiguity, meaning): &&(Ambiguity, Meaning)| {
            evidence.favours_cells(ambiguity) == (meaning == Meaning::NotCells)
        };
        self.meanings.iter().filter(is_surprise).count()
    }
}
