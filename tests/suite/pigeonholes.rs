//! Large grids with more digits than places for them, which no search refutes by trying.

use sudoku::{Options, Shape};

const SIDE: usize = 25;

/// Without the matchings, each of these puzzles takes far more dead ends.
const EFFORT: u64 = 5000;

fn solutions(name: &str, puzzle: &[u8]) -> u64 {
    let mut count = [0];
    let options = Options::new().effort(EFFORT);
    Shape::new(name, &[]).unwrap().count(puzzle, 2, &mut count, &options).unwrap();
    count[0]
}

fn transposed(puzzle: &[u8]) -> Vec<u8> {
    (0..SIDE * SIDE).map(|cell| puzzle[cell % SIDE * SIDE + cell / SIDE]).collect()
}

/// The digits 1 to 10 are in each of the last three boxes of the top band, but not in the first
/// row. That row has just ten cells for them.
fn ten_digits_for_ten_cells() -> Vec<u8> {
    let mut puzzle = vec![0; SIDE * SIDE];
    for block in 0..3 {
        for digit in 0..10 {
            let row = 1 + block + digit / 5;
            let column = 10 + 5 * block + digit % 5;
            puzzle[row * SIDE + column] = 1 + digit as u8;
        }
    }
    puzzle
}

#[test]
fn ten_digits_do_not_fit_nine_cells_of_a_line() {
    let mut puzzle = ten_digits_for_ten_cells();
    assert_eq!(solutions("25", &puzzle), 2);
    puzzle[7] = 19;
    assert_eq!(solutions("25", &puzzle), 0);
    assert_eq!(solutions("25", &transposed(&puzzle)), 0);
}

#[test]
fn a_digit_does_not_fit_more_rows_than_it_has_columns() {
    // A Latin square. The first rows are full beyond the twelfth column, and 1 is not in them.
    let with_rows = |rows| {
        let mut puzzle = vec![0; SIDE * SIDE];
        for row in 0..rows {
            for column in 12..SIDE {
                puzzle[row * SIDE + column] = 2 + ((2 * row + row / 12 + column) % 24) as u8;
            }
        }
        puzzle
    };
    assert_eq!(solutions("25:none", &with_rows(12)), 2);
    assert_eq!(solutions("25:none", &with_rows(13)), 0);
}
