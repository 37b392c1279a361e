//! The tests drive `cc` and cargo, and only a build script is told how they were built.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    for name in ["TARGET", "HOST", "PROFILE"] {
        let value = std::env::var(name).expect("set by cargo");
        println!("cargo::rustc-env=SUDOKU_BUILD_{name}={value}");
    }
}
