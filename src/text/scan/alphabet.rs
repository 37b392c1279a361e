//! The side of a grid, and the ways to write its cells.

/// The largest side.
pub const MOST_SIDE: usize = 25;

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
        static BY_BYTE: [Blanks; 256] = {
            let mut table = [Blanks::NONE; 256];
            let mut byte = 0;
            while byte < 256 {
                table[byte] = match byte as u8 {
                    b'-' => Blanks::DASH,
                    b'_' => Blanks::UNDERSCORE,
                    b'*' => Blanks::STAR,
                    b'0' => Blanks::ZERO,
                    b'.' => Blanks::DOT,
                    b'$' | b'x' | b'X' | b'?' => Blanks::OTHER,
                    _ => Blanks::NONE,
                };
                byte += 1;
            }
            table
        };
        BY_BYTE[usize::from(byte)]
    }

    pub fn all_in(text: &[u8]) -> Self {
        let (plain, rest) = text.split_at(plain_length(text));
        let of_plain = |byte| match byte {
            b'0' => Self::ZERO,
            b'.' => Self::DOT,
            _ => Self::NONE,
        };
        let blanks = plain.iter().fold(Self::NONE, |blanks, &byte| blanks.with(of_plain(byte)));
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

/// The symbols of a grid: 1 to 9 and then letters, or letters alone.
#[derive(Clone, Copy)]
pub struct Alphabet {
    side: u8,
    is_lettered: bool,
}

impl Alphabet {
    pub const CLASSIC: Self = Self::new(9, false);

    pub const fn new(side: usize, is_lettered: bool) -> Self {
        assert!(side <= MOST_SIDE);
        Self { side: side as u8, is_lettered }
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

    /// The cell that one character writes; 0 is a blank.
    #[inline]
    pub fn symbol(self, byte: u8) -> Option<u8> {
        let value = match byte {
            b'1'..=b'9' if !self.is_lettered => byte - b'0',
            b'A'..=b'Z' | b'a'..=b'z' if self.is_lettered => byte & 31,
            b'A'..=b'Z' | b'a'..=b'z' => 9 + (byte & 31),
            _ => u8::MAX,
        };
        if value <= self.side { Some(value) } else { (Blanks::of(byte).0 != 0).then_some(0) }
    }

    pub fn are_symbols(self, text: &[u8]) -> bool {
        let plain = if self.symbol(b'9').is_some() { plain_length(text) } else { 0 };
        text[plain..].iter().all(|&byte| self.symbol(byte).is_some())
    }

    /// The one cell that `text` writes, as a symbol, a word for a blank, or a number.
    #[inline]
    pub fn cell(self, text: &[u8]) -> Option<(u8, Blanks)> {
        match *text {
            [byte] => Some((self.symbol(byte)?, Blanks::of(byte))),
            _ => self.spelled(text),
        }
    }

    fn spelled(self, text: &[u8]) -> Option<(u8, Blanks)> {
        const WORDS: [&str; 9] =
            ["null", "none", "nil", "nan", "na", "n/a", "#n/a", "undefined", "-1"];
        if !text.first()?.is_ascii_digit() {
            let is_word = WORDS.iter().any(|word| text.eq_ignore_ascii_case(word.as_bytes()));
            return is_word.then_some((0, Blanks::OTHER));
        }
        let digits = text.iter().take(3).take_while(|byte| byte.is_ascii_digit()).count();
        let (whole, fraction) = text.split_at(digits);
        let value = match *whole {
            [ones] => ones - b'0',
            [tens, ones] if self.side > 9 => (tens - b'0') * 10 + ones - b'0',
            _ => return None,
        };
        let fraction = [b"e+00", b"E+00"]
            .iter()
            .find_map(|power| fraction.strip_suffix(*power))
            .unwrap_or(fraction);
        let is_whole = match fraction {
            [b'.' | b',', zeros @ ..] => zeros.iter().all(|&byte| byte == b'0'),
            _ => fraction.is_empty(),
        };
        let blanks = if value == 0 { Blanks::ZERO } else { Blanks::NONE };
        (is_whole && value <= self.side && text.len() < self.cells()).then_some((value, blanks))
    }
}
