//! A puzzle a line.
//!
//! ```text
//! line   = { puzzle | id }
//! puzzle = 81 cells: together, or apart in groups of one size
//!        | label joint 81 cells together [ joint label ]       joint = one of _ - . ?
//!        | several of 81 cells together, if none has a clash | pencilmarks, plain or packed (see marks.rs)
//!        | a position of HoDoKu (see programs.rs)
//! id     = a word, a hash, a decimal, a drawn line, or fewer cells than a piece of a puzzle
//! ```

use super::rows::is_drawn;
use super::{marks, programs};
use crate::model::grid::CELLS;
use crate::model::puzzle::keeps_clues;
use crate::text::decode::fold::is_letter;
use crate::text::record::{Label, Record, is_finished, is_sound};
use crate::text::scan::alphabet::{Alphabet, Blanks};
use crate::text::scan::flaw::{Cause, Flaw};
use crate::text::scan::line::{Line, Token, has_label, whole_number};
use std::ops::Range;

const JOINTS: &[u8] = b"_-.?";

/// Where a line has a puzzle.
pub struct Spot {
    pub range: Range<usize>,
    pub blanks: Blanks,
    /// Whether it could as well be a drawn line.
    pub is_drawn: bool,
    /// What the text since the last spot says of it.
    label: Option<Label>,
    /// Its record, if `range` is not just its cells.
    made: Option<Box<Record>>,
}

impl Spot {
    pub fn record(&self, line: Line) -> Record {
        let (part, size) = (line.part(self.range.clone()), line.alphabet.cells());
        let of = |cells| Record::on_line(cells, self.blanks, line);
        let symbol = |&byte: &u8| line.alphabet.symbol(byte).unwrap_or(0);
        let record = match &self.made {
            Some(made) => (**made).clone(),
            None if part.text.len() == size => of(part.text.iter().map(symbol).collect()),
            None => of(part.cells()),
        };
        Record { label: self.label, ..record }
    }
}

/// The puzzles of a line. If cells that stand apart do not come to 81, an id or a rating may be
/// among them, set off by a delimiter of its own.
pub fn find(line: Line) -> Result<Vec<Spot>, Flaw> {
    Finder::run(line, None).or_else(|flaw| {
        let with_fields = b",;\t:\"|[()".iter().filter(|&&delimiter| has(line.text, delimiter));
        let mut tries =
            with_fields.filter_map(|&delimiter| Finder::run(line, Some(delimiter)).ok());
        tries.find(|spots| !spots.is_empty()).ok_or(flaw)
    })
}

#[inline(never)]
fn has(text: &[u8], byte: u8) -> bool {
    text.contains(&byte)
}

/// Neighbouring tokens of one width.
#[derive(Default)]
struct Run {
    range: Range<usize>,
    width: usize,
    cells: usize,
    blanks: Blanks,
    /// Whether its digits are written as 5.0, once it has any.
    has_points: Option<bool>,
}

struct Finder<'a> {
    line: Line<'a>,
    spots: Vec<Spot>,
    /// The cells, outside any puzzle, in groups that a puzzle could be written in.
    scattered: usize,
}

