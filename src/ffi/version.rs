//! The version

use std::ffi::c_char;

/// The version of this header. sudoku_version() gives that of the library.
pub const SUDOKU_VERSION_MAJOR: u32 = 1;
pub const SUDOKU_VERSION_MINOR: u32 = 2;
pub const SUDOKU_VERSION_PATCH: u32 = 0;
/// Major * 10000 + minor * 100 + patch.
pub const SUDOKU_VERSION_NUMBER: u32 =
    SUDOKU_VERSION_MAJOR * 10000 + SUDOKU_VERSION_MINOR * 100 + SUDOKU_VERSION_PATCH;

/// The library's version, such as "1.2.0". The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The library's version, to compare with SUDOKU_VERSION_NUMBER.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_version_number() -> u32 {
    SUDOKU_VERSION_NUMBER
}
