//! Seeded random numbers that are the same on every platform.

use std::hash::{BuildHasher, RandomState};

/// The SplitMix64 generator of Steele, Lea and Flood.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rng(u64);

impl Rng {
    /// One of many unrelated streams of a seed.
    pub(crate) fn new(seed: u64, stream: u64) -> Self {
        Self(mix(mix(seed).wrapping_add(stream)))
    }

    #[inline]
    pub(crate) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        mix(self.0)
    }

    /// A number in `0..bound`, for a bound far below 2^32.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        (((self.next() >> 32) * bound as u64) >> 32) as usize
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Spreads every bit of `x` over the whole result, one to one.
#[inline]
pub(crate) fn mix(x: u64) -> u64 {
    let x = (x ^ (x >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let x = (x ^ (x >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    x ^ (x >> 31)
}

/// A number that differs from call to call. In bare WebAssembly it is the same from run to run.
pub(crate) fn fresh_seed() -> u64 {
    // Children of one `fork` share the hasher's keys, hence the process id and the time.
    let moment =
        cfg!(any(unix, windows)).then(|| (std::process::id(), std::time::SystemTime::now()));
    RandomState::new().hash_one(moment)
}
