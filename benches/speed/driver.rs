//! Times one job and prints the seconds. It is built against the last release too, so it keeps to that API.

use std::time::Instant;
use sudoku::{Options, Shape, Symmetry};

/// `JOB INPUT OUTPUT THREADS`
pub fn main() {
    let arguments: Vec<_> = std::env::args().collect();
    let [.., job, input, output, threads] = &arguments[..] else { panic!("too few arguments") };
    let options = Options::new().threads(threads.parse().unwrap()).seed(1);
    let mut grids = match job.as_str() {
        "batch" | "lone" => sudoku::parse(std::fs::read(input).unwrap()).unwrap(),
        _ => Vec::new(),
    };
    let generate =
        |options: Options| sudoku::generate_file(input.parse().unwrap(), output, &options).is_ok();
    let sixteen = Shape::new("16", &[]).unwrap();
    let _ = std::fs::remove_file(output);
    let start = Instant::now();
    assert!(match job.as_str() {
        "batch" => sudoku::solve_grids(&mut grids, &options).is_ok(),
        "lone" => grids.iter().all(|puzzle| puzzle.solve().is_ok()),
        "file" => sudoku::solve_file(input, output, &options).is_ok(),
        "score" => sudoku::score_file(input, output, &options).is_ok(),
        "random" =>
            sudoku::create_file(input.parse().unwrap(), output, &options.random(true)).is_ok(),
        "minimal" => generate(options.minimal(true)),
        "level-3" => generate(options.level(3).minimal(true)),
        "16" | "minimal-16" => generate(options.shape(&sixteen).minimal(job != "16")),
        _ => generate(options.level(2).minimal(true).symmetry(Symmetry::Rotate90)),
    });
    println!("{}", start.elapsed().as_secs_f64());
}
