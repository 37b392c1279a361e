//! Digits that are among the four round a corner, each as often as it is listed.

use super::constraint::{Constraint, Kind, Scene};
use super::demand::{Demand, Demands};
use super::look::Look;
use super::takes::{Cells, Numbers};

pub(crate) static QUADRUPLE: Kind = Kind {
    name: "Quad",
    english: "quadruple",
    chinese: "四格提示",
    numbers: Numbers::Digits(4),
    cells: Cells::Corner,
    look: Look::Quadruple,
    holds: |clue, _, grid| {
        let times = |digit, digits: &[i32]| digits.iter().filter(|&one| one == digit).count();
        let found = clue.digits(grid);
        clue.numbers.iter().all(|digit| times(digit, &found) >= times(digit, &clue.numbers))
    },
    demands,
};

/// A case for each way to seat the digits.
fn demands(clue: &Constraint, _: &Scene, demands: &mut Demands) {
    let any = demands.set(&|_| true);
    let mut cases = vec![vec![any; 4]];
    for digit in &clue.numbers {
        for case in std::mem::take(&mut cases) {
            for seat in (0..4).filter(|&seat| case[seat] == any) {
                cases.push([&case[..seat], &[1 << (digit - 1)], &case[seat + 1..]].concat());
            }
        }
    }
    demands.add(Demand::Cases { cells: clue.cells.clone(), cases });
}
