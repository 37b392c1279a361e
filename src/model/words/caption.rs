//! The words on a printed sheet.

use super::message::Unit;
use crate::model::difficulty::Difficulty;

pub(crate) enum Caption {
    /// A puzzle's number, from 1.
    Entry(usize, About),
    Rule(Rule),
    /// The rule of cages, after any other.
    Cages(String),
    Answers,
    /// A rule in the key under a grid.
    Key {
        english: &'static str,
        chinese: &'static str,
        /// Whether its clues are outside the grid.
        is_outside: bool,
        /// Its numbers or letters, if it has any.
        detail: String,
    },
}

/// What is said of a puzzle.
#[derive(Clone, Copy)]
pub(crate) enum About {
    Nothing,
    Graded(Difficulty),
    Clues(usize),
    NoSolution,
    SeveralSolutions,
    GivenUp,
}

/// The houses that a shape has, and the symbols that fill each.
pub(crate) struct Rule {
    pub units: Vec<Unit>,
    /// The first and the last of each run.
    pub symbols: Vec<[String; 2]>,
}

impl Rule {
    /// The names of the kinds of house that it has.
    pub(super) fn houses(&self, names: [&'static str; 7]) -> impl Iterator<Item = &'static str> {
        let [row, column, block, region, diagonal, window, other] = names;
        let name_of = move |unit: &Unit| match unit {
            Unit::Row(_) => row,
            Unit::Column(_) => column,
            Unit::Box(_) => block,
            Unit::Region(_) => region,
            Unit::Diagonal(_) => diagonal,
            Unit::Window(_) | Unit::ImpliedWindow(_) => window,
            Unit::House(_) => other,
        };
        names.into_iter().filter(move |&name| self.units.iter().any(|unit| name_of(unit) == name))
    }

    /// Each run of symbols, with a word `between` its ends.
    pub(super) fn runs(&self, between: &str) -> impl Iterator<Item = String> {
        let run = |ends: &[String; 2]| {
            if ends[0] == ends[1] { ends[0].clone() } else { ends.join(between) }
        };
        self.symbols.iter().map(run)
    }
}
