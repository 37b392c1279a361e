//! Says what one line, or one bracketed part of a line, is.

use super::rows::Row;
use super::table::Fields;
use super::tokens::{Blanks, Makeup, Token, cell, tokens};
use crate::model::error::{Error, Result, counted};
use crate::model::grid::{CELLS, Grid};

/// More cells together than any id or count has: this many were meant as a puzzle.
const PUZZLE_LIKE: usize = 21;

/// More loose cells than this, beside a whole grid, are what is left of another.
const MOST_LOOSE_CELLS: usize = 60;

/// A stretch of a line.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    /// The line up to the part's end.
    pub line: &'a [u8],
    pub start: usize,
    pub number: u64,
    /// Whether it was gathered from several lines, and so has no columns.
    pub joined: bool,
}

impl<'a> Part<'a> {
    pub(super) fn text(&self) -> &'a [u8] {
        &self.line[self.start..]
    }

    fn fault(&self, index: Option<usize>, cause: String) -> Error {
        let column = index.filter(|_| !self.joined).map(|index| index + 1);
        Error::malformed(self.number, column, cause)
    }

    fn foreign_character(&self, index: usize) -> Error {
        let character = match self.line[index] {
            byte @ ..0x80 => format!("'{}'", char::from(byte)),
            _ => "this character".into(),
        };
        let cause = format!("{character} is not a digit from 1 to 9 or a blank");
        self.fault(Some(index), cause)
    }

    fn wrong_size(&self, index: Option<usize>, cells: usize) -> Error {
        let found = counted(cells as u64, "cell");
        let cause = match cells {
            16 | 25 => format!("a row of {found}; only 9x9 grids are supported"),
            ..PUZZLE_LIKE => format!("a row of {found}; a row has 9"),
            _ => format!("a puzzle of {found}; a puzzle has 81"),
        };
        self.fault(index, cause)
    }
}

pub(super) enum Kind {
    Gap,
    Rule,
    Row(Row),
    /// Whole puzzles, already handed over.
    Puzzles,
    /// 81 of a character that writes both blanks and rules.
    Banner(Grid, Blanks),
    Title,
    /// A title that could also be a damaged row; `fault` says what would be wrong with it.
    Suspect {
        fault: Error,
        length: usize,
        is_number: bool,
    },
}

/// Takes each whole puzzle of a part, the blanks it is written with, and its index in the line.
pub(super) type OnPuzzle<'a> = dyn FnMut(Grid, Blanks, usize) -> Result<()> + 'a;

pub(super) fn classify(part: Part, on_puzzle: &mut OnPuzzle) -> Result<Kind> {
    let fields = Fields::of(part.text());
    if let Some(fields) = &fields
        && let Some(kind) = with_empty_fields(part, fields, on_puzzle)?
    {
        return Ok(kind);
    }
    let scan = scan_trying_fields(part, on_puzzle)?;
    if scan.puzzles > 0 {
        Ok(Kind::Puzzles)
    } else if let Some((grid, blanks)) = scan.banner {
        Ok(Kind::Banner(grid, blanks))
    } else if scan.all.foreign.is_some() {
        with_letters(part, &scan)
    } else {
        without_letters(part, &scan, fields.as_ref())
    }
}

/// Reads a line whose empty fields are blanks, if it is one.
fn with_empty_fields(part: Part, fields: &Fields, on: &mut OnPuzzle) -> Result<Option<Kind>> {
    let blanks = fields.blanks.with(Blanks::EMPTY);
    if fields.empty == 0 || fields.filled() == CELLS {
        Ok(None)
    } else if fields.count == CELLS {
        if fields.empty == 1 || fields.empty == 1 << (CELLS - 1) {
            // That is 80 cells and a spare delimiter, as likely as one blank.
            return Err(part.wrong_size(None, CELLS - 1));
        }
        if fields.filled() == 0 {
            return Ok(Some(Kind::Banner(Grid::EMPTY, Blanks::EMPTY)));
        }
        on(Grid(fields.cells), blanks, part.start)?;
        Ok(Some(Kind::Puzzles))
    } else if fields.filled() == 9 && fields.empties_are_spacing() {
        Ok(None)
    } else if fields.is_row() {
        let mut row = Row::new(&fields.cells, part.number, blanks);
        row.fields = fields.count;
        row.empty = fields.empty as u16 & 0x1FF;
        Ok(Some(Kind::Row(row)))
    } else if fields.filled() > 1 && fields.count > 6 {
        Err(part.wrong_size(None, fields.count))
    } else {
        Ok(None)
    }
}

/// Neighbouring tokens of cells, all of one width.
struct Run {
    start: usize,
    width: usize,
    makeup: Makeup,
    cells: [[u8; CELLS]; 2],
}

