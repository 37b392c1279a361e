//! Character encodings. A line is folded to one byte a character, so an index is a column.

use super::alphabet::Alphabet;
use crate::model::error::Result;

/// Stand for the Chinese characters that announce a solution and a puzzle.
pub const ANSWER: u8 = 0x80;
pub const QUESTION: u8 = 0x81;
/// Stands for any other letter outside ASCII.
pub const LETTER: u8 = 0x82;
/// Stands for any other character outside ASCII that has no meaning in a puzzle.
const SYMBOL: u8 = 0x83;

pub fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || matches!(byte, ANSWER | QUESTION | LETTER)
}

/// Turns UTF-16 into UTF-8, however the bytes are cut into pieces.
pub struct Utf16 {
    big_endian: bool,
    odd_byte: Option<u8>,
    /// How many units running have been a pair of cells in a one-byte encoding.
    narrow_pairs: usize,
}

impl Utf16 {
    /// Recognises UTF-16 by its byte-order mark, or by the zero half of its ASCII characters.
    pub fn detect(head: &[u8]) -> Option<Self> {
        let units = head.as_chunks::<2>().0;
        let is_ascii = |low: u8, high: u8| high == 0 && (b'\t'..0x7F).contains(&low);
        let little = units.iter().filter(|unit| is_ascii(unit[0], unit[1])).count();
        let big = units.iter().filter(|unit| is_ascii(unit[1], unit[0])).count();
        let big_endian = match head {
            [0xFF, 0xFE, ..] => false,
            [0xFE, 0xFF, ..] => true,
            _ if little.max(big) * 4 > units.len() => big > little,
            _ => return None,
        };
        Some(Self { big_endian, odd_byte: None, narrow_pairs: 0 })
    }

    /// Adds `bytes` to `utf8`. It stops and returns false where they cease to be UTF-16, as when
    /// another program has appended to the file.
    pub fn transcode(&mut self, bytes: &[u8], utf8: &mut Vec<u8>) -> Result<bool> {
        let is_narrow =
            |byte| Alphabet::CLASSIC.symbol(byte).is_some() || b" ,|\t\r\n".contains(&byte);
        utf8.try_reserve(bytes.len() / 2 * 3 + 3)?;
        for &byte in bytes {
            let Some(first) = self.odd_byte.take() else {
                self.odd_byte = Some(byte);
                continue;
            };
            let (high, low) = if self.big_endian { (first, byte) } else { (byte, first) };
            let is_pair = high != 0 && is_narrow(high) && is_narrow(low);
            self.narrow_pairs = if is_pair { self.narrow_pairs + 1 } else { 0 };
            // A surrogate pair can only be part of a title, so any one symbol will do for it.
            let character = match u16::from_be_bytes([high, low]) {
                0xFFFE => return Ok(false),
                _ if 2 * self.narrow_pairs + 1 >= Alphabet::CLASSIC.side() => return Ok(false),
                0xDC00..=0xDFFF => continue,
                unit => char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER),
            };
            utf8.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
        }
        Ok(true)
    }

    pub fn is_mid_character(&self) -> bool {
        self.odd_byte.is_some()
    }
}

/// Folds a line of UTF-8, or failing that of GBK, in place.
pub fn fold(line: &mut Vec<u8>) {
    if line.is_ascii() {
        return;
    }
    let utf8 = std::str::from_utf8(line).is_ok();
    let (mut read, mut written) = (0, 0);
    while read < line.len() {
        let rest = &line[read..];
        let (character, length) = if utf8 { next_utf8(rest) } else { next_gbk(rest) };
        read += length;
        if let Some(byte) = fold_character(character) {
            line[written] = byte;
            written += 1;
        }
    }
    line.truncate(written);
}

fn next_utf8(bytes: &[u8]) -> (char, usize) {
    let length = (bytes[0].leading_ones() as usize).max(1);
    let text = std::str::from_utf8(&bytes[..length]).unwrap_or_default();
    let character = text.chars().next().unwrap_or(char::REPLACEMENT_CHARACTER);
    (character, length)
}

/// Knows GBK's punctuation and full-width forms; any other character is just a letter or a
/// symbol. A byte that starts no GBK character is taken as Latin-1.
fn next_gbk(bytes: &[u8]) -> (char, usize) {
    let character = match *bytes {
        [0xEF, 0xBB, 0xBF, ..] => return ('\u{FEFF}', 3),
        [0xA1, 0xA1, ..] => ' ',
        [0xA1, 0xA2, ..] => ',',
        [0xA1, 0xA4, ..] => '.',
        [0xA1, 0xAA, ..] => '-',
        [0xA1, 0xC1, ..] => 'x',
        [0xA1, 0xE7, ..] => '$',
        [0xA3, low @ 0xA1..=0xFE, ..] => char::from(low - 0x80),
        [0xA9, 0xA6 | 0xA7, ..] | [0xA8, 0x55, ..] => '|',
        [0xA9, 0xA4..=0xEF, ..] | [0xA8, 0x54..=0x70, ..] => '=',
        [0xB4, 0xF0, ..] | [0xBD, 0xE2, ..] => '解',
        [0xCC, 0xE2, ..] => '题',
        [0xA1..=0xA9, 0x40..=0xFE, ..] => char::REPLACEMENT_CHARACTER,
        [0x81..=0xFE, 0x40..=0xFE, ..] => '字',
        _ => return (char::from(bytes[0]), 1),
    };
    (character, 2)
}

pub fn fold_character(character: char) -> Option<u8> {
    Some(match character {
        '\0'..='\x7F' => character as u8,
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' => return None,
        '！'..='～' => (u32::from(character) - 0xFEE0) as u8,
        '、' => b',',
        '·' | '•' => b'.',
        '×' => b'x',
        '‐'..='―' | '−' => b'-',
        '‘'..='‟' => b'"',
        '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' | '¦' => b'|',
        '─'..='╿' => b'=',
        '答' | '解' => ANSWER,
        '题' | '題' => QUESTION,
        _ if character.is_whitespace() => b' ',
        _ if character.is_alphabetic() => LETTER,
        _ => SYMBOL,
    })
}
