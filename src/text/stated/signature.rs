//! How each format is told from every other line.

use super::killer::{POINTERS, SUMS};
use super::link::{DATA_START, is_link, names_puzzle};
use super::statement::kind_named;
use crate::model::constraints::kinds;
use crate::model::constraints::takes::Cells;
use crate::model::feature::Feature;
use crate::model::grid::CELLS;
use crate::model::words::misreading::Note;

const SHORTEST: usize = 5;

/// Words that make a title a rule, if it names a cell too.
const RULE_WORDS: &str = "arrow between black cage cages clone dot greater killer kropki maximum \
    minimum palindrome renban sandwich sum thermo thermometer whisper whispers white xv";

/// Pieces of JSON that only f-puzzles has.
const FPUZZLES_MARKS: &str = r#""givenPencilMarks": "diagonal+": "diagonal-": "antik
    "disjointgroups": "nonconsecutive": "negative": "cell":"R "cells":["R "lines":[["R"#;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Signature {
    Iss,
    Pointers,
    SudoCue,
    Link,
    /// Only a whole object shows this one, which may span lines.
    Fpuzzles,
    /// Rules in no format, or in one but among other text.
    Loose,
}

/// `text` is a line without its margins.
pub(super) fn of(text: &[u8]) -> Option<Signature> {
    Some(match text {
        [b'.', entries @ ..] if is_iss(entries) => Signature::Iss,
        [b'3', b'x', b'3', b':', rest @ ..] if is_sudocue(rest) => Signature::SudoCue,
        [b'A'..=b'z', ..] if is_link(text) => Signature::Link,
        _ if is_pointers(text) => Signature::Pointers,
        _ if is_loose(text) || is_embedded(text) => Signature::Loose,
        _ => return None,
    })
}

/// Whether a line could have a signature, or open an object. A very short one cannot, nor one of
/// digits, blanks and separators.
#[inline]
pub(super) fn is_worth_a_look(text: &[u8]) -> bool {
    let least = if text.len() < SHORTEST { b'{' } else { b'<' };
    text.iter().fold(0, |highest, &byte| byte.max(highest)) >= least
}

/// Whether ISS text or a killer stands anywhere in a line, before any comment.
pub(super) fn is_embedded(text: &[u8]) -> bool {
    if memchr::memchr3(b'~', b'^', b'`', text).is_none() && !text.iter().any(u8::is_ascii_lowercase)
    {
        return false;
    }
    let text = before_comment(text);
    let is_rule = |dot: usize| {
        let (name, rest) = leading_letters(&text[dot + 1..]);
        let needs_no_cells = || {
            let kind =
                kinds::ALL.iter().find(|kind| kind.name.as_bytes().eq_ignore_ascii_case(name));
            kind.is_some_and(|kind| kind.cells == Cells::None) || name == b"Windoku"
        };
        (rest.starts_with(b"~") && is_iss(&text[dot + 1..]))
            || (Feature::Constraints.is_built() && name.len() > 3 && needs_no_cells())
    };
    let is_killer = |run: &[u8]| run.len() >= CELLS && has_arrows(run);
    let is_sudocue = |at| text[..at].ends_with(b"3x3:") || text[..at].ends_with(b"3x3:d");
    let is_foreign = |byte: &u8| !matches!(byte, b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'j' | b'v' | b'<' | b'>' | b'^' | b'`' | b'\'' | b',' | b'.');
    memchr::memchr_iter(b'.', text).any(is_rule)
        || (memchr::memchr3(b'^', b'`', b'v', text).is_some()
            && text.split(is_foreign).any(is_killer))
        || find(text, b":k:").is_some_and(is_sudocue)
}

/// Where `text` first has a short `part`. `memmem` would add 5 KB of code.
fn find(text: &[u8], part: &[u8]) -> Option<usize> {
    memchr::memchr_iter(part[0], text).find(|&at| text[at..].starts_with(part))
}

fn leading_letters(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|one| one.is_ascii_alphabetic()).count())
}

/// The `//` of a link starts no comment.
fn before_comment(text: &[u8]) -> &[u8] {
    let is_start = |&at: &usize| match text[at..] {
        [b'/', b'/', ..] => !text[..at].ends_with(b":"),
        [b'#', ..] | [b'/', b'*', ..] => true,
        _ => false,
    };
    &text[..memchr::memchr2_iter(b'#', b'/', text).find(is_start).unwrap_or(text.len())]
}