/// What the tokens of a part add up to.
struct Scan {
    all: Makeup,
    tokens: usize,
    single_characters: usize,
    /// Cell tokens that are shaped like numbers, and how many of them are not parts of a date.
    numeric_tokens: usize,
    separate_numbers: usize,
    first_wide_token: Option<usize>,
    runs: usize,
    has_run_of_nine: bool,
    /// Cells in short runs of the widths that puzzles are written in.
    loose_cells: usize,
    run: Run,
    puzzles: usize,
    banner: Option<(Grid, Blanks)>,
}

/// Scans a part. If spaced cells do not come to 81, an id or a rating may be among them, set off
/// by another delimiter.
fn scan_trying_fields(part: Part, on_puzzle: &mut OnPuzzle) -> Result<Scan> {
    let mut handed_over = false;
    let scan = Scan::of(part, None, &mut |grid, blanks, start| {
        handed_over = true;
        on_puzzle(grid, blanks, start)
    });
    if scan.is_err() && !handed_over {
        for &delimiter in b",;\t:\"" {
            let trial = Scan::of(part, Some(delimiter), &mut |_, _, _| Ok(()));
            if trial.is_ok_and(|trial| trial.puzzles > 0) {
                return Scan::of(part, Some(delimiter), on_puzzle);
            }
        }
    }
    scan
}

impl Scan {
    fn of(part: Part, delimiter: Option<u8>, on_puzzle: &mut OnPuzzle) -> Result<Self> {
        let mut scan = Self {
            all: Makeup::default(),
            tokens: 0,
            single_characters: 0,
            numeric_tokens: 0,
            separate_numbers: 0,
            first_wide_token: None,
            runs: 0,
            has_run_of_nine: false,
            loose_cells: 0,
            run: Run { start: 0, width: 0, makeup: Makeup::default(), cells: [[0; CELLS]; 2] },
            puzzles: 0,
            banner: None,
        };
        for token in tokens(part.line, part.start) {
            scan.count(&token);
            let width = token.text.len();
            if let Some(foreign) = token.makeup.foreign {
                let amid_cells = width == 1 && scan.run.width == 1;
                if is_garbled_puzzle(&token.makeup) {
                    return Err(part.foreign_character(foreign));
                }
                let ended = scan.end_run(part, on_puzzle);
                if ended.is_err() && amid_cells && scan.run.makeup.cells < CELLS {
                    return Err(part.foreign_character(foreign));
                }
                ended?;
                continue;
            }
            let cut = delimiter.is_some_and(|delimiter| token.gap.contains(&delimiter));
            if cut || width != scan.run.width || !matches!(width, 1 | 3 | 9 | 27) {
                scan.end_run(part, on_puzzle)?;
                scan.runs += 1;
                scan.run.start = token.start;
                scan.run.width = width;
                scan.run.makeup = Makeup::default();
            }
            let free = scan.run.cells.as_flattened_mut().iter_mut();
            for (slot, &byte) in free.skip(scan.run.makeup.cells).zip(token.text) {
                *slot = cell(byte).unwrap_or(0);
            }
            scan.run.makeup.add(&token.makeup);
        }
        scan.end_run(part, on_puzzle)?;
        if scan.puzzles > 0 && scan.loose_cells > MOST_LOOSE_CELLS {
            return Err(part.wrong_size(None, scan.loose_cells));
        }
        Ok(scan)
    }

    fn count(&mut self, token: &Token) {
        self.all.add(&token.makeup);
        self.tokens += 1;
        if token.text.len() == 1 {
            self.single_characters += 1;
        } else {
            self.first_wide_token.get_or_insert(token.start);
        }
        if is_numeric(token.text) {
            self.numeric_tokens += 1;
            self.separate_numbers += usize::from(!matches!(token.gap, b":" | b"/"));
        }
    }

    fn end_run(&mut self, part: Part, on_puzzle: &mut OnPuzzle) -> Result<()> {
        let width = std::mem::take(&mut self.run.width);
        if width == 0 {
            return Ok(());
        }
        let Run { makeup, cells, .. } = &self.run;
        self.has_run_of_nine |= makeup.cells == 9 && makeup.numbers > 0;
        if makeup.cells < PUZZLE_LIKE {
            self.loose_cells += if matches!(width, 1 | 3 | 9) { makeup.cells } else { 0 };
            return Ok(());
        }
        if makeup.is_ornament() {
            if makeup.cells == CELLS {
                self.banner = Some((Grid(cells[0]), makeup.blanks));
            }
            return Ok(());
        }
        let [first, second] = cells.map(Grid);
        let is_pair = makeup.cells == 2 * CELLS && super::answers::answers(&second, &first);
        if makeup.cells == CELLS || is_pair {
            self.puzzles += 1;
            return on_puzzle(first, makeup.blanks, self.run.start);
        }
        let dotted_line = makeup.numbers == 0
            && (makeup.blanks.meets(Blanks::DASH) || makeup.cells.abs_diff(CELLS) > 9);
        if dotted_line {
            return Ok(());
        }
        Err(part.wrong_size(Some(self.run.start), makeup.cells))
    }
}

