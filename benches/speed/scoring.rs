//! Scores, and puzzles to order.

use crate::peers;
use crate::sets::Set;
use crate::timing::{best, each, heading, row, seconds, times};
use std::path::Path;
use sudoku::{Difficulty, Format, Grid, Options};

/// A set that takes longer than this to score is timed once.
const SLOW_SECONDS: f64 = 10.0;

/// `older` is another build of the command, whose `--rate` is then the yardstick instead of ours.
pub fn run(sets: &[Set], older: Option<&Path>, folder: &Path) {
    heading(
        "Scores, file to file on one core",
        &["Set", "Puzzles", "--score", "--rate", "Time against --rate"],
    );
    let (one_core, out) = (Options::new().threads(1).seed(1), folder.join("scores.txt"));
    for Set { name, puzzles } in sets {
        // So that starting a process counts for nothing.
        let repeated = puzzles.repeat(20_000_usize.div_ceil(puzzles.len()));
        let many = crate::sets::write(&repeated, Format::Line, folder.join("many.txt"));
        let once = crate::sets::write(puzzles, Format::Line, folder.join("once.txt"));
        let mut score = || seconds(|| sudoku::score_file(&once, &out, &one_core).unwrap());
        let mut rate = || match older {
            Some(command) => peers::rate(command, &many, &out),
            None => seconds(|| sudoku::rate_file(&many, &out, &one_core).unwrap()),
        };
        let [scoring, rating] = match score() {
            first if first > SLOW_SECONDS => [first, rate()],
            _ => best([&mut score, &mut rate]),
        };
        let (count, ratio) =
            (puzzles.len(), times(scoring / puzzles.len() as f64, rating / repeated.len() as f64));
        row(&[
            name,
            &count.to_string(),
            &each(scoring, count),
            &each(rating, repeated.len()),
            &ratio,
        ]);
    }

    heading(
        "100 puzzles to order, one core",
        &["Difficulty", "Time", "Speed against qqwing's expert"],
    );
    let theirs = peers::qqwing(500).map(|seconds| seconds / 5.0);
    use Difficulty::*;
    for difficulty in [Easy, Medium, Hard, Expert, Extreme] {
        let options = one_core.scores(difficulty.scores());
        let [ours] = best([&mut || {
            seconds(|| sudoku::generate_grids(&mut [Grid::EMPTY; 100], &options).unwrap())
        }]);
        let against = theirs.map_or("qqwing is not installed".into(), |theirs| times(theirs, ours));
        row(&[&format!("{difficulty:?}"), &format!("{:.0} ms", ours * 1e3), &against]);
    }
}
