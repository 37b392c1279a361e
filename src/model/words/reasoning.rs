//! The phrases of which hints and explanations are made. english/reasoning.rs shows what each one
//! means, and logic/wording.rs how they fit together.

use super::message::{Clash, Square, Unit, joined};
use super::misstatement::Clue;
use crate::model::difficulty::Difficulty;
use crate::model::technique::Technique;

/// A smaller phrase, already in the reader's language.
type Words = String;
/// A `List` of each, in words.
type Cells = Words;
type Digits = Words;
type Houses = Words;
/// In the puzzle's symbols.
type Digit = String;

pub(crate) enum Reasoning {
    // Names and statements.
    List(Vec<Words>),
    Alternatives(Vec<Words>),
    Areas(Vec<Area>),
    Is(Cells, Digit),
    IsNot(Cells, Digit),
    OneIs(Cells, Digit),
    NoneIs(Cells, Digit),
    /// `Is`, of a cell that has just been named.
    ItIs(Cells, Digit),
    Because(Words, Words),

    // Whole hints.
    OnlyDigit(Words),
    OnlyPlace(Words, Digit, Area),
    LastBlank(Words, Area),
    /// A conclusion, the clauses of its reason, its technique, and any uniqueness type.
    Argument(Words, Vec<Words>, Technique, Option<u8>),
    Remove(Vec<(Digits, Cells)>),
    LookAt(Vec<Area>),
    Try(Technique, Words),
    SomeWrongDigit(Area),
    WrongDigit(Square, Digit),
    SomeMissingCandidate(Area),
    MissingCandidate(Square, Digit),

    // Patterns.
    DigitInHouses(Houses, Digit, Houses),
    CellsHoldDigits(Houses, Cells, Digits),
    DigitsInCells(Houses, Digits, Cells),
    LeavesOnePlace(Words, Digit, Houses),
    SharedPeer(Houses, Digit, Cells),
    Finned(Words, Words),
    /// The pivot; each of its digits, with the end that it settles; and the digit that goes.
    XyWing(Square, [(Digit, Square); 2], Digit),
    XyzWing(Square, [(Digit, Square); 2], Digit),
    TwoLocks(Cells, [(Digits, Houses); 2]),
    RemotePair(Digits, [Cells; 2]),
    Colours(Digit, [Cells; 2]),
    TwoWebs(Words, [Cells; 2]),
    ColourSeesItself,
    SeesBothColours,
    ColourSeesWeb,
    ColoursMeet,

    // Deadly patterns, and what follows from their escapes.
    CouldSwap(Cells, Digits),
    So(Words),
    Grave(Words),
    EachEscape,
    UsesUp(Cells, Digits, Houses),
    AtMostOne(Digits, Houses, Digits, Cells),
    FillsBoth(Houses, Digit, Cells),
    Forced(Houses, Digit),

    // Ways to fill some cells. Each ends with one of the first two.
    HasAnotherDigit,
    UsesWhatGoes,
    Aligned(Cells, Vec<(Square, Vec<Digit>)>, Words),
    Obeys(Cells, Area, Words),
    /// The sum of some houses, which cages count, the sum of those, and the equation that is left.
    Leftovers(Houses, i32, Words, i32, String, Words),
    CagesInside,
    CagesReachingIn,
    CagesMostlyInside,

    // Cages: the cells, the total, the ways to make it, and what follows.
    Cage(Cells, i32, Words, Words),
    InNoWay,
    OnlyAs(Words),
    InWays(usize),
    NoFilling(Words),
    MustHold(Digit),

    // Chains.
    FirstLink(Words, Words),
    NextLink(Words, Words),
    LastDigit,
    LastPlace(Area),
    NoOtherPlace(Area),
    HoldOnly(Cells, Digits),
    ClosesLoop(Words),
    InAnyCase(Words),
    EitherEnd(Words, Words),
    Suppose(Words),
    AlreadySo(Words),
    Then(Words),
    AndAlso(Words),
    Since(Words),
    Contradiction(Square, Digit),
    CellNeedsDigit(Square),
    HouseNeedsDigit(Area, Digit),
    Trial,

    // Around the steps of an explanation.
    Heading(u64),
    Regions,
    Constraints(Vec<Clue>),
    Finished,
    NoSolution(Option<Clash>),
    SeveralSolutions,
    /// The techniques that were listed have no step.
    Stuck,
    /// Sudoku Explainer's figures, and the hardest of its steps.
    Score(String, Technique),
    /// The hardest of a player's steps, with Sudoku Explainer's figures or else with its grade.
    HardestAndScore(Technique, String),
    HardestAndGrade(Technique, Difficulty),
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

/// The most clauses that one sentence takes.
const MOST_CLAUSES: usize = 4;

/// The clauses as numbered lines, each after a line break; unless they fit in one sentence.
pub(super) fn numbered(clauses: &[String]) -> Option<String> {
    let line = |(clause, number): (&String, usize)| {
        format!("\n{number:3}. {}", clause.replace('\n', "\n    "))
    };
    let is_long =
        clauses.len() > MOST_CLAUSES || clauses.iter().any(|clause| clause.contains('\n'));
    is_long.then(|| joined(clauses.iter().zip(1..).map(line), ""))
}
