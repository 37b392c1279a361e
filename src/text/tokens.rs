//! Cuts a folded line into tokens, and says what each is made of.

use super::encoding::LETTER;

/// A set of ways to write a blank.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Blanks(u8);

impl Blanks {
    pub(super) const NONE: Self = Self(0);
    pub(super) const DASH: Self = Self(1);
    pub(super) const UNDERSCORE: Self = Self(2);
    pub(super) const STAR: Self = Self(4);
    /// Nothing between two commas, or two quotes.
    pub(super) const EMPTY: Self = Self(8);
    pub(super) const ZERO: Self = Self(16);
    pub(super) const DOT: Self = Self(32);
    pub(super) const OTHER: Self = Self(64);
    /// The blanks that rules are also drawn with.
    pub(super) const RULES: Self = Self(7);

    pub(super) fn of(byte: u8) -> Self {
        CLASSES[usize::from(byte)].blank
    }

    const fn written_as(byte: u8) -> Self {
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

    pub(super) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// Whether a line of these blanks alone could as well be a rule or a gap.
    pub(super) fn is_doubtful(self) -> bool {
        self.0.is_power_of_two() && self.is_within(Self::RULES.with(Self::EMPTY))
    }
}

/// What a byte can be.
#[derive(Clone, Copy)]
struct Class {
    blank: Blanks,
    is_cell: bool,
    is_separator: bool,
    value: u8,
}

static CLASSES: [Class; 256] = {
    let separators = b",;:|!/=+~<>`\"'";
    let mut classes =
        [Class { blank: Blanks::NONE, is_cell: false, is_separator: false, value: 0 }; 256];
    let mut byte = 0u8;
    while byte.is_ascii() {
        let blank = Blanks::written_as(byte);
        let value = if byte.is_ascii_digit() { byte - b'0' } else { 0 };
        classes[byte as usize] =
            Class { blank, is_cell: value > 0 || blank.0 != 0, is_separator: byte <= b' ', value };
        byte += 1;
    }
    let mut index = 0;
    while index < separators.len() {
        classes[separators[index] as usize].is_separator = true;
        index += 1;
    }
    classes
};

/// The cell that `byte` writes, 0 for a blank.
pub(super) fn cell(byte: u8) -> Option<u8> {
    let class = CLASSES[usize::from(byte)];
    class.is_cell.then_some(class.value)
}

pub(super) fn is_separator(byte: u8) -> bool {
    CLASSES[usize::from(byte)].is_separator
}

pub(super) fn is_bracket(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

pub(super) fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'')
}

/// What a stretch of text is made of.
#[derive(Clone, Copy, Default)]
pub(super) struct Makeup {
    /// Characters, separators aside.
    pub length: usize,
    /// Those of them that are digits or blanks.
    pub cells: usize,
    /// Unbroken stretches of `0` to `9`.
    pub numbers: usize,
    pub blanks: Blanks,
    /// The first character that is no cell, by its index in the line.
    pub foreign: Option<usize>,
    /// Whether there is a word, as opposed to a stray letter or the digits of a larger grid.
    pub worded: bool,
}

impl Makeup {
    pub(super) fn add(&mut self, other: &Self) {
        self.length += other.length;
        self.cells += other.cells;
        self.numbers += other.numbers;
        self.blanks = self.blanks.with(other.blanks);
        self.foreign = self.foreign.or(other.foreign);
        self.worded |= other.worded;
    }

    /// Whether this is a drawn line with at most one number in it, as `----- 10 -----` is.
    pub(super) fn is_ornament(&self) -> bool {
        self.numbers <= 1
            && self.blanks.meets(Blanks::RULES)
            && self.blanks.is_within(Blanks::RULES.with(Blanks::ZERO))
    }
}

/// The text between separators.
pub(super) struct Token<'a> {
    pub start: usize,
    /// A blank spelled as `null`, `None` or `""` is given here as one character.
    pub text: &'a [u8],
    /// The separators before it.
    pub gap: &'a [u8],
    pub makeup: Makeup,
}

/// The tokens of `line[start..]`.
pub(super) fn tokens(line: &[u8], mut start: usize) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        let gap_start = start;
        while is_separator(*line.get(start)?) && empty_string(line, start).is_none() {
            start += 1;
        }
        let (gap, at) = (&line[gap_start..start], start);
        let rest = &line[at..];
        let empty = empty_string(line, at);
        let length =
            empty.unwrap_or_else(|| rest.iter().take_while(|&&b| !is_separator(b)).count());
        start += length;
        let text: &[u8] = match &rest[..length] {
            b"null" | b"None" | b"NULL" | b"nil" => b"?",
            _ if empty.is_some() => b"?",
            text => text,
        };
        let mut makeup = makeup_of(text, at);
        if empty.is_some() {
            makeup.blanks = Blanks::EMPTY;
        }
        Some(Token { start: at, text, gap, makeup })
    })
}

/// The length of a `""` or `" "` at `at` that is a whole item, not the join of two strings.
#[inline]
fn empty_string(line: &[u8], at: usize) -> Option<usize> {
    let length = match line[at..] {
        [open, ..] if !is_quote(open) => return None,
        [open, close, ..] if open == close => 2,
        [open, b' ', close, ..] if open == close => 3,
        _ => return None,
    };
    let bounds = |byte: Option<&u8>| byte.is_none_or(|b| b" \t,;:[{(".contains(b));
    (bounds(line[..at].last()) && bounds(line.get(at + length))).then_some(length)
}

fn makeup_of(text: &[u8], start: usize) -> Makeup {
    let mut makeup = Makeup { length: text.len(), ..Makeup::default() };
    let mut in_number = false;
    for &byte in text {
        makeup.numbers += usize::from(byte.is_ascii_digit() & !in_number);
        in_number = byte.is_ascii_digit();
        makeup.blanks = makeup.blanks.with(Blanks::of(byte));
        makeup.cells += usize::from(cell(byte).is_some());
    }
    if makeup.cells < makeup.length {
        makeup.foreign =
            text.iter().position(|&byte| cell(byte).is_none()).map(|index| start + index);
        makeup.worded = has_word(text);
    }
    makeup
}

fn has_word(text: &[u8]) -> bool {
    // A to G are the digits of a 16x16 grid, and O and X are typed for blanks.
    let telling = |letter: &u8| !matches!(letter.to_ascii_uppercase(), b'A'..=b'G' | b'O' | b'X');
    let mut words = text.split(|byte| !byte.is_ascii_alphabetic());
    text.contains(&LETTER) || words.any(|word| word.len() >= 3 && word.iter().any(telling))
}
