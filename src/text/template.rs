//! A record that repeats: some titles, and a plain grid or a line with a puzzle among other fields.
//!
//! The full reader shows what one record means, and the others differ from it too little to mean
//! anything else: in their puzzle, in a solution that fits it, in hashes, and in values with fewer
//! characters than a piece of a puzzle has cells. A number stays a number and a word a word.
//!
//! "Too little" rests on the rules in classify/lines.rs. tests/repeats.rs checks that the two agree.

use super::classify::lines::is_hash;
use super::classify::programs::is_library;
use super::classify::rows::counts_up;
use super::decode::splitter::fold_line;
use super::plain::Plain;
use super::record::{Label, is_finished};
use super::scan::alphabet::Alphabet;
use super::scan::line::has_label;
use super::stated::signature::starts_with_cell;
use crate::model::grid::{CELLS, Grid};
use crate::model::puzzle::keeps_clues;
use fearless_simd::{Level, dispatch};

const ALPHABET: Alphabet = Alphabet::CLASSIC;
/// More could look like the rows of some grid.
const MOST_TITLES: usize = 3;
/// The most lines and bytes that are searched for a grid.
const MOST_LINES: usize = 16;
const MOST_BYTES: usize = 2048;

enum Part<'a> {
    Fixed(&'a [u8]),
    Number,
    Word(&'a [u8]),
    /// 81 cells, with the character of their blank.
    Puzzle(u8),
    Solution,
    Rows(Box<Plain>),
}

struct Line<'a> {
    parts: Vec<Part<'a>>,
    is_title: bool,
    /// The most characters in its numbers.
    most_digits: usize,
}

#[derive(Default)]
pub(super) struct Template<'a> {
    lines: Vec<Line<'a>>,
    /// The lines before the grid, and in all.
    pub lines_before: u64,
    pub lines_each: u64,
    pub has_solution: bool,
    /// The lines before the grid that have text.
    titles: usize,
    /// The bytes of the record that it was made from.
    pub length: usize,
}

fn token(bytes: &[u8]) -> &[u8] {
    let is_in_token =
        |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_' | b'-');
    &bytes[..bytes.iter().take_while(is_in_token).count()]
}

fn is_number(token: &[u8]) -> bool {
    let is_whole = |digits: &[u8]| !digits.is_empty() && digits.iter().all(u8::is_ascii_digit);
    token.splitn(2, |&byte| byte == b'.').all(is_whole)
}

/// Whether a token is a word that is no cell, and says nothing of a grid.
fn is_word(token: &[u8], is_title: bool) -> bool {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() && ALPHABET.symbol(*byte).is_none();
    token.len() > 1
        && token.iter().any(is_letter)
        && (has_label(token) || !is_title)
        && ALPHABET.cell(token).is_none()
        && Label::of(token).is_none()
        // These could make its line a rule.
        && token[0] != b'.'
        && !starts_with_cell(token)
}

/// Whether other numbers and words in the line would be skipped alike.
fn may_vary(text: &[u8], is_title: bool) -> bool {
    let mut folded = text.to_vec();
    let symbols = |text: &[u8]| text.iter().filter_map(|&byte| ALPHABET.symbol(byte)).count();
    fold_line(&mut folded, 0, false).is_ok()
        // A wide character may stand for a cell, which would not be counted.
        && symbols(&folded) == symbols(text)
        && (!is_title || has_label(&folded))
        && !(is_title && (0..text.len()).any(|at| starts_with_cell(&text[at..])))
}

impl<'a> Line<'a> {
    fn of(text: &'a [u8]) -> Self {
        let (mut parts, mut fixed, mut at) = (Vec::new(), 0, 0);
        let is_grid = |token: &[u8]| {
            token.len() == CELLS && token.iter().all(|byte| matches!(byte, b'.' | b'0'..=b'9'))
        };
        let mut grids = (0..text.len()).filter(|&at| {
            (at == 0 || token(&text[at - 1..at]).is_empty()) && is_grid(token(&text[at..]))
        });
        let is_title = grids.clone().next().is_none();
        // Numbers after a puzzle and a colon may be deleted candidates.
        let deletes = |at: usize| {
            let (before, after) = (&text[..at], text[at + CELLS..].trim_ascii());
            let is_list = after.contains(&b' ') || after.contains(&b',');
            after.starts_with(b":") && (is_list || is_library(before) || before.ends_with(b"+"))
        };
        // Its fixed cells and its numbers together must stay short of a row, or of a piece.
        let mut most_digits = if is_title { ALPHABET.side() } else { ALPHABET.piece() } - 1;
        let may_vary = may_vary(text, is_title) && (is_title || !grids.any(deletes));
        while at < text.len() {
            let (token, start) = (token(&text[at..]), at);
            at += token.len().max(1);
            // A key, or a word that leads into a value, says what the value is, so it may not vary.
            let is_named = text[at..]
                .iter()
                .find(|byte| !b"\"' ".contains(byte))
                .is_some_and(|next| b":=+([{".contains(next));
            // Nor may an exponent: a large one is a puzzle that a spreadsheet has rounded.
            let part = if is_grid(token) {
                let blank = token.iter().find(|byte| matches!(byte, b'.' | b'0'));
                blank.map_or(Part::Solution, |&blank| Part::Puzzle(blank))
            } else if may_vary && is_number(token) && !text[..start].ends_with(b"+") {
                Part::Number
            } else if may_vary && is_word(token, is_title) && !is_named {
                Part::Word(token)
            } else {
                let own = &text[start..at];
                let cells = ALPHABET.are_symbols(own).then_some(own.len());
                let cells = cells.or(ALPHABET.cell(own).map(|_| 1)).unwrap_or(0);
                most_digits = most_digits.saturating_sub(cells);
                continue;
            };
            parts.extend([Part::Fixed(&text[fixed..start]), part]);
            fixed = at;
        }
        parts.push(Part::Fixed(&text[fixed..]));
        Self { parts, is_title, most_digits }
    }
}

