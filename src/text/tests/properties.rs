//! Random puzzles in random forms.

use super::forms::{Cells, Form, pick};
use crate::runtime::rng::Rng;
use crate::text::agreement::read_every_way;
use crate::{Grid, Options};

const CASES: u64 = 4000;

/// Some puzzles, now and then with a row of blanks, and their solutions.
fn puzzles(rng: &mut Rng) -> (Vec<Grid>, Vec<Grid>) {
    let mut solutions = vec![Grid::EMPTY; pick(rng, &[1, 2, 3, 9, 10, 12])];
    crate::create_grids(&mut solutions, &Options::new().random(true).seed(rng.next())).unwrap();
    let blank_out = |solution: &Grid| {
        let (share, blank_row) = (30 + rng.below(45), rng.below(40));
        let mut puzzle = *solution;
        for (index, cell) in puzzle.0.iter_mut().enumerate() {
            *cell *= u8::from(rng.below(100) >= share && index / 9 != blank_row);
        }
        puzzle
    };
    (solutions.iter().map(blank_out).collect(), solutions)
}

fn read(bytes: &[u8]) -> Result<Vec<Grid>, String> {
    read_every_way(bytes).map(|found| found.into_iter().map(|(grid, _)| grid).collect())
}

#[test]
fn every_form_reads_back() {
    for case in 0..CASES {
        let rng = &mut Rng::new(1, case);
        let (form, (puzzles, solutions)) = (Form::random(rng), puzzles(rng));
        let cells: Vec<_> = puzzles.iter().map(|puzzle| form.cells(puzzle)).collect();
        let bytes = form.write(&cells, &solutions, rng);
        let outcome = read(&bytes);
        let text = String::from_utf8_lossy(&bytes).replace('\0', "").replace('\r', "\n");
        assert!(outcome == Ok(puzzles), "case {case}: {:?}\n{form:?}\n{text}", outcome.err());
    }
}

fn damage(cells: &mut Cells, rng: &mut Rng) -> &'static str {
    let (row, column) = (rng.below(9), rng.below(9));
    let harm =
        pick(rng, &["drop a cell", "double a cell", "garble a cell", "drop a row", "double a row"]);
    let (whole_row, cell) = (cells[row].clone(), cells[row][column].clone());
    match harm {
        "drop a cell" => drop(cells[row].remove(column)),
        "double a cell" => cells[row].insert(column, cell),
        "garble a cell" => cells[row][column] = pick(rng, &["O", "l", "A", "10", "@"]).into(),
        "drop a row" => drop(cells.remove(row)),
        _ => cells.insert(row, whole_row),
    }
    harm
}

#[test]
fn damage_is_an_error_and_never_other_puzzles() {
    let mut harmless = 0;
    for case in 0..CASES {
        let rng = &mut Rng::new(2, case);
        let (form, (puzzles, solutions)) = (Form::random(rng), puzzles(rng));
        let mut cells: Vec<_> = puzzles.iter().map(|puzzle| form.cells(puzzle)).collect();
        let harm = damage(&mut cells[rng.below(puzzles.len())], rng);
        let bytes = form.write(&cells, &solutions, rng);
        let text = String::from_utf8_lossy(&bytes).replace('\0', "").replace('\r', "\n");
        match read(&bytes) {
            Err(message) => assert!(message.starts_with("line "), "case {case}: {message}\n{text}"),
            // A doubled empty field or empty row at the edge of a grid is only spacing.
            Ok(read) if read == puzzles && harm.starts_with("double") && !form.is_one_line() => {
                harmless += 1
            }
            Ok(_) => panic!("case {case}: {harm} was read\n{form:?}\n{text}"),
        }
    }
    assert!(harmless < CASES / 200, "{harmless} damaged files were read");
}
