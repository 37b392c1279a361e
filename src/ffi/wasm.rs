//! Memory for a WebAssembly host, which has no `malloc` of its own. It is no part of the header.

use std::alloc::{Layout, alloc_zeroed, dealloc};

fn layout(bytes: usize) -> Option<Layout> {
    Layout::from_size_align(bytes.max(1), 8).ok()
}

/// So many zero bytes, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_wasm_new(bytes: usize) -> *mut u8 {
    layout(bytes).map_or(std::ptr::null_mut(), |layout| unsafe { alloc_zeroed(layout) })
}

/// # Safety
/// `memory` came from [`sudoku_wasm_new`] for so many `bytes`, and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_wasm_free(memory: *mut u8, bytes: usize) {
    layout(bytes).into_iter().for_each(|layout| unsafe { dealloc(memory, layout) });
}
