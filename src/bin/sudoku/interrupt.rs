//! Makes Ctrl-C end the process at once, whatever the job is waiting for. It first lets an output
//! that is being put in place finish, and removes any temporary file.
#![allow(unsafe_code, reason = "std cannot catch a signal")]

use crate::progress::erasure;
use sudoku::Unfinished;

#[cfg(unix)]
pub fn catch() {
    use std::mem::zeroed;
    use std::ptr::{null, null_mut};

    /// Ends by the signal itself, which is how a shell knows to stop a loop.
    extern "C" fn obey(signal: libc::c_int) {
        // SAFETY: each call is safe in a handler, and gets live values.
        Unfinished::watch().abandon(|| unsafe {
            if !erasure().is_empty() {
                libc::write(libc::STDERR_FILENO, erasure().as_ptr().cast(), erasure().len());
            }
            let mut only = zeroed();
            libc::sigemptyset(&mut only);
            libc::sigaddset(&mut only, signal);
            libc::signal(signal, libc::SIG_DFL);
            libc::pthread_sigmask(libc::SIG_UNBLOCK, &only, null_mut());
            libc::raise(signal);
            // The first process of a container outlives its own signal.
            libc::_exit(128 + signal);
        });
    }

    Unfinished::watch();
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        // SAFETY: a zeroed `sigaction` is valid, and the handler has the type that its flags imply.
        unsafe {
            let mut action: libc::sigaction = zeroed();
            libc::sigaction(signal, null(), &mut action);
            if action.sa_sigaction != libc::SIG_IGN {
                action.sa_sigaction = obey as *const () as libc::sighandler_t;
                libc::sigfillset(&mut action.sa_mask);
                libc::sigaction(signal, &action, null_mut());
            }
        }
    }
}

#[cfg(windows)]
pub fn catch() {
    use std::io::Write;
    use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;
    use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;

    extern "system" fn obey(_event: u32) -> i32 {
        Unfinished::watch().abandon(|| {
            if !erasure().is_empty() {
                let _ = std::io::stderr().write_all(erasure());
            }
            std::process::exit(STATUS_CONTROL_C_EXIT);
        });
        0
    }

    Unfinished::watch();
    // SAFETY: the handler lives as long as the process.
    unsafe { SetConsoleCtrlHandler(Some(obey), 1) };
}
