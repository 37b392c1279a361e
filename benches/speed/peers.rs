//! What we are measured against.

use crate::timing::seconds;
use std::ffi::OsStr;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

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

/// The peers that the user has built.
#[derive(Default)]
pub struct Others {
    /// Each a path, a colon and a symbol.
    pub libraries: Vec<String>,
    /// Each a program and its arguments, in which `{}` stands for the file of puzzles.
    pub commands: Vec<String>,
}

/// Something that takes a file of puzzles, a line each, and gives the seconds of its job.
pub struct Peer<'a> {
    pub name: String,
    pub seconds: Box<dyn Fn(&Path) -> f64 + 'a>,
}

impl<'a> Peer<'a> {
    fn new(path: &str, seconds: impl Fn(&Path) -> f64 + 'a) -> Self {
        let name = Path::new(path).file_stem().expect("a peer's path").to_string_lossy();
        Self { name: name.trim_start_matches("lib").into(), seconds: Box::new(seconds) }
    }

    /// The quickest at this file. The slowest could take minutes, so each is tried only twice.
    pub fn best_of(peers: Vec<Self>, file: &Path) -> Option<Self> {
        let timed =
            peers.into_iter().map(|peer| ((peer.seconds)(file).min((peer.seconds)(file)), peer));
        timed.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, peer)| peer)
    }
}

impl Others {
    /// Each is timed from its start to its exit.
    pub fn commands(&self) -> Vec<Peer<'_>> {
        let peers = self.commands.iter().map(|line| {
            let program = line.split_whitespace().next().expect("a command");
            Peer::new(program, move |file| {
                let mut command = Command::new(program);
                let words = line.split_whitespace().skip(1);
                command.args(words.map(|word| word.replace("{}", &file.to_string_lossy())));
                command.stdin(File::open(file).unwrap()).stdout(Stdio::null());
                seconds(|| assert!(command.status().unwrap().success(), "{command:?}"))
            })
        });
        peers.collect()
    }

    /// The quickest to `solve` this file, or to `count` its puzzles' solutions to 2.
    pub fn best_solver<'a>(&'a self, own: &'a Crate, job: &'a str, file: &Path) -> Peer<'a> {
        let mut peers = if job == "solve" { self.commands() } else { Vec::new() };
        peers.push(Peer::new("`sudoku` crate", move |file| own.seconds(job, file)));
        for library in &self.libraries {
            let (path, symbol) = library.rsplit_once(':').expect("a library is PATH:SYMBOL");
            peers.push(Peer::new(path, move |file| {
                number_from(Command::new(&own.0).arg(job).arg(file).args([path, symbol]))
            }));
        }
        Peer::best_of(peers, file).expect("the crate is always a peer")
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
