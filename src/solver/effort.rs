//! Counts the engine's work for the tests, and compiles to nothing elsewhere.

#[cfg(test)]
use std::cell::Cell;

#[cfg(test)]
thread_local! {
    static GUESSES: Cell<u64> = const { Cell::new(0) };
    static ROUNDS: Cell<u64> = const { Cell::new(0) };
}

#[inline(always)]
pub(super) fn guess() {
    #[cfg(test)]
    GUESSES.set(GUESSES.get() + 1);
}

/// One round has been run on `_puzzles` puzzles.
#[inline(always)]
pub(super) fn rounds(_puzzles: u32) {
    #[cfg(test)]
    ROUNDS.set(ROUNDS.get() + u64::from(_puzzles));
}

/// The guesses and rounds that `job` takes.
#[cfg(test)]
pub(super) fn of(job: impl FnOnce()) -> (u64, u64) {
    GUESSES.set(0);
    ROUNDS.set(0);
    job();
    (GUESSES.get(), ROUNDS.get())
}
