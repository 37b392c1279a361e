//! The sum of the digits between the lowest and the highest of a row or a column.

use super::constraint::{Constraint, Kind, Scene, all_differ};
use super::demand::{Demand, Demands, combinations};
use super::look::Look;
use super::takes::{Cells, Numbers};

pub(crate) static SANDWICH: Kind = Kind {
    name: "Sandwich",
    english: "sandwich",
    chinese: "三明治",
    numbers: Numbers::Sum,
    cells: Cells::Straight,
    look: Look::Outside,
    holds: |clue, scene, grid| {
        let digits = clue.digits(grid);
        let mut parts = digits.split(|&digit| digit == 1 || digit == scene.side() as i32);
        all_differ(&digits) && parts.nth(1).map(|part| part.iter().sum()) == Some(clue.numbers[0])
    },
    demands,
};

/// A case for each filling, and each place that it can have.
fn demands(clue: &Constraint, scene: &Scene, demands: &mut Demands) {
    let side = scene.side();
    let crusts = 1 | 1 << (side - 1);
    let others = demands.set(&|_| true) ^ crusts;
    let mut cases = Vec::new();
    for length in 0..=side - 2 {
        for filling in combinations(others, length, clue.numbers[0]) {
            let mut case = vec![others ^ filling; side];
            case[..length + 2].fill(crusts);
            case[1..=length].fill(filling);
            for _ in length + 2..=side {
                cases.push(case.clone());
                case.rotate_right(1);
            }
        }
    }
    demands.different(&clue.cells);
    demands.add(Demand::Cases { cells: clue.cells.clone(), cases });
}
