//! Files, and what each operating system needs to keep them and the host safe.

pub(crate) mod input;
pub(crate) mod location;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;
pub(crate) mod output;
mod retry;
mod staged;
