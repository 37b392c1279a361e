//! Another Rust static library, which needs its own std to allocate and to unwind.

#[unsafe(no_mangle)]
pub extern "C" fn neighbour_catches_a_panic() -> bool {
    let caught = std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new(81)));
    caught.is_err_and(|payload| payload.downcast_ref() == Some(&81))
}