/// A count, a rating, a date or a time; not a piece of a puzzle such as `3....` or `00000001`.
fn is_numeric(text: &[u8]) -> bool {
    let no_digit = |byte: &u8| !byte.is_ascii_digit();
    text.len() <= 10
        && text[0].is_ascii_digit()
        && !(text.len() >= 8 && text.starts_with(b"00"))
        && !text.windows(2).any(|pair| pair.iter().all(no_digit))
}

/// Whether a token with letters in it is too much like a puzzle to be an id or a word.
fn is_garbled_puzzle(token: &Makeup) -> bool {
    let Makeup { length, cells, .. } = *token;
    let nearly_all_cells = length > 40 && cells * 10 >= length * 9;
    let about_81 = length.abs_diff(CELLS) <= 3 && cells >= 17;
    let larger_grid = length >= 200 && cells * 3 >= length;
    let drawn = token.numbers <= 1 && !(length == CELLS && cells == CELLS - 1);
    (nearly_all_cells || about_81 || larger_grid) && (!drawn || is_one_long_number(token))
}

fn is_one_long_number(token: &Makeup) -> bool {
    token.numbers == 1 && token.blanks.is_within(Blanks::ZERO)
}

fn with_letters(part: Part, scan: &Scan) -> Result<Kind> {
    let Makeup { length, .. } = scan.all;
    let fault = || match scan.all.foreign {
        Some(index) if length != 16 || scan.all.worded => part.foreign_character(index),
        _ => part.wrong_size(None, length),
    };
    let evenly_spaced = scan.tokens == 1 || scan.tokens == length;
    let has_nine = scan.has_run_of_nine || (scan.tokens == 9 && scan.single_characters >= 7);
    let row_shaped = has_nine || (length == 9 && evenly_spaced);
    if scan.single_characters > 40 && scan.all.numbers > 0 && !scan.all.worded {
        Err(fault())
    } else if scan.all.cells > 0 && (row_shaped || !scan.all.worded) {
        Ok(Kind::Suspect {
            fault: fault(),
            length: if has_nine { 9 } else { length },
            is_number: false,
        })
    } else {
        Ok(Kind::Title)
    }
}

/// The rule of `----5----` or `*** 100 ***`, which is the same on both sides.
fn rule_around_number(text: &[u8]) -> Option<Blanks> {
    let text = text.trim_ascii();
    let before = &text[..text.iter().position(u8::is_ascii_digit)?];
    let after = &text[text.iter().rposition(u8::is_ascii_digit)? + 1..];
    let rule = Blanks::of(*before.first()?);
    (before.iter().eq(after.iter().rev()) && rule.is_doubtful()).then_some(rule)
}

fn without_letters(part: Part, scan: &Scan, fields: Option<&Fields>) -> Result<Kind> {
    let Makeup { cells, numbers, blanks, .. } = scan.all;
    let has = |set: &[u8]| part.text().iter().any(|byte| set.contains(byte));
    let drawn = numbers == 0 && blanks.meets(Blanks::RULES);
    let frame = drawn && (has(b"+=:'") || !blanks.is_doubtful()) && !has(b",");
    if cells == 0 {
        return Ok(if has(b"+=~|") { Kind::Rule } else { Kind::Gap });
    }
    if cells == 9 && scan.runs == 1 && !frame {
        let mut row = Row::new(&scan.run.cells[0], part.number, blanks);
        row.fields = fields.map_or(0, |fields| fields.count);
        if let Some(rule) = rule_around_number(part.text()).filter(|_| scan.all.is_ornament()) {
            (row.blanks, row.is_doubtful) = (rule, true);
        }
        return Ok(Kind::Row(row));
    }
    if drawn || (numbers == 0 && !(8..=10).contains(&cells)) {
        return Ok(Kind::Rule);
    }
    if scan.all.is_ornament() {
        return Ok(Kind::Title);
    }
    let spaced = scan.tokens >= 7 && cells < 3 * scan.tokens;
    let fault = match scan.first_wide_token {
        Some(index) if spaced && scan.tokens <= 9 => {
            part.fault(Some(index), "a cell is one digit or one blank".into())
        }
        _ if spaced => part.wrong_size(None, scan.tokens),
        _ if cells == 9 || cells == CELLS => {
            part.fault(None, "the cells are unevenly grouped".into())
        }
        _ => part.wrong_size(None, cells),
    };
    if scan.numeric_tokens == scan.tokens && scan.separate_numbers <= 3 && scan.tokens <= 6 {
        return Ok(Kind::Suspect { fault, length: cells, is_number: true });
    }
    Err(fault)
}
