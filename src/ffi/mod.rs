//! The C API, and the only code that sees a caller's pointers. Each function converts its
//! arguments, calls the safe API and reports through `guard`.
//!
//! cbindgen makes `include/sudoku.h` of this module, in this order, doc comments and all.
#![allow(unsafe_code, reason = "C hands over raw pointers")]
#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "every block here rests on one thing: the caller keeps the header's contract"
)]

mod plain;

mod status;

mod options;

mod report;

mod files;

mod grids;

mod reasoning;

mod text;

mod arguments;
mod guard;
