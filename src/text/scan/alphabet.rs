//! The side of a grid, and the ways to write its cells.

use crate::model::shape::{SIDES, Shape};
use crate::model::symbols::{Spelling, Symbols};

pub const MOST_SIDE: usize = *SIDES.end();
/// A symbol that only a jigsaw's map may have is a cell above this.
pub const REGION_SYMBOLS: u8 = 32;

/// How much of the start of `text` is digits and dots, in whole vectors. Puzzles are mostly that,
/// and need not be looked at byte by byte.
#[inline]
pub fn plain_length(text: &[u8]) -> usize {
    let is_plain = |byte: u8| byte.is_ascii_digit() | (byte == b'.');
    let all_plain =
        |vector: &&[u8; 16]| vector.iter().fold(true, |all, &byte| all & is_plain(byte));
    16 * text.as_chunks().0.iter().take_while(all_plain).count()
}

/// A set of ways to write a blank.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Blanks(u8);

impl Blanks {
    pub const NONE: Self = Self(0);
    pub const DASH: Self = Self(1);
    pub const UNDERSCORE: Self = Self(2);
    pub const STAR: Self = Self(4);
    /// Nothing between two delimiters.
    pub const EMPTY: Self = Self(8);
    pub const SPACE: Self = Self(16);
    pub const ZERO: Self = Self(32);
    pub const DOT: Self = Self(64);
    pub const OTHER: Self = Self(128);
    /// Those that lines are also drawn with.
    pub const DRAWN: Self = Self::DASH.with(Self::UNDERSCORE).with(Self::STAR);

    pub fn of(byte: u8) -> Self {
        match byte {
            b'-' => Self::DASH,
            b'_' => Self::UNDERSCORE,
            b'*' => Self::STAR,
            b'0' => Self::ZERO,
            b'.' => Self::DOT,
            b'$' | b'x' | b'X' | b'?' => Self::OTHER,
            _ => Self::NONE,
        }
    }

    pub fn all_in(text: &[u8]) -> Self {
        let (plain, rest) = text.split_at(plain_length(text));
        let of_plain =
            |byte| u8::from(byte == b'0') * Self::ZERO.0 + u8::from(byte == b'.') * Self::DOT.0;
        let blanks = Self(plain.iter().fold(0, |blanks, &byte| blanks | of_plain(byte)));
        rest.iter().fold(blanks, |blanks, &byte| blanks.with(Self::of(byte)))
    }

    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_within(self, other: Self) -> bool {
        self.without(other) == Self::NONE
    }

    pub fn kinds(self) -> u32 {
        self.0.count_ones()
    }
}

/// What the reader knows of a file's grids.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Alphabet {
    side: u8,
    pub spelling: Spelling,
    /// Whether the boxes are known to be those of classic 9x9.
    pub is_classic: bool,
    pub has_regions: bool,
}

impl Default for Alphabet {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl Alphabet {
    pub const CLASSIC: Self =
        Self { side: 9, spelling: Spelling::DECIMAL, is_classic: true, has_regions: false };

    pub fn of_side(side: usize) -> Self {
        Self { side: side as u8, is_classic: side == 9, ..Self::CLASSIC }
    }

    pub fn of_shape(shape: &Shape) -> Self {
        Self {
            is_classic: shape.is_classic(),
            has_regions: shape.is_jigsaw(),
            ..Self::of_side(shape.side())
        }
    }

    pub fn in_spelling(self, spelling: Spelling) -> Self {
        Self { spelling, ..self }
    }

    pub fn side(self) -> usize {
        self.side.into()
    }

    pub fn cells(self) -> usize {
        self.side() * self.side()
    }

    /// So many cells together are a piece of a puzzle, and are never skipped. For 9x9 it is 21,
    /// one more than the digits of a 64-bit id.
    pub fn piece(self) -> usize {
        (self.cells() / 4).max(self.side()) + 1
    }

    /// So many cells, however scattered, are most of a puzzle.
    pub fn most(self) -> usize {
        self.cells() / 2 + 1
    }

