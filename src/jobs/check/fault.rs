//! What a check can find wrong.

use crate::model::equivalence::canonical::Distinct;
use crate::model::error::counted;
use crate::model::grid::{Grid, cell_name};
use crate::model::report::Report;
use crate::text::strict::Departure;
use std::fmt;

/// How many faults a report spells out.
const LISTED: usize = 10;

pub(super) enum Fault<'a> {
    FirstDigit {
        found: u8,
        wanted: u8,
    },
    /// A grid with a clash or a blank.
    Unsolved(&'a Grid),
    /// A puzzle with a clash, or else with no solution.
    Unsolvable(&'a Grid),
    WrittenBack {
        puzzle_line: u64,
    },
    ChangedClue {
        cell: usize,
        digit: u8,
        clue: u8,
        puzzle_line: u64,
    },
    Repeat {
        earlier: u64,
    },
    RepeatedPuzzle {
        earlier: u64,
    },
    Equivalent {
        earlier: u64,
        distinct: Distinct,
    },
    EquivalentSolution {
        earlier: u64,
        distinct: Distinct,
    },
    SeveralSolutions,
    Level {
        found: u8,
        wanted: u8,
    },
    Blanks {
        found: usize,
        least: usize,
        most: usize,
    },
    BoxBlanks {
        block: usize,
        found: usize,
        least: usize,
    },
    Count {
        found: u64,
        wanted: u64,
    },
    CountAgainst {
        grids: u64,
        puzzles: u64,
    },
    Format {
        column: usize,
        departure: Departure,
    },
}

impl fmt::Display for Fault<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Distinct::{Renaming, Symmetry};
        let blanks = |count: usize| counted(count as u64, "blank");
        match *self {
            Self::FirstDigit { found, wanted } => {
                write!(f, "the first digit is {found}, not {wanted}")
            }
            Self::Unsolved(grid) => match grid.describe_clash() {
                Some(clash) => f.write_str(&clash),
                None => write!(f, "the grid has {}", blanks(grid.blanks())),
            },
            Self::Unsolvable(puzzle) => match puzzle.describe_clash() {
                Some(clash) => write!(f, "the puzzle has no solution: {clash}"),
                None => write!(f, "the puzzle has no solution"),
            },
            Self::WrittenBack { puzzle_line } => write!(
                f,
                "the puzzle at line {puzzle_line} has no solution, and is written back as it was"
            ),
            Self::ChangedClue { cell, digit, clue, puzzle_line } => write!(
                f,
                "{} is {digit}, but the puzzle at line {puzzle_line} has {clue}",
                cell_name(cell)
            ),
            Self::Repeat { earlier } => write!(f, "the grid repeats the one at line {earlier}"),
            Self::RepeatedPuzzle { earlier } => {
                write!(f, "the puzzle repeats the one at line {earlier}")
            }
            Self::Equivalent { earlier, distinct: Renaming } => {
                write!(f, "the grid is the one at line {earlier}, up to renaming digits")
            }
            Self::Equivalent { earlier, distinct: Symmetry } => {
                write!(f, "the grid is equivalent to the one at line {earlier}")
            }
            Self::EquivalentSolution { earlier, distinct: Renaming } => write!(
                f,
                "the solution is that of the puzzle at line {earlier}, up to renaming digits"
            ),
            Self::EquivalentSolution { earlier, distinct: Symmetry } => {
                write!(f, "the solution is equivalent to that of the puzzle at line {earlier}")
            }
            Self::SeveralSolutions => write!(f, "the puzzle has several solutions"),
            Self::Level { found, wanted } => {
                write!(f, "the puzzle is of level {found}, not {wanted}")
            }
            Self::Blanks { found, least, most } => {
                write!(f, "the puzzle has {}, not {least} to {most}", blanks(found))
            }
            Self::BoxBlanks { block, found, least } => {
                write!(f, "box {} has {}, not {least} or more", block + 1, blanks(found))
            }
            Self::Count { found, wanted } => {
                write!(f, "the file has {}, not {wanted}", counted(found, "grid"))
            }
            Self::CountAgainst { grids, puzzles } => {
                write!(f, "{} for {}", counted(grids, "grid"), counted(puzzles, "puzzle"))
            }
            Self::Format { column, departure } => write!(f, "at column {column} {departure}"),
        }
    }
}

/// The report on one file.
#[derive(Default)]
pub(super) struct Findings {
    pub report: Report,
    /// The line of the first fault.
    pub first_line: Option<u64>,
}

impl Findings {
    pub(super) fn add(&mut self, line: u64, fault: Fault) {
        self.report.faults += 1;
        self.first_line.get_or_insert(line);
        if self.report.first_faults.len() < LISTED {
            self.report.first_faults.push(format!("line {line}: {fault}"));
        }
    }
}
