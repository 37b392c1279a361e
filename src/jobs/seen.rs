//! The set of finished grids that a check has met.

use crate::model::error::{Error, Result, try_resize};
use crate::model::grid::Grid;
use crate::runtime::rng::{fresh_seed, mix};

/// Eight rows of eight cells, four bits each. They settle the rest of a valid grid, so equal keys
/// mean equal grids.
type Key = [u32; 8];

/// Holds a grid in about 50 bytes, half of what a `HashMap` needs while it grows.
pub(super) struct Seen {
    /// Each grid and its line.
    entries: Vec<(Key, u64)>,
    /// An open-addressed table of entry numbers, from 1.
    slots: Vec<u32>,
    /// Random, so that no file can be made to collide.
    salt: u64,
}

impl Seen {
    pub(super) fn new() -> Self {
        Self { entries: Vec::new(), slots: Vec::new(), salt: fresh_seed() }
    }

    /// Adds a valid grid, or returns the line where it stood before.
    pub(super) fn insert(&mut self, grid: &Grid, line: u64) -> Result<Option<u64>> {
        if self.entries.len() * 2 >= self.slots.len() {
            self.grow()?;
        }
        let key: Key = std::array::from_fn(|row| {
            let cells = u64::from_le_bytes(std::array::from_fn(|column| grid.0[row * 9 + column]));
            (cells | cells >> 28) as u32
        });
        let slot = self.find(&key);
        if let Some(entry) = self.slots[slot].checked_sub(1) {
            return Ok(Some(self.entries[entry as usize].1));
        }
        self.entries.try_reserve(1)?;
        self.entries.push((key, line));
        let too_many = |_| Error::limit("too many grids to look for repeats");
        self.slots[slot] = self.entries.len().try_into().map_err(too_many)?;
        Ok(None)
    }

    /// The slot that holds `key`, or the empty one where it belongs.
    fn find(&self, key: &Key) -> usize {
        let mut slot = self.home(key);
        while self.slots[slot] != 0 && self.entries[self.slots[slot] as usize - 1].0 != *key {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    fn home(&self, key: &Key) -> usize {
        let pairs = key.as_chunks().0.iter().map(|&[a, b]| u64::from(a) << 32 | u64::from(b));
        pairs.fold(self.salt, |hash, pair| mix(hash ^ pair)) as usize & (self.slots.len() - 1)
    }

    fn grow(&mut self) -> Result<()> {
        let size = (self.slots.len() * 2).max(1024);
        self.slots = Vec::new();
        try_resize(&mut self.slots, size, 0)?;
        for entry in 0..self.entries.len() {
            let mut slot = self.home(&self.entries[entry].0);
            while self.slots[slot] != 0 {
                slot = (slot + 1) & (size - 1);
            }
            self.slots[slot] = entry as u32 + 1;
        }
        Ok(())
    }
}
