//! Makes Ctrl-C cancel the job, so that it removes its temporary file before the process ends.
//! Windows needs none of this: there the file is deleted with the process.
#![cfg_attr(unix, allow(unsafe_code, reason = "std cannot catch a signal"))]

use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

static PENDING: AtomicI32 = AtomicI32::new(0);

pub fn is_pending() -> bool {
    PENDING.load(Relaxed) != 0
}

pub fn catch() {
    #[cfg(unix)]
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        // SAFETY: the handler makes only calls that are safe in one.
        unsafe {
            if libc::signal(signal, note as *const () as libc::sighandler_t) == libc::SIG_IGN {
                libc::signal(signal, libc::SIG_IGN);
            }
        }
    }
}

#[cfg(unix)]
extern "C" fn note(signal: libc::c_int) {
    // A second signal ends the process, and so does the alarm if the job is stuck on a pipe.
    die_if_pending();
    PENDING.store(signal, Relaxed);
    // SAFETY: both calls are safe in a handler.
    unsafe {
        libc::signal(libc::SIGALRM, note as *const () as libc::sighandler_t);
        libc::alarm(1);
    }
}

/// Ends by the signal itself, which is how a shell knows to stop a loop.
pub fn die_if_pending() {
    #[cfg(unix)]
    if is_pending() {
        // SAFETY: both calls are safe anywhere, a handler included.
        unsafe {
            libc::signal(PENDING.load(Relaxed), libc::SIG_DFL);
            libc::raise(PENDING.load(Relaxed));
        }
    }
}
