//! The forms that a file of puzzles can have.

use std::fmt;

/// How the puzzles of a file are laid out. docs/formats.md has an example of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// A puzzle a line.
    Lines,
    /// A row a line.
    Grids,
    /// A field a cell, as spreadsheets write it.
    Table,
    /// JSON, and the bracketed lists of programming languages.
    Lists,
    /// XML or HTML.
    Xml,
    /// The row, column and digit of each clue.
    Triples,
    /// More than one of these. As an option, it leaves the forms to be recognised.
    Mixed,
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Lines => "lines",
            Self::Grids => "grids",
            Self::Table => "table",
            Self::Lists => "lists",
            Self::Xml => "xml",
            Self::Triples => "triples",
            Self::Mixed => "mixed",
        })
    }
}
