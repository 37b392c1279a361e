//! What hints and explanations say. english/reasoning.rs shows what each one means.

use super::message::{Cell, Clash, Unit};
use crate::model::technique::Technique;

pub(crate) enum Reasoning {
    Single(Entry, Last),
    LastBlank(Entry, Unit),
    Step(Argument),
    LookAtUnits(Vec<Unit>),
    LookAtCells(Vec<Cell>),
    /// A technique, and where to look.
    Try(Technique, Box<Reasoning>),
    SomeWrongDigit(Unit),
    WrongDigit(Entry),
    SomeMissingCandidate(Unit),
    MissingCandidate(Entry),
    Finished,
    Heading {
        line: u64,
    },
    NoSolution(Option<Clash>),
    SeveralSolutions,
    Score {
        figures: String,
        hardest: Technique,
    },
}

/// A digit in a cell.
#[derive(Clone, Copy)]
pub(crate) struct Entry(pub Cell, pub u8);

/// What an entry is the last of.
#[derive(Clone, Copy)]
pub(crate) enum Last {
    Digit,
    Place(Unit),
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
    Remove(Vec<(Vec<u8>, Vec<Cell>)>),
}

pub(crate) enum Reason {
    DigitsInUnits {
        within: Vec<Unit>,
        digits: Vec<u8>,
        across: Vec<Unit>,
    },
    CellsHoldDigits(Subset),
    DigitsInCells(Subset),
    Direct {
        lock: Box<Reason>,
        digit: u8,
        unit: Unit,
    },
    /// Each case is a digit of the pivot, and the end that it makes `shared`.
    Wing {
        pivot: Cell,
        cases: [(u8, Cell); 2],
        shared: u8,
        pivot_may_be_shared: bool,
    },
    Loop {
        cells: Vec<Cell>,
        digits: Vec<u8>,
        escapes: Vec<Entry>,
        then: Then,
    },
    Grave {
        escapes: Vec<Entry>,
        then: Then,
    },
    Aligned {
        base: Vec<Cell>,
        witnesses: Vec<(Cell, Vec<u8>)>,
    },
    OneEndIsTrue {
        branch: Branch,
        end: Entry,
    },
    Cycle(Branch),
    Contradiction {
        branch: Branch,
        about: Entry,
    },
    EitherWay(Vec<Branch>),
    EachDigit {
        cell: Cell,
        branches: Vec<Branch>,
    },
    EachPlace {
        digit: u8,
        unit: Unit,
        branches: Vec<Branch>,
    },
}

pub(crate) struct Subset {
    pub unit: Unit,
    pub cells: Vec<Cell>,
    pub digits: Vec<u8>,
}

/// What follows from an escape's being true.
pub(crate) enum Then {
    Nothing,
    SeesAll,
    Naked(Subset),
    /// With the loop's two digits.
    Hidden(Subset, Vec<u8>),
    Conjugate(Subset),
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
