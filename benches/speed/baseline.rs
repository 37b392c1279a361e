//! Against release 1.0.0, and the jobs on files with AVX2, which most CPUs have.

use crate::peers::{Crate, number_from, plain_write};
use crate::sets::{self, Set};
use crate::timing::{heading, median_gain, row};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use sudoku::{Format, Grid, Options};

const RELEASE: &str = "d07d53f";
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

pub fn run(sets: &[Set], peer: &Crate, folder: &Path) {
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
    ];
    heading("Our speed against 1.0.0's, on one core", &columns);
    let mut counts = Vec::new();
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
        row(&[
            &[name.as_str()][..],
            &gains.as_flattened().iter().map(String::as_str).collect::<Vec<_>>(),
        ]
        .concat());
        counts.push(count);
    }

    heading("Making, against 1.0.0, on one core with AVX2", &["Work", "Our speed"]);
    for (name, job, count) in [
        ("`-c --random`", "random", "30000"),
        ("`-n`", "minimal", "3000"),
        ("`-n -m 3`", "level-3", "1000"),
        ("`-n -m 2 --symmetry rotate90`", "rotate90", "500"),
    ] {
        row(&[name, &gain("avx2", job, Path::new(count))]);
    }
    to_files(sets, &counts, &new, peer, memory.path());
}

fn to_files(sets: &[Set], counts: &[usize], new: &Driver, peer: &Crate, folder: &Path) {
    let solve = |input: &Path, threads| new.seconds("avx2", "file", input, threads);
    heading(
        "File to file in tmpfs, with AVX2",
        &["Set", "One core, against the peer in memory", "Two cores against one"],
    );
    for (Set { name, puzzles }, count) in sets.iter().zip(counts) {
        let course =
            sets::write(&repeated(puzzles, 8 * count), Format::Grid, folder.join("course.txt"));
        let lines = sets::write(&repeated(puzzles, *count), Format::Line, folder.join("lines.txt"));
        let [ours] = median_gain(&|| 8.0 * peer.seconds("solve", &lines), [&|| solve(&course, 1)]);
        let [two] = median_gain(&|| solve(&course, 1), [&|| solve(&course, 2)]);
        row(&[name, &ours, &two]);
    }

    let [plain, csv, json, titled] = forms(folder);
    let speeds = median_gain(
        &|| solve(&plain, 2),
        [&|| solve(&csv, 2), &|| solve(&json, 2), &|| solve(&titled, 2)],
    );
    heading(
        "Easy puzzles on two cores, as a share of the speed of plain lines",
        &["CSV", "JSON Lines", "Titled grids"],
    );
    row(&speeds.each_ref().map(String::as_str));

    let create = || new.seconds("avx2", "create", Path::new("1000000"), 1);
    create();
    let bytes = new.output.metadata().unwrap().len();
    let [time] = median_gain(&create, [&|| plain_write(&new.output, bytes)]);
    println!("\nsudoku_create(1000000) takes {time} the time of writing as many bytes");
}

/// The same puzzles as plain lines, as CSV and JSON Lines with their solutions, and under titles.
fn forms(folder: &Path) -> [PathBuf; 4] {
    let puzzles = sets::generate(300_000, sets::easy());
    let (mut solutions, mut texts) =
        (puzzles.clone(), ["", "id,puzzle,solution,clues,rating\n", "", ""].map(String::from));
    sudoku::solve_grids(&mut solutions, &Options::new()).unwrap();
    for (id, (puzzle, solution)) in puzzles.iter().zip(solutions).enumerate() {
        let (clues, line) = (81 - puzzle.blanks(), puzzle.to_string());
        let level = ["hard", "medium", "easy"][clues / 10 % 3];
        texts[0] += &format!("{line}\n");
        texts[1] += &format!("{id},{line},{solution},{clues},{}.{}\n", id % 7, id % 10);
        texts[2] += &format!(
            r#"{{"id": {id}, "puzzle": "{line}", "solution": "{solution}", "level": "{level}"}}"#
        );
        texts[2].push('\n');
        texts[3] += &format!("Grid {id:02}\n");
        (0..9).for_each(|row| texts[3] += &format!("{}\n", &line[9 * row..][..9]));
    }
    std::array::from_fn(|form| {
        let path = folder.join(format!("form-{form}.txt"));
        fs::write(&path, &texts[form]).unwrap();
        path
    })
}
