//! Generates the C header. `tests/c_api.rs` compares it with the committed copy.

use std::env;
use std::path::Path;

fn main() {
    println!("cargo::rerun-if-changed=src/ffi");
    println!("cargo::rerun-if-changed=cbindgen.toml");
    // The tests drive `cc`, which outside a build script is told neither.
    for name in ["TARGET", "HOST"] {
        let triple = env::var(name).expect("set by cargo");
        println!("cargo::rustc-env=SUDOKU_BUILD_{name}={triple}");
    }

    let config = cbindgen::Config::from_file("cbindgen.toml").expect("a valid cbindgen.toml");
    let header = cbindgen::Builder::new().with_config(config).with_src("src/ffi/mod.rs").generate();
    let out = env::var_os("OUT_DIR").expect("set by cargo");
    header.expect("cbindgen reads src/ffi").write_to_file(Path::new(&out).join("sudoku.h"));
}
