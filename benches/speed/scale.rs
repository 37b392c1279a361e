//! Memory and time as jobs grow, and the slowest of many sparse puzzles.

use crate::child::megabytes;
use crate::peers::writing;
use crate::sets::{self, Random};
use crate::timing::{best, heading, row, seconds};
use std::path::Path;
use sudoku::{Grid, Options};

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
    sudoku::create_file(1_000_000, &input, &Options::new().random(true)).unwrap();
    measure("check", 1_000_000, input_name, 5);
    measure("generate", 1_000_000, "1000000", 1);
}

/// A puzzle of 10 to 25 random clues, no two of which clash.
fn sparse(random: &mut Random) -> Grid {
    let (mut cells, mut used) = ([0; 81], [0u16; 27]);
    let mut clues = 10 + random.below(16);
    while clues > 0 {
        let (cell, digit) = (random.below(81), 1 + random.below(9));
        let units = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
        if cells[cell] == 0 && units.iter().all(|&unit| used[unit] >> digit & 1 == 0) {
            cells[cell] = digit as u8;
            units.iter().for_each(|&unit| used[unit] |= 1 << digit);
            clues -= 1;
        }
    }
    Grid::new(cells).unwrap()
}

pub fn slowest_sparse(count: u64) {
    let (mut random, mut slowest, mut total) = (Random(1), 0.0, 0.0);
    for _ in 0..count {
        let puzzle = sparse(&mut random);
        let time = seconds(|| puzzle.solve());
        total += time;
        if time > slowest {
            // Again, in case the process was only held up.
            let [time] = best([&mut || seconds(|| puzzle.solve())]);
            if time > slowest {
                slowest = time;
                println!("{:9.3} ms  {puzzle}", time * 1e3);
            }
        }
    }
    println!("{count} puzzles, one a call: {:.1} µs on average", total * 1e6 / count as f64);
}
