//! Finds the side and the symbols of a file's grids, by reading its start in each alphabet.

use super::decode::encoding::{decode, utf16_of};
use super::decode::splitter::Splitter;
use super::document::{Document, Output};
use super::pair::regions::{looks_like_map, no_map_symbols, numbered};
use super::reader::ReadOptions;
use super::record::{Record, repeats};
use super::scan::alphabet::{Alphabet, Blanks};
use super::scan::line::Line;
use super::stated::sieve::{Place, Sieve, Sifted};
use super::tree::xml::is_xml;
use crate::model::error::{Error, Result};
use crate::model::feature::Feature;
use crate::model::form::Form;
use crate::model::poll::NEVER;
use crate::model::shape::{SIDES, Shape, names_of};
use crate::model::short;
use crate::model::symbols::{Spelling, Symbols};
use crate::model::words::message::{Failure, Message};
use crate::model::words::misreading::{Misreading, Note};
use std::cell::Cell;
use std::cmp::Reverse;

/// This much of a file holds a few grids of any size, in any form.
pub(crate) const HEAD: usize = 64 << 10;

/// No more sides are tried once so much has been read in all. Most trials fail in a few lines.
/// It keeps them all to some milliseconds, in which a cancel need not be heard.
const MOST_BYTES_TRIED: usize = 8 * HEAD;

/// What a job expects of a file.
#[derive(Clone, Copy)]
pub(crate) struct Expected<'a> {
    pub shape: &'a Shape,
    /// Whether a file that is plainly of another customary shape is taken as that.
    pub is_open: bool,
    /// The symbols to take, if the file fits several.
    pub symbols: Option<Symbols>,
}

/// The shape of the file that starts with `head`, and how to read it. A fault in the file is left
/// for the reader to find, unless it is the size.
pub(crate) fn recognise(
    head: &[u8],
    expected: Expected,
    options: ReadOptions,
) -> Result<(Shape, ReadOptions)> {
    let head = Head::decode(head, options)?;
    let mut own = head.read_as(expected);
    let is_all_stated = head.options.has_stated && head.text.trim_ascii().is_empty();
    if own.first_line.is_none() && !is_all_stated {
        let others = head.read_others(&own, expected.symbols);
        let shown = others.iter().filter(|trial| trial.shows_size());
        match shown.min_by_key(|trial| (!trial.is_plain, trial.rank(), trial.alphabet.side())) {
            Some(other) => {
                return Ok((other_shape(other, expected)?, other.options(head.options)?));
            }
            None => fault_of_both(&mut own, others).map_or(Ok(()), Err)?,
        }
    }
    Ok((expected.shape.clone(), own.options(head.options)?))
}

/// The shape of a file that is not of the size expected, if the job takes it.
fn other_shape(other: &Trial, expected: Expected) -> Result<Shape> {
    let side = other.alphabet.side();
    let cause = match Shape::customary(side) {
        _ if !other.is_plain && expected.shape.side() == 9 => Misreading::SmallOrCutShort { side },
        Some(shape) if expected.is_open => return Feature::Shapes.require().map(|()| shape),
        None if side > 9 && other.highest <= 9 && other.repeats > 0 => {
            Misreading::NoDigitAboveNine { side }
        }
        _ => Misreading::OtherSize { side, names: names_of(side) },
    };
    Err(cause.at(other.first_line.unwrap_or(0)))
}

/// Whether a puzzle in `head` states its rules.
pub(crate) fn has_stated(head: &[u8]) -> bool {
    Head::decode(head, ReadOptions::default()).is_ok_and(|head| head.options.has_stated)
}

/// A damaged file of another size fails at once as the size expected, which says nothing of the
/// damage. So if another reads two more lines, its fault is told as well.
fn fault_of_both(own: &mut Trial, mut others: Vec<Trial>) -> Option<Error> {
    others.retain(|trial| Shape::customary(trial.alphabet.side()).is_some());
    let other = others.iter_mut().max_by_key(|trial| (trial.fault_at(), trial.alphabet.side()))?;
    (other.fault_at()?.0 > own.fault_at()?.0 + 1).then_some(())?;
    let (side, further) = (other.alphabet.side(), other.fault.take()?.into_message());
    Some(own.fault.take()?.within(|cause| Message::AsOtherSize { cause, side, further }))
}

/// What came of reading in one alphabet.
#[derive(Default)]
struct Trial {
    alphabet: Alphabet,
    /// Where the first grid starts.
    first_line: Option<u64>,
    fault: Option<Error>,
    skipped_lines: u64,
    grids: usize,
    repeats: usize,
    has_plain_rows: bool,
    has_first_digit: bool,
    /// The highest digit; 0 if there is no clue.
    highest: u8,
    /// The first line of a grid that has both 0 and another blank.
    mixed_zero: Option<u64>,
    /// Whether some grid cannot be what is left of a 9x9 puzzle.
    is_plain: bool,
    note: Option<(Note, u64)>,
}

