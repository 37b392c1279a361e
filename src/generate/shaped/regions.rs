//! Fresh regions for a jigsaw.
//!
//! Most random regions have no grid, and a large one is slow to show it. So this starts from box-like
//! regions and a grid of theirs, and has a ring of regions each pass a cell to the next. The cells all
//! hold one digit, which keeps the grid a solution.

use crate::model::error::{ErrorKind, Result};
use crate::model::poll::Poll;
use crate::model::puzzle::Puzzle;
use crate::model::shape::Shape;
use crate::runtime::rng::Rng;
use crate::solver::any::Solver;

/// A new grid allows new trades, and need not fit the first regions too.
const REFILLS: usize = 12;
/// Once a new grid takes more dead ends than this, the old one will do.
const REFILL_EFFORT: u64 = 300;
/// How many rings are tried for each cell, between refills.
const TRIES: usize = 4;

pub(super) fn fresh(
    shape: &Shape,
    solver: &mut Solver,
    rng: &mut Rng,
    poll: Poll,
) -> Result<Option<Puzzle>> {
    let mut first = shape.rules.clone();
    first.regions = strips(shape.side(), rng);
    let Some(mut grid) = solver.fill(&first, solver.effort, rng, poll)? else { return Ok(None) };
    for _ in 0..REFILLS {
        (0..TRIES * grid.cells.len()).for_each(|_| trade(&mut grid, rng));
        poll()?;
        match solver.fill(&grid.rules, REFILL_EFFORT, rng, poll) {
            Err(error) if error.kind() == ErrorKind::Effort => break,
            refilled => grid = refilled?.unwrap_or(grid),
        }
    }
    grid.rules.regions = Puzzle::new(grid.rules.regions).in_first_order().cells;
    Ok(Some(grid))
}

/// Strips, down or across, about as wide as a box. Each is cut into runs of a row's worth of cells.
fn strips(side: usize, rng: &mut Rng) -> Vec<u8> {
    // Other widths leave regions that are slow to fill. A prime side's last strip is one line.
    let widest = |length: usize| (2..=length.isqrt()).rfind(|&width| length.is_multiple_of(width));
    let (usual, is_turned) = (widest(side).or(widest(side - 1)).unwrap_or(2), rng.below(2) == 1);
    let region = |cell: usize| {
        let (along, across) =
            if is_turned { (cell % side, cell / side) } else { (cell / side, cell % side) };
        let start = across / usual * usual;
        let width = usual.min(side - start);
        (start + (along * width + across - start) / side + 1) as u8
    };
    (0..side * side).map(region).collect()
}

pub(in crate::generate) fn neighbours(cell: usize, side: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / side, cell % side);
    let steps = [
        (row > 0, cell.wrapping_sub(side)),
        (row + 1 < side, cell + side),
        (column > 0, cell.wrapping_sub(1)),
        (column + 1 < side, cell + 1),
    ];
    steps.into_iter().filter_map(|(is_inside, next)| is_inside.then_some(next))
}

/// Walks from a random cell to a region beside it, and on from that region's cell of the same digit.
/// If that comes round, each cell of the ring goes to the next region, unless one would break in two.
fn trade(grid: &mut Puzzle, rng: &mut Rng) {
    let side = grid.side();
    let (cells, regions) = (&grid.cells, &mut grid.rules.regions);
    let (mut path, mut cell) = (Vec::new(), rng.below(cells.len()));
    while !path.contains(&cell) {
        path.push(cell);
        let others = || {
            neighbours(cell, side).map(|next| regions[next]).filter(|&other| other != regions[cell])
        };
        let Some(other) = others().nth(rng.below(others().count())) else { return };
        let is_twin = |&twin: &usize| regions[twin] == other && cells[twin] == cells[cell];
        let Some(twin) = (0..cells.len()).find(is_twin) else { return };
        cell = twin;
    }
    let ring = &path[path.iter().take_while(|&&earlier| earlier != cell).count()..];
    ring.windows(2).for_each(|pair| regions.swap(pair[0], pair[1]));
    if !ring.iter().all(|&cell| is_connected(regions, cell, side)) {
        ring.windows(2).rev().for_each(|pair| regions.swap(pair[0], pair[1]));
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
