//! The C API, and the only code that sees a caller's pointers. Each function converts its
//! arguments, calls the safe API and reports through `guard`.
//!
//! Each file that tests/suite/support/header.rs lists is a section of `include/libsudoku/sudoku.h`, under
//! the heading in its first line, doc comments and all but for their `# Safety` sections. In those,
//! a handle is *live* from its `_new` to its `_free`, while no other thread changes it.
//!
//! An `Option` of a reference or a `Box` is a pointer to C. A handle comes as one unless a callback
//! could change it during the call, or the caller could give it twice.
#![allow(unsafe_code, reason = "C hands over raw pointers")]
#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "every block here rests on one thing: the caller keeps to `# Safety`"
)]

mod arguments;
mod basics;
mod call;
mod check;
#[cfg(windows)]
mod code_page;
mod create;
mod drawing;
mod equivalence;
mod forms;
mod generate;
mod grades;
mod guard;
mod language;
mod levels;
mod older;
mod options;
mod puzzle;
mod report;
mod score;
mod shape;
mod solve;
mod status;
mod steps;
mod symbols;
mod techniques;
mod text;
mod thread_language;
mod version;
#[cfg(target_family = "wasm")]
mod wasm;