impl<'a> Finder<'a> {
    fn run(line: Line<'a>, delimiter: Option<u8>) -> Result<Vec<Spot>, Flaw> {
        let size = line.alphabet.cells();
        let mut finder = Self { line, spots: Vec::new(), scattered: 0 };
        let mut run = Run::default();
        // A stray character among spaced cells is the likeliest reason why they do not add up.
        let (mut stray, mut explained) = (None, 0);
        for token in line.tokens() {
            if token.start < explained {
                continue;
            }
            let is_number = token.cell.is_some() && token.text[0].is_ascii_digit();
            let has_point = is_number.then(|| token.text.contains(&b'.'));
            let goes_on = token.width == run.width
                && token.width < size
                && size.is_multiple_of(token.width)
                && has_point.zip(run.has_points).is_none_or(|(this, others)| this == others)
                && delimiter.is_none_or(|delimiter| !token.gap.contains(&delimiter));
            if token.is_word() && token.text.len() == 1 && run.width <= 1 {
                stray = Some(line.foreign(token.start..token.end()));
            }
            let placed = finder.placed_digits(token);
            if !goes_on || placed.is_some() {
                finder.end_run(&run).map_err(|flaw| stray.unwrap_or(flaw))?;
                explained = finder.take_position(token, placed)?;
                if token.start < explained {
                    run = Run::default();
                    continue;
                }
                run = Run { range: token.start..0, width: token.width, ..Run::default() };
            }
            if token.is_word() {
                finder.take_word(token)?;
            }
            run.range.end = token.end();
            run.cells += token.width;
            run.blanks = run.blanks.with(token.blanks);
            run.has_points = run.has_points.or(has_point);
        }
        finder.end_run(&run).map_err(|flaw| stray.unwrap_or(flaw))?;
        // A delimiter must not turn a damaged puzzle into so many ids.
        let too_many =
            if delimiter.is_some() { line.alphabet.piece() } else { line.alphabet.most() };
        if finder.scattered >= too_many && line.has_digit() {
            return Err(stray.unwrap_or(line.flaw(None, Cause::Cells(finder.scattered))));
        }
        Ok(finder.spots)
    }

    fn add(&mut self, range: Range<usize>, blanks: Blanks) {
        let is_drawn = blanks.meets(Blanks::DRAWN) && is_drawn(self.line.part(range.clone()));
        let start = self.spots.last().map_or(0, |last| last.range.end);
        let label = self.line.text.get(start..range.start).and_then(Label::of);
        self.spots.push(Spot { range, blanks, is_drawn, label, made: None });
    }

    #[inline(never)]
    fn add_made(&mut self, range: Range<usize>, record: Record) {
        self.add(range, record.blanks);
        self.spots.last_mut().expect("one has just been added").made = Some(record.into());
    }

    /// The cells that start at `token`, if some are after a `+`.
    fn placed_digits(&self, token: Token) -> Option<(Range<usize>, Record)> {
        let start = token.start - usize::from(token.gap.ends_with(b"+"));
        let has_plus = start < token.start || self.line.text.get(token.end()) == Some(&b'+');
        let is_first = start == 0 || token.gap != b"+";
        (has_plus && is_first && self.line.alphabet.side() == 9).then_some(())?;
        let (length, record) = programs::with_placed_digits(self.line.rest(start))?;
        Some((start..start + length, record))
    }

    /// Takes cells with `placed` digits, or the deleted candidates that `token` starts after a
    /// puzzle. Returns where they end.
    fn take_position(
        &mut self,
        token: Token,
        placed: Option<(Range<usize>, Record)>,
    ) -> Result<usize, Flaw> {
        let (line, end) = (self.line, token.start - token.gap.len());
        if let Some((range, record)) = placed {
            self.add_made(range.clone(), record);
            return Ok(range.end);
        }
        let start = self.spots.iter().nth_back(1).map_or(0, |spot| spot.range.end);
        let is_before = |spot: &&mut Spot| {
            spot.range.end == end && token.gap.trim_ascii_start().starts_with(b":")
        };
        let Some(spot) = self.spots.last_mut().filter(is_before) else { return Ok(0) };
        let mut record = spot.record(line);
        if record.puzzle.marks.is_some() || record.candidates.is_some() {
            return Ok(0);
        }
        let is_signed = line.text.get(start..spot.range.start).is_some_and(programs::is_library)
            || (spot.made.is_some() && line.text[spot.range.clone()].contains(&b'+'));
        let length = programs::delete(&mut record, line.rest(end), is_signed)?;
        spot.made = Some(record.into());
        Ok(end + length)
    }

