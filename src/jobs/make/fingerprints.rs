//! Remembers grids by their fingerprints.

use crate::model::error::Result;
use std::collections::HashMap;

/// The map grows in parts of about this size, so that no growth takes long or doubles the memory.
const PART: u64 = 16_384;
const MOST_PARTS: u64 = 4096;

pub(super) struct Fingerprints<V>(Vec<HashMap<u64, V>>);

impl<V> Fingerprints<V> {
    pub(super) fn new(expected: u64) -> Self {
        Self((0..(expected / PART).clamp(1, MOST_PARTS)).map(|_| HashMap::new()).collect())
    }

    /// The part that has the fingerprint if any does, with room to add it.
    pub(super) fn part_for(&mut self, fingerprint: u64) -> Result<&mut HashMap<u64, V>> {
        let parts = self.0.len() as u64;
        let part = &mut self.0[(fingerprint % parts) as usize];
        part.try_reserve(1)?;
        Ok(part)
    }
}

impl Fingerprints<()> {
    /// Returns whether it is new.
    pub(super) fn insert(&mut self, fingerprint: u64) -> Result<bool> {
        Ok(self.part_for(fingerprint)?.insert(fingerprint, ()).is_none())
    }
}
