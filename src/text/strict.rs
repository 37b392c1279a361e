//! Checks that a file is in the course format, byte for byte.

use crate::model::words::message::Departure;

/// Stands for a digit in the pattern.
const DIGIT: u8 = b'0';

/// Takes a file in pieces of any size, and finds its first departure from the format.
pub(crate) struct StrictCheck {
    /// A grid and the empty line after it. The first row's end says whether it is LF or CRLF.
    pattern: Vec<u8>,
    side: usize,
    offset: u64,
    /// What may stand for a digit too.
    blank: u8,
    departure: Option<Departure>,
    /// The departure is a space where a line should end, and only white space has followed.
    is_in_spaces: bool,
}

fn pattern(side: usize, line_end: &[u8]) -> Vec<u8> {
    [&[&b"0 ".repeat(side)[..2 * side - 1], line_end].concat().repeat(side), line_end].concat()
}

impl StrictCheck {
    /// For a side up to 9.
    pub(crate) fn new(side: usize, blank: u8) -> Self {
        Self {
            pattern: pattern(side, b"\n"),
            side,
            offset: 0,
            blank,
            departure: None,
            is_in_spaces: false,
        }
    }

    pub(crate) fn feed(&mut self, mut bytes: &[u8]) {
        if self.departure.is_some() {
            return self.look_past_spaces(bytes);
        }
        let first_line_end = (self.row_length() as u64).checked_sub(self.offset);
        if first_line_end.is_some_and(|at| bytes.get(at as usize) == Some(&b'\r')) {
            self.pattern = pattern(self.side, b"\r\n");
        }
        let blank = self.blank;
        let fits = |byte: u8, wanted: u8| {
            let is_cell = (byte.wrapping_sub(b'1') < 9) | (byte == blank);
            if wanted == DIGIT { is_cell } else { byte == wanted }
        };
        while !bytes.is_empty() && self.departure.is_none() {
            let wanted = &self.pattern[self.place()..];
            let pairs = || bytes.iter().zip(wanted).map(|(&byte, &wanted)| fits(byte, wanted));
            // The fold has no early exit, so it vectorises.
            let all_fit = pairs().fold(true, |all, fits| all & fits);
            let matched =
                if all_fit { pairs().len() } else { pairs().take_while(|&fits| fits).count() };
            self.offset += matched as u64;
            if !all_fit {
                self.departure = Some(self.name_departure(bytes[matched], wanted[matched]));
                self.is_in_spaces = self.departure == Some(Departure::TrailingSpace);
            }
            bytes = &bytes[matched..];
        }
        self.look_past_spaces(bytes);
    }

    /// A space is not at the end of its line if text follows it.
    fn look_past_spaces(&mut self, bytes: &[u8]) {
        if self.is_in_spaces
            && let Some(next) = bytes.iter().find(|byte| !b" \t".contains(byte))
        {
            self.is_in_spaces = false;
            if !b"\r\n".contains(next) {
                self.departure = Some(self.instead_of_line_end(b' '));
            }
        }
    }

    fn name_departure(&self, found: u8, wanted: u8) -> Departure {
        let column = self.place() % self.line_length();
        let follows_return = self.place() > 0 && self.pattern[self.place() - 1] == b'\r';
        match (found, wanted) {
            (0xEF | 0xFE | 0xFF, _) if self.offset == 0 => Departure::ByteOrderMark,
            (b'\r' | b'\n', DIGIT) if column == 0 => Departure::EmptyLine,
            (b'\r' | b'\n', DIGIT | b' ') => Departure::ShortRow,
            (b' ', DIGIT) => Departure::ExtraSpace,
            (_, DIGIT) => Departure::NoDigit(found),
            (_, b' ') => Departure::NoSpace(found),
            _ if follows_return => Departure::LoneCarriageReturn,
            (b'\r' | b'\n', _) => Departure::MixedLineEnds,
            (b' ', _) => Departure::TrailingSpace,
            _ => self.instead_of_line_end(found),
        }
    }

    fn instead_of_line_end(&self, found: u8) -> Departure {
        match self.place() % self.line_length() {
            0 => Departure::NoEmptyLine(found),
            _ => Departure::LongRow(found),
        }
    }

    /// The first departure, after its line and column.
    pub(crate) fn finish(mut self) -> Option<(u64, usize, Departure)> {
        let length = self.line_length();
        let (grid, without_line_end) =
            (self.side * length, (self.side - 1) * length + self.row_length());
        if self.departure.is_none() && self.place() == 0 && self.offset > 0 {
            self.offset -= (self.pattern.len() - grid) as u64;
            self.departure = Some(Departure::EmptyLastLine);
        }
        let is_short = ![grid, without_line_end].contains(&self.place());
        let departure = self.departure.or(is_short.then_some(Departure::ShortGrid))?;
        let grids = self.offset / self.pattern.len() as u64;
        let (row, column) = (self.place() / length, self.place() % length);
        Some((grids * (self.side as u64 + 1) + row as u64 + 1, column + 1, departure))
    }

    fn line_length(&self) -> usize {
        self.row_length() + if self.pattern.ends_with(b"\r\n") { 2 } else { 1 }
    }

    fn row_length(&self) -> usize {
        2 * self.side - 1
    }

    fn place(&self) -> usize {
        (self.offset % self.pattern.len() as u64) as usize
    }
}
