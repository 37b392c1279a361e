//! The SAT solver `batsat`, on the plain encoding: each cell has one digit, and each house has each
//! digit once.

use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use std::time::Instant;

/// Solves a puzzle with square boxes. Returns the seconds of the search alone, and of giving the
/// clauses too.
pub fn solve(cells: &[usize]) -> [f64; 2] {
    let (start, side) = (Instant::now(), cells.len().isqrt());
    let (mut solver, band) = (BasicSolver::default(), side.isqrt());
    let holds: Vec<_> =
        (0..side.pow(3)).map(|_| Lit::new(solver.new_var_default(), true)).collect();
    // With the clues first, the solver drops most other clauses as they come.
    for (cell, &clue) in cells.iter().enumerate().filter(|&(_, &clue)| clue > 0) {
        solver.add_clause_reuse(&mut vec![holds[cell * side + clue - 1]]);
    }
    let mut clause = Vec::new();
    let mut exactly_one = |member: &dyn Fn(usize) -> usize| {
        let group: Vec<_> = (0..side).map(|index| holds[member(index)]).collect();
        solver.add_clause_reuse(&mut group.clone());
        for (index, &one) in group.iter().enumerate() {
            for &other in &group[..index] {
                clause.clear();
                clause.extend([!one, !other]);
                solver.add_clause_reuse(&mut clause);
            }
        }
    };
    for (a, b) in (0..side).flat_map(|a| (0..side).map(move |b| (a, b))) {
        let in_box =
            |place| (a / band * band + place / band) * side + a % band * band + place % band;
        exactly_one(&|digit| (a * side + b) * side + digit);
        exactly_one(&|column| (a * side + column) * side + b);
        exactly_one(&|row| (row * side + a) * side + b);
        exactly_one(&|place| in_box(place) * side + b);
    }
    let search = Instant::now();
    assert_eq!(solver.solve_limited(&[]), lbool::TRUE);
    [search, start].map(|since| since.elapsed().as_secs_f64())
}
