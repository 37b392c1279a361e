//! Asking the C API for a size alone takes constant memory.
#![allow(unsafe_code)] // It calls the C API, and counts allocations.

extern crate sudoku;

use std::alloc::{GlobalAlloc, Layout, System};
use std::ffi::{c_int, c_void};
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

unsafe extern "C" {
    fn sudoku_parse(
        text: *const u8,
        length: usize,
        grids: *mut u8,
        capacity: usize,
        count: *mut usize,
        report: *mut c_void,
    ) -> c_int;
    fn sudoku_format(
        grids: *const u8,
        count: usize,
        text: *mut u8,
        capacity: usize,
        length: *mut usize,
        options: *const c_void,
        report: *mut c_void,
    ) -> c_int;
}

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every request is passed on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(HELD.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        // SAFETY: as above.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        // SAFETY: as above.
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// The size that `call` gives, if it takes under 2 MB more memory.
#[track_caller]
fn size_from(call: impl FnOnce(&mut usize) -> c_int) -> usize {
    let (before, mut size) = (HELD.load(Relaxed), 0);
    PEAK.store(before, Relaxed);
    assert_eq!(call(&mut size), 0);
    let used = PEAK.load(Relaxed) - before;
    assert!(used < 2 << 20, "{used} bytes");
    size
}

#[test]
fn a_size_alone_keeps_no_puzzles() {
    const COUNT: usize = 100_000;
    let puzzle =
        "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
    let solution = puzzle.parse::<sudoku::Grid>().unwrap().solve().unwrap();
    let texts = [
        format!("{puzzle}\n").repeat(COUNT),
        format!("[{}]", format!("{{\"puzzle\": \"{puzzle}\"}},\n").repeat(COUNT)),
        format!("Solution {solution}\n").repeat(COUNT),
    ];
    for text in texts {
        // SAFETY: the text has that length, and there is no buffer to fill.
        let parse = |count: &mut usize| unsafe {
            sudoku_parse(text.as_ptr(), text.len(), null_mut(), 0, count, null_mut())
        };
        assert_eq!(size_from(parse), COUNT);
    }
    let grids = vec![0; 81 * COUNT];
    // SAFETY: there are that many grids, and no buffer to fill.
    let format = |length: &mut usize| unsafe {
        sudoku_format(grids.as_ptr(), COUNT, null_mut(), 0, length, null(), null_mut())
    };
    assert!(size_from(format) > 162 * COUNT);
}
