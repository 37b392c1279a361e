//! Against the last release, to show that nothing has become slower.

use crate::peers::number_from;
use crate::sets::{self, Set};
use crate::timing::{heading, median_gain, row};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use sudoku::{Format, Grid};

const RELEASE: &str = "b459d49";
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A build of driver.rs.
struct Driver {
    program: PathBuf,
    output: PathBuf,
}

impl Driver {
    /// The release comes from this checkout's history. It is built outside, away from our settings.
    fn of_release(folder: &Path) -> Self {
        let (source, target) =
            (folder.join("release"), Path::new(env!("CARGO_TARGET_TMPDIR")).join(RELEASE));
        let succeed =
            |command: &mut Command| assert!(command.status().unwrap().success(), "{command:?}");
        succeed(Command::new("git").args(["clone", "--quiet", "--no-checkout", ROOT]).arg(&source));
        succeed(Command::new("git").current_dir(&source).args(["checkout", "--quiet", RELEASE]));
        fs::write(source.join("src/bin/driver.rs"), include_str!("driver.rs")).unwrap();
        let build = ["build", "--quiet", "--release", "--bin", "driver", "--target-dir"];
        succeed(Command::new(env!("CARGO")).current_dir(&source).args(build).arg(&target));
        Self { program: target.join("release/driver"), output: folder.join("output.txt") }
    }

    fn seconds(&self, level: &str, job: &str, input: &Path, threads: usize) -> f64 {
        let mut command = Command::new(&self.program);
        command.args(["--driver", job]).args([input, &self.output]).arg(threads.to_string());
        number_from(command.env("SUDOKU_SIMD", level))
    }
}

fn repeated(puzzles: &[Grid], count: usize) -> Vec<Grid> {
    puzzles.iter().cycle().take(count).copied().collect()
}

pub fn run(sets: &[Set], folder: &Path) {
    let old = Driver::of_release(folder);
    // So that no disk is timed.
    let memory = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
    let new = Driver {
        program: std::env::current_exe().unwrap(),
        output: memory.path().join("output.txt"),
    };
    let old = Driver { output: new.output.clone(), ..old };
    let gain = |level, job, input: &Path| {
        let [gain] = median_gain(
            &|| old.seconds(level, job, input, 1),
            [&|| new.seconds(level, job, input, 1)],
        );
        gain
    };
    let columns = [
        "Set",
        "Batch, AVX2",
        "One a call, AVX2",
        "Batch, SSE2",
        "One a call, SSE2",
        "Batch, best level",
        "One a call, best level",
        "Course format, AVX2",
    ];
    heading("Our speed against the last release's, on one core", &columns);
    for Set { name, puzzles } in sets {
        let write =
            |count, name| sets::write(&repeated(puzzles, count), Format::Line, folder.join(name));
        // As many as take about a fiftieth of a second.
        let count = (0.02 * puzzles.len() as f64
            / new.seconds("avx2", "batch", &write(puzzles.len(), "all.txt"), 1))
            as usize;
        let (many, few) = (write(count, "many.txt"), write(count / 2, "few.txt"));
        let gains = ["avx2", "sse2", "best"]
            .map(|level| [gain(level, "batch", &many), gain(level, "lone", &few)]);
        let course = memory.path().join("course.txt");
        let file =
            gain("avx2", "file", &sets::write(&repeated(puzzles, 4 * count), Format::Grid, course));
        let cells = [name].into_iter().chain(gains.as_flattened()).chain([&file]);
        row(&Vec::from_iter(cells.map(String::as_str)));
    }

    heading("Other work, against the last release, on one core with AVX2", &["Work", "Our speed"]);
    for (name, job, count) in [
        ("`-c --random`", "random", "30000"),
        ("`-n --minimal`", "minimal", "3000"),
        ("`-n -m 3 --minimal`", "level-3", "1000"),
        ("`-n -m 2 --minimal --symmetry rotate90`", "rotate90", "500"),
    ] {
        row(&[name, &gain("avx2", job, Path::new(count))]);
    }
    // The release makes these, since what is made by default can change.
    for (name, making, count, job) in [
        ("`--score`, minimal puzzles", "minimal", "500", "score"),
        ("Solving 16x16", "16", "100", "file"),
        ("Solving minimal 16x16", "minimal-16", "40", "file"),
    ] {
        let made = memory.path().join("made.txt");
        old.seconds("best", making, Path::new(count), 0);
        fs::rename(&old.output, &made).unwrap();
        row(&[name, &gain("avx2", job, &made)]);
    }
}
