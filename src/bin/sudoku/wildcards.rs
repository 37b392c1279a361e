//! Expands `*` and `?` in the names of files, which no shell on Windows does.

use std::path::{Path, PathBuf};

pub fn is_pattern(name: &Path) -> bool {
    name.to_str().is_some_and(|text| text.contains(['*', '?'])) && name.symlink_metadata().is_err()
}

/// The files that a pattern matches, in order. Any other name stands for itself, and so does a
/// pattern that matches nothing.
pub fn expand(name: &Path) -> Vec<PathBuf> {
    let options = glob::MatchOptions {
        case_sensitive: !cfg!(windows),
        require_literal_separator: true,
        require_literal_leading_dot: false,
    };
    // On Windows, brackets in a name are only brackets.
    let pattern = name.to_str().filter(|_| is_pattern(name)).map(|text| text.replace('[', "[[]"));
    let matches = pattern.and_then(|pattern| glob::glob_with(&pattern, options).ok());
    // A folder that cannot be listed becomes a row that says so.
    let found = |path: glob::GlobResult| path.unwrap_or_else(|error| error.path().into());
    let paths: Vec<_> = matches.into_iter().flatten().map(found).collect();
    if paths.is_empty() { vec![name.into()] } else { paths }
}
