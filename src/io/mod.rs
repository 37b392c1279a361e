//! Files, and what each operating system needs to keep them and the host safe.

pub(crate) mod input;
pub(crate) mod interrupt;
pub(crate) mod location;
mod lock;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(not(any(unix, windows)), path = "nowhere.rs")]
mod os;
pub(crate) mod output;
mod retry;
mod staged;