    fn end_run(&mut self, run: &Run) -> Result<(), Flaw> {
        let (alphabet, part) = (self.line.alphabet, self.line.part(run.range.clone()));
        let size = alphabet.cells();
        let with_solution = || {
            let mut first = part.cells();
            let second = first.split_off(size);
            let solves =
                |grid: &[u8], puzzle: &[u8]| is_finished(grid) && keeps_clues(grid, puzzle);
            (solves(&first, &second) || solves(&second, &first)).then_some([first, second])
        };
        if run.cells == size && self.ends_sentence(part) {
            return Err(self.line.flaw(Some(run.range.start), Cause::Cells(size - 1)));
        } else if run.cells == size {
            self.add(run.range.clone(), run.blanks);
        } else if let Some(both) = (run.cells == 2 * size).then(with_solution).flatten() {
            for cells in both {
                self.add_made(run.range.clone(), Record::on_line(cells, run.blanks, part));
            }
        } else if run.width == marks::LENGTH
            && alphabet == Alphabet::CLASSIC
            && could_be_puzzle(part)
        {
            self.add_made(run.range.clone(), marks::on_line(part)?);
        } else if run.cells == run.width && are_run_together(part) {
            for start in run.range.clone().step_by(size) {
                self.add(start..start + size, run.blanks);
            }
        } else if run.cells < alphabet.piece() {
            let is_group =
                run.width == 1 || (alphabet.side().is_multiple_of(run.width) && part.has_digit());
            self.scattered += if is_group { run.cells } else { 0 };
        } else if let Some(puzzle) =
            self.between_joints(run.range.clone()).filter(|_| run.cells == run.width)
        {
            self.add(puzzle.clone(), Blanks::all_in(&self.line.text[puzzle]));
        } else if could_be_puzzle(part) {
            return Err(self.line.flaw(Some(run.range.start), Cause::Cells(run.cells)));
        }
        Ok(())
    }

    /// Whether the last of these cells, among other text, is a joint and not their own blank.
    fn ends_sentence(&self, cells: Line) -> bool {
        let [others @ .., last] = cells.text else { return false };
        let is_foreign =
            |blanks: Blanks| blanks != Blanks::NONE && !blanks.meets(Blanks::of(*last));
        JOINTS.contains(last) && is_foreign(Blanks::all_in(others)) && has_label(self.line.text)
    }

    /// The puzzle in unbroken cells such as `12_…`, where a blank that it does not use is a joint.
    #[inline(never)]
    fn between_joints(&self, range: Range<usize>) -> Option<Range<usize>> {
        let (text, alphabet) = (&self.line.text[range.clone()], self.line.alphabet);
        if text.len() >= alphabet.cells() + alphabet.piece() {
            return None;
        }
        JOINTS.iter().filter(|&&joint| has(text, joint)).find_map(|joint| {
            let mut pieces = stretches(self.line, range.clone(), |byte| byte != *joint);
            pieces.find(|piece| piece.len() == alphabet.cells())
        })
    }

