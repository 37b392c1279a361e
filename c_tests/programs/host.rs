//! A Rust program that links the static library, as it would if its C dependency used libsudoku.

use std::ffi::{c_char, c_int};

#[link(name = "sudoku", kind = "static")]
unsafe extern "C" {
    fn sudoku_create(n: c_int, path: *const c_char) -> c_int;
}

fn main() {
    // SAFETY: the path is a C string.
    assert_eq!(unsafe { sudoku_create(50_000, c"grids.txt".as_ptr()) }, 0);
    assert!(std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new(()))).is_err());
}
