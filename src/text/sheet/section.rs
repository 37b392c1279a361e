//! Puzzles that come from one input, and what is drawn of each.

use super::figure::Figure;
use super::key::Key;
use crate::model::batch::Batch;
use crate::model::constraints::look::Look;
use crate::model::feature::Feature;
use crate::model::symbols::Spelling;
use crate::model::words::caption::{About, Caption, Rule};
use crate::model::words::language::Language;

/// A longer key shrinks.
const MOST_KEY_ROWS: usize = 7;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Puzzles,
    Answers,
    /// Just the digits and the houses, since cages, lines and keys would be too small to read.
    SmallAnswers,
}

pub(crate) struct Section<'a> {
    /// Empty for none.
    pub title: &'a str,
    /// How many puzzles the sections before it have.
    pub first: usize,
    pub puzzles: &'a Batch,
    /// That of the largest puzzle.
    pub side: usize,
    /// What each puzzle's caption says.
    pub abouts: Vec<About>,
    /// Each in the room that the largest needs. Where none was found, the puzzle stands in.
    pub solutions: Vec<u8>,
    pub spelling: Spelling,
    pub language: Language,
    /// [`surveyed`](Self::surveyed) fills it in.
    pub survey: Survey,
}

/// What the layout needs to know of all the puzzles.
#[derive(Default)]
pub(crate) struct Survey {
    /// For the top of a page: what all the puzzles share. Finished grids need no rule.
    pub(super) common_rule: String,
    /// Whether their houses differ, so that each has its rule in its key.
    is_mixed: bool,
    pub(super) key_rows: usize,
}

impl Section<'_> {
    /// `part` is the one that is drawn first.
    pub(crate) fn surveyed(mut self, part: Part) -> Self {
        let (puzzles, mut rule) = (self.puzzles, self.rule(0));
        let all = || 0..puzzles.len();
        if all().any(|index| puzzles.rules_of(index).are_stated()) {
            if all().any(|index| self.rule(index) != rule) {
                self.survey.is_mixed = true;
                rule.clear();
            }
            let mut constraints = all().flat_map(|index| puzzles.rules_of(index).constraints());
            if constraints.any(|one| one.kind.look == Look::Cage) {
                rule = self.language.caption(&Caption::Cages(rule));
            }
            let rows = all().map(|index| self.key(part, index).rows());
            self.survey.key_rows = rows.max().unwrap_or(0).min(MOST_KEY_ROWS);
        }
        if all().any(|index| puzzles.cells(index).contains(&0)) {
            self.survey.common_rule = rule;
        }
        self
    }

    fn rule(&self, index: usize) -> String {
        let houses = self.puzzles.rules_of(index).houses();
        let units = houses.named().map(|(_, unit)| unit).collect();
        let symbols = self.spelling.runs(houses.side());
        self.language.caption(&Caption::Rule(Rule { units, symbols }))
    }

    pub(super) fn caption(&self, index: usize) -> String {
        self.language.caption(&Caption::Entry(self.first + index + 1, self.abouts[index]))
    }

    pub(super) fn figure(&self, part: Part, index: usize) -> Figure<'_> {
        let mut puzzle = self.puzzles.puzzle(index);
        if part == Part::SmallAnswers && puzzle.rules.are_stated() {
            puzzle.rules = puzzle.rules.stating(Vec::new());
        }
        let solution = &self.solutions[index * self.side * self.side..][..puzzle.cells.len()];
        let solution = (part != Part::Puzzles).then_some(solution);
        Figure { puzzle, solution, spelling: self.spelling }
    }

    pub(super) fn key(&self, part: Part, index: usize) -> Key<'_> {
        let rules = self.puzzles.rules_of(index);
        let rule = (self.survey.is_mixed && part == Part::Puzzles).then(|| self.rule(index));
        match Feature::Constraints.is_built() && part != Part::SmallAnswers {
            true => Key::new(rule, rules.constraints(), self.spelling, self.language),
            false => Key::default(),
        }
    }
}
