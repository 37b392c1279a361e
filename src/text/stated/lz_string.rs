//! The Base64 form of lz-string, in which links carry their puzzles.
//!
//! It is LZW on UTF-16 units. A code is 0 or 1 for a new unit of 8 or 16 bits, 2 for the end, or an
//! entry of the dictionary, and is as wide as the dictionary then needs. The crates for it cannot stop
//! at a limit, and a link of a few kilobytes can unpack to gigabytes.

use super::statement::{MOST_BYTES, too_long};
use crate::model::error::{Error, Result};
use crate::model::words::misstatement::Misstatement;
use std::ops::Range;

const SYMBOLS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The bits that may follow the end: up to a whole group of four symbols.
const MOST_PADDING: usize = 24;
const END: usize = 2;
const FIRST_ENTRY: usize = 3;

/// The bits that any code up to `highest` needs.
fn width(highest: usize) -> u32 {
    highest.ilog2() + 1
}

pub(super) fn unpack(data: &str) -> Result<String> {
    // A query turns `+` into a space, and the form for URLs has `-` for `/`.
    let values = data.bytes().map_while(|symbol| match symbol {
        b' ' => Some(62),
        b'-' => Some(63),
        _ => SYMBOLS.iter().position(|&own| own == symbol),
    });
    let mut bits = values.flat_map(|value| (0..6).rev().map(move |bit| value >> bit & 1));
    let mut take = |width: u32| {
        let code = (0..width).try_fold(0, |code, place| Some(code | bits.next()? << place));
        code.ok_or_else(|| Error::from(Misstatement::DamagedLink))
    };
    let (mut units, mut entries) = (Vec::<u16>::new(), Vec::<Range<usize>>::new());
    let mut last = 0..0;
    loop {
        let start = units.len();
        // The last piece and the first unit of the next, which follow each other in the text.
        let longer = (!last.is_empty()).then_some(last.start..start + 1);
        match take(width(END + entries.len() + usize::from(longer.is_some())))? {
            END => break,
            code @ 0..END => {
                units.push(take(8 << code)? as u16);
                entries.push(start..start + 1);
                entries.extend(longer);
            }
            code => {
                entries.extend(longer);
                let entry = entries.get(code - FIRST_ENTRY).ok_or(Misstatement::DamagedLink)?;
                entry.clone().for_each(|index| units.push(units[index]));
            }
        }
        if units.len() > MOST_BYTES {
            return Err(too_long());
        }
        last = start..units.len();
    }
    // Only padding and the link's settings may follow, or a second puzzle would be lost.
    let rest =
        data.trim_start_matches(|one: char| one.is_ascii_alphanumeric() || "+/ -".contains(one));
    let rest = rest.trim_start_matches(['=', '$']);
    let is_settings = rest.starts_with(['?', '&']) && !rest.contains("://");
    if bits.count() > MOST_PADDING || !(rest.is_empty() || is_settings) {
        return Err(Misstatement::NoFormat.into());
    }
    Ok(String::from_utf16_lossy(&units))
}

/// `text` is ASCII.
pub(super) fn pack(mut text: &[u8]) -> String {
    let mut bits = Vec::new();
    let mut put = |code: usize, width: u32| (0..width).for_each(|at| bits.push(code >> at & 1));
    // For each code, the entries that are a byte longer. Those of a single byte follow `END`.
    let mut longer: Vec<Vec<(u8, usize)>> = vec![Vec::new(); FIRST_ENTRY];
    let find = |entries: &[(u8, usize)], byte| entries.iter().find(|own| own.0 == byte).copied();
    let mut last = None;
    while let [first, ..] = *text {
        let code_width = width(longer.len() - 1 + usize::from(last.is_some()));
        let is_new = find(&longer[END], first).is_none();
        for before in [is_new.then_some(END), last].into_iter().flatten() {
            let code = longer.len();
            longer[before].push((first, code));
            longer.push(Vec::new());
        }
        let mut code = END;
        while let Some((_, next)) = text.first().and_then(|&byte| find(&longer[code], byte)) {
            (code, text) = (next, &text[1..]);
        }
        put(if is_new { 0 } else { code }, code_width);
        if is_new {
            put(first.into(), 8);
        }
        last = Some(code);
    }
    put(END, width(longer.len()));
    bits.resize(bits.len().next_multiple_of(24), 0);
    let symbol = |six: &[usize]| SYMBOLS[six.iter().fold(0, |value, bit| 2 * value + bit)];
    bits.chunks(6).map(|six| char::from(symbol(six))).collect()
}
