//! What we are measured against.

use crate::timing::seconds;
use std::ffi::OsStr;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The `sudoku` crate, built at its best in a process of its own.
pub struct Crate(PathBuf);

impl Crate {
    pub fn build() -> Self {
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peer");
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--quiet", "--release", "--target-dir"]).arg(&target);
        cargo.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peer"));
        assert!(cargo.env("RUSTFLAGS", "-Ctarget-cpu=native").status().unwrap().success());
        Self(target.join("release/peer"))
    }

    pub fn seconds(&self, job: &str, input: impl AsRef<OsStr>) -> f64 {
        number_from(Command::new(&self.0).arg(job).arg(input))
    }
}

pub fn number_from(command: &mut Command) -> f64 {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().parse().unwrap()
}

/// The seconds that qqwing takes for `count` expert puzzles, if it is installed.
pub fn qqwing(count: usize) -> Option<f64> {
    let mut command = Command::new("qqwing");
    command.args(["--generate", &count.to_string(), "--difficulty", "expert", "--one-line"]);
    let mut ran = false;
    let elapsed = seconds(|| ran = command.output().is_ok_and(|output| output.status.success()));
    ran.then_some(elapsed)
}

/// The seconds that a build of the command takes to rate a file on one core.
pub fn rate(command: &Path, input: &Path, output: &Path) -> f64 {
    let mut command = Command::new(command);
    command.args(["--threads", "1", "--rate"]).arg(input).arg("-o").arg(output);
    seconds(|| assert!(command.status().unwrap().success()))
}

/// Times a job that writes `path`, starting with no such file: dropping one is not the job's cost.
pub fn writing<T>(path: &Path, job: impl FnOnce() -> T) -> f64 {
    let _ = std::fs::remove_file(path);
    seconds(job)
}

/// The seconds that it takes just to write `bytes` bytes.
pub fn plain_write(path: &Path, bytes: u64) -> f64 {
    let block = vec![b'0'; 256 << 10];
    writing(path, || {
        let mut file = File::create(path).unwrap();
        for start in (0..bytes).step_by(block.len()) {
            file.write_all(&block[..block.len().min((bytes - start) as usize)]).unwrap();
        }
    })
}