/// Whether it starts as `r1c1` does.
pub(in crate::text) fn starts_with_cell(text: &[u8]) -> bool {
    matches!(
        text,
        [b'R' | b'r', b'0'..=b'9', b'C' | b'c', b'0'..=b'9', ..]
            | [b'R' | b'r', b'1', b'0'..=b'9', b'C' | b'c', b'0'..=b'9', ..]
    )
}

/// The note for a title that has a link to a puzzle somewhere in it.
pub(in crate::text) fn note_on_link(text: &[u8]) -> Option<Note> {
    if text.len() > CELLS && find(text, DATA_START.as_bytes()).is_some() {
        return Some(Note::SkippedLink);
    }
    names_puzzle(text.trim_ascii()).then_some(Note::ShortLink)
}

fn is_iss(entries: &[u8]) -> bool {
    let (name, rest) = leading_letters(entries);
    match (name, rest.trim_ascii_start()) {
        (_, [b'~', b'R' | b'r', _, b'C' | b'c', ..]) | ([_, _, _, ..], [b'~', ..]) => true,
        // A rule that takes no cells, which a title such as `.Easy` or a row of letters is not.
        ([b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z' | b'A'..=b'Z', more @ ..], [] | [b'.', ..]) => {
            name == b"Windoku"
                || name == b"NoBoxes"
                || more.iter().any(u8::is_ascii_uppercase)
                || rest.contains(&b'~')
        }
        _ => false,
    }
}

fn is_sudocue(rest: &[u8]) -> bool {
    rest.split(|&byte| byte == b':').nth(1) == Some(b"k")
}

/// A killer that has lost or gained a few characters still counts, so that it is refused.
fn is_pointers(text: &[u8]) -> bool {
    if text.len().abs_diff(CELLS) > CELLS / 2 || text[0] == b'<' {
        return false;
    }
    if arrows(text) == 0 || text.contains(&b' ') || count(text, SUMS) < 9 {
        return false;
    }
    match text.len() - count(text, SUMS) - count(text, POINTERS) {
        0 if text.len() == CELLS => true,
        foreign => foreign <= 3 && has_arrows(text),
    }
}

/// Whether it has as many pointers as a killer would, and not just those of tags.
fn has_arrows(text: &[u8]) -> bool {
    arrows(text) >= 16 && count(text, b"^v`") > 0 && count(text, SUMS) >= 9
}

fn arrows(text: &[u8]) -> usize {
    text.iter().filter(|byte| matches!(byte, b'<' | b'>' | b'^' | b'v' | b'`')).count()
}

#[inline(never)]
fn count(text: &[u8], symbols: &[u8]) -> usize {
    text.iter().filter(|byte| symbols.contains(byte)).count()
}

fn is_loose(text: &[u8]) -> bool {
    if memchr::memchr2(b'r', b'R', text).is_none() {
        return false;
    }
    let text = before_comment(text);
    let Some(at) = memchr::memchr2_iter(b'r', b'R', text).find(|&at| starts_with_cell(&text[at..]))
    else {
        return false;
    };
    let words = text.split(|byte| !byte.is_ascii_alphanumeric());
    let words = words.filter(|word| {
        word.first().is_some_and(u8::is_ascii_alphabetic) && !starts_with_cell(word)
    });
    let is_rule =
        |word: &[u8]| RULE_WORDS.split(' ').any(|own| own.as_bytes().eq_ignore_ascii_case(word));
    let is_kind = |word| str::from_utf8(word).is_ok_and(|word| kind_named(word).is_ok());
    // A line that is as long as a puzzle's cells may be one, with a remark before it.
    let is_rule_line = text.split(u8::is_ascii_whitespace).all(|token| token.len() < CELLS)
        && (words.clone().take(2).any(is_rule)
            || (words.clone().count() == 1 && words.clone().all(is_kind)));
    text[..at].ends_with(b"~") || is_rule_line
}

/// Whether some JSON is an f-puzzles puzzle, or holds one. Other programs write grids of objects
/// too, but they give a blank a value, and have none of the marks.
pub(super) fn is_fpuzzles(json: &str) -> bool {
    if !json.contains("\"grid\"") {
        return false;
    }
    let json = json.replace(char::is_whitespace, "");
    let has_any = |parts: &str| parts.split_ascii_whitespace().any(|part| json.contains(part));
    let has_its_blanks = has_any("[{} ,{}")
        || (has_any(r#""ruleset": "region":"#) && !has_any(r#""value":0 "value":null"#));
    json.contains(r#""grid":[[{"#)
        && (has_any(FPUZZLES_MARKS) || (has_any("\"size\"") && has_its_blanks))
}
