//! A grid as it stood in the text.

use super::decode::fold::{ANSWER, QUESTION};
use super::scan::alphabet::{Blanks, MOST_SIDE};
use super::scan::line::{Line, is_any};
use crate::model::form::Form;
use crate::model::grid::{ALL_DIGITS, CELLS, Grid, digit_set, units_of};
use crate::model::puzzle::{Puzzle, keeps_clues};
use crate::model::words::misreading::Note;

#[derive(Clone)]
pub struct Record {
    pub puzzle: Puzzle,
    /// What a position leaves to each cell, if that is less than its digits leave.
    pub candidates: Option<Box<[u16; CELLS]>>,
    pub blanks: Blanks,
    pub line: u64,
    pub last_line: u64,
    pub form: Form,
    pub label: Option<Label>,
    /// Whether the text shows where its rows end.
    pub is_in_rows: bool,
    /// What must be said if it is read.
    pub note: Option<Note>,
}

impl Record {
    pub fn new(cells: Vec<u8>, blanks: Blanks, line: u64, form: Form) -> Self {
        Self {
            puzzle: Puzzle::new(cells),
            candidates: None,
            blanks,
            line,
            last_line: line,
            form,
            label: None,
            is_in_rows: false,
            note: None,
        }
    }

    pub fn on_line(cells: Vec<u8>, blanks: Blanks, line: Line) -> Self {
        Self::new(cells, blanks, line.number, Form::Lines)
    }

    /// A game in progress. A cell's candidates are those `kept`, of the ones that the digits leave it.
    pub fn of_position(digits: [u8; CELLS], line: Line, kept: [u16; CELLS]) -> Self {
        let (seen, _) = Grid(digits).digits_by_unit();
        let left: [_; CELLS] = std::array::from_fn(|cell| match digits[cell] {
            0 => units_of(cell).iter().fold(ALL_DIGITS, |left, &unit| left & !seen[unit]),
            digit => digit_set(digit),
        });
        let sets = std::array::from_fn(|cell| left[cell] & kept[cell]);
        let candidates = (sets != left).then(|| sets.into());
        Self { candidates, ..Self::on_line(digits.into(), Blanks::OTHER, line) }
    }

    /// Whether it may be read when the user has named this form.
    pub fn fits(&self, forced: Form) -> bool {
        match (forced, self.form) {
            // A table is rows, or lines, with delimiters.
            (Form::Grids, Form::Table) => self.last_line > self.line,
            (Form::Lines, Form::Table) => self.last_line == self.line,
            (Form::Table, Form::Lines) | (Form::Triples, Form::Lists | Form::Xml) => true,
            _ => forced == self.form,
        }
    }

    pub fn cells(&self) -> &[u8] {
        &self.puzzle.cells
    }

    /// Whether it is on one line, and in no brackets or tags.
    pub fn is_one_line(&self) -> bool {
        self.line == self.last_line && matches!(self.form, Form::Lines | Form::Table)
    }

    #[inline(never)]
    pub fn is_finished(&self) -> bool {
        is_finished(self.cells())
    }

    #[inline(never)]
    pub fn is_blank(&self) -> bool {
        self.cells().iter().all(|&cell| cell == 0)
            && self.puzzle.marks.is_none()
            && self.candidates.is_none()
            && !self.puzzle.rules.are_stated()
    }

    /// Whether it has all the clues of `puzzle`, and obeys any rules that it states.
    #[inline(never)]
    pub fn keeps(&self, puzzle: &Self) -> bool {
        let rules = &puzzle.puzzle.rules;
        self.cells().len() == puzzle.cells().len()
            && keeps_clues(self.cells(), puzzle.cells())
            && (!rules.are_stated() || rules.are_solved_by(self.cells()))
    }
}

pub fn is_finished(cells: &[u8]) -> bool {
    // The fold has no early exit, so it vectorises.
    cells.iter().fold(true, |all, &cell| all & (cell != 0))
}

/// How many clues repeat one in their column, or in the `group` of their row and column. The
/// last row may be short.
fn repeats_in(cells: &[u8], side: usize, group: impl Fn(usize, usize) -> usize) -> usize {
    let (mut columns, mut groups, mut count) = ([0u64; MOST_SIDE], [0u64; MOST_SIDE], 0);
    for (index, &cell) in cells.iter().enumerate().filter(|&(_, &cell)| cell != 0) {
        let (column, group) = (index % side, group(index / side, index % side));
        count += ((columns[column] | groups[group]) >> cell & 1) as usize;
        columns[column] |= 1 << cell;
        groups[group] |= 1 << cell;
    }
    count
}

/// How many clues repeat one in their row or column.
pub fn repeats(cells: &[u8], side: usize) -> usize {
    repeats_in(cells, side, |row, _| row)
}

/// Whether rows are doubled or out of step: more clues repeat one in their column or box than a
/// slip of the pen would make.
pub fn is_jumbled(cells: &[u8], is_classic: bool) -> bool {
    const SLIP: usize = 2;
    let side = cells.len().isqrt();
    let block = |row, column| if is_classic { row / 3 * 3 + column / 3 } else { column };
    let mut pairs = cells.chunks(side).zip(cells.chunks(side).skip(1));
    repeats_in(cells, side, block) > SLIP
        || pairs.any(|(above, row)| above == row && row.iter().any(|&cell| cell != 0))
}

/// Whether a 9x9 grid has a clue, and no clash that shows it to be out of step.
pub fn is_sound(cells: &[u8; CELLS], is_classic: bool) -> bool {
    *cells != [0; CELLS] && repeats(cells, 9) == 0 && !is_jumbled(cells, is_classic)
}

/// What a title or a key says of the grid under it.
#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Puzzle,
    Solution,
    /// It has words for both, as "the solution to puzzle 3" does.
    Both,
}

impl Label {
    pub fn of(text: &[u8]) -> Option<Self> {
        let (mut puzzle, mut solution) = (text.contains(&QUESTION), text.contains(&ANSWER));
        // `sudokuSolution` is two words.
        let goes_on = |a: &u8, b: &u8| {
            a.is_ascii_alphabetic()
                && b.is_ascii_alphabetic()
                && !(a.is_ascii_lowercase() && b.is_ascii_uppercase())
        };
        for word in text.chunk_by(goes_on).filter(|word| word.len() > 1) {
            let has_stem = |stem: &&str| is_any(&word[..word.len().min(stem.len())], &[stem]);
            puzzle |= ["puzzle", "quiz", "problem", "question"].iter().any(has_stem);
            solution |= ["solution", "solved", "answer"].iter().any(has_stem);
        }
        match (puzzle, solution) {
            (true, true) => Some(Self::Both),
            (false, true) => Some(Self::Solution),
            _ => puzzle.then_some(Self::Puzzle),
        }
    }
}
