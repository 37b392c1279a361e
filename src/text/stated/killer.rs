//! Reads the two forms of a 9x9 killer on one line.

use super::statement::{Statement, lacking, numbers_in};
use crate::model::constraints::cage::CAGE;
use crate::model::constraints::regions::DIAGONAL;
use crate::model::error::Result;
use crate::model::grid::CELLS;
use crate::model::puzzle::Puzzle;
use crate::model::words::message::Square;
use crate::model::words::misstatement::Misstatement;

/// The pointer to each neighbour of a cell, row by row; the space is the cell itself.
pub(super) const POINTERS: &[u8; 9] = b"`^'< >,v.";
/// The symbols for the sums from 0 to 45.
pub(super) const SUMS: &[u8; 46] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

/// One cell of each cage has its sum, and each other points at a cage mate.
pub(super) fn read_pointers(text: &str) -> Result<Puzzle> {
    let own = Statement::new(9)?;
    let symbols = text.as_bytes();
    if text.chars().count() != CELLS {
        return Err(Misstatement::KillerLength(text.chars().count()).into());
    }
    let sum_at = |cell: usize| SUMS.iter().position(|&sum| sum == symbols[cell]);
    let mate = |&cell: &usize| {
        let way =
            POINTERS.iter().position(|&pointer| pointer == symbols[cell] && pointer != b' ')?;
        own.ray(cell, (way as isize / 3 - 1, way as isize % 3 - 1)).get(1).copied()
    };
    let mut cages = Vec::new();
    for cell in 0..CELLS {
        let head = std::iter::successors(Some(cell), mate).take(CELLS).last().unwrap_or(cell);
        let sum =
            sum_at(head).ok_or_else(|| Misstatement::NoSum(Square::new(head, 9).to_string()))?;
        cages.push((head, Some(sum as i32)));
    }
    with_cages(own, &cages)
}

/// SudoCue's: `3x3::k:`, and for each cell its cage's sum x 256 + the cage's number.
pub(super) fn read_numbers(text: &str) -> Result<Puzzle> {
    let mut own = Statement::new(9)?;
    let fields = Vec::from_iter(text.strip_suffix(':').unwrap_or(text).split(':'));
    let ["3x3", diagonals @ ("" | "d"), "k", ref numbers @ ..] = fields[..] else {
        return Err(lacking(&fields[..fields.len().min(3)].join(":")));
    };
    if numbers.len() != CELLS {
        return Err(Misstatement::KillerLength(numbers.len()).into());
    }
    if diagonals == "d" {
        [1, -1].into_iter().try_for_each(|slope| own.state(&DIAGONAL, &[slope], &[]))?;
    }
    let cage = |number: i32| (usize::from(number as u8), Some(number >> 8).filter(|&sum| sum != 0));
    let cages = Vec::from_iter(numbers_in(numbers)?.into_iter().map(cage));
    let has_two_sums = |&(name, sum): &(usize, Option<i32>)| {
        sum.is_some()
            && cages.iter().any(|other| other.0 == name && ![None, sum].contains(&other.1))
    };
    if let Some(cell) = cages.iter().position(has_two_sums) {
        return Err(Misstatement::TwoSums(Square::new(cell, 9).to_string()).into());
    }
    with_cages(own, &cages)
}

/// `cages` has the name and the sum of each cell's cage. A cell with no sum is in none.
fn with_cages(mut own: Statement, cages: &[(usize, Option<i32>)]) -> Result<Puzzle> {
    for (first, cage) in cages.iter().enumerate() {
        let cells = Vec::from_iter((0..CELLS).filter(|&cell| cages[cell] == *cage));
        if let Some(sum) = cage.1.filter(|_| cells[0] == first) {
            own.state(&CAGE, &[sum], &cells)?;
        }
    }
    own.into_puzzle()
}
