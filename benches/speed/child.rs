//! The jobs that need a process of their own: to cap the vector level, or to measure memory.

use crate::peers::number_from;
use crate::sets::Set;
use crate::timing::seconds;
use std::path::Path;
use std::process::Command;
use sudoku::{Distinct, Grid, Options, Table};

/// How many times over the job `class` checks its file.
pub const CLASS: usize = 100;

fn command(job: &str) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--child", job]);
    command
}

/// The seconds to solve puzzles in memory, on one core.
pub fn batch_here(puzzles: &[Grid]) -> f64 {
    let mut grids = puzzles.to_vec();
    seconds(|| sudoku::solve_grids(&mut grids, &Options::new().threads(1)).unwrap())
}

/// The same for a file's puzzles, with nothing above `level`.
pub fn batch(level: &str, file: &Path) -> f64 {
    number_from(command("batch").arg(file).env("SUDOKU_SIMD", level))
}

/// The peak memory of a job in megabytes; NaN where there is no /proc.
pub fn megabytes(job: &str, input: &str, output: &Path) -> f64 {
    number_from(command(job).arg(input).arg(output))
}

pub fn main(arguments: &[String]) {
    let (input, options) = (&arguments[1], Options::new());
    let create = |options| sudoku::create_file(input.parse().unwrap(), &arguments[2], &options);
    match arguments[0].as_str() {
        "batch" => return println!("{}", batch_here(&Set::read(Path::new(input)).puzzles)),
        "create" => create(options),
        "random" => create(options.random(true)),
        "renaming" => create(options.distinct(Distinct::Renaming)),
        "symmetry" => create(options.distinct(Distinct::Symmetry)),
        "class" => {
            let class = [input.into(); CLASS];
            sudoku::check_files(&class, None, &arguments[2], Table::Csv, &options)
        }
        "generate" => sudoku::generate_file(input.parse().unwrap(), &arguments[2], &options),
        "solve" => sudoku::solve_file(input, &arguments[2], &options),
        _ => sudoku::check_file(input, None, &options),
    }
    .unwrap();
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    println!("{}", peak.map_or(f64::NAN, |kib| kib.parse::<f64>().unwrap() * 1024e-6));
}
