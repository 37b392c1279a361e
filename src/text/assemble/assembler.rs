//! Takes each line as one thing, and puts the things together.

use super::grids::{Stack, Stacked};
use crate::model::error::Result;
use crate::model::form::Form;
use crate::model::words::misreading::Misreading;
use crate::text::classify::item::Item;
use crate::text::classify::titles::{Kind, Skipped};
use crate::text::classify::triples::{self, Clues};
use crate::text::damage::observer::Damage;
use crate::text::damage::place::Place;
use crate::text::notes::Notes;
use crate::text::record::{Label, Record};
use crate::text::scan::alphabet::{Alphabet, Blanks};
use crate::text::scan::flaw::{Cause, Flaw};
use crate::text::stated::signature::note_on_link;

/// Up to this many lines of three numbers, such as `9 3 3`, are numbers and not clues.
const MOST_TRIPLES_IN_A_TITLE: usize = 3;

#[derive(Clone, Default)]
pub struct Assembler {
    pub alphabet: Alphabet,
    pub forced_form: Option<Form>,
    pub stack: Stack,
    /// A grid with stray gaps, until it is known to stand alone.
    pub held: Option<Record>,
    clues: Clues,
    /// Where a header has put the row, the column and the digit of a triple.
    order: Option<[usize; 3]>,
    /// What the last title says of the next grid.
    label: Option<Label>,
    pub damage: Damage,
    /// The records that have not yet been collected.
    pub found: Vec<Record>,
    pub form: Option<Form>,
    pub skipped_lines: u64,
    pub notes: Notes,
}

impl Assembler {
    pub fn new(alphabet: Alphabet, forced_form: Option<Form>) -> Self {
        Self { alphabet, forced_form, stack: Stack::new(alphabet), ..Self::default() }
    }

    /// Whether a plain puzzle that came now would be read as it stands.
    pub fn is_settled(&self) -> bool {
        self.stack.is_settled()
            && self.damage.is_settled()
            && self.clues.is_empty()
            && self.label.is_none()
    }

    /// A grid of rows is returned, to be checked before it is added.
    pub fn take(&mut self, item: &Item) -> Result<Option<Stacked>> {
        match item {
            Item::Skipped(skipped) => self.skip(skipped),
            Item::Row(row) => {
                self.end_clues()?;
                self.damage.row();
                return self.stack.push(row).map_err(|fault| self.damage.blame(fault));
            }
            Item::Triple(numbers, line) => {
                if !self.stack.is_empty() {
                    return Err(line.flaw(None, Cause::Cells(numbers.len())).into());
                }
                self.end_grid()?;
                let triple = self.order.map_or(*numbers, |order| order.map(|place| numbers[place]));
                self.clues.push(triple, line.number, self.alphabet)
            }
            Item::Record(record) => self.end_all().and_then(|()| self.add(record.clone())),
            Item::Puzzles(spots, line) => {
                self.end_all()?;
                let puzzle = spots.iter().find(|spot| spot.blanks != Blanks::NONE);
                let place = Place::of(*line, puzzle.unwrap_or(&spots[0]), spots.len());
                self.damage.line_of_grids(*line, place, puzzle.is_some())?;
                item.each_record(&mut |record| self.add(record))?;
                let after = line.text[spots[spots.len() - 1].range.end..].trim_ascii_end();
                self.label = Label::of(after).filter(|_| after.ends_with(b":"));
                Ok(())
            }
        }
        .map(|()| None)
    }

    pub fn comment(&mut self) -> Result<()> {
        self.skipped_lines += 1;
        self.stack.comment();
        self.end_clues()
    }

    pub fn announce(&mut self, label: Option<Label>) {
        self.label = label.or(self.label);
    }

    fn skip(&mut self, skipped: &Skipped) -> Result<()> {
        let is_end_mark = self.clues.is_ended_by(skipped.line);
        self.end_clues()?;
        match skipped.kind {
            _ if is_end_mark => {}
            Kind::Gap | Kind::Rule => self.stack.space(skipped.kind == Kind::Rule),
            _ if skipped.is_near_row && !self.stack.is_empty() => return Err(skipped.flaw.into()),
            Kind::Title | Kind::Number => {
                self.end_grid()?;
                self.damage.title(skipped)?;
                if let Some(note) = note_on_link(skipped.line.text) {
                    self.notes.add(note, skipped.line.number);
                }
                self.order = triples::order_named(skipped.line).or(self.order);
                self.announce(Label::of(skipped.line.text));
            }
        }
        self.skipped_lines += u64::from(skipped.kind != Kind::Gap);
        if self.stack.is_empty() && skipped.kind != Kind::Gap && !is_end_mark {
            self.damage.between_grids(skipped);
        }
        Ok(())
    }

    fn end_all(&mut self) -> Result<()> {
        self.end_clues()?;
        self.end_grid()
    }

    #[inline(never)]
    fn end_grid(&mut self) -> Result<()> {
        self.stack.close().map_err(|fault| self.damage.blame(fault))?;
        self.held.take().map_or(Ok(()), |record| self.add(record))
    }

    fn end_clues(&mut self) -> Result<()> {
        if self.clues.is_empty() {
            return Ok(());
        }
        let (clues, alphabet) = (std::mem::take(&mut self.clues), self.alphabet);
        let is_forced = self.forced_form == Some(Form::Triples);
        if is_forced || clues.are_enough(alphabet) {
            return self.add(clues.record(alphabet, is_forced)?);
        }
        if clues.lines().len() > MOST_TRIPLES_IN_A_TITLE {
            return Err(clues.too_few(alphabet));
        }
        let flaw = |line| Flaw { line, column: None, cause: Cause::Cells(3), alphabet };
        clues.lines().try_for_each(|line| {
            self.damage.stray_triple(flaw(line)).map(|()| self.skipped_lines += 1)
        })
    }

    pub fn add(&mut self, mut record: Record) -> Result<()> {
        if let Some(forced) = self.forced_form.filter(|&forced| !record.fits(forced)) {
            return Err(Misreading::OtherForm { found: record.form, forced }.at(record.line));
        }
        let is_mixed = self.form.is_some_and(|earlier| earlier != record.form);
        self.form = self.forced_form.or(Some(if is_mixed { Form::Mixed } else { record.form }));
        record.label = record.label.or(self.label.take());
        self.damage.record(&record);
        self.found.try_reserve(1)?;
        self.found.push(record);
        Ok(())
    }

    pub fn finish(&mut self) -> Result<()> {
        self.end_all()?;
        self.damage.finish(&mut self.notes)
    }
}
