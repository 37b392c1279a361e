//! Holds signals back on this thread. The host's handlers and other threads are left alone.

use libc::{c_int, sigset_t};
use std::io;
use std::mem::zeroed;

#[inline(never)]
fn set_of(signals: &[c_int]) -> sigset_t {
    // SAFETY: a zeroed `sigset_t` is valid.
    unsafe {
        let mut set = zeroed();
        libc::sigemptyset(&mut set);
        signals.iter().for_each(|&signal| _ = libc::sigaddset(&mut set, signal));
        set
    }
}

/// The thread's earlier mask, which is put back even by a panic.
struct Held(sigset_t);

impl Held {
    #[inline(never)]
    fn new(signals: &[c_int]) -> Self {
        let mut earlier = set_of(&[]);
        // SAFETY: both sets are live.
        unsafe { libc::pthread_sigmask(libc::SIG_BLOCK, &set_of(signals), &mut earlier) };
        Self(earlier)
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        // SAFETY: the set is live.
        unsafe { libc::pthread_sigmask(libc::SIG_SETMASK, &self.0, std::ptr::null_mut()) };
    }
}

/// Puts off the signals that ask a process to end until `step` is done.
pub(crate) fn without_interrupts<T>(step: impl FnOnce() -> T) -> T {
    let _held = Held::new(&[libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT]);
    step()
}

/// Runs `write`, and swallows the signal that it raises if it fails.
pub(crate) fn without_write_signals(write: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    const SIGNALS: [c_int; 2] = [libc::SIGPIPE, libc::SIGXFSZ];
    // SAFETY: the set is live.
    let pending = || unsafe {
        let mut set = set_of(&[]);
        libc::sigpending(&mut set);
        SIGNALS.map(|signal| libc::sigismember(&set, signal) == 1)
    };
    let _held = Held::new(&SIGNALS);
    let before = pending();
    write().inspect_err(|_| {
        for (index, now) in pending().into_iter().enumerate() {
            if now && !before[index] {
                // SAFETY: both arguments are live.
                unsafe { libc::sigwait(&set_of(&SIGNALS[index..=index]), &mut 0) };
            }
        }
    })
}
