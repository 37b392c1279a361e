//! Remembers grids by their fingerprints.

use crate::model::error::{Result, try_resize};
use crate::model::puzzle::Puzzle;
use crate::runtime::rng::mix;
use std::collections::HashMap;

/// The map grows in this many parts, so that no growth takes long.
const PARTS: usize = 256;

pub(super) fn fingerprint(grid: &Puzzle, salt: u64) -> u64 {
    let words = grid.cells.chunks(8).chain(grid.regions.chunks(8));
    let words = words.map(|bytes| bytes.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
    words.fold(salt, |print, word| mix(print ^ word))
}

/// How often each fingerprint has come.
#[derive(Default)]
pub(super) struct Counts(Vec<HashMap<u64, u64>>);

impl Counts {
    /// Returns how often it had come before.
    pub(super) fn add(&mut self, print: u64) -> Result<u64> {
        try_resize(&mut self.0, PARTS, HashMap::new())?;
        let part = &mut self.0[print as usize % PARTS];
        part.try_reserve(1)?;
        let count = part.entry(print).or_default();
        Ok(std::mem::replace(count, *count + 1))
    }
}
