//! The lines and dots that each variant sets.

use super::lines;
use crate::generate::shaped::regions::neighbours;
use crate::model::constraints::constraint::{Constraint, Kind, Scene};
use crate::model::constraints::{kropki, xv};
use crate::model::puzzle::Puzzle;
use crate::model::shape::{Shape, Variant};
use crate::runtime::rng::{Rng, mix};

/// Adds them to the rules of a finished grid. Returns whether each variant could be set.
pub(in crate::generate) fn set(shape: &Shape, grid: &mut Puzzle, rng: &mut Rng) -> bool {
    let mut all = grid.rules.constraints().to_vec();
    let mut sketch = lines::Sketch { grid, lines: Vec::new() };
    // Thermometers and arrows share the room for lines.
    let kinds = [Variant::Thermo, Variant::Arrow].iter().filter(|&&one| shape.has(one)).count();
    let cells_each = grid.cells.len() / 2 / kinds.max(1);
    for &variant in &shape.ruled {
        let marks = match variant {
            Variant::Thermo => sketch.fill(cells_each, lines::thermo, rng),
            Variant::Arrow => sketch.fill(cells_each, lines::arrow, rng),
            Variant::Kropki => {
                on_edges(grid, [&kropki::WHITE_DOT, &kropki::BLACK_DOT], &kropki::STRICT_KROPKI)
            }
            Variant::Xv => on_edges(grid, [&xv::X, &xv::V], &xv::STRICT_XV),
            _ => continue,
        };
        if marks.is_empty() {
            return false;
        }
        all.extend(marks);
    }
    grid.rules = grid.rules.clone().stating(all);
    true
}

/// Tells apart puzzles whose givens are the same, as a killer's always are.
pub(in crate::generate) fn fingerprint(puzzle: &Puzzle) -> u64 {
    let mut print = 0;
    for Constraint { cells, numbers, .. } in puzzle.rules.constraints() {
        let terms =
            cells.iter().map(|&cell| cell as u64).chain(numbers.iter().map(|&one| one as u64));
        print = terms.fold(mix(print), |print, term| mix(!print) ^ term);
    }
    print
}

/// On each edge the first kind that is true of it; and the rule that says that all are given.
fn on_edges(grid: &Puzzle, kinds: [&'static Kind; 2], strict: &'static Kind) -> Vec<Constraint> {
    let scene = Scene { houses: grid.rules.shared_houses(), constraints: &[] };
    let mut marks = vec![Constraint::plain(strict, Vec::new())];
    for cell in 0..grid.cells.len() {
        for next in neighbours(cell, grid.side()).filter(|&next| next > cell) {
            let mut each = kinds.iter().map(|kind| Constraint::plain(kind, vec![cell, next]));
            marks.extend(each.find(|mark| (mark.kind.holds)(mark, &scene, &grid.cells)));
        }
    }
    marks
}
