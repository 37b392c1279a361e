//! Character encodings. A line is folded to one byte a character, so an index is a column.

use crate::model::error::Result;

/// Stands for a letter outside ASCII.
pub(super) const LETTER: u8 = 0x80;
/// Stands for any other character outside ASCII that has no meaning in a puzzle.
pub(super) const SYMBOL: u8 = 0x81;

/// How many bytes tell the encoding.
pub(super) const SIGNATURE: usize = 4;

/// Turns UTF-16 into UTF-8, however the bytes are cut into pieces.
pub(super) struct Utf16 {
    big_endian: bool,
    odd_byte: Option<u8>,
}

impl Utf16 {
    /// Recognises UTF-16 by its byte-order mark, or by two ASCII characters.
    pub(super) fn detect(start: &[u8]) -> Option<Self> {
        let big_endian = match start {
            [0xFF, 0xFE, ..] | [1..0x80, 0, 1..0x80, 0, ..] => false,
            [0xFE, 0xFF, ..] | [0, 1..0x80, 0, 1..0x80, ..] => true,
            _ => return None,
        };
        let odd_byte = None;
        Some(Self { big_endian, odd_byte })
    }

    pub(super) fn transcode(&mut self, bytes: &[u8], utf8: &mut Vec<u8>) -> Result<()> {
        utf8.try_reserve(bytes.len() / 2 * 3 + 3)?;
        for &byte in bytes {
            let Some(first) = self.odd_byte.take() else {
                self.odd_byte = Some(byte);
                continue;
            };
            let unit = match self.big_endian {
                true => u16::from_be_bytes([first, byte]),
                false => u16::from_le_bytes([first, byte]),
            };
            // A surrogate pair can only be part of a title, so any one symbol will do for it.
            let character = match unit {
                0xDC00..=0xDFFF => continue,
                _ => char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER),
            };
            utf8.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
        }
        Ok(())
    }

    pub(super) fn is_mid_character(&self) -> bool {
        self.odd_byte.is_some()
    }
}

/// Folds a line of UTF-8, or failing that of GBK, in place.
pub(super) fn fold(line: &mut Vec<u8>) {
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
        [0xA1..=0xA9, 0x40..=0xFE, ..] => char::REPLACEMENT_CHARACTER,
        [0x81..=0xFE, 0x40..=0xFE, ..] => '字',
        _ => return (char::from(bytes[0]), 1),
    };
    (character, 2)
}

fn fold_character(character: char) -> Option<u8> {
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
        _ if character.is_whitespace() => b' ',
        _ if character.is_alphabetic() => LETTER,
        _ => SYMBOL,
    })
}
