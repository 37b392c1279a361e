//! Keeps the panics that the C API catches off the host's stderr, and lets all others through.

use std::cell::Cell;
use std::panic::{self, PanicHookInfo};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

type Hook = Box<dyn Fn(&PanicHookInfo) + Send + Sync>;

thread_local! {
    static SILENCED: Cell<bool> = const { Cell::new(false) };
}

/// Puts a filter in front of the panic hook, once. A C host's copy of std is ours alone; a Rust
/// host that shares it still has its own hook called for its own panics.
pub(crate) fn install_filter() {
    static CLAIMED: AtomicBool = AtomicBool::new(false);
    // A static rather than a capture, so that nothing is left allocated after `dlclose`.
    static HOSTS_HOOK: OnceLock<Hook> = OnceLock::new();
    if CLAIMED.load(Relaxed) || std::thread::panicking() || CLAIMED.swap(true, Relaxed) {
        return;
    }
    HOSTS_HOOK.get_or_init(panic::take_hook);
    panic::set_hook(Box::new(|info| {
        if let Some(hosts_hook) = HOSTS_HOOK.get().filter(|_| !are_silenced()) {
            hosts_hook(info);
        }
    }));
}

pub(crate) fn are_silenced() -> bool {
    SILENCED.get()
}

/// Runs `body` with this thread's panics silenced or not, and catches them.
pub(crate) fn catch<T>(silenced: bool, body: impl FnOnce() -> T) -> std::thread::Result<T> {
    let before = SILENCED.replace(silenced);
    let result = panic::catch_unwind(panic::AssertUnwindSafe(body));
    SILENCED.set(before);
    result
}
