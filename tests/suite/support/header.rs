//! Generates the C header.

use super::c::ROOT;
use std::fs;

/// The files of src/ffi that make the header, in order. cbindgen would put every constant before
/// the first function, so it is run on one section at a time. A section's first file has its heading.
const SECTIONS: [&str; 22] = [
    "basics",
    "status",
    "options",
    "report",
    "language",
    "create",
    "solve",
    "check",
    "generate",
    "text",
    "forms",
    "symbols",
    "shape",
    "puzzle",
    "equivalence",
    "techniques",
    "score",
    "steps",
    "grades",
    "drawing",
    "version",
    "older levels",
];

pub fn generate() -> String {
    let mut config = cbindgen::Config::from_file(format!("{ROOT}/cbindgen.toml")).unwrap();
    let [opening, closing] =
        [&mut config.header, &mut config.trailer].map(|text| text.take().unwrap_or_default());
    let sections = SECTIONS.map(|name| section(name, &config)).concat();
    format!("{opening}\n{sections}\n{closing}")
}

fn section(names: &str, config: &cbindgen::Config) -> String {
    let paths = Vec::from_iter(names.split(' ').map(|name| format!("{ROOT}/src/ffi/{name}.rs")));
    let source = fs::read_to_string(&paths[0]).expect("a file for each section");
    let mut comment = source.lines().map_while(|line| line.strip_prefix("//!"));
    let heading = comment.next().unwrap_or_default();
    let remarks: String = comment.skip(1).map(|line| format!(" *{line}\n")).collect();
    let remarks = if remarks.is_empty() { remarks } else { format!("/*\n{remarks} */\n\n") };
    let builder = cbindgen::Builder::new().with_config(config.clone());
    let builder = paths.iter().fold(builder, cbindgen::Builder::with_src);
    let mut code = Vec::new();
    builder.generate().expect("cbindgen reads src/ffi").write(&mut code);
    format!(
        "\n/* ===={:=<89} */\n\n{remarks}{}\n",
        format!("{heading} "),
        without_safety_sections(String::from_utf8_lossy(&code).trim())
    )
}

/// Each is the last part of its comment, and repeats for Rust what the header says at its top.
fn without_safety_sections(code: &str) -> String {
    let mut parts = code.split(" *\n * # Safety\n");
    let first = parts.next();
    let after_section = parts.map(|part| &part[part.find(" */").expect("a closed comment")..]);
    first.into_iter().chain(after_section).collect()
}