impl<'a> Template<'a> {
    /// The template of the text from the start of `bytes` to the end of the first grid.
    pub(super) fn of(bytes: &'a [u8]) -> Option<Self> {
        let mut template = Self::default();
        while template.lines.len() < MOST_LINES {
            let rest = &bytes[template.length..bytes.len().min(MOST_BYTES)];
            let rows = Plain::of(rest).filter(|plain| plain.width != CELLS);
            if let Some(rows) = rows.filter(|rows| read_rows(rows, rest, &mut { Grid::EMPTY })) {
                template.length += rows.length;
                template.lines_each = template.lines_before + rows.lines;
                let parts = vec![Part::Rows(rows.into())];
                template.lines.push(Line { parts, is_title: false, most_digits: 0 });
                return Some(template);
            }
            let text = &rest[..=memchr::memchr(b'\n', rest)?];
            // A CR alone ends a line too, and would be miscounted.
            (!text[..text.len().saturating_sub(2)].contains(&b'\r')).then_some(())?;
            template.length += text.len();
            template.lines.push(Line::of(text));
            if !template.lines.last()?.is_title {
                template.lines_each = template.lines_before + 1;
                return Some(template);
            }
            template.titles += usize::from(!text.trim_ascii().is_empty());
            template.lines_before += 1;
        }
        None
    }

    /// Itself, if it has one puzzle, at most one solution, and few titles.
    pub(super) fn if_usable(self) -> Option<Self> {
        let parts = || self.lines.iter().flat_map(|line| &line.parts);
        let puzzles =
            parts().filter(|part| matches!(part, Part::Puzzle(_) | Part::Rows(_))).count();
        let solutions = parts().filter(|part| matches!(part, Part::Solution)).count();
        let is_usable = puzzles == 1 && solutions <= 1 && self.titles <= MOST_TITLES;
        is_usable.then_some(Self { has_solution: solutions == 1, ..self })
    }

    /// Reads the record that starts `bytes`, if it is like this one. Returns the rest.
    pub(super) fn read<'b>(&self, mut bytes: &'b [u8], grid: &mut Grid) -> Option<&'b [u8]> {
        let mut solution = [0; CELLS];
        for line in &self.lines {
            let (mut digits, mut others) = (0, 0);
            for part in &line.parts {
                let length = match *part {
                    Part::Fixed(text) => (bytes.len() >= text.len()
                        && text.iter().zip(bytes).all(|(a, b)| a == b))
                    .then_some(text.len())?,
                    Part::Number => {
                        let number = Some(token(bytes)).filter(|token| is_number(token))?;
                        digits += number.len();
                        number.len()
                    }
                    Part::Word(own) => {
                        let word = token(bytes);
                        if word != own {
                            is_word(word, line.is_title).then_some(())?;
                            // The full reader skips a hash, however many digits it has.
                            others += if is_hash(word) && !line.is_title { 0 } else { word.len() };
                        }
                        word.len()
                    }
                    Part::Puzzle(blank) => cells(bytes, blank, &mut grid.0)?,
                    Part::Solution => cells(bytes, b'1', &mut solution)?,
                    Part::Rows(ref rows) => (read_rows(rows, bytes, grid)
                        && !counts_up(&grid.0[..9]))
                    .then_some(rows.length)?,
                };
                bytes = &bytes[length..];
            }
            (digits <= line.most_digits && digits + others < ALPHABET.piece()).then_some(())?;
        }
        (!is_finished(&grid.0)
            && *grid != Grid::EMPTY
            && (!self.has_solution || keeps_clues(&solution, &grid.0)))
        .then_some(bytes)
    }
}

/// The cells are a small part of the work here, so the level that every CPU has will do.
#[inline(never)]
fn read_rows(rows: &Plain, bytes: &[u8], grid: &mut Grid) -> bool {
    dispatch!(Level::baseline(), simd => rows.read(simd, bytes, grid))
}

/// Reads 81 digits from 1, or of `blank`.
#[inline(always)]
fn cells(bytes: &[u8], blank: u8, cells: &mut [u8; CELLS]) -> Option<usize> {
    let (text, mut are_cells) = (bytes.first_chunk::<CELLS>()?, true);
    for cell in 0..CELLS {
        are_cells &= (text[cell].wrapping_sub(b'1') < 9) | (text[cell] == blank);
        cells[cell] = text[cell].saturating_sub(b'0');
    }
    are_cells.then_some(CELLS)
}
