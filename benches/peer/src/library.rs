//! A solver in a shared library, with the signature that tdoku's benchmark gives to every solver.

use libloading::{Library, Symbol};
use std::ffi::{CString, c_char};

/// Takes 81 characters, the most solutions to count, a setting, and room for the solution and for
/// the number of guesses. Returns the number of solutions.
type Solve = unsafe extern "C" fn(*const c_char, usize, u32, *mut c_char, *mut usize) -> usize;

pub fn seconds(library: &str, symbol: &str, input: &str, limit: usize) -> f64 {
    let text = std::fs::read_to_string(input).expect("a readable file").replace('0', ".");
    let puzzles = Vec::from_iter(text.lines().map(|line| CString::new(line).expect("text")));
    // SAFETY: the user vouches for the library, and for the function's signature.
    unsafe {
        let library = Library::new(library).expect("a library that loads");
        let solve: Symbol<Solve> = library.get(symbol.as_bytes()).expect("a symbol that it has");
        crate::seconds(&puzzles, |puzzle| {
            let mut solution = [0; 82];
            let found = solve(puzzle.as_ptr(), limit, 0, solution.as_mut_ptr(), &mut 0);
            assert!(found > 0, "{symbol} found no solution of {puzzle:?}");
        })
    }
}
