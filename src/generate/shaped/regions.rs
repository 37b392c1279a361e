//! Fresh regions for a jigsaw.
//!
//! Most random regions have no grid, and a large one is slow to show it. So this starts from box-like
//! regions and a grid of theirs, and trades cells between neighbours. Two cells are traded only if
//! they hold the same digit, which keeps the grid a solution.

use crate::model::error::{ErrorKind, Result};
use crate::model::poll::Poll;
use crate::model::puzzle::Puzzle;
use crate::runtime::rng::Rng;
use crate::solver::any::Solver;

/// A new grid allows new trades, and need not fit the first regions too.
const REFILLS: usize = 3;
/// If a new grid takes more dead ends than this, the old one will do.
const REFILL_EFFORT: u64 = 300;
/// How often each cell is offered for a trade, between refills.
const OFFERS: usize = 8;

pub(super) fn fresh(solver: &mut Solver, rng: &mut Rng, poll: Poll) -> Result<Option<Puzzle>> {
    let first = strips(solver.shape.side(), rng);
    let Some(mut grid) = solver.fill(&first, solver.effort, rng, poll)? else { return Ok(None) };
    for _ in 0..REFILLS {
        (0..OFFERS * grid.cells.len()).for_each(|_| offer(&mut grid, rng));
        match solver.fill(&grid.regions, REFILL_EFFORT, rng, poll) {
            Err(error) if error.kind() == ErrorKind::Effort => {}
            refilled => grid = refilled?.unwrap_or(grid),
        }
    }
    let regions = Puzzle::new(grid.regions).in_first_order().cells;
    Ok(Some(Puzzle { regions, ..Puzzle::new(grid.cells) }))
}

/// Strips, down or across, about as wide as a box. Each is cut into runs of a row's worth of cells.
fn strips(side: usize, rng: &mut Rng) -> Vec<u8> {
    let (usual, is_turned) = ((side + side.isqrt()).isqrt(), rng.below(2) == 1);
    let region = |cell: usize| {
        let (along, across) =
            if is_turned { (cell % side, cell / side) } else { (cell / side, cell % side) };
        let start = across / usual * usual;
        let width = usual.min(side - start);
        (start + (along * width + across - start) / side + 1) as u8
    };
    (0..side * side).map(region).collect()
}

fn neighbours(cell: usize, side: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / side, cell % side);
    let steps = [
        (row > 0, cell.wrapping_sub(side)),
        (row + 1 < side, cell + side),
        (column > 0, cell.wrapping_sub(1)),
        (column + 1 < side, cell + 1),
    ];
    steps.into_iter().filter_map(|(is_inside, next)| is_inside.then_some(next))
}

/// Trades a random cell to a region beside it, unless that would break either in two.
fn offer(grid: &mut Puzzle, rng: &mut Rng) {
    let (side, given) = (grid.side(), rng.below(grid.cells.len()));
    let Puzzle { cells, regions, .. } = grid;
    let beside = neighbours(given, side).nth(rng.below(4));
    let Some(other) = beside.map(|cell| regions[cell]).filter(|&other| other != regions[given])
    else {
        return;
    };
    let is_twin = |&cell: &usize| regions[cell] == other && cells[cell] == cells[given];
    let Some(taken) = (0..cells.len()).find(is_twin) else { return };
    regions.swap(given, taken);
    if !(is_connected(regions, taken, side) && is_connected(regions, given, side)) {
        regions.swap(given, taken);
    }
}

/// Whether all of a cell's region can be reached from it.
fn is_connected(regions: &[u8], start: usize, side: usize) -> bool {
    let (mut reached, mut next) = (Vec::with_capacity(side), 0);
    reached.push(start);
    while let Some(&cell) = reached.get(next) {
        for neighbour in neighbours(cell, side) {
            if regions[neighbour] == regions[start] && !reached.contains(&neighbour) {
                reached.push(neighbour);
            }
        }
        next += 1;
    }
    reached.len() == side
}
