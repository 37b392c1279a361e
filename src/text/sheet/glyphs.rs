//! The characters of a PDF. Every reader has Helvetica, for Western European text. Any other line
//! is set in outlines that are copied from a font, and so is every line if fonts are to be embedded.

use super::canvas::{Canvas, Colour, Pen, Point, Style};
use super::pages::Sheets;
use crate::model::error::{Error, Result};
use crate::model::poll::Poll;
use crate::model::words::unprintable::Unprintable;

/// The characters that Windows-1252 has from 128 on. It has no code where there is a NUL.
const WESTERN: &str = "€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ";

/// `text` in Helvetica's encoding, if it has every character.
pub(super) fn in_helvetica(text: &str) -> Option<Vec<u8>> {
    let code = |character| match character {
        ' '..='~' | '\u{a0}'..='ÿ' => Some(character as u8),
        _ => WESTERN.chars().position(|own| own == character).map(|place| 128 + place as u8),
    };
    text.chars().map(code).collect()
}

/// Whether a character is known to look right when it is simply put after the one before: it does
/// not join, combine or run from right to left.
fn stands_alone(character: char) -> bool {
    matches!(u32::from(character),
        0x20..=0x2FF | 0x370..=0x482 | 0x48A..=0x58A | 0x10A0..=0x10FF | 0x1E00..=0x200A | 0x2010..=0x2027
        | 0x202F..=0x205F | 0x2070..=0x20CF | 0x2100..=0x2BFF | 0x2E80..=0x3029 | 0x3030..=0x3098
        | 0x309B..=0x9FFF | 0xAC00..=0xD7A3 | 0xF900..=0xFAFF | 0xFE30..=0xFE6F | 0xFF01..=0xFFEE
        | 0x1_F000..=0x1_F1E5 | 0x1_F300..=0x1_F3FA | 0x1_F400..=0x1_FAFF | 0x2_0000..=0x3_FFFF)
}

/// What a line is set in. The first two are Helvetica, or stand in for it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Typeface {
    Regular,
    Bold,
    Other,
}

impl Typeface {
    pub(super) fn of(text: &str, is_bold: bool) -> Self {
        match in_helvetica(text) {
            Some(_) if is_bold => Self::Bold,
            Some(_) => Self::Regular,
            None => Self::Other,
        }
    }
}

/// The characters whose outlines must be copied. As a canvas, it collects those that are drawn.
pub(crate) struct Wanted {
    embeds_all: bool,
    /// For each typeface, in order.
    characters: [Vec<char>; 3],
    /// The first that cannot be drawn rightly.
    refused: Option<char>,
}

impl Wanted {
    pub(crate) fn new(embeds_all: bool) -> Self {
        Self { embeds_all, characters: Default::default(), refused: None }
    }

    pub(crate) fn add(&mut self, line: &str, is_bold: bool) {
        let typeface = Typeface::of(line, is_bold);
        let known = &mut self.characters[typeface as usize];
        for character in line.chars().filter(|_| self.embeds_all || typeface == Typeface::Other) {
            if !stands_alone(character) {
                self.refused.get_or_insert(character);
            } else if let Err(place) = known.binary_search(&character) {
                known.insert(place, character);
            }
        }
    }

    pub(crate) fn add_pages(&mut self, sheets: &Sheets, poll: Poll) -> Result<()> {
        sheets.pages().try_for_each(|draw| {
            draw(self);
            poll()
        })
    }

    /// Those of regular text, of bold text, and of lines that are not Western European.
    pub(crate) fn finish(self) -> Result<[Vec<char>; 3]> {
        match self.refused {
            Some(character) => Err(Error::argument(Unprintable::Character(character))),
            None => Ok(self.characters),
        }
    }
}

impl Canvas for Wanted {
    fn fill(&mut self, _: Point, _: Point, _: Colour) {}

    fn lines(&mut self, _: &[[Point; 2]], _: f32, _: Colour) {}

    fn stroke(&mut self, _: &[Point], _: Pen) {}

    fn text(&mut self, _: Point, text: &str, style: Style) {
        self.add(text, style.is_bold);
    }
}
