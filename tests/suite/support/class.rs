//! A teacher's folder, and the command run in it.

use serde_json::Value;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

pub struct Class(TempDir);

pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Class {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// The path of a file, whose folder now exists.
    pub fn place(&self, name: &str) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.place(name), contents).unwrap();
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap().replace("\r\n", "\n");
        let status = output.status.code().unwrap();
        Outcome { status, stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// Each row of the table, as its values for `keys` with a `|` between.
    #[track_caller]
    pub fn rows(&self, arguments: &str, keys: &str) -> Vec<String> {
        let Outcome { stdout, stderr, .. } = self.run(&format!("{arguments} --json"));
        let rows: Vec<Value> = serde_json::from_str(&stdout).expect(&stderr);
        let text = |value: &Value| value.as_str().map_or(value.to_string(), String::from);
        let row =
            |row| Vec::from_iter(keys.split(' ').map(|key| text(Value::get(row, key).unwrap())));
        rows.iter().map(|one| row(one).join("|").replace('\\', "/")).collect()
    }

    #[track_caller]
    pub fn refuses(&self, arguments: &str, status: i32, words: &str) {
        let outcome = self.run(arguments);
        assert!(outcome.stderr.contains(words), "{arguments}: {}", outcome.stderr);
        assert_eq!(outcome.status, status, "{arguments}");
    }
}
