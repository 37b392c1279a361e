//! What there is to say about a puzzle that states its own rules.

use crate::model::constraints::takes::Unsound;

/// A constraint, as a message names it.
#[derive(Clone)]
pub(crate) struct Clue {
    pub english: &'static str,
    pub chinese: &'static str,
    /// As in `3 7`, and `r1c1 r1c2`. Either may be empty.
    pub numbers: String,
    pub cells: String,
    pub side: usize,
}

/// Why such a puzzle cannot be read, written or worked on.
#[derive(Clone)]
#[cfg_attr(not(feature = "constraints"), allow(dead_code))]
pub(crate) enum Misstatement {
    Lacking(String),
    Unsound(Clue, Unsound),
    Side(usize),
    Outside { cell: String, side: usize },
    NotACell(String),
    NotAnIssCell(String),
    NotARow(String),
    NotANumber(String),
    NoSlant(String),
    BentPill,
    Twice(&'static str),
    SamePlace(Clue),
    MapLength(usize),
    KillerLength(usize),
    NoSum(String),
    TwoSums(String),
    Json { line: usize, column: usize },
    BadKey(&'static str),
    DamagedLink,
    ShortLink,
    DrawingsOnly,
    TooLong { mebibytes: usize },
    TooManyConstraints(usize),
    NoFormat,
    Unwanted,
    CannotHold { format: &'static str, clue: Clue },
    NoRows,
    RulesLost,
}
