//! What there is to say, by topic. english.rs shows what each one means.

use super::caller::{Caller, Setting};
use super::misreading::Note;
use super::misstatement::Clue;
use super::name::{Name, Role};
use crate::model::difficulty::Difficulty;
use crate::model::technique::Technique;
use std::any::Any;
use std::fmt::{self, Write};
use std::io;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

/// The messages of one kind, such as [`Refusal`]. A program links a topic's words only if it can
/// make one of them.
pub(crate) trait Topic: Any + Send + Sync + RefUnwindSafe + InEnglish + InChinese {}

impl<T: Any + Send + Sync + RefUnwindSafe + InEnglish + InChinese> Topic for T {}

pub(crate) trait InEnglish {
    fn words(&self, caller: Caller) -> String;
}

pub(crate) trait InChinese {
    fn words(&self, caller: Caller) -> String;
}

/// Gives, for each topic, the function that puts it into one language.
macro_rules! topics {
    ($language:ident: $($topic:ty => $words:expr,)*) => {$(
        impl $language for $topic {
            fn words(&self, caller: Caller) -> String {
                let words: fn(&Self, Caller) -> String = $words;
                words(self, caller)
            }
        }
    )*};
}
pub(super) use topics;

impl<T: Topic> From<T> for Message {
    #[cold]
    #[inline(never)]
    fn from(said: T) -> Self {
        Self::Plain(Arc::new(said))
    }
}

/// A topic's message, or one that is made of others.
#[derive(Clone)]
pub(crate) enum Message {
    Plain(Arc<dyn Topic>),
    Note { note: Note, line: u64, others: u64 },
    Verdict { file: String, verdict: Verdict, grids: u64, faults: u64, first: Option<String> },
    NoteOnFile { file: Name, note: String },
    At { line: u64, column: Option<usize>, cause: Box<Message> },
    AtIndex { array: String, index: usize, cause: Box<Message> },
    InFile(Name, Box<Message>),
    Faults { count: u64, grids: u64, at: Position, first: Box<Message> },
    LooksLikeOtherSymbols(Box<Message>),
    AsOtherSize { cause: Box<Message>, side: usize, further: Box<Message> },
}

/// An option that was given to a call which has no use for it.
#[derive(Clone, Copy)]
pub(crate) struct Unused {
    pub setting: Setting,
    /// The option that would give the call a use for it, if there is one.
    pub lacking: Option<Setting>,
    /// The format of the drawing, if the call would use it for another.
    pub drawing: Option<&'static str>,
}

