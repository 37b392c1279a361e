//! The set of grids that a check has met.

use crate::model::error::{Error, Result, try_resize};
use crate::model::grid::Grid;
use crate::model::words::message::Refusal;
use crate::runtime::rng::{fresh_seed, mix};

/// The cells, four bits each. The first four words are eight rows of eight cells, which settle the
/// rest of a finished grid.
type Key = [u64; 6];

/// The table grows in this many parts, so that no growth takes long or doubles the memory.
const PARTS: usize = 64;

/// Holds a finished grid in under 60 bytes, half of what a `HashMap` needs while it grows.
pub(super) struct Seen {
    /// How many words of a key are kept.
    width: usize,
    /// Each grid's key and then its line.
    entries: Vec<u64>,
    count: u32,
    parts: [Part; PARTS],
    /// Random, so that no file can be made to collide.
    salt: u64,
    arrivals: Vec<(Key, u64)>,
}

/// An open-addressed table of 32 bits of a hash and an entry's number, from 1.
#[derive(Default)]
struct Part {
    slots: Vec<(u32, u32)>,
    used: usize,
}

impl Seen {
    pub(super) fn new(are_finished: bool) -> Self {
        Self {
            width: if are_finished { 4 } else { 6 },
            entries: Vec::new(),
            count: 0,
            parts: std::array::from_fn(|_| Part::default()),
            salt: fresh_seed(),
            arrivals: Vec::new(),
        }
    }

    /// Adds grids with their lines. `earlier` gets, for each, the line where it stood before.
    pub(super) fn insert(
        &mut self,
        grids: &[Grid],
        lines: &[u64],
        earlier: &mut Vec<Option<u64>>,
    ) -> Result<()> {
        let mut arrivals = std::mem::take(&mut self.arrivals);
        arrivals.clear();
        arrivals.try_reserve(grids.len())?;
        arrivals.extend(grids.iter().map(key).map(|key| (key, self.hash(&key))));
        // A loop this short waits for many slots to come from memory at once.
        for &(_, hash) in &arrivals {
            let part = &self.parts[hash as usize % PARTS];
            std::hint::black_box(part.slots.get(part.home(tag(hash))).copied());
        }
        try_resize(earlier, grids.len(), None)?;
        for (((key, hash), &line), earlier) in arrivals.iter().zip(lines).zip(earlier) {
            *earlier = self.insert_one(&key[..self.width], *hash, line)?;
        }
        self.arrivals = arrivals;
        Ok(())
    }

    fn hash(&self, key: &Key) -> u64 {
        key[..self.width].iter().fold(self.salt, |hash, word| mix(hash ^ word))
    }

    fn insert_one(&mut self, key: &[u64], hash: u64, line: u64) -> Result<Option<u64>> {
        let part = &mut self.parts[hash as usize % PARTS];
        if part.used * 2 >= part.slots.len() {
            part.grow()?;
        }
        let entry = |number: u32| &self.entries[(number as usize - 1) * (key.len() + 1)..];
        let slot = part.find(tag(hash), |number| entry(number).starts_with(key));
        if let (_, number @ 1..) = part.slots[slot] {
            return Ok(Some(entry(number)[key.len()]));
        }
        let too_many = || Error::limit(Refusal::TooManyGridsToCompare);
        self.count = self.count.checked_add(1).ok_or_else(too_many)?;
        self.entries.try_reserve(key.len() + 1)?;
        self.entries.extend(key.iter().chain([&line]));
        (part.slots[slot], part.used) = ((tag(hash), self.count), part.used + 1);
        Ok(None)
    }
}

impl Part {
    fn home(&self, tag: u32) -> usize {
        tag as usize & self.slots.len().wrapping_sub(1)
    }

    /// The slot of the entry that `matches`, or the empty one where it belongs.
    fn find(&self, tag: u32, matches: impl Fn(u32) -> bool) -> usize {
        let mut slot = self.home(tag);
        while let (other, number @ 1..) = self.slots[slot]
            && !(other == tag && matches(number))
        {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    fn grow(&mut self) -> Result<()> {
        let old = std::mem::take(&mut self.slots);
        try_resize(&mut self.slots, (old.len() * 2).max(16), (0, 0))?;
        for (tag, number) in old.into_iter().filter(|&(_, number)| number != 0) {
            let slot = self.find(tag, |_| false);
            self.slots[slot] = (tag, number);
        }
        Ok(())
    }
}

fn tag(hash: u64) -> u32 {
    (hash >> 32) as u32
}

fn key(grid: &Grid) -> Key {
    let eight = |first: usize, step: usize| {
        u64::from_le_bytes(std::array::from_fn(|place| grid.0[first + place * step]))
    };
    let rows = |first: usize| eight(first * 9, 1) | eight(first * 9 + 9, 1) << 4;
    [rows(0), rows(2), rows(4), rows(6), eight(72, 1) | eight(8, 9) << 4, grid.0[80].into()]
}
