//! The choice of vector instructions.

use fearless_simd::Level;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// The levels that `SUDOKU_SIMD` can name, weakest first.
const CAPS: [&str; 3] = ["sse2", "sse4.2", "avx2"];

/// The best level of this CPU, or the lower one that `SUDOKU_SIMD` names.
pub(crate) fn level() -> Level {
    // An atomic rather than a `OnceLock`, which a `fork` could catch half done.
    static CAP: AtomicU8 = AtomicU8::new(u8::MAX);
    if CAP.load(Relaxed) == u8::MAX {
        let name = std::env::var_os("SUDOKU_SIMD").unwrap_or_default();
        let cap = CAPS.iter().take_while(|&&cap| name != cap).count();
        CAP.store(cap as u8, Relaxed);
    }
    capped(CAP.load(Relaxed).into())
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
fn capped(cap: usize) -> Level {
    let best = Level::new();
    let lower = match cap {
        0 => best.as_sse2().map(Level::Sse2),
        1 => best.as_sse4_2().map(Level::Sse4_2),
        2 => best.as_avx2().map(Level::Avx2),
        _ => None,
    };
    lower.unwrap_or(best)
}

#[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
fn capped(_: usize) -> Level {
    Level::new()
}

/// Every level that this CPU can run.
#[cfg(test)]
pub(crate) fn all_levels() -> Vec<Level> {
    let mut levels: Vec<_> = (0..=CAPS.len()).map(capped).collect();
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}