impl Trial {
    #[inline(never)]
    fn options(&self, given: ReadOptions) -> Result<ReadOptions> {
        let from_zero =
            self.mixed_zero.filter(|_| usize::from(self.highest) < self.alphabet.side());
        let note = match from_zero {
            // Any mixture of blanks has always been read in 9x9.
            Some(line) if self.alphabet.side() == 9 => Some((Note::CountsFromZero, line)),
            Some(line) => return Err(Misreading::CountsFromZero.at(line)),
            None => self.note,
        };
        Ok(ReadOptions { alphabet: self.alphabet, note, ..given })
    }

    /// The line and column of a fault, counting only the lines that were read as cells.
    fn fault_at(&self) -> Option<(u64, Option<usize>)> {
        let line = |fault: &Error| fault.line().unwrap_or(0).saturating_sub(self.skipped_lines);
        self.fault.as_ref().map(|fault| (line(fault), fault.column()))
    }

    /// The best is the least: it reads furthest, and its clues clash least.
    #[inline(never)]
    fn rank(&self) -> impl Ord + use<> {
        let has_no_grid = self.first_line.is_none();
        // One that has skipped everything has not read furthest.
        let fault = self.fault_at().or(has_no_grid.then_some((0, None)));
        (has_no_grid, fault.map(Reverse), Reverse(self.grids), self.repeats)
    }

    /// Damage may leave small grids of a 9x9 file, but not large ones.
    fn shows_size(&self) -> bool {
        // Drawn lines, empty fields and empty elements could be a grid of blanks at any size.
        (self.highest > 0 || self.has_plain_rows)
            && if self.alphabet.side() < 9 { self.fault.is_none() } else { self.is_plain }
    }

    fn take(&mut self, record: &Record) -> Result<()> {
        let (cells, side) = (record.cells(), self.alphabet.side());
        self.first_line.get_or_insert(record.line);
        self.grids += 1;
        let own_repeats = repeats(cells, side);
        if looks_like_map(cells) {
            // So does a puzzle whose blanks are taken for a digit, and that must count against it.
            let is_map = self.alphabet.has_regions && numbered(record, Spelling::DECIMAL).is_ok();
            self.repeats += if is_map { 0 } else { own_repeats };
            self.note =
                (!self.alphabet.has_regions).then_some((Note::LooksLikeRegions, record.line));
            return Ok(());
        }
        no_map_symbols(record)?;
        let could_be_nine = cells.iter().all(|&cell| cell <= 9)
            && (side > 9 || own_repeats > 0 || repeats(cells, 9) == 0);
        self.repeats += own_repeats;
        self.has_first_digit |= cells.contains(&1);
        let is_mixed = record.blanks.meets(Blanks::ZERO) && record.blanks.kinds() > 1;
        self.mixed_zero = self.mixed_zero.or(is_mixed.then_some(record.line));
        self.has_plain_rows |= record.is_in_rows
            && record.form != Form::Xml
            && record.blanks.is_within(Blanks::ZERO.with(Blanks::DOT));
        self.highest = cells.iter().copied().fold(self.highest, u8::max);
        self.is_plain |= record.is_in_rows || side == 9 || !could_be_nine;
        Ok(())
    }
}

struct Head {
    /// Its lines, folded, with line feeds between.
    text: Vec<u8>,
    last_line: u64,
    is_whole: bool,
    options: ReadOptions,
    /// What all the trials so far have read.
    bytes_read: Cell<usize>,
}

impl Head {
    fn decode(bytes: &[u8], mut options: ReadOptions) -> Result<Self> {
        options.utf16 = utf16_of(bytes);
        let utf8 = options.utf16.map(|utf16| decode(&mut utf16.new_decoder(), bytes, false));
        let utf8 = utf8.transpose()?;
        let (mut splitter, mut text) = (Splitter::default(), Vec::new());
        let mut keep = |sifted: Sifted| {
            match sifted {
                Sifted::Line(line, _) => text.extend_from_slice(line),
                // It has a size of its own, which says nothing of the other grids.
                Sifted::Stated(unread) => {
                    options.has_stated = true;
                    text.extend((unread.lines.0..unread.lines.1).map(|_| b'\n'));
                }
            }
            text.push(b'\n');
            Ok(())
        };
        let mut sieve = Sieve::default();
        let mut add =
            |line: (&mut [u8], u64, Option<&str>)| sieve.take(line, Place::Free, &mut keep);
        let split = splitter.take(utf8.as_ref().map_or(bytes, String::as_bytes), &mut add);
        let is_whole =
            split.and_then(|()| splitter.end_line(&mut add)).is_ok() && bytes.len() < HEAD;
        sieve.release(&mut keep)?;
        options.is_xml = is_xml(&text, options.forced_form());
        text.pop();
        Ok(Self {
            text,
            last_line: splitter.lines_done,
            is_whole,
            options,
            bytes_read: Cell::new(0),
        })
    }

    /// Its lines with their numbers, from the first that is not empty.
    fn lines(&self) -> impl Iterator<Item = (u64, &[u8])> {
        let start = self.text.iter().take_while(|&&byte| byte == b'\n').count();
        (start as u64 + 1..).zip(self.text[start..].split(|&byte| byte == b'\n'))
    }

