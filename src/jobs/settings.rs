//! The options that are plain values, and so can be shared with worker threads.

use crate::generate::request::Request;
use crate::logic::guide::Style;
use crate::logic::path::NO_CEILING;
use crate::model::activity::Activity;
use crate::model::equivalence::canonical::Distinct;
use crate::model::error::{Error, Result};
use crate::model::symbols::{Spelling, Symbols};
use crate::model::words::language::{Language, Voice};
use crate::model::words::message::{Message, Refusal, Unmakeable};
use crate::model::words::unprintable::Unprintable;
use crate::solver::any::{ANY_EFFORT, Solver};
use crate::text::reader::ReadOptions;
use crate::text::sheet::layout::ARRANGEMENTS;
use crate::text::sheet::paper::Paper;
use crate::text::write::{Format, Layout, LineEnd};
use std::ops::RangeInclusive;

/// The most threads that can be asked for.
const MOST_THREADS: usize = 1024;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Settings {
    pub first_digit: Option<u8>,
    pub format: Option<Format>,
    pub line_end: Option<LineEnd>,
    pub blank: Option<char>,
    pub symbols: Option<Symbols>,
    pub effort: Option<u64>,
    pub threads: usize,
    pub random: bool,
    pub seed: Option<u64>,
    pub skip: u64,
    pub distinct: Option<Distinct>,
    pub strict: bool,
    pub course: bool,
    pub first_digit_from_id: bool,
    pub against_itself: bool,
    pub across_files: bool,
    pub expected: Option<u64>,
    pub checks_puzzles: bool,
    pub ceiling: Option<u8>,
    pub json: bool,
    pub style: Option<Style>,
    pub all_steps: bool,
    pub partial_marks: bool,
    pub per_page: Option<u8>,
    pub paper: Paper,
    pub answers: bool,
    pub answers_per_page: Option<u8>,
    pub embed_fonts: bool,
    pub refuses_unused: bool,
    /// What a wrapper does with the same options, before and after the job.
    pub caller_does: &'static [Activity],
    /// Whether the range of scores was given by its name.
    pub names_difficulty: bool,
    pub reading: ReadOptions,
    pub puzzles: Request,
}

impl Settings {
    /// Checks each value by itself, for grids of this side.
    pub(crate) fn validate(&self, side: usize) -> Result<()> {
        let outside =
            |value: Option<u8>, range: RangeInclusive<u8>| value.filter(|v| !range.contains(v));
        let odd = |count: Option<u8>| count.filter(|&n| ARRANGEMENTS.iter().all(|one| one.0 != n));
        let Request { level, min_blanks, max_blanks, box_blanks, .. } = self.puzzles;
        let cells = side * side;
        let cause: Message = if let Some(digit) = outside(self.first_digit, 1..=side as u8) {
            Unmakeable::FirstDigit { digit, side }.into()
        } else if let Some(level) = outside(level, 1..=3) {
            Unmakeable::Level(level).into()
        } else if let Some(blanks) = min_blanks.max(max_blanks).filter(|&n| usize::from(n) > cells)
        {
            Unmakeable::Blanks { blanks, cells }.into()
        } else if usize::from(box_blanks) > side {
            Unmakeable::BoxBlanks { blanks: box_blanks, side }.into()
        } else if let Some(blank) = self.blank.filter(|&blank| !"0.$_*xX?".contains(blank)) {
            Refusal::BlankCharacter(blank).into()
        } else if self.threads > MOST_THREADS {
            Refusal::Threads { most: MOST_THREADS, asked: self.threads }.into()
        } else if let Some(count) = odd(self.per_page).or(odd(self.answers_per_page)) {
            return Err(Error::argument(Unprintable::PerPage(count)));
        } else {
            return Ok(());
        };
        Err(Error::argument(cause))
    }

    /// The reader words its own notes, so its rules hold the language for all.
    pub(crate) fn language(&self) -> Language {
        self.reading.voice.language
    }

    pub(crate) fn voice(&self) -> Voice {
        self.reading.voice
    }

    pub(crate) fn ceiling(&self) -> u8 {
        self.ceiling.unwrap_or(NO_CEILING)
    }

    pub(crate) fn solver(&self) -> Solver {
        Solver::new(self.effort.unwrap_or(ANY_EFFORT))
    }

    /// The layout in decimal.
    pub(crate) fn layout(&self) -> Layout {
        Layout {
            format: self.format.unwrap_or_default(),
            stated_writer: self.format.unwrap_or(Format::Iss).stated_writer(),
            line_end: self.line_end.unwrap_or_default(),
            blank: self.blank.unwrap_or('0') as u8,
            ..Layout::default()
        }
    }

    /// The layout for grids of this side that were `read` in some symbols, if it can be read back.
    pub(crate) fn layout_for(&self, side: usize, read: Spelling) -> Result<Layout> {
        self.spell(self.layout(), side, read)
    }

    /// Gives `layout` the symbols and the blank that [`layout_for`](Self::layout_for) would.
    pub(crate) fn spell(&self, layout: Layout, side: usize, read: Spelling) -> Result<Layout> {
        let spelling = self.symbols.map_or(read, Spelling::upper);
        let has_dots = matches!(spelling.symbols, Symbols::Hex | Symbols::Letters);
        let blank = self.blank.unwrap_or(if has_dots { '.' } else { '0' });
        if spelling.symbols == Symbols::Hex && side <= 9 {
            return Err(Error::argument(Refusal::SmallHex));
        }
        if spelling.characters().iter().take(side).any(|&symbol| char::from(symbol) == blank) {
            return Err(Error::argument(Refusal::BlankIsSymbol(blank)));
        }
        Ok(Layout { spelling, blank: blank as u8, ..layout })
    }
}
