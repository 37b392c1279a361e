//! Drops a solution that stands beside its puzzle, so that it is not read as another puzzle.

use super::reader::Batch;
use crate::model::error::Result;
use crate::model::grid::Grid;

/// A grid as it stood in the text.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub grid: Grid,
    pub line: u64,
    pub last_line: u64,
    /// Whether it came under the word "solution" or "answer".
    pub labelled: bool,
    /// Whether it is an item of a list, rather than a column of a table.
    pub in_list: bool,
}

/// Whether `answer` is full and keeps every clue of `puzzle`.
pub(super) fn answers(answer: &Grid, puzzle: &Grid) -> bool {
    answer.blanks() == 0 && answer.first_changed_clue(puzzle).is_none()
}

/// Whether `text` announces a solution rather than a puzzle, going by the last word for either.
pub(super) fn label(text: &[u8]) -> Option<bool> {
    let starts = |word: &[u8], stems: &[&str]| {
        let same = |stem: &&str| {
            word.get(..stem.len()).is_some_and(|w| w.eq_ignore_ascii_case(stem.as_bytes()))
        };
        stems.iter().any(same)
    };
    // Most lines have no letters, and the fold has no early exit, so it vectorises.
    if !text.iter().fold(false, |any, byte| any | byte.is_ascii_alphabetic()) {
        return None;
    }
    let words = text.rsplit(|byte| !byte.is_ascii_alphabetic());
    words.filter(|word| word.len() >= 4).find_map(|word| {
        let answer = starts(word, &["solution", "solved", "answer"]);
        (answer || starts(word, &["puzzle", "quiz", "problem", "question"])).then_some(answer)
    })
}

fn is_answer_to(answer: &Found, puzzle: &Found) -> bool {
    let same_line = answer.line == puzzle.last_line || answer.last_line == puzzle.line;
    if !(same_line || answer.labelled) || answer.grid.blanks() > 0 {
        return false;
    }
    let is_column = same_line && !answer.in_list;
    let fits = answers(&answer.grid, &puzzle.grid);
    if puzzle.grid.blanks() > 0 {
        fits || is_column
    } else {
        fits && (is_column || (answer.labelled && !puzzle.labelled))
    }
}

#[derive(Default)]
pub(super) struct Answers {
    /// The last puzzle passed on, until its solution has been seen.
    unanswered: Option<Found>,
    /// A full grid that may turn out to answer the next one.
    held: Option<Found>,
    pub passed_on: u64,
}

impl Answers {
    pub(super) fn is_settled(&self) -> bool {
        self.held.is_none()
    }

    pub(super) fn take(&mut self, found: Found, batch: &mut Batch) -> Result<()> {
        if let Some(held) = self.held
            && !is_answer_to(&found, &held)
            && is_answer_to(&held, &found)
        {
            (self.held, self.unanswered) = (None, None);
            return self.pass_on(found, batch);
        }
        self.flush(batch)?;
        if self.unanswered.take().is_some_and(|puzzle| is_answer_to(&found, &puzzle)) {
            Ok(())
        } else if found.grid.blanks() == 0 {
            self.held = Some(found);
            Ok(())
        } else {
            self.unanswered = Some(found);
            self.pass_on(found, batch)
        }
    }

    /// Only a label ties a solution to a puzzle on another line.
    pub(super) fn end_line(&mut self, batch: &mut Batch) -> Result<()> {
        match &self.held {
            Some(held) if !held.labelled => self.flush(batch),
            _ => Ok(()),
        }
    }

    pub(super) fn flush(&mut self, batch: &mut Batch) -> Result<()> {
        let Some(held) = self.held.take() else {
            return Ok(());
        };
        self.unanswered = Some(held);
        self.pass_on(held, batch)
    }

    fn pass_on(&mut self, found: Found, batch: &mut Batch) -> Result<()> {
        self.passed_on += 1;
        batch.push(found.grid, found.line)
    }
}
