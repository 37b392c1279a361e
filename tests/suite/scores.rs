//! Scores and levels never change. scores.tsv has puzzles of our own, eight for each technique that
//! can be made to order and some minimal ones, with what release 1.1.0 printed for them.

use sudoku::{Grid, Options};

#[test]
fn scores_and_levels_are_those_of_the_release() {
    let rows: Vec<Vec<_>> =
        include_str!("scores.tsv").lines().map(|row| row.split('\t').collect()).collect();
    let puzzles: Vec<Grid> = rows.iter().map(|row| row[0].parse().unwrap()).collect();
    assert!(puzzles.len() > 300);
    let scores = sudoku::score_grids(&puzzles, &Options::new()).unwrap();
    for ((row, puzzle), score) in rows.iter().zip(&puzzles).zip(scores) {
        let found = [score.unwrap().to_string(), puzzle.rate().unwrap().to_string()];
        assert_eq!(found, row[1..], "{puzzle}");
    }
}
