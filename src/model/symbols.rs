//! The ways to write a digit.

/// The symbols that grids are written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symbols {
    /// Numbers from 1, with spaces between them.
    #[default]
    Decimal,
    /// 0 to 9 and then letters, for sides above 9. A blank is `.` by default.
    Hex,
    /// 1 to 9 and then letters.
    DigitsThenLetters,
    /// Letters from A.
    Letters,
}

/// Symbols, in one case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spelling {
    pub symbols: Symbols,
    pub is_lower: bool,
}

impl Spelling {
    pub(crate) const DECIMAL: Self = Self::upper(Symbols::Decimal);

    pub(crate) const COUNT: usize = 8;

    /// The one with this [`index`](Self::index).
    pub(crate) const fn at(index: usize) -> Self {
        let all = [Symbols::Decimal, Symbols::Hex, Symbols::DigitsThenLetters, Symbols::Letters];
        Self { symbols: all[index / 2], is_lower: index % 2 == 1 }
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        2 * self.symbols as usize + usize::from(self.is_lower)
    }

    pub(crate) const fn upper(symbols: Symbols) -> Self {
        Self { symbols, is_lower: false }
    }

    /// The characters for the digits from 1. Decimal numbers above 9 have none.
    #[inline]
    pub(crate) const fn characters(self) -> &'static [u8] {
        let all: &[u8; 36] = match self.is_lower {
            true => b"0123456789abcdefghijklmnopqrstuvwxyz",
            false => b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        };
        match self.symbols {
            Symbols::Decimal => all.split_at(10).0.split_at(1).1,
            Symbols::Hex => all,
            Symbols::DigitsThenLetters => all.split_at(1).1,
            Symbols::Letters => all.split_at(10).1,
        }
    }

    /// Adds a digit, which is not 0.
    #[inline]
    pub(crate) fn write(self, digit: u8, text: &mut Vec<u8>) {
        match self.characters().get(usize::from(digit) - 1) {
            Some(&character) => text.push(character),
            None => text.extend([b'0' + digit / 10, b'0' + digit % 10]),
        }
    }

    /// The first and last symbols of each run, of digits or of letters, in a grid of this side.
    pub(crate) fn runs(self, side: usize) -> Vec<[String; 2]> {
        let names: Vec<_> = (1..=side as u8).map(|digit| self.name(digit)).collect();
        let is_number = |name: &String| name.as_bytes()[0].is_ascii_digit();
        let runs = names.chunk_by(|a, b| is_number(a) == is_number(b));
        runs.map(|run| [run[0].clone(), run[run.len() - 1].clone()]).collect()
    }

    /// A digit as a message shows it; 0 for a blank.
    pub(crate) fn name(self, digit: u8) -> String {
        let character =
            digit.checked_sub(1).and_then(|index| self.characters().get(usize::from(index)));
        character.map_or_else(|| digit.to_string(), |&character| char::from(character).into())
    }
}
