//! The tests drive `cc`, which outside a build script is told neither the target nor the host.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    for name in ["TARGET", "HOST"] {
        let triple = std::env::var(name).expect("set by cargo");
        println!("cargo::rustc-env=SUDOKU_BUILD_{name}={triple}");
    }
}
