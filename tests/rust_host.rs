//! A Rust program that shares its `std` with the library, and stands in for its system calls.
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

/// A file system with no nameless files.
#[unsafe(no_mangle)]
extern "C" fn openat(folder: c_int, path: *const c_char, flags: c_int, mode: c_int) -> c_int {
    if flags & libc::O_TMPFILE == libc::O_TMPFILE {
        return -1;
    }
    // SAFETY: the kernel checks the arguments.
    unsafe { libc::syscall(libc::SYS_openat, folder, path, flags, mode) as c_int }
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

#[test]
fn abandoning_a_job_removes_its_temporary_file() {
    let folder = tempfile::tempdir().unwrap();
    let files = || folder.path().read_dir().unwrap().count();
    let (unfinished, seen) = (sudoku::Unfinished::watch(), std::cell::Cell::new(None));
    let interrupt = |_, _| {
        let before = files();
        unfinished.abandon(|| seen.set(Some((before, files()))));
        false
    };
    let options = sudoku::Options::new().progress(&interrupt);
    assert!(sudoku::create_file(0, &folder.path().join("sudoku.txt"), &options).is_err());
    assert_eq!(seen.get(), Some((1, 0)));
}
