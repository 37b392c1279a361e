//! Times the `sudoku` crate on one job, in memory, and prints the seconds it took.
//!
//! `peer solve FILE`, `peer count FILE`, `peer canonical FILE`, `peer grids N` or `peer minimal N`.
//! `peer sat FILE` times a SAT solver on a puzzle of spaced numbers a line, and `peer sat-search FILE`
//! leaves out the time to give it the clauses. `peer solve FILE LIBRARY SYMBOL`, or `count`, times
//! a function of that library instead of the crate.

mod library;
mod sat;

use std::hint::black_box;
use std::time::Instant;
use sudoku::{Sudoku, Symmetry};

fn read(path: &str) -> Vec<Sudoku> {
    let text = std::fs::read_to_string(path).expect("a readable file");
    let parse = |line| Sudoku::from_str_line(line).expect("81 cells a line");
    text.lines().map(parse).collect()
}

fn seconds<I, T>(items: impl IntoIterator<Item = I>, job: impl Fn(I) -> T) -> f64 {
    let start = Instant::now();
    for item in items {
        black_box(job(item));
    }
    start.elapsed().as_secs_f64()
}

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    if let [job, input, library, symbol] = &arguments[..] {
        let limit = if job == "count" { 2 } else { 1 };
        return println!("{}", library::seconds(library, symbol, input, limit));
    }
    let [job, input] = &arguments[..] else {
        panic!("expected a job and its input");
    };
    let times = || 0..input.parse::<u32>().expect("a count");
    let elapsed = match job.as_str() {
        // Into a buffer, which is quicker than the forms that return a vector.
        "solve" => seconds(&read(input), |puzzle| {
            let mut solution = [[0; 81]];
            (puzzle.solutions_up_to_buffer(&mut solution, 1), solution)
        }),
        "count" => seconds(&read(input), |puzzle| puzzle.solutions_count_up_to(2)),
        "canonical" => seconds(&read(input), |grid| grid.canonicalized()),
        "grids" => seconds(times(), |_| Sudoku::generate_solved()),
        "minimal" => seconds(times(), |_| Sudoku::generate_with_symmetry(Symmetry::None)),
        "sat" | "sat-search" => {
            let text = std::fs::read_to_string(input).expect("a readable file");
            let cells = |line: &str| {
                line.split(' ').map(|cell| cell.parse().expect("a number")).collect::<Vec<_>>()
            };
            text.lines().map(|line| sat::solve(&cells(line))[usize::from(job == "sat")]).sum()
        }
        _ => panic!("unknown job {job}"),
    };
    println!("{elapsed}");
}
