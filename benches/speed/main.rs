//! The benchmark: `cargo bench -- [OPTIONS] [FILE...]`. docs/performance.md explains its figures.
//!
//! Each FILE is a set of puzzles; without any, two sets are generated.
//! `--shuffle` relabels and reorders them, and `--chart FILE.svg` draws the batch figures.
//! `--grading` stops after the tables of equivalence and checking.
//! Instead, `--climb SECONDS` hunts for slow puzzles, from sparse ones and those of any FILE,
//! at `--side` 9, 16 or 25;
//! `--baseline` compares with the last release; `--shapes` times other sizes;
//! `--constraints` times files of ISS text; `--grades` times graded puzzles of other shapes;
//! `--cancel` times how soon each job stops; and `--scores` times scoring.
//! `--library PATH:SYMBOL` and `--peer COMMAND` add peers that you have built.

mod baseline;
mod cancel;
mod chart;
mod child;
mod climb;
mod constraints;
mod driver;
mod equivalence;
mod grades;
mod making;
mod peers;
mod scale;
mod scoring;
mod sets;
mod shapes;
mod solving;
mod timing;

use sets::Set;
use std::path::PathBuf;

fn main() {
    let mut arguments = std::env::args().skip(1);
    let (mut files, mut shuffle, mut chart, mut climb) = (Vec::new(), false, None, None);
    let [mut only_baseline, mut only_grading, mut only_scores, mut only_shapes] = [false; 4];
    let (mut only_constraints, mut others) = (false, peers::Others::default());
    let mut side = 9;
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--bench" => {}
            "--driver" => return driver::main(),
            "--baseline" => only_baseline = true,
            "--child" => return child::main(&arguments.collect::<Vec<_>>()),
            "--cancel" => return cancel::run(),
            "--grades" => return grades::run(),
            "--climb" => climb = arguments.next(),
            "--side" => side = arguments.next().unwrap().parse().unwrap(),
            "--shuffle" => shuffle = true,
            "--grading" => only_grading = true,
            "--scores" => only_scores = true,
            "--shapes" => only_shapes = true,
            "--constraints" => only_constraints = true,
            "--peer" => others.commands.extend(arguments.next()),
            "--library" => others.libraries.extend(arguments.next()),
            "--chart" => chart = arguments.next(),
            _ => files.push(PathBuf::from(argument)),
        }
    }
    if let Some(seconds) = climb {
        return climb::run(seconds.parse().unwrap(), side, &files);
    }
    if only_constraints {
        return constraints::run(&files, others.commands.first().map(String::as_str));
    }
    let mut sets: Vec<_> = files.iter().map(|path| Set::read(path)).collect();
    if sets.is_empty() {
        sets = Set::generated();
    }
    if shuffle {
        sets.iter_mut().for_each(Set::shuffle);
    }

    let folder = tempfile::tempdir().unwrap();
    if only_scores {
        return scoring::run(&sets, &others, folder.path());
    }
    if only_shapes {
        return shapes::run(&peers::Crate::build(), folder.path());
    }
    let (sets, with_unsolvable): (Vec<_>, Vec<_>) = sets.into_iter().partition(Set::is_solvable);
    if only_baseline {
        return baseline::run(&sets, folder.path());
    }
    let peer = peers::Crate::build();
    equivalence::run(&sets, &peer, folder.path());
    if only_grading {
        return;
    }
    let bars = solving::in_memory(&sets, &peer, &others, folder.path());
    solving::file_to_file(&sets, &peer, &others, folder.path());
    solving::other_forms(folder.path());
    solving::without_peer(&with_unsolvable, folder.path());
    making::run(&peer, folder.path());
    scale::run(folder.path());
    if let Some(path) = chart {
        std::fs::write(path, chart::svg(&bars)).unwrap();
    }
}
