//! Timing, and the tables.

use std::time::Instant;

/// Each figure is the best of this many runs.
const ROUNDS: usize = 7;

pub fn seconds<T>(job: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(job());
    start.elapsed().as_secs_f64()
}

/// Takes turns between the jobs, so that a noisy moment falls on all of them, and returns the
/// least seconds of each.
pub fn best<const N: usize>(mut jobs: [&mut dyn FnMut() -> f64; N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..ROUNDS {
        for (best, job) in best.iter_mut().zip(&mut jobs) {
            *best = best.min(job());
        }
    }
    best
}

/// How many times faster each of `jobs` is than `base`: the median over rounds of both. Two cores
/// are seldom both quiet at once, so comparing best times would mislead.
pub fn median_gain<const N: usize>(
    base: &dyn Fn() -> f64,
    jobs: [&dyn Fn() -> f64; N],
) -> [String; N] {
    let round = |_| {
        let base = base();
        jobs.map(|job| base / job())
    };
    let mut rounds: Vec<_> = (0..3 * ROUNDS).map(round).collect();
    std::array::from_fn(|job| {
        rounds.sort_by(|a, b| a[job].total_cmp(&b[job]));
        format!("{:.2}x", rounds[rounds.len() / 2][job])
    })
}

pub fn heading(title: &str, columns: &[&str]) {
    println!("\n{title}\n\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

pub fn row(cells: &[&str]) {
    println!("| {} |", cells.join(" | "));
}

/// Seconds for `count` items, as microseconds each.
pub fn each(seconds: f64, count: usize) -> String {
    let micros = seconds * 1e6 / count as f64;
    format!("{micros:.*} µs", if micros < 10.0 { 2 } else { 0 })
}

/// How many times faster `ours` is.
pub fn times(theirs: f64, ours: f64) -> String {
    let ratio = theirs / ours;
    format!(
        "{ratio:.*}x",
        if ratio < 2.0 {
            2
        } else if ratio < 100.0 {
            1
        } else {
            0
        }
    )
}
