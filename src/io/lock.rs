//! Makes the writers of one file take turns, be they threads or processes.
//!
//! They lock a single agreed byte. A lock on the whole file would wait for ever on a host that
//! holds one around its call.

use super::os;
use crate::runtime::rng::fresh_seed;
use std::fs::File;
use std::time::Duration;

const AGREED: u32 = 0x7FFF_FFFE;

pub(super) struct Lock<'a> {
    file: &'a File,
    byte: u32,
}

impl<'a> Lock<'a> {
    /// Waits for other writers. `None` if the file system has no locks, or if somebody has locked
    /// the whole file, and so has an arrangement of their own.
    pub(super) fn wait_for(file: &'a File) -> Option<Self> {
        let take = |byte| os::try_lock(file, byte).then(|| Self { file, byte });
        // No other writer wants this byte, so only those two causes can keep it from us.
        let spare = AGREED - 1 - (fresh_seed() >> 40) as u32;
        loop {
            if let Some(lock) = take(AGREED) {
                return Some(lock);
            }
            take(spare)?;
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}

impl Drop for Lock<'_> {
    fn drop(&mut self) {
        // Closing would not do it, if the host has forked meanwhile.
        os::unlock(self.file, self.byte);
    }
}
