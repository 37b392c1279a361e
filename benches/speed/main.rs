//! The benchmark: `cargo bench -- [OPTIONS] [FILE...]`. docs/performance.md explains its figures.
//!
//! `--grading` stops after the first tables: those of equivalence and checking.
//! Each FILE is a set of puzzles; without any, two sets are generated.
//! `--shuffle` relabels and reorders them, `--chart FILE.svg` draws the batch figures, and
//! `--sparse N` searches N random sparse puzzles for the slowest instead.

mod chart;
mod child;
mod equivalence;
mod making;
mod peers;
mod scale;
mod sets;
mod solving;
mod timing;

use sets::Set;
use std::path::PathBuf;

fn main() {
    let mut arguments = std::env::args().skip(1);
    let (mut files, mut shuffle, mut chart) = (Vec::new(), false, None);
    let mut only_grading = false;
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--bench" => {}
            "--child" => return child::main(&arguments.collect::<Vec<_>>()),
            "--sparse" => return scale::slowest_sparse(arguments.next().unwrap().parse().unwrap()),
            "--shuffle" => shuffle = true,
            "--grading" => only_grading = true,
            "--chart" => chart = arguments.next(),
            _ => files.push(PathBuf::from(argument)),
        }
    }
    let mut sets: Vec<_> = files.iter().map(|path| Set::read(path)).collect();
    if sets.is_empty() {
        sets = Set::generated();
    }
    if shuffle {
        sets.iter_mut().for_each(Set::shuffle);
    }

    let folder = tempfile::tempdir().unwrap();
    let peer = peers::Crate::build();
    let (sets, with_unsolvable): (Vec<_>, Vec<_>) = sets.into_iter().partition(Set::is_solvable);
    equivalence::run(&sets, &peer, folder.path());
    if only_grading {
        return;
    }
    let bars = solving::in_memory(&sets, &peer, folder.path());
    solving::file_to_file(&sets, &peer, folder.path());
    solving::without_peer(&with_unsolvable, folder.path());
    making::run(&peer, folder.path());
    scale::run(folder.path());
    if let Some(path) = chart {
        std::fs::write(path, chart::svg(&bars)).unwrap();
    }
}
