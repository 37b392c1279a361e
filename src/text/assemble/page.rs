//! Text with no brackets or tags around it: lines, grids, tables and triples, in any mixture.

use super::ambiguities::Ambiguities;
use super::table::{Table, Wide};
use crate::model::error::Result;
use crate::model::form::Form;
use crate::model::words::misreading::Note;
use crate::text::classify::item::{Classified, Item, classify};
use crate::text::classify::marks;
use crate::text::classify::titles::{Kind, Skipped};
use crate::text::notes::Notes;
use crate::text::record::{Label, Record};
use crate::text::scan::alphabet::{Alphabet, Blanks};
use crate::text::scan::flaw::Cause;
use crate::text::scan::line::{Line, has_label};

#[derive(Default)]
pub struct Page {
    table: Table,
    pub ambiguities: Ambiguities,
    /// The notes that do not depend on the reading.
    pub notes: Notes,
    /// The rows in comments since the last line that was none.
    commented_rows: usize,
}

impl Page {
    #[inline(never)]
    pub fn new(alphabet: Alphabet, forced_form: Option<Form>) -> Self {
        Self { ambiguities: Ambiguities::new(alphabet, forced_form), ..Self::default() }
    }

    pub fn forced_form(&self) -> Option<Form> {
        self.ambiguities.assembler().forced_form
    }

    /// Passes on the records that have become certain.
    pub fn collect(&mut self, take: &mut dyn FnMut(Record) -> Result<()>) -> Result<()> {
        match self.ambiguities.only().map(|reading| &mut reading.assembler.found) {
            Some(found) if !found.is_empty() => found.drain(..).try_for_each(take),
            _ => Ok(()),
        }
    }

    pub fn take_line(&mut self, line: Line) -> Result<()> {
        self.commented_rows = 0;
        let is_empty = |record: &Record| record.blanks == Blanks::EMPTY && record.is_blank();
        let is_first = self.ambiguities.assembler().damage.records == 0;
        match self.table.read(line, is_first, self.forced_form() == Some(Form::Table))? {
            None => {
                let classified = classify(line).map_err(|flaw| line.refusal(flaw))?;
                self.ambiguities.take(&classified, line.number)
            }
            Some(Wide::Header) => self.skip_line(line),
            // A spreadsheet pads a title to the width of its table.
            Some(Wide::Records(records, _))
                if has_label(line.text) && records.iter().all(is_empty) =>
            {
                self.notes.add(Note::WideRule, line.number);
                self.skip_line(line)
            }
            Some(Wide::Records(records, place)) => {
                self.ambiguities.in_each(&|reading| {
                    reading.assembler.damage.line_of_grids(line, place, true)
                })?;
                records.into_iter().try_for_each(|record| self.take_record(record))
            }
        }
    }

    #[inline(never)]
    pub fn skip_line(&mut self, line: Line) -> Result<()> {
        self.ambiguities.take(&Item::Skipped(Skipped::title(line)).into(), line.number)
    }

    /// Takes a line with the mark of a comment at `at`. The mark is part of a name or a link if
    /// the line's cells come after it, and so is one on a cell of pencilmarks.
    pub fn take_commented_line(&mut self, line: Line, at: usize) -> Result<()> {
        let (before, comment) = (line.part(0..at), line.rest(at + 1));
        if before.text.trim_ascii().is_empty() {
            self.skip_comment(comment);
            return self.take_comment_line();
        }
        let as_title = |line| match classify(line) {
            Ok(Classified { item: Item::Skipped(skipped), .. }) => {
                Some(skipped).filter(|skipped| skipped.kind != Kind::Rule)
            }
            _ => None,
        };
        let hides_cells = || as_title(line).is_none_or(|whole| whole.row_width.is_some());
        let is_in_word = |title: Skipped| title.kind == Kind::Title && !before.text.ends_with(b" ");
        if marks::row(line).is_some()
            || as_title(before).is_some_and(|title| is_in_word(title) || hides_cells())
        {
            return self.take_line(line);
        }
        self.take_line(before).map(|()| self.skip_comment(comment))
    }

    pub fn take_comment_line(&mut self) -> Result<()> {
        self.ambiguities.in_each(&|reading| reading.assembler.comment())
    }

    /// Notes the puzzles that a comment hides.
    pub fn skip_comment(&mut self, comment: Line) {
        let side = comment.alphabet.side();
        let hidden = match (comment.text.len() >= side).then(|| classify(comment)) {
            Some(Ok(Classified { item: Item::Row(_), otherwise: None })) => {
                self.commented_rows += 1;
                usize::from(self.commented_rows.is_multiple_of(side))
            }
            Some(Ok(Classified { item: Item::Puzzles(spots, _), otherwise: None })) => spots.len(),
            Some(Ok(Classified { item: Item::Record(_), .. })) => 1,
            Some(Err(flaw)) => usize::from(
                matches!(flaw.cause, Cause::Cells(cells) if cells >= comment.alphabet.most()),
            ),
            _ => 0,
        };
        (0..hidden).for_each(|_| self.notes.add(Note::CommentedPuzzle, comment.number));
    }

    /// Takes the text around a list on its line: a name, an id or a rating, or else cells.
    pub fn take_margin(&mut self, margin: Line) -> Result<()> {
        if margin.text.iter().all(|byte| b" \t,;".contains(byte)) {
            return Ok(());
        }
        match classify(margin) {
            Ok(puzzles @ Classified { item: Item::Puzzles(..) | Item::Record(_), .. }) => {
                self.ambiguities.take(&puzzles, margin.number)
            }
            Err(flaw)
                if flaw.cause == Cause::Rounded
                    || margin.cell_count() >= margin.alphabet.piece()
                    || margin.text.len() >= margin.alphabet.most() =>
            {
                Err(margin.refusal(flaw))
            }
            _ => self.ambiguities.in_each(&|reading| {
                reading.assembler.announce(Label::of(margin.text));
                Ok(())
            }),
        }
    }

    #[inline(never)]
    pub fn take_record(&mut self, record: Record) -> Result<()> {
        let line = record.line;
        self.ambiguities.take(&Item::Record(record).into(), line)
    }

    pub fn finish(&mut self) -> Result<()> {
        self.table.finish()?;
        self.ambiguities.finish()
    }
}
