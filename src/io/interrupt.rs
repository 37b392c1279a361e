//! Keeps an interrupt from cutting short the steps that would leave damage behind.

use super::os::{self, Place};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// Unset in every host but the command: a lock of the whole process would not survive `fork`.
static WATCHED: OnceLock<Unfinished> = OnceLock::new();

/// The temporary files of the process. It serves the `sudoku` command, and is no stable API.
#[derive(Default)]
pub struct Unfinished(Mutex<Vec<Arc<Place>>>);

impl Unfinished {
    /// Keeps track of the outputs that are opened from now on.
    pub fn watch() -> &'static Self {
        let watched = WATCHED.get_or_init(Self::default);
        // Some systems allocate a mutex on its first use.
        uninterrupted(|_| ());
        watched
    }

    /// Waits for an output that is being put in place, removes the temporary files of the others,
    /// and calls `end`, which should end the process.
    ///
    /// It may be called from the handler of SIGINT, SIGTERM or SIGHUP, since a thread holds those
    /// back for as long as it has the lock.
    pub fn abandon(&self, end: impl FnOnce()) {
        uninterrupted(|temporaries| {
            temporaries.iter().for_each(|place| _ = place.remove());
            end();
        });
    }
}

/// Runs `step` to its end before this thread, or [`Unfinished::abandon`], obeys an interrupt.
/// It gets the list of temporary files, and must not call this again.
pub(super) fn uninterrupted<T>(step: impl FnOnce(&mut Vec<Arc<Place>>) -> T) -> T {
    os::without_interrupts(|| match WATCHED.get() {
        Some(watched) => step(&mut watched.0.lock().unwrap_or_else(PoisonError::into_inner)),
        None => step(&mut Vec::new()),
    })
}
