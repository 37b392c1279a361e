//! The words on a printed sheet.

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
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum About {
    #[default]
    Nothing,
    Easy,
    Medium,
    Hard,
    Expert,
    Extreme,
    Clues(usize),
    NoSolution,
    SeveralSolutions,
    GivenUp,
}

/// The kinds of house that a shape has, and the symbols that fill each.
pub(crate) struct Rule {
    pub lines: bool,
    pub boxes: bool,
    pub regions: bool,
    pub diagonals: bool,
    pub windows: bool,
    pub others: bool,
    /// The first and the last of each run.
    pub symbols: Vec<[String; 2]>,
}

impl Rule {
    /// Of the names for a row, a column, and then each other kind, those that apply.
    pub(super) fn houses(&self, names: [&'static str; 7]) -> impl Iterator<Item = &'static str> {
        let Self { lines, boxes, regions, diagonals, windows, others, .. } = *self;
        let applies = [lines, lines, boxes, regions, diagonals, windows, others];
        names.into_iter().zip(applies).filter_map(|(name, applies)| applies.then_some(name))
    }
}
