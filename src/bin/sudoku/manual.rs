//! Makes the man page and the shell completions, and compares them with the committed copies.

use crate::arguments::Arguments;
use clap::CommandFactory;
use clap_complete::Shell;
use std::fs;
use std::path::Path;

const COMPLETIONS: [(Shell, &str); 4] = [
    (Shell::Bash, "sudoku"),
    (Shell::Zsh, "_sudoku"),
    (Shell::Fish, "sudoku.fish"),
    (Shell::PowerShell, "sudoku.ps1"),
];

#[test]
fn the_committed_man_page_and_completions_are_the_generated_ones() {
    let mut page = Vec::new();
    clap_mangen::Man::new(Arguments::command()).source("libsudoku").render(&mut page).unwrap();
    let completions = COMPLETIONS.map(|(shell, name)| {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Arguments::command(), "sudoku", &mut script);
        (format!("completions/{name}"), script)
    });
    for (name, fresh) in completions.into_iter().chain([("docs/sudoku.1".into(), page)]) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(&name);
        if std::env::var_os("REGENERATE").is_some() {
            fs::write(&path, &fresh).unwrap();
        }
        assert!(fs::read(path).unwrap() == fresh, "{name} has drifted: run with REGENERATE=1");
    }
}