/// Why a request is not carried out.
pub(crate) enum Refusal {
    Null(String),
    Overflow { array: String, count: usize },
    Overlap([&'static str; 2]),
    NotUtf8(String),
    NotInCodePage(String),
    NoRoom { buffer: String, capacity: usize, needed: usize },
    NegativeCount(i32),
    UnknownOption(i32),
    UnknownValue { option: i32, value: u64 },
    UnknownTable(i32),
    UnknownLanguage(i32),
    UnknownVariants(u32),
    OnlyClassic(Classic, String),
    SmallHex,
    LetteredMarks,
    ScatteredRegions,
    BlankIsSymbol(char),
    WideStrict,
    BlankCharacter(char),
    Threads { most: usize, asked: usize },
    ZeroLimit,
    TooLargeToReason { side: usize },
    ExplainerOnlyClassic,
    NoListedStep,
    UnknownTechnique(i32),
    UnknownFigure(i32),
    NoSuchStep { index: usize, count: usize },
    UnknownRole(i32),
    UnknownDepth(i32),
    NoStep,
    UnequalCounts,
    EmptyPath(Role),
    RedirectedToInput(Name),
    TableOverInput(Name),
    StandardInputTwice,
    PuzzlesAgainstPuzzles,
    AgainstTwo,
    SolutionsAcrossFiles,
    PastSequence { count: u64, skip: u64, available: u64 },
    TooManyGridsToCompare,
    TextTooLong,
    NotBuilt(&'static str),
}

/// Why no grids or puzzles can be made as they were asked for.
pub(crate) enum Unmakeable {
    NoBoxes(String),
    FirstDigit { digit: u8, side: usize },
    MoreThanExist { count: u64, skip: u64, available: u64, shape: String },
    Level(u8),
    Blanks { blanks: u16, cells: usize },
    BoxBlanks { blanks: u8, side: usize },
    GradesOnly(String),
    OtherGrade(Technique, Difficulty),
    NeverHardest(Technique, String),
    NoSuchScore { lowest: Tenths, highest: Tenths, needs: Option<Technique> },
    CrossedBlanks { least: usize, most: usize },
    BoxBlanksOverMost { each: usize, side: usize, most: usize },
    TooFewBlanksForLevel3 { floor: usize, most: usize },
    TooManyBlanksForUnique { least: usize, most: usize },
    BlanksAgainstSymmetry { least: usize, most: usize },
    SeedExhausted { found: u64 },
    TooManyPuzzles { most: u64 },
}

/// What is wrong with a shape, or with a caller's grids for it.
pub(crate) enum Misshapen {
    NotAShape(String),
    BoxSize { rows: usize, columns: usize, side: usize },
    UnsettledBoxes { side: usize, names: Vec<String> },
    WindowsWithoutSquares(String),
    BadHouse { index: usize, side: usize },
    NoHouse,
    TooLargeForVariant(String),
    OnlyToGenerate(String),
    NotWholeGrids { bytes: usize, each: usize },
    RegionSize { region: u8, cells: usize, side: usize },
    SetValue(Square, u16),
    CellValue { cell: Square, value: u8, side: usize },
    ClueNotKept(Square, u8),
    NotOneACell { array: &'static str, found: usize, cells: usize },
}

/// What there is only for classic 9x9.
#[derive(Clone, Copy)]
pub(crate) enum Classic {
    Reasoning,
    Equivalence,
    Pencilmarks,
    /// The Rust type.
    Grid,
}

/// Why a job that began did not succeed.
pub(crate) enum Failure {
    Io(Action, Name, SystemError),
    Shrank(Name),
    OutOfMemory,
    Cancelled,
    Stopped,
    Internal(Option<String>),
    Unsolvable { puzzles: Portion, clash: Option<Clash>, shape: Option<String> },
    GivenUp(Portion),
    EffortSpent,
    FailedFiles { count: u64, files: u64 },
    Clashes { first: Clash, cells: usize },
    AnswerLeftOut(Cell),
}

/// So many of the puzzles that were read, and where the first is.
pub(crate) struct Portion {
    pub count: u64,
    pub read: u64,
    pub first: Position,
}

/// What can be wrong with a grid, or with a file of them.
#[derive(Clone)]
pub(crate) enum Fault {
    FirstDigit { found: String, wanted: String, student: Option<String> },
    NoStudentNumber(String),
    SeveralStudentNumbers(Vec<String>),
    NoBlank,
    NoAnswer,
    NoPuzzle,
    InOtherFile { repeat: Box<Fault>, file: Name },
    Clash(Clash),
    Broken(Clue),
    OtherSize { cells: usize, side: usize },
    NotTheClue { cell: Square, digit: u8, clue: u8 },
    Unfinished { blanks: usize },
    Unsolvable(Option<Clash>),
    WrittenBack { puzzle: Position },
    ChangedClue { cell: Square, digit: String, clue: String, puzzle: Position },
    NotMarked { cell: Square, digit: u8, puzzle: Position },
    ChangedRegions { puzzle: Position },
    Repeat { earlier: Position },
    RepeatedPuzzle { earlier: Position },
    Renamed { earlier: Position },
    Equivalent { earlier: Position },
    RenamedSolution { earlier: Position },
    EquivalentSolution { earlier: Position },
    SeveralSolutions,
    Level { found: u8, wanted: u8 },
    Blanks { found: usize, least: usize, most: usize },
    BoxBlanks { block: usize, found: usize, least: usize },
    Count { found: u64, wanted: u64, is_file: bool },
    CountAgainst { grids: u64, puzzles: u64 },
    Format { column: usize, departure: Departure },
}

/// How a file leaves the course format, with the byte that was found where that says more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Departure {
    ByteOrderMark,
    ExtraSpace,
    TrailingSpace,
    EmptyLine,
    ShortRow,
    NoDigit(u8),
    NoSpace(u8),
    LongRow(u8),
    NoEmptyLine(u8),
    MixedLineEnds,
    LoneCarriageReturn,
    EmptyLastLine,
    ShortGrid,
}

/// What a check made of one file.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verdict {
    Pass,
    Fail,
    Malformed,
    Missing,
    Unreadable,
}

impl Verdict {
    /// For programs, so the same in every language.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail => "fail",
            Self::Malformed => "malformed",
            Self::Missing => "missing",
            Self::Unreadable => "unreadable",
        }
    }
}

