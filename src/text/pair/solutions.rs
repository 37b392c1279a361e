//! Labels each grid as a puzzle or a solution. No other file does.
//!
//! A finished grid is a solution if its label says so, or if it shares a line with its puzzle. So
//! is a grid of blanks that holds the place of one. Any other grid with a blank is a puzzle.

use crate::model::error::Result;
use crate::model::words::misreading::Note;
use crate::text::record::{Label, Record};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Puzzle,
    Solution,
    /// It stands where a solution would, but solves no puzzle next to it.
    StraySolution,
    /// It solves a puzzle next to it, but nothing says that it is not a puzzle too.
    UnlabelledSolution(Note),
}

pub type OnRole<'a> = dyn FnMut(&Record, Role) -> Result<()> + 'a;

#[derive(Default)]
pub struct Solutions {
    /// The last puzzle, until its solution has been seen.
    unanswered: Option<Record>,
    /// A finished or blank grid, which may turn out to answer the next one.
    pub held: Option<Record>,
    /// Whether a label stood over solutions that are apart from their puzzles, and so heads them all.
    is_among_solutions: bool,
}

/// Whether a finished or blank grid is plainly the solution of its neighbour, or holds its place.
fn answers(answer: &Record, puzzle: &Record) -> bool {
    let is_labelled = |record: &Record| matches!(record.label, Some(Label::Solution | Label::Both));
    let is_in_column = answer.line == puzzle.line && answer.is_one_line() && puzzle.is_one_line();
    let shares_line = answer.line == puzzle.last_line || answer.last_line == puzzle.line;
    let is_announced = is_labelled(answer) && !is_labelled(puzzle);
    let is_beside = answer.label != Some(Label::Puzzle);
    if !shares_line && !is_labelled(answer) {
        return false;
    } else if answer.is_blank() {
        return (is_announced && answer.label == Some(Label::Solution))
            || ((is_in_column || (shares_line && is_beside)) && !puzzle.is_finished());
    }
    match puzzle.is_finished() {
        true => answer.keeps(puzzle) && (is_in_column || is_announced),
        false => is_in_column || (is_beside && answer.keeps(puzzle)),
    }
}

fn role_of(answer: &Record, puzzle: &Record) -> Role {
    if answer.keeps(puzzle) && !answer.is_blank() { Role::Solution } else { Role::StraySolution }
}

impl Solutions {
    /// Whether a plain puzzle that came now could be no labelled solution, nor have one.
    pub fn is_settled(&self) -> bool {
        !self.is_among_solutions && self.held.as_ref().is_none_or(|held| held.label.is_none())
    }

    /// Whether a plain grid that came now could make a pair with the last one.
    pub fn could_pair(&self, is_finished: bool) -> bool {
        let last = self.held.as_ref().or(self.unanswered.as_ref());
        last.is_some_and(|last| last.is_finished() != is_finished)
    }

    pub fn take(&mut self, record: Record, out: &mut OnRole) -> Result<()> {
        let could_answer = record.is_finished() || record.is_blank();
        let precedes =
            |held: &mut Record| answers(held, &record) && !(could_answer && answers(&record, held));
        if let Some(solution) = self.held.take_if(precedes) {
            (self.unanswered, self.is_among_solutions) = (None, false);
            out(&solution, role_of(&solution, &record))?;
            return out(&record, Role::Puzzle);
        }
        let is_answered = self.settle(Some(&record), out)?;
        if !could_answer {
            out(&record, Role::Puzzle)?;
            self.unanswered = Some(record).filter(|_| !is_answered);
            self.is_among_solutions = false;
        } else if let Some(puzzle) = self.unanswered.take_if(|puzzle| answers(&record, puzzle)) {
            out(&record, role_of(&record, &puzzle))?;
        } else {
            self.held = Some(record);
        }
        Ok(())
    }

    /// Decides on the grid that is held. Returns whether it is the solution of the `next`.
    #[inline(never)]
    pub fn settle(&mut self, next: Option<&Record>, out: &mut OnRole) -> Result<bool> {
        let before = self.unanswered.take_if(|_| self.held.is_some() || next.is_none());
        let Some(held) = self.held.take() else { return Ok(false) };
        self.is_among_solutions = match held.label {
            Some(label @ (Label::Puzzle | Label::Solution)) => label == Label::Solution,
            _ => self.is_among_solutions,
        };
        let could_solve = held.label.is_none() && held.is_finished();
        let solves = |puzzle: &Record| could_solve && !puzzle.is_finished() && held.keeps(puzzle);
        let solves_last = before.as_ref().is_some_and(solves);
        let solves_next = next.is_some_and(|next| !solves_last && !next.is_blank() && solves(next));
        if self.is_among_solutions && held.is_finished() {
            out(&held, Role::StraySolution).map(|()| false)
        } else if solves_last || solves_next {
            let note = if solves_next { Note::SolutionFirst } else { Note::UnlabelledSolution };
            out(&held, Role::UnlabelledSolution(note)).map(|()| solves_next)
        } else {
            self.is_among_solutions = false;
            out(self.unanswered.insert(held), Role::Puzzle).map(|()| false)
        }
    }
}
