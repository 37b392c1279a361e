//! Scores, and puzzles to order.

use crate::peers::{self, Others, Peer};
use crate::sets::Set;
use crate::timing::{best, each, heading, row, seconds, times};
use std::path::Path;
use sudoku::{Difficulty, Format, Grid, Options};

/// A set that takes longer than this to score is timed once.
const SLOW_SECONDS: f64 = 10.0;

pub fn run(sets: &[Set], others: &Others, folder: &Path) {
    heading(
        "Scores, file to file on one core",
        &["Set", "Puzzles", "`--score`", "Best peer", "Its time", "Our speed against it"],
    );
    let (one_core, out) = (Options::new().threads(1).seed(1), folder.join("scores.txt"));
    for Set { name, puzzles } in sets {
        let (file, count) =
            (crate::sets::write(puzzles, Format::Line, folder.join("lines.txt")), puzzles.len());
        let mut score = || seconds(|| sudoku::score_file(&file, &out, &one_core).unwrap());
        let peer = Peer::best_of(others.commands(), &file);
        let mut rival = || peer.as_ref().map_or(0.0, |peer| (peer.seconds)(&file));
        let [ours, theirs] = match [score(), rival()] {
            [ours, theirs] if ours + theirs > SLOW_SECONDS => [ours, theirs],
            _ => best([&mut score, &mut rival]),
        };
        let [peer, time, ratio] = peer
            .map(|peer| [peer.name, each(theirs, count), times(theirs, ours)])
            .unwrap_or_default();
        row(&[name, &count.to_string(), &each(ours, count), &peer, &time, &ratio]);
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
