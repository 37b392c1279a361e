//! What the library takes from the machine and the process that it runs in.

pub(crate) mod cpu;
pub(crate) mod panics;
pub(crate) mod rng;