    fn take_word(&mut self, word: Token) -> Result<(), Flaw> {
        let (line, range) = (self.line, word.start..word.end());
        if power_of_ten(word.text).is_some_and(|power| power >= line.alphabet.most() as u64) {
            return Err(line.flaw(Some(word.start), Cause::Rounded));
        }
        if range.len() < line.alphabet.piece() || is_hash(word.text) {
            return Ok(());
        }
        for run in stretches(line, range.clone(), |byte| byte.is_ascii_alphanumeric()) {
            let is_link = line.text[..run.start].ends_with(b"bd=");
            if let Some(record) = marks::packed(line.part(run.clone()), is_link)? {
                self.add_made(run, record);
                return Ok(());
            }
        }
        let before = self.spots.len();
        let is_letter =
            |index: usize| range.contains(&index) && line.text[index].is_ascii_alphabetic();
        let blanks = |range: &Range<usize>| Blanks::all_in(&line.text[range.clone()]);
        let runs = stretches(line, range.clone(), |byte| line.alphabet.symbol(byte).is_some());
        for run in runs.filter(|run| run.len() >= line.alphabet.piece()) {
            // Next to a letter there must be a joint, or the label's own digits could pass for cells.
            let ends = [(run.start.wrapping_sub(1), run.start), (run.end, run.end - 1)];
            let [front, back] = ends
                .map(|(outside, end)| is_letter(outside).then(|| JOINTS.contains(&line.text[end])));
            let inner = run.start + usize::from(front == Some(true))
                ..run.end - usize::from(back == Some(true));
            let is_set_off = ![front, back].contains(&Some(false));
            let is_whole =
                is_set_off && inner.len() == line.alphabet.cells() && blanks(&inner).kinds() <= 1;
            let whole = is_whole.then(|| inner.clone());
            if let Some(puzzle) = whole.or_else(|| self.between_joints(inner.clone())) {
                self.add(puzzle.clone(), blanks(&puzzle));
            } else if !could_be_puzzle(line.part(run.clone())) {
                return Ok(());
            } else if blanks(&inner).without(Blanks::ZERO).kinds() <= 1
                || inner.len() >= line.alphabet.most()
            {
                // Fewer cells, with several kinds of blank, are a file's name or a time.
                let short = line.flaw(Some(inner.start), Cause::Cells(inner.len()));
                let is_short = is_set_off && has_label(word.text);
                return Err(if is_short { short } else { line.foreign(range) });
            }
        }
        match self.spots.len() == before && is_garbled(line.part(range.clone())) {
            true => Err(line.foreign(range)),
            false => Ok(()),
        }
    }
}

/// Whether unbroken cells are whole 9x9 puzzles. Any that had slipped out of step would be likely
/// to clash.
fn are_run_together(line: Line) -> bool {
    let cells = |text: &[u8; CELLS]| text.map(|byte| line.alphabet.symbol(byte).unwrap_or(0));
    let (puzzles, rest) = line.text.as_chunks();
    line.alphabet.side() == 9
        && !puzzles.is_empty()
        && rest.is_empty()
        && puzzles.iter().all(|text| is_sound(&cells(text), line.alphabet.is_classic))
}

/// The longest stretches of `range` whose characters all `belong`.
fn stretches(
    line: Line,
    range: Range<usize>,
    belongs: impl Fn(u8) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    let mut at = range.start;
    std::iter::from_fn(move || {
        let start = (at..range.end).find(|&index| belongs(line.text[index]))?;
        at = (start..range.end).find(|&index| !belongs(line.text[index])).unwrap_or(range.end);
        Some(start..at)
    })
}

/// Whether cells are more than a rule, a drawn title or a decimal number.
fn could_be_puzzle(cells: Line) -> bool {
    let others = || cells.text.iter().filter(|byte| !byte.is_ascii_digit());
    let is_decimal = others().eq(b".") && cells.text.len() < cells.alphabet.most();
    cells.has_digit() && !is_decimal && !is_drawn(cells)
}

/// The 80 of `5.3E+80`.
fn power_of_ten(word: &[u8]) -> Option<u64> {
    let (number, power) = word.split_at(word.len().checked_sub(2)?);
    matches!(number, [b'1'..=b'9', .., b'e' | b'E', b'+']).then(|| whole_number(power))?
}

/// MD5, a UUID, SHA-1 or SHA-256.
pub fn is_hash(word: &[u8]) -> bool {
    matches!(word.len(), 32 | 36 | 40 | 64)
        && word.iter().all(|&byte| byte.is_ascii_hexdigit() || byte == b'-')
}

/// Whether a word is as long as a puzzle, or is mostly cells once its commonest other character
/// is taken for a blank.
fn is_garbled(word: Line) -> bool {
    let (mut cells, mut others) = (0, [0; 256]);
    for &byte in word.text {
        match word.alphabet.symbol(byte) {
            Some(_) => cells += 1,
            None if is_letter(byte) && !byte.is_ascii() => {}
            None => others[usize::from(byte)] += 1,
        }
    }
    let cells = cells + others.into_iter().max().unwrap_or(0);
    word.text.len() == word.alphabet.cells()
        || (cells >= word.alphabet.most() && 2 * cells > word.text.len() && word.has_digit())
}