    /// The clues of the sparsest proper puzzle: 17 for 9x9.
    pub fn fewest_clues(self) -> usize {
        2 * self.side() - 1
    }

    /// So many lone digits in text that is skipped may be the clues of a puzzle.
    pub fn fewest_loose(self) -> usize {
        self.fewest_clues().min(self.piece())
    }

    /// The cell that one character writes; 0 is a blank.
    #[inline(always)]
    pub fn symbol(self, byte: u8) -> Option<u8> {
        static DIGITS: [[u8; 256]; Spelling::COUNT] = {
            let (mut tables, mut index) = ([[u8::MAX; 256]; Spelling::COUNT], 0);
            while index < tables.len() {
                let (characters, mut digit) = (Spelling::at(index).characters(), 0);
                while digit < characters.len() {
                    tables[index][characters[digit] as usize] = digit as u8 + 1;
                    digit += 1;
                }
                index += 1;
            }
            tables
        };
        match DIGITS[self.spelling.index()][usize::from(byte)] {
            digit if digit <= self.side => Some(digit),
            _ if Blanks::of(byte) != Blanks::NONE => Some(0),
            _ if self.has_regions => self.region_symbol(byte),
            _ => None,
        }
    }

    /// A map may have letters where its puzzle has digits, and the other way round.
    #[cold]
    fn region_symbol(self, byte: u8) -> Option<u8> {
        let number = if byte.is_ascii_digit() { byte - b'0' } else { byte & 31 };
        (byte.is_ascii_alphanumeric() && number <= self.side).then_some(REGION_SYMBOLS + number)
    }

    pub fn are_symbols(self, text: &[u8]) -> bool {
        let plain = if self.symbol(b'9').is_some() { plain_length(text) } else { 0 };
        text[plain..].iter().all(|&byte| self.symbol(byte).is_some())
    }

    /// The one cell that `text` writes, as a symbol, a word for a blank, or a number.
    #[inline]
    pub fn cell(self, text: &[u8]) -> Option<(u8, Blanks)> {
        match *text {
            [byte] => self
                .symbol(byte)
                .map(|cell| (cell, if cell == 0 { Blanks::of(byte) } else { Blanks::NONE })),
            _ => self.spelled(text),
        }
    }

    fn spelled(self, text: &[u8]) -> Option<(u8, Blanks)> {
        const WORDS: [&str; 9] =
            ["null", "none", "nil", "nan", "na", "n/a", "#n/a", "undefined", "-1"];
        if let [first, second] = *text
            && first == second
            && Blanks::of(first) != Blanks::NONE
            && self.side > 9
            && self.spelling.symbols == Symbols::Decimal
        {
            // A blank as wide as the numbers around it.
            return Some((0, Blanks::of(first)));
        } else if !text.first()?.is_ascii_digit() {
            let is_word = WORDS.iter().any(|word| text.eq_ignore_ascii_case(word.as_bytes()));
            return (is_word && (self.is_classic || !self.are_symbols(text)))
                .then_some((0, Blanks::OTHER));
        } else if self.spelling.symbols != Symbols::Decimal {
            return None;
        }
        let digits = text.iter().take(3).take_while(|byte| byte.is_ascii_digit()).count();
        let (whole, fraction) = text.split_at(digits);
        let value = match *whole {
            [ones] => ones - b'0',
            [tens, ones] if self.side > 9 => (tens - b'0') * 10 + ones - b'0',
            _ => return None,
        };
        let is_whole = match fraction {
            [] | b"e+00" | b"E+00" => true,
            [b'.' | b',', zeros @ .., b'e' | b'E', b'+', b'0', b'0']
            | [b'.' | b',', zeros @ ..] => zeros.iter().all(|&byte| byte == b'0'),
            _ => false,
        };
        let blanks = if value == 0 { Blanks::ZERO } else { Blanks::NONE };
        (is_whole && value <= self.side && text.len() < self.cells()).then_some((value, blanks))
    }
}