    /// Reads at each side but that of `own`, the likeliest first, until too much has been read.
    fn read_others(&self, own: &Trial, preferred: Option<Symbols>) -> Vec<Trial> {
        let faulty = own.fault.as_ref().and_then(Error::line);
        let telling =
            self.lines().max_by_key(|&(number, line)| (Some(number) == faulty, line.len()));
        let text = telling.unwrap_or_default().1;
        let tokens = Line { text, number: 1, indent: None, alphabet: own.alphabet }.tokens();
        let counts =
            [tokens.clone().count(), tokens.map(|token| token.text.len()).max().unwrap_or(0)];
        // A label or a tag may stand at each end of a row, so a customary side need only be near.
        let unlikeliness = |side: usize| {
            let is_customary = Shape::customary(side).is_some();
            let slack = if is_customary { 2 } else { 0 };
            let is_near =
                |count: &usize| count.abs_diff(side).min(count.abs_diff(side * side)) <= slack;
            (!counts.iter().any(is_near), !is_customary, side)
        };
        let sides = SIDES.filter(|&side| side != own.alphabet.side());
        let mut sides = Vec::from_iter(sides.map(unlikeliness));
        short::sort(&mut sides);
        self.bytes_read.set(0);
        let affordable = sides.iter().take_while(|_| self.bytes_read.get() < MOST_BYTES_TRIED);
        affordable
            .map(|&(.., side)| self.read_at_best(Alphabet::of_side(side), preferred))
            .collect()
    }

    fn read_as(&self, expected: Expected) -> Trial {
        let own = Alphabet::of_shape(expected.shape);
        if own.side() > 9 {
            return self.read_at_best(own, expected.symbols);
        }
        let decimal = self.read(own, 2);
        if decimal.highest > 0 {
            return decimal;
        }
        // A small grid's faults are told in digits, unless a grid of letters has been read.
        let best = self.read_at_best(own, expected.symbols);
        match best.highest > 0 && !matches!(best.note, Some((Note::LooksLikeRegions, _))) {
            true => best,
            false => Trial { first_line: best.first_line, note: None, ..decimal },
        }
    }

    /// Reads in the symbols that suit it best.
    fn read_at_best(&self, alphabet: Alphabet, preferred: Option<Symbols>) -> Trial {
        let side = alphabet.side();
        let is_distinct = |spelling: &Spelling| match spelling.symbols {
            Symbols::Decimal => !spelling.is_lower,
            _ if spelling.is_lower && !self.text.iter().any(u8::is_ascii_lowercase) => false,
            Symbols::Letters => true,
            _ => side > 9,
        };
        let spellings = (0..Spelling::COUNT).map(Spelling::at).filter(is_distinct);
        let read = |spelling| self.read(alphabet.in_spelling(spelling), usize::MAX);
        let mut trials: Vec<_> = spellings.map(read).collect();
        let symbols = |trial: &Trial| trial.alphabet.spelling.symbols;
        // In hex, a file that has no 0 loses nothing but a name; one that has would lose clues otherwise.
        let has_zero = |trial: &Trial| symbols(trial) == Symbols::Hex && trial.has_first_digit;
        let best = trials.iter().enumerate().min_by_key(|&(_, trial)| {
            let is_odd_hex = symbols(trial) == Symbols::Hex && side != 16;
            (trial.rank(), !has_zero(trial), Some(symbols(trial)) != preferred, is_odd_hex)
        });
        let best = best.map_or(0, |(index, _)| index);
        let rank = trials[best].rank();
        let fits = |own| trials.iter().any(|trial| symbols(trial) == own && trial.rank() == rank);
        let fits_both = fits(Symbols::Hex) && fits(Symbols::DigitsThenLetters);
        let mut best = trials.swap_remove(best);
        if fits_both && preferred.is_none() && best.highest > 0 && !has_zero(&best) {
            best.note = best.first_line.map(|line| (Note::HexOrNot, line));
        }
        best
    }

    /// Stops after `most` grids.
    fn read(&self, alphabet: Alphabet, most: usize) -> Trial {
        let mut trial = Trial { alphabet, ..Trial::default() };
        let mut document = Document::new(alphabet, self.options.forced_form(), self.options.is_xml);
        let mut take = |record: Record| {
            trial.take(&record)?;
            if trial.grids < most { Ok(()) } else { Err(Error::limit(Failure::Stopped)) }
        };
        let mut out = Output { take: &mut take, poll: NEVER };
        let (mut copy, mut last) = (Vec::new(), 0);
        let mut read = self.lines().try_for_each(|(number, line)| {
            line.clone_into(&mut copy);
            last = number;
            document.take_line(&mut copy, number, &mut out)
        });
        if self.is_whole {
            read = read.and_then(|()| document.finish(last, &mut out));
        }
        // Unless the file ends here, the last line may break off, and so may the last grid.
        let fault = read.err().filter(|_| self.is_whole || last < self.last_line);
        self.bytes_read.update(|bytes| bytes + document.bytes_read);
        let skipped_lines = document.page.ambiguities.assembler().skipped_lines;
        Trial { fault, skipped_lines, ..trial }
    }
}
