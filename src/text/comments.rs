//! `#`, `//` and `/* */` comments.

use super::tokens::{is_bracket, is_separator};
use crate::model::grid::CELLS;

#[derive(Default)]
pub(super) struct Comments {
    /// The line of a `/*` that is still open.
    pub open: Option<u64>,
}

impl Comments {
    /// Overwrites comments with spaces. Returns whether there were any.
    pub(super) fn erase(&mut self, line: &mut [u8], number: u64) -> bool {
        let mut erased = self.open.is_some();
        let mut at = 0;
        loop {
            if self.open.is_some() {
                let close = line[at..].windows(2).position(|pair| pair == b"*/");
                let end = close.map_or(line.len(), |offset| at + offset + 2);
                line[at..end].fill(b' ');
                if close.is_none() {
                    return true;
                }
                (self.open, at) = (None, end);
            }
            let Some(start) = find_comment(line, at) else {
                return erased;
            };
            erased = true;
            if !line[start..].starts_with(b"/*") {
                line[start..].fill(b' ');
                return true;
            }
            line[start..start + 2].fill(b' ');
            (self.open, at) = (Some(number), start + 2);
        }
    }
}

/// Where the next comment starts. Inside a string, and in `://`, none does.
fn find_comment(line: &[u8], from: usize) -> Option<usize> {
    let mut starts = memchr::memchr2_iter(b'#', b'/', &line[from..]).map(|offset| from + offset);
    let (mut in_string, mut scanned) = (false, from);
    starts.find(|&at| {
        in_string ^= memchr::memchr_iter(b'"', &line[scanned..at]).count() % 2 == 1;
        scanned = at;
        !in_string
            && match line[at..] {
                [b'#', ..] => !is_id_or_garbled_cell(line, at),
                [b'/', b'/', ..] => !line[..at].ends_with(b":"),
                [b'/', b'*', ..] => !line[..at].last().is_some_and(in_token),
                _ => false,
            }
    })
}

fn in_token(&byte: &u8) -> bool {
    !is_separator(byte) && !is_bracket(byte)
}

/// Whether the `#` at `at` starts an id such as `#12`, or stands among 80 cells.
fn is_id_or_garbled_cell(line: &[u8], at: usize) -> bool {
    let before = line[..at].iter().rev().take(CELLS + 1).take_while(|byte| in_token(byte)).count();
    let after = line[at..].iter().take(CELLS + 1).take_while(|byte| in_token(byte)).count();
    let token = &line[at - before..at + after];
    let is_id = matches!(token, [b'#', b'0'..=b'9', ..]) && token.len() <= 9;
    is_id
        || (token.len() == CELLS && token.iter().filter(|byte| byte.is_ascii_digit()).count() > 16)
}
