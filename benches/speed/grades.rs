//! Graded puzzles of other shapes.

use crate::timing::{heading, row, seconds};
use sudoku::Difficulty::*;
use sudoku::{Options, Puzzle, Shape, Variant};

pub fn run() {
    heading("20 puzzles to order, on all cores", &["Shape", "Default", "Easy", "Medium", "Hard", "Expert", "Extreme"]);
    for (side, variants) in [
        ("6", &[][..]),
        ("9", &[Variant::Diagonal]),
        ("9", &[Variant::Windoku]),
        ("9", &[Variant::Jigsaw]),
        ("9", &[Variant::Killer]),
        ("16", &[]),
    ] {
        let shape = Shape::new(side, variants).unwrap();
        let options = Options::new().seed(1).shape(&shape);
        let graded = [Easy, Medium, Hard, Expert, Extreme].map(|grade| options.scores(grade.scores()));
        let time = |options| format!("{:.2} s", seconds(|| Puzzle::generate(20, options).unwrap()));
        let cells = Vec::from_iter([shape.to_string()].into_iter().chain([&options].into_iter().chain(&graded).map(time)));
        row(&Vec::from_iter(cells.iter().map(String::as_str)));
    }
}
