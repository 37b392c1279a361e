//! Takes the puzzle out of a link.

use super::lz_string;
use crate::model::error::Result;
use crate::model::words::misstatement::Misstatement;

/// What lz-string makes of `{"`.
pub(super) const DATA_START: &str = "N4Ig";
const ISS_SITE: &str = "sigh.github.io/Interactive-Sudoku-Solver";
const SITES: [&str; 4] =
    ["f-puzzles.com/", "sudokupad.app/", "crackingthecryptic.com/sudoku/", ISS_SITE];
/// The most that follows the site in a short link. No puzzle packs into so little.
const LONGEST_NAME: usize = 44;
/// What may come between a site and the data.
const LEADS: [&str; 6] = ["sudoku/", "?load=", "?puzzleid=", "puzzle/", "fpuzzles", "fpuz"];

#[inline(never)]
fn without<'a>(text: &'a [u8], starts: &[&str]) -> &'a [u8] {
    starts.iter().fold(text, |text, start| text.strip_prefix(start.as_bytes()).unwrap_or(text))
}

/// The site that `text` links to, and what follows it.
fn site_of(text: &[u8]) -> Option<(&'static str, &[u8])> {
    let text = without(text, &["https://", "http://", "www.", "app.", "beta.", "alpha."]);
    SITES.into_iter().find_map(|site| Some((site, text.strip_prefix(site.as_bytes())?)))
}

/// Whether it leads past a site's front page.
pub(super) fn names_puzzle(text: &[u8]) -> bool {
    site_of(text).is_some_and(|(_, rest)| rest.len() > 1)
}

/// Whether a link has a puzzle in it. One with only a name may be the source of a grid, and so a title.
pub(super) fn is_link(text: &[u8]) -> bool {
    without(text, &["fpuzzles", "fpuz", "scl", "ctc"]).starts_with(DATA_START.as_bytes())
        || site_of(text).is_some_and(|(site, rest)| match site {
            ISS_SITE => rest.contains(&b'='),
            _ => rest.len() > LONGEST_NAME,
        })
}

/// The text that a link carries: that of ISS, which starts with a dot, or else JSON.
pub(super) fn open(link: &str) -> Result<String> {
    let (site, rest) = site_of(link.as_bytes()).unwrap_or(("", link.as_bytes()));
    if site == ISS_SITE {
        let query =
            rest.split(|byte| b"?&".contains(byte)).find_map(|part| part.strip_prefix(b"q="));
        let text = query.map(|query| unescaped(query).replace('+', ""));
        return Ok(text.filter(|text| text.starts_with('.')).ok_or(Misstatement::ShortLink)?);
    }
    let data = unescaped(without(rest, &LEADS));
    match data.get(..3) {
        _ if data.starts_with(DATA_START) => lz_string::unpack(&data),
        Some("scl" | "ctc" | "scf") if data.len() > 20 => Err(Misstatement::DrawingsOnly.into()),
        _ => Err(Misstatement::ShortLink.into()),
    }
}

/// Turns each `%2B` into its character.
fn unescaped(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(text);
    let mut parts = text.split('%');
    let first = String::from(parts.next().unwrap_or_default());
    parts.fold(first, |mut all, part| {
        let byte = part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok());
        all.push(byte.map_or('%', char::from));
        all + &part[byte.map_or(0, |_| 2)..]
    })
}

/// The link that opens f-puzzles JSON in SudokuPad.
pub(super) fn to(json: &str) -> String {
    let data = lz_string::pack(json.as_bytes()).replace('+', "%2B").replace('/', "%2F");
    format!("https://sudokupad.app/fpuzzles{data}")
}
