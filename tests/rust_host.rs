//! A Rust program that shares its `std` with the library keeps its own panic hook.
#![cfg(target_os = "linux")]
#![allow(unsafe_code, reason = "it calls the C API, and stands in for a system call")]

use std::ffi::{CString, c_char, c_int};
use std::panic;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

unsafe extern "C" {
    fn sudoku_create(n: c_int, path: *const c_char) -> c_int;
}

/// Claims more bytes than it was given, which makes the library panic.
#[unsafe(no_mangle)]
extern "C" fn writev(_descriptor: c_int, _parts: *const u8, _count: c_int) -> isize {
    isize::MAX
}

const SUDOKU_ERROR_INTERNAL: c_int = 6;

#[test]
fn the_hosts_hook_hears_its_own_panics_and_not_those_of_the_c_api() {
    static HEARD: AtomicUsize = AtomicUsize::new(0);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sudoku.txt");
    let c_path = CString::new(path.to_str().unwrap()).unwrap();
    panic::set_hook(Box::new(|_| _ = HEARD.fetch_add(1, SeqCst)));

    // SAFETY: the path is a C string.
    let status = unsafe { sudoku_create(1, c_path.as_ptr()) };
    let heard_from_c = HEARD.load(SeqCst);
    let own = panic::catch_unwind(|| panic!("the host's own"));
    let from_rust = panic::catch_unwind(|| sudoku::create(1, &path));

    drop(panic::take_hook());
    assert_eq!((status, heard_from_c), (SUDOKU_ERROR_INTERNAL, 0));
    assert!(own.is_err() && from_rust.is_err() && !path.exists());
    assert_eq!(HEARD.load(SeqCst), 2);
}
