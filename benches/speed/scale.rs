//! Memory and time as jobs grow.

use crate::child::megabytes;
use crate::peers::writing;
use crate::sets;
use crate::timing::{heading, row};
use std::path::Path;

pub fn run(folder: &Path) {
    heading("Whole processes, on all cores", &["Job", "Count", "Time", "Peak memory"]);
    let (input, output) = (folder.join("input.txt"), folder.join("output.txt"));
    let input_name = input.to_str().unwrap();
    let measure = |job: &str, count: u64, argument: &str, rounds| {
        let (mut time, mut peak) = (f64::INFINITY, 0f64);
        for _ in 0..rounds {
            time =
                time.min(writing(&output, || peak = peak.max(megabytes(job, argument, &output))));
        }
        row(&[job, &count.to_string(), &format!("{time:.2} s"), &format!("{peak:.0} MB")]);
    };
    for count in [1_000_000, 10_000_000] {
        measure("create", count, &count.to_string(), 5);
    }
    for count in [1_000_000, 10_000_000] {
        let _ = std::fs::remove_file(&input);
        sudoku::generate_file(count, &input, &sets::easy().seed(1)).unwrap();
        measure("solve", count, input_name, 5);
    }
    measure("generate", 1_000_000, "1000000", 1);
}
