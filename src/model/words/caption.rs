//! The words on a printed sheet.

use super::message::Unit;
use crate::model::difficulty::Difficulty;
use std::mem::discriminant;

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
    /// Of the `names` of the kinds of house, those that it has.
    pub(super) fn houses(&self, names: [&'static str; 7]) -> impl Iterator<Item = &'static str> {
        use Unit::*;
        let kinds = [Row, Column, Box, Region, Diagonal, Window, House].map(|kind| kind(0));
        let has = |kind| self.units.iter().any(|unit| discriminant(unit) == discriminant(&kind));
        names.into_iter().zip(kinds).filter_map(move |(name, kind)| has(kind).then_some(name))
    }

    /// Each run of symbols, with a word `between` its ends.
    pub(super) fn runs(&self, between: &str) -> impl Iterator<Item = String> {
        let run = |ends: &[String; 2]| {
            if ends[0] == ends[1] { ends[0].clone() } else { ends.join(between) }
        };
        self.symbols.iter().map(run)
    }
}
