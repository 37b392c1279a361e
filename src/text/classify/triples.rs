//! The row, column and digit of each clue.
//!
//! ```text
//! puzzle = { row column digit }, a clue a line, up to a gap, a title, a comment or -1
//!        | { three digits together }, on one line
//! ```
//!
//! Rows and columns count from 0 or from 1, and the puzzle must show which. Three numbers could be
//! anything, so it takes as many clues as the sparsest proper puzzle has.

use crate::model::error::{Error, Result};
use crate::model::form::Form;
use crate::model::words::misreading::Misreading;
use crate::text::record::Record;
use crate::text::scan::alphabet::{Alphabet, Blanks};
use crate::text::scan::line::{Line, Token, is_any};

pub type Triple = [u8; 3];

/// What each token stands for, if the line has just three.
fn three<T>(line: Line, meaning: impl Fn(Token) -> Option<T>) -> Option<[T; 3]> {
    let mut meanings = (line.text.len() >= "1 2 3".len()).then(|| line.tokens().map(meaning))?;
    let three = [meanings.next()??, meanings.next()??, meanings.next()??];
    meanings.next().is_none().then_some(three)
}

pub fn on_line(line: Line) -> Option<Triple> {
    three(line, |token| token.cell.filter(|_| token.text[0].is_ascii_digit()))
}

/// This cannot take a finished grid in threes, whose groups are never in ascending order
/// throughout, and have no digit twice but by a slip.
pub fn all_on_line(line: Line) -> Option<Record> {
    let mut clues = Clues::default();
    for token in line.tokens().skip_while(|token| token.text == b".") {
        let &[row @ b'1'..=b'9', column @ b'1'..=b'9', digit @ b'1'..=b'9'] = token.text else {
            return None;
        };
        let triple = (token.width == 3).then_some([row, column, digit].map(|byte| byte - b'0'))?;
        clues.push(triple, line.number, line.alphabet).ok()?;
    }
    let doubled = clues.0.iter().filter(|([a, b, c], _)| a == b || b == c || a == c).count();
    let are_clues = clues.are_enough(line.alphabet) && (clues.0.is_sorted() || doubled > 1);
    are_clues.then(|| clues.record(line.alphabet, true).ok())?
}

/// Which of row, column and digit a key or a column's name stands for.
pub fn part_named(name: &[u8]) -> Option<usize> {
    const NAMES: [&[&str]; 3] = [
        &["row", "r", "i", "x"],
        &["column", "col", "c", "j", "y"],
        &["value", "val", "v", "digit", "d", "number", "num", "n"],
    ];
    NAMES.iter().position(|names| is_any(name, names))
}

/// Where the row, the column and the digit stand, if `line` is a header that names them.
pub fn order_named(line: Line) -> Option<[usize; 3]> {
    let parts = three(line, |token| part_named(token.text))?;
    let place = |part| parts.iter().position(|&named| named == part);
    Some([place(0)?, place(1)?, place(2)?])
}

/// The clues of one puzzle.
#[derive(Clone, Default)]
pub struct Clues(Vec<(Triple, u64)>);

impl Clues {
    pub fn lines(&self) -> impl ExactSizeIterator<Item = u64> {
        self.0.iter().map(|&(_, line)| line)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether `line` is the `-1` or `0` with which programs end a list.
    pub fn is_ended_by(&self, line: Line) -> bool {
        self.are_enough(line.alphabet)
            && line.tokens().all(|token| matches!(token.text, b"-1" | b"0"))
            && line.has_digit()
    }

    pub fn are_enough(&self, alphabet: Alphabet) -> bool {
        self.0.len() >= alphabet.fewest_clues()
    }

    pub fn too_few(&self, alphabet: Alphabet) -> Error {
        let cause = Misreading::FewTriples { clues: self.0.len(), fewest: alphabet.fewest_clues() };
        cause.at(self.0[0].1)
    }

    pub fn push(&mut self, triple: Triple, line: u64, alphabet: Alphabet) -> Result<()> {
        self.0.push((triple, line));
        match self.0.len() > alphabet.cells() {
            true => self.record(alphabet, true).map(drop),
            false => Ok(()),
        }
    }

    /// Where nothing shows whether rows count from 0, they count from 1 only if `is_forced`.
    pub fn record(&self, alphabet: Alphabet, is_forced: bool) -> Result<Record> {
        let (side, first_line) = (alphabet.side(), self.0[0].1);
        let has =
            |place: usize| self.0.iter().any(|(triple, _)| triple[..2].contains(&(place as u8)));
        if has(0) == has(side) && (has(0) || !is_forced) {
            return Err(Misreading::UnclearOrigin.at(first_line));
        }
        let (first, mut cells) = (u8::from(!has(0)), vec![None; alphabet.cells()]);
        for &([row, column, digit], line) in &self.0 {
            let cell = usize::from(row - first) * side + usize::from(column - first);
            if cells[cell].replace(digit).is_some() {
                let cause = Misreading::RepeatedTriple { row, column };
                return Err(cause.at(line));
            }
        }
        if cells.contains(&Some(0)) && cells.contains(&None) {
            let cause = Misreading::PartialTriples { cells: self.0.len() };
            return Err(cause.at(first_line));
        }
        let cells = cells.into_iter().map(|cell| cell.unwrap_or(0)).collect();
        let last_line = self.0[self.0.len() - 1].1;
        Ok(Record { last_line, ..Record::new(cells, Blanks::OTHER, first_line, Form::Triples) })
    }
}
