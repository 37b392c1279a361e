//! Canonical forms, grids that differ by more than looks, and the check of a class.

use crate::child::{CLASS, megabytes};
use crate::peers::{Crate, writing};
use crate::sets::{self, Set};
use crate::timing::{best, each, heading, row, seconds, times};
use std::path::Path;
use sudoku::{Format, Grid, Options};

/// The most grids of a set that are timed.
const SAMPLE: usize = 10_000;

pub fn run(sets: &[Set], peer: &Crate, folder: &Path) {
    canonical(sets, peer, folder);
    slowest();
    distinct(folder);
    class(folder);
}

fn reduce(grids: &[Grid]) -> f64 {
    let mut grids = grids.to_vec();
    seconds(|| sudoku::canonical_grids(&mut grids, &Options::new().threads(1)).unwrap())
}

fn canonical(sets: &[Set], peer: &Crate, folder: &Path) {
    heading("Canonical forms, one core", &["Set", "Peer", "Ours", "Our speed against it"]);
    let finished =
        [("Random grids", true), ("The original sequence", false)].map(|(name, random)| {
            let mut puzzles = vec![Grid::EMPTY; SAMPLE];
            sudoku::create_grids(&mut puzzles, &Options::new().random(random).seed(1)).unwrap();
            Set { name: name.into(), puzzles }
        });
    for set in finished.iter().chain(sets) {
        // The peer gives up on any other puzzle.
        let proper = set.puzzles.iter().filter(|grid| grid.count_solutions(2).unwrap() == 1);
        let grids: Vec<_> = proper.take(SAMPLE).copied().collect();
        let file = sets::write(&grids, Format::Line, folder.join("canonical.txt"));
        let [ours, theirs] =
            best([&mut || reduce(&grids), &mut || peer.seconds("canonical", &file)]);
        row(&[
            &set.name,
            &each(theirs, grids.len()),
            &each(ours, grids.len()),
            &times(theirs, ours),
        ]);
    }
}

fn slowest() {
    heading("Canonical forms with the most ties", &["Grid", "Ours"]);
    let measure = |name, cell: fn(usize, usize) -> usize| {
        let grid = Grid::new(std::array::from_fn(|at| cell(at / 9, at % 9) as u8)).unwrap();
        row(&[name, &each(best([&mut || reduce(&[grid; 20])])[0], 20)]);
    };
    measure("Empty", |_, _| 0);
    measure("1 to 9 on the diagonal", |row, column| if row == column { row + 1 } else { 0 });
    measure("Each box 1 to 9 in order", |row, column| row % 3 * 3 + column % 3 + 1);
    measure("A Latin square whose boxes clash", |row, column| {
        (row / 3 + column / 3) % 3 * 3 + (row + column) % 3 + 1
    });
}

fn distinct(folder: &Path) {
    heading(
        "Distinct grids, on all cores",
        &["Job", "Count", "Time", "Against --random", "Peak memory"],
    );
    let path = &folder.join("distinct.txt");
    let count = "1000000";
    let (jobs, mut peaks) = (["random", "renaming", "symmetry"], [0.0; 3]);
    let [a, b, c] = &mut peaks;
    let run = |job, peak: &mut f64| writing(path, || *peak = peak.max(megabytes(job, count, path)));
    let time = best([&mut || run(jobs[0], a), &mut || run(jobs[1], b), &mut || run(jobs[2], c)]);
    for job in 0..3 {
        let (own, peak) = (format!("{:.2} s", time[job]), format!("{:.0} MB", peaks[job]));
        row(&[jobs[job], count, &own, &times(time[job], time[0]), &peak]);
    }
    let peak = format!("{:.0} MB", megabytes("renaming", "10000000", path));
    row(&["renaming", "10000000", "", "", &peak]);
    std::fs::remove_file(path).unwrap();
}

fn class(folder: &Path) {
    heading(
        "Checking files of a million grids",
        &["Files", "Time", "Against one by one", "Peak memory"],
    );
    let (file, table) = (folder.join("student.txt"), folder.join("class.csv"));
    sudoku::create_file(1_000_000, &file, &Options::new().random(true).seed(1)).unwrap();
    let check =
        |job, peak: &mut f64| seconds(|| *peak = megabytes(job, file.to_str().unwrap(), &table));
    let (mut own_peak, mut peak) = (0.0, 0.0);
    let ([one], all) = (best([&mut || check("check", &mut own_peak)]), check("class", &mut peak));
    row(&["1", &format!("{one:.2} s"), "", &format!("{own_peak:.0} MB")]);
    let gain = times(one * CLASS as f64, all);
    row(&[&CLASS.to_string(), &format!("{all:.1} s"), &gain, &format!("{peak:.0} MB")]);
}
