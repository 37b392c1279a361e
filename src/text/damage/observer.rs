//! Sees every line that is skipped and every record, and refuses what may have been a puzzle.

use super::numbers::Numbers;
use super::place::{Fragment, Place};
use crate::model::error::{Error, Result};
use crate::model::form::Form;
use crate::text::classify::titles::{Kind, Lookalikes, Skipped};
use crate::text::notes::Notes;
use crate::text::record::Record;
use crate::text::scan::alphabet::Blanks;
use crate::text::scan::flaw::{Cause, Flaw};
use crate::text::scan::line::Line;

/// How much is kept, of how many lines, until there is a puzzle to compare them with.
const KEPT_LINES: usize = 4;
const KEPT_BYTES: usize = 1024;

#[derive(Clone, Default)]
pub struct Damage {
    pub records: u64,
    pub numbers: Numbers,
    /// The blanks of the last record.
    blanks: Blanks,
    /// Where the last line of puzzles had one.
    place: Option<Place>,
    /// The text, number and count of grids of lines that no later puzzle has been compared with.
    unchecked: Vec<(Vec<u8>, u64, usize)>,
    /// A line before the first record that could start a row, and its blanks.
    unchecked_row: Option<(Fragment, Blanks)>,
    lookalikes: Lookalikes,
    /// The first title since the last record that has lone digits, and how many all of them have.
    loose: Option<(Flaw, usize)>,
    /// A title just above this grid: its first row, if the grid comes up short.
    lost_row: Option<Flaw>,
}

impl Damage {
    pub fn is_settled(&self) -> bool {
        self.records > 0 && self.numbers.is_settled()
    }

    /// If the last title was much like a row, what is wrong with it is the likelier cause.
    #[cold]
    pub fn blame(&self, fault: Error) -> Error {
        self.lost_row.map_or(fault, Error::from)
    }

    pub fn row(&mut self) {
        self.lookalikes = Lookalikes::default();
    }

    pub fn title(&mut self, title: &Skipped) -> Result<()> {
        let Skipped { line, flaw, row_width, .. } = *title;
        // Lines that are too long for rows are not rows in other symbols.
        let blame = |fault| match flaw.cause {
            Cause::Cells(cells) if cells > line.alphabet.side() => line.no_form(flaw, cells),
            _ => fault,
        };
        self.lookalikes.take(row_width, line.has_digit(), flaw).map_err(blame)?;
        self.lost_row = title.is_near_row.then_some(title.flaw);
        if title.loose_cells == 0 {
            return Ok(());
        }
        let (flaw, cells) = self.loose.get_or_insert((title.line.flaw(None, Cause::Scattered), 0));
        *cells += title.loose_cells;
        if *cells < flaw.alphabet.fewest_loose() { Ok(()) } else { Err((*flaw).into()) }
    }

    /// Takes three numbers that are not among clues, such as `9 3 3`.
    pub fn stray_triple(&mut self, flaw: Flaw) -> Result<()> {
        self.numbers.add(Fragment { could_be_title: true, ..Fragment::plain(flaw) });
        self.lookalikes.take(Some(3), true, flaw)
    }

    pub fn between_grids(&mut self, skipped: &Skipped) {
        let Skipped { kind, line, flaw, is_near_row, row_start, .. } = *skipped;
        let is_title = |place: Place| self.records > 0 && !is_near_row && place.is_titled_by(line);
        let fragment = match (kind, self.place) {
            (Kind::Number, Some(place)) if is_title(place) => None,
            (Kind::Number, _) => Some(Fragment::new(line, flaw)),
            _ if self.records == 0 => {
                self.place = Place::in_header(line).or(self.place);
                self.keep(line, 0);
                let own = row_start.map(|blanks| (Fragment::new(line, flaw), blanks));
                self.unchecked_row = own.or(self.unchecked_row);
                None
            }
            (_, Some(place)) => place.fragment(line),
            (_, None) => row_start
                .filter(|own| own.is_within(self.blanks))
                .map(|_| Fragment::new(line, flaw)),
        };
        fragment.into_iter().for_each(|fragment| self.numbers.add(fragment));
    }

    fn keep(&mut self, line: Line, grids: usize) {
        let oldest = (self.unchecked.len() == KEPT_LINES).then(|| self.unchecked.remove(0));
        let mut text = oldest.unwrap_or_default().0;
        line.text[..line.text.len().min(KEPT_BYTES)].clone_into(&mut text);
        self.unchecked.push((text, line.number, grids));
    }

    /// Takes a line of grids, before their records. If it `has_puzzle`, `place` is that one's.
    pub fn line_of_grids(&mut self, line: Line, place: Place, has_puzzle: bool) -> Result<()> {
        for (text, number, grids) in self.unchecked.drain(..).filter(|kept| kept.2 < place.grids) {
            match place.fragment(Line { text: &text, number, indent: Some(0), ..line }) {
                Some(fragment) if grids > 0 => return Err(fragment.flaw.into()),
                Some(fragment) => self.numbers.add(fragment),
                None => {}
            }
        }
        let fuller = self.place.replace(place).filter(|last| last.grids > place.grids);
        if has_puzzle {
            return Ok(());
        }
        self.keep(line, place.grids);
        fuller.and_then(|last| last.fragment(line)).map_or(Ok(()), |cut| Err(cut.flaw.into()))
    }

    pub fn record(&mut self, record: &Record) {
        let form = if record.is_one_line() { Form::Lines } else { record.form };
        let unchecked_row = self.unchecked_row.take();
        if form != Form::Lines {
            if let Some((row, _)) = unchecked_row.filter(|row| row.1.is_within(record.blanks)) {
                self.numbers.add(row);
            }
            self.place = None;
            self.unchecked.clear();
        }
        self.numbers.end_gap(form, self.records);
        (self.lookalikes, self.lost_row, self.loose) = Default::default();
        self.blanks = record.blanks;
        self.records += 1;
    }

    pub fn finish(&mut self, notes: &mut Notes) -> Result<()> {
        self.numbers.finish(self.records, notes)
    }
}
