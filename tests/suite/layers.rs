//! The layout of src/: imports go down the layers, name the file they come from, and form no cycle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Lowest first. The command is a crate of its own, and sees only the public API.
const LAYERS: [&[&str]; 6] = [
    &["model", "runtime"],
    &["io", "solver"],
    &["logic"],
    &["generate", "text"],
    &["jobs"],
    &["ffi"],
];

/// Each module's path, as `text::forms::xml`, and its source.
type Sources = BTreeMap<String, String>;

fn read_modules(folder: &Path, module: &str, sources: &mut Sources) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = match path.file_stem().unwrap().to_str().unwrap() {
            "bin" | "lib" | "tests" => continue,
            "mod" => module.to_owned(),
            "unix" | "windows" | "nowhere" => format!("{module}::os"),
            stem => format!("{module}::{stem}").trim_start_matches(':').to_owned(),
        };
        match path.is_dir() {
            true => read_modules(&path, &name, sources),
            false => *sources.entry(name).or_default() += &fs::read_to_string(path).unwrap(),
        }
    }
}

/// The paths in `source` that start with `crate::` or `super::`, from the crate's root.
fn paths(module: &str, source: &str) -> Vec<String> {
    // Neither `pub(in path)` nor an inline module's `super::*` is an import.
    let source = source.replace("pub(in crate::", "");
    let code = source
        .lines()
        .filter(|line| !line.trim().starts_with("//") && !line.ends_with("super::*;"));
    let parent = module.rsplit_once("::").map_or("", |(parent, _)| parent);
    let words =
        code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)));
    let from_root = |word: &str| {
        let sibling = || word.strip_prefix("super::").map(|rest| format!("{parent}::{rest}"));
        word.strip_prefix("crate::").map(String::from).or_else(sibling)
    };
    words.filter_map(from_root).collect()
}

fn faults(sources: &Sources) -> Vec<String> {
    let folder = |module: &str| module.split("::").next().unwrap().to_owned();
    let layer = |module: &str| LAYERS.iter().position(|layer| layer.contains(&&*folder(module)));
    let (mut faults, mut imports) = (Vec::new(), BTreeMap::<_, BTreeSet<_>>::new());
    for (module, source) in sources {
        if layer(module).is_none() {
            faults.push(format!("{module} is in no layer"));
        }
        for path in paths(module, source) {
            let defines = |file: &&String| format!("{path}::").starts_with(&format!("{file}::"));
            match sources.keys().rfind(defines).filter(|file| file.contains("::")) {
                None => faults.push(format!("{module} names no file in `{path}`")),
                Some(file) if folder(file) != folder(module) && layer(file) >= layer(module) => {
                    faults.push(format!("{module} imports {file}, which is not below it"));
                }
                Some(file) => _ = imports.entry(module).or_default().insert(file),
            }
        }
    }
    let is_leaf = |files: &BTreeSet<&String>, left: &BTreeMap<&String, _>| {
        files.iter().all(|file| !left.contains_key(file))
    };
    while let Some((&leaf, _)) = imports.iter().find(|(_, files)| is_leaf(files, &imports)) {
        imports.remove(leaf);
    }
    if !imports.is_empty() {
        faults.push(format!("there is a cycle among {:?}", imports.keys()));
    }
    faults
}

#[test]
fn the_source_keeps_to_its_layers() {
    let mut sources = Sources::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut sources);
    assert!(sources.contains_key("model::grid"));
    assert_eq!(faults(&sources), [""; 0]);
}

#[test]
fn each_breach_is_found() {
    let breaches = [
        ("model::grid", "use crate::text::write::Layout;", "not below it"),
        ("generate::dig", "crate::text::write::relabel()", "not below it"),
        ("jobs::check", "use crate::{Error, Grid};", "names no file"),
        ("text::form", "use super::write::Layout;", "a cycle"),
        ("loose", "", "in no layer"),
    ];
    for (module, source, words) in breaches {
        let sources =
            [("text::write", "use super::form::Form;"), ("text::form", ""), (module, source)];
        let found = faults(&sources.map(|(name, text)| (name.into(), text.into())).into());
        assert!(found.len() == 1 && found[0].contains(words), "{found:?}");
    }
}