/// The hardest thing that a puzzle needs.
#[derive(Clone, Copy)]
pub(crate) enum Hardest {
    Nothing,
    Technique(Technique),
    Beyond,
    AboveCeiling,
}

/// A name, which C gets as static text.
#[derive(Clone, Copy)]
pub(crate) enum Term {
    Technique(Technique),
    NoTechnique,
    BeyondTechniques,
    UnknownTechnique,
    Success,
    BadArgument,
    IoFailure,
    MalformedInput,
    UnsolvablePuzzle,
    LimitExceeded,
    InternalFault,
    Cancelled,
    CheckFailed,
    SeveralSolutions,
    EffortSpent,
    UnknownStatus,
}

/// A cell, from 0 to 80. It displays as `r3c5`, as players write it in every language.
#[derive(Clone, Copy)]
pub(crate) struct Cell(pub usize);

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Square::new(self.0, 9).fmt(f)
    }
}

/// A cell of a grid of any side.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Square {
    row: usize,
    column: usize,
}

impl Square {
    pub(crate) fn new(cell: usize, side: usize) -> Self {
        Self { row: cell / side + 1, column: cell % side + 1 }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row, self.column)
    }
}

/// A rating. It displays as `7.1`.
#[derive(Clone, Copy)]
pub(crate) struct Tenths(pub u8);

impl fmt::Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

pub(crate) fn joined(items: impl IntoIterator<Item: fmt::Display>, between: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        _ = write!(text, "{}{item}", if index == 0 { "" } else { between });
    }
    text
}

/// A house, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Row(usize),
    Column(usize),
    Box(usize),
    Region(usize),
    Diagonal(usize),
    Window(usize),
    /// Cells between the windows, which must hold every digit too.
    ImpliedWindow(usize),
    /// One that the caller listed, counted with all before it.
    House(usize),
}

impl Unit {
    /// From its index in `UNITS`.
    pub(crate) const fn new(index: usize) -> Self {
        let number = index % 9 + 1;
        [Self::Row(number), Self::Column(number), Self::Box(number)][index / 9]
    }
}

/// A digit that stands more than once in a unit.
#[derive(Clone)]
pub(crate) struct Clash {
    pub digit: String,
    pub unit: Unit,
    pub cells: Vec<Square>,
}

/// Why a run gave up on making puzzles.
pub(crate) struct OutOfReach {
    pub wanted: Wanted,
    pub found: u64,
    pub tried: u64,
}

/// The puzzles that were asked for.
pub(crate) struct Wanted {
    pub minimal: bool,
    pub symmetric: bool,
    pub unique: bool,
    pub level: Option<u8>,
    /// The lowest score, and the highest if there is one.
    pub scores: Option<(Tenths, Option<Tenths>)>,
    pub grade: Option<Difficulty>,
    pub needs: Option<Technique>,
    pub least_blanks: usize,
    pub most_blanks: usize,
}

impl Wanted {
    /// Whether it needs saying that they have one solution. A grade of any kind implies it.
    pub(super) fn is_just_unique(&self) -> bool {
        let is_named = self.level.is_some() || self.grade.is_some() || self.needs.is_some();
        self.unique && !is_named && self.scores.is_none()
    }
}

/// Where a puzzle is, in a file or in an array.
#[derive(Clone, Copy)]
pub(crate) enum Position {
    Line(u64),
    Index(usize),
}

impl Position {
    pub(crate) fn line(self) -> Option<u64> {
        match self {
            Self::Line(line) => Some(line),
            Self::Index(_) => None,
        }
    }

    /// Puts it in front of a message about one of the caller's grids.
    pub(crate) fn before(self, cause: Box<Message>) -> Message {
        match self {
            Self::Line(line) => Message::At { line, column: None, cause },
            Self::Index(index) => Message::AtIndex { array: "grids".into(), index, cause },
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Open,
    Read,
    Write,
}

pub(crate) struct SystemError {
    pub kind: io::ErrorKind,
    pub code: Option<i32>,
    /// The system's own words, with the code.
    pub text: String,
}
