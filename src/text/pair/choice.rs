//! Keeps the grids that a job wants.

use super::regions::Regions;
use super::solutions::{Role, Solutions};
use crate::model::batch::Batch;
use crate::model::error::{Error, Result};
use crate::model::puzzle::Puzzle;
use crate::model::report::Report;
use crate::model::rules::Rules;
use crate::model::words::misreading::{Misreading, Note};
use crate::model::words::misstatement::Misstatement;
use crate::text::notes::Notes;
use crate::text::record::Record;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Wanted {
    #[default]
    Puzzles,
    /// Puzzles, without even a solution that merely stands next to its puzzle.
    NoSolutions,
    EveryGrid,
}

#[derive(Default)]
pub struct Kept {
    pub wanted: Wanted,
    pub refuses_marks: bool,
    pub refuses_stated: bool,
    pub is_classic: bool,
    /// The side of the first grid, if it states its own.
    pub stated_side: Option<usize>,
    pub grids: u64,
    pub skipped: u64,
    /// The solutions before the first puzzle. They are the puzzles of a file that has no others.
    pub early: Batch,
    pub notes: Notes,
}

impl Kept {
    fn take(&mut self, record: &Record, role: Role, batch: &mut Batch) -> Result<()> {
        if record.puzzle.rules.are_stated() && self.grids + self.skipped == 0 {
            self.stated_side = Some(record.puzzle.side());
        }
        let (own, shared) = (&record.puzzle.rules, batch.rules.shared_houses());
        if own.are_stated() && !self.is_classic && own.shared_houses() != shared {
            self.notes.add(Note::OwnShape, record.line);
        }
        match role {
            Role::Puzzle => {}
            Role::UnlabelledSolution(note) if self.wanted == Wanted::Puzzles => {
                self.notes.add(note, record.line)
            }
            _ => {
                if role == Role::StraySolution {
                    let note =
                        if record.is_blank() { Note::Placeholder } else { Note::StraySolution };
                    self.notes.add(note, record.line);
                }
                self.skipped += 1;
                self.early.is_discarding = batch.is_discarding || self.grids > 0;
                return self.early.add(&record.puzzle, record.line);
            }
        }
        if self.grids == 0 {
            self.early = Batch::default();
        }
        self.grids += 1;
        record.note.into_iter().for_each(|note| self.notes.add(note, record.line));
        match &record.candidates {
            Some(sets) if self.is_classic && !self.refuses_marks => {
                return batch.add(&Puzzle::of_marks(**sets), record.line);
            }
            Some(_) => self.notes.add(Note::CandidatesLeftOut, record.line),
            None if self.refuses_marks && record.puzzle.marks.is_some() => {
                return Err(Misreading::UnwantedMarks.at(record.line));
            }
            None => {}
        }
        batch.add(&record.puzzle, record.line)
    }
}

#[derive(Default)]
pub struct Choice {
    pub regions: Option<Regions>,
    pub solutions: Solutions,
    pub kept: Kept,
}

impl Choice {
    pub fn take(&mut self, mut record: Record, batch: &mut Batch) -> Result<()> {
        let rules = &mut record.puzzle.rules;
        if rules.are_stated() && self.kept.refuses_stated {
            if !self.kept.is_classic || *rules != Rules::CLASSIC.stating(Vec::new()) {
                return Err(Error::from(Misstatement::Unwanted).at(record.line, None));
            }
            *rules = Rules::CLASSIC;
        }
        let Some(regions) = &mut self.regions else { return self.label(record, batch) };
        regions.take(record)?.into_iter().try_for_each(|record| self.label(record, batch))
    }

    fn label(&mut self, record: Record, batch: &mut Batch) -> Result<()> {
        match self.kept.wanted {
            Wanted::EveryGrid => self.kept.take(&record, Role::Puzzle, batch),
            _ => self.solutions.take(record, &mut |grid, role| self.kept.take(grid, role, batch)),
        }
    }

    /// Whether some of a run of plain grids could be solutions of others, or pair with the last grid.
    pub fn could_pair(&self, has_blanks: bool, has_finished: bool) -> bool {
        let pairs = (has_blanks && has_finished) || self.solutions.could_pair(has_finished);
        pairs && self.kept.wanted != Wanted::EveryGrid
    }

    /// Counts the grids of a run in which none could pair, and the solutions in their columns.
    pub fn pass_over(&mut self, grids: u64, solutions: u64, batch: &mut Batch) -> Result<()> {
        self.settle(batch)?;
        self.kept.grids += grids;
        self.kept.skipped += solutions;
        Ok(())
    }

    fn settle(&mut self, batch: &mut Batch) -> Result<()> {
        self.solutions.settle(None, &mut |grid, role| self.kept.take(grid, role, batch)).map(drop)
    }

    /// Returns a report of the grids kept and skipped.
    pub fn finish(&mut self, batch: &mut Batch) -> Result<Report> {
        for record in self.regions.as_mut().map_or(Ok(Vec::new()), Regions::finish)? {
            self.label(record, batch)?;
        }
        self.settle(batch)?;
        let Kept { grids, skipped, early, notes, .. } = &mut self.kept;
        if *grids == 0 {
            *notes = Notes::default();
            return batch.append(early).map(|()| Report { read: *skipped, ..Report::default() });
        }
        // One rule may be a whole puzzle. Beside other lines, it may have been meant for them.
        if *grids == 1 {
            notes.remove(Note::LoneRule);
        }
        Ok(Report { read: *grids, skipped_solutions: *skipped, ..Report::default() })
    }
}
