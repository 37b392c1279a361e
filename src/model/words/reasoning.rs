//! What hints and explanations say. english/reasoning.rs shows what each one means.

use super::message::{Clash, Square, Unit, joined};
use super::misstatement::Clue;
use crate::model::difficulty::Difficulty;
use crate::model::symbols::Spelling;
use crate::model::technique::Technique;
use std::fmt;

pub(crate) enum Reasoning {
    Single(Entry, Last),
    LastBlank(Entry, Area),
    Step(Argument),
    LookAt(Vec<Area>),
    /// A technique, and where to look.
    Try(Technique, Box<Reasoning>),
    SomeWrongDigit(Area),
    WrongDigit(Entry),
    SomeMissingCandidate(Area),
    MissingCandidate(Entry),
    Finished,
    Heading {
        line: u64,
    },
    Regions,
    Constraints(Vec<Clue>),
    NoSolution(Option<Clash>),
    SeveralSolutions,
    /// The techniques that were listed have no step.
    Stuck,
    Score {
        figures: String,
        hardest: Technique,
    },
    /// The hardest of a player's steps, with Sudoku Explainer's figures or else the grade.
    Hardest(Technique, Result<String, Difficulty>),
}

/// Somewhere to look.
#[derive(Clone, Copy)]
pub(crate) enum Area {
    House(Unit),
    Cell(Square),
    /// A constraint, by the names of its kind and its first cell.
    Clue {
        english: &'static str,
        chinese: &'static str,
        at: Square,
    },
}

/// From 1. It displays in the puzzle's symbols.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Digit(pub u8, pub Spelling);

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.1.name(self.0))
    }
}

/// A digit in a cell.
#[derive(Clone, Copy)]
pub(crate) struct Entry(pub Square, pub Digit);

/// A digit in one of some cells.
#[derive(PartialEq)]
pub(crate) struct Claim(pub Vec<Square>, pub Digit);

/// What an entry is the last of.
#[derive(Clone, Copy)]
pub(crate) enum Last {
    Digit,
    Place(Area),
}

pub(crate) struct Argument {
    pub conclusion: Conclusion,
    pub reason: Reason,
    pub technique: Technique,
    pub uniqueness_type: Option<u8>,
}

pub(crate) enum Conclusion {
    Place(Entry),
    /// Digits that go from the same cells are together.
    Remove(Vec<(Vec<Digit>, Vec<Square>)>),
}

pub(crate) enum Reason {
    DigitInAreas {
        within: Vec<Area>,
        digit: Digit,
        across: Vec<Area>,
    },
    CellsHoldDigits(Subset),
    DigitsInCells(Subset),
    Direct {
        lock: Box<Reason>,
        digit: Digit,
        area: Area,
    },
    SharedPeer(Subset),
    Finned {
        fish: Box<Reason>,
        fins: Claim,
    },
    /// Each case is a digit of the pivot, and the end that it makes `shared`.
    Wing {
        pivot: Square,
        cases: [(Digit, Square); 2],
        shared: Digit,
        pivot_may_be_shared: bool,
    },
    Loop {
        cells: Vec<Square>,
        digits: Vec<Digit>,
        escapes: Vec<Entry>,
        then: Then,
    },
    Grave {
        escapes: Vec<Entry>,
        then: Then,
    },
    Aligned {
        base: Vec<Square>,
        witnesses: Vec<(Square, Vec<Digit>)>,
    },
    RemotePair {
        pair: Vec<Digit>,
        web: [Vec<Square>; 2],
    },
    /// What goes `is_a_colour`, the first; or else it sees two.
    Colours {
        digit: Digit,
        web: [Vec<Square>; 2],
        other: Option<[Vec<Square>; 2]>,
        is_a_colour: bool,
    },
    TwoLocks {
        cells: Vec<Square>,
        locks: [Subset; 2],
    },
    Alternation {
        links: Vec<Either>,
        is_loop: bool,
    },
    Branches(Vec<Branch>, Proof),
    /// With the digit that all its sets have, if that is the point.
    Cage {
        cells: Vec<Square>,
        total: i32,
        sets: Vec<Vec<Digit>>,
        needed: Option<Digit>,
    },
    /// The sums of some houses and of some cages, and the cells that only one of those has.
    Leftovers {
        houses: Vec<Area>,
        whole: i32,
        cages: i32,
        innies: Vec<Square>,
        outies: Vec<Square>,
    },
    Clue(Area, Vec<Square>),
    Trial,
}

pub(crate) struct Subset {
    pub within: Vec<Area>,
    pub cells: Vec<Square>,
    pub digits: Vec<Digit>,
}

/// What follows from an escape's being true.
pub(crate) enum Then {
    Nothing,
    SeesAll,
    Naked(Subset),
    /// With the loop's two digits.
    Hidden(Subset, Vec<Digit>),
    Conjugate(Subset),
    /// The digit has no place in those houses but the pattern.
    Forced(Vec<Area>, Digit),
}

/// If one end is false, the other is true: as the `last`, or because of an almost locked `set`.
pub(crate) struct Either {
    pub ends: [Claim; 2],
    pub last: Last,
    pub set: Option<(Vec<Square>, Vec<Digit>)>,
}

/// Why some branches prove their conclusion.
pub(crate) enum Proof {
    Contradiction(Entry),
    EitherWay,
    /// They try each digit of the entry's cell, or each place of its digit.
    Each(Entry, Last),
}

/// An assumption, and what follows from it.
pub(crate) struct Branch {
    pub entry: Entry,
    pub is_true: bool,
    /// Each with whether it rests on the one before, and not just on earlier ones.
    pub moves: Vec<(Move, bool)>,
}

pub(crate) enum Move {
    True(Entry, Last),
    /// With the true entry that rules it out, unless that has just been told.
    False(Entry, Option<Entry>),
    Inner(Argument),
}

/// The most clauses that one sentence takes.
const MOST_CLAUSES: usize = 4;
/// The most of a cage's sets that are named.
pub(super) const MOST_SETS: usize = 6;

/// The clauses as numbered lines, each after a line break; unless they fit in one sentence.
pub(super) fn numbered(clauses: &[String]) -> Option<String> {
    let line = |(clause, number): (&String, usize)| {
        format!("\n{number:3}. {}", clause.replace('\n', "\n    "))
    };
    let is_long =
        clauses.len() > MOST_CLAUSES || clauses.iter().any(|clause| clause.contains('\n'));
    is_long.then(|| joined(clauses.iter().zip(1..).map(line), ""))
}
