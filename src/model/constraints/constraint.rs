//! One cage, line or other clue, and the kind that gives it a meaning.

use super::demand::{Demands, PairTest};
use super::look::Look;
use super::takes::{Cells, Numbers, Unsound};
use crate::model::houses::Houses;
use std::fmt;
use std::hash::{Hash, Hasher};

pub(crate) struct Kind {
    /// As ISS text spells it, if that has the rule.
    pub name: &'static str,
    pub english: &'static str,
    pub chinese: &'static str,
    pub numbers: Numbers,
    pub cells: Cells,
    pub look: Look,
    /// Whether a finished grid, row by row, obeys it.
    pub holds: fn(&Constraint, &Scene, &[u8]) -> bool,
    pub demands: fn(&Constraint, &Scene, &mut Demands),
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Kind {}

impl Hash for Kind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// One cage, line, dot or other clue of a [`Puzzle`](crate::Puzzle), or a rule for its whole grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Constraint {
    pub(crate) kind: &'static Kind,
    pub(crate) numbers: Vec<i32>,
    /// Counted row by row from 0.
    pub(crate) cells: Vec<usize>,
}

impl Constraint {
    pub(crate) fn new(
        kind: &'static Kind,
        numbers: Vec<i32>,
        cells: Vec<usize>,
        side: usize,
    ) -> Result<Self, Unsound> {
        kind.numbers.check(&numbers, side)?;
        kind.cells.check(&cells, &numbers, side)?;
        Ok(Self { kind, numbers, cells })
    }

    /// One with no numbers, on cells that are known to suit it.
    pub(crate) fn plain(kind: &'static Kind, cells: Vec<usize>) -> Self {
        Self { kind, numbers: Vec::new(), cells }
    }

    /// The digits that a grid has in its cells.
    #[inline(never)]
    pub(super) fn digits(&self, grid: &[u8]) -> Vec<i32> {
        self.cells.iter().map(|&cell| grid[cell].into()).collect()
    }

    /// Whether `test` passes the digits of each cell and the next.
    #[inline(never)]
    pub(super) fn each_step(&self, grid: &[u8], test: &PairTest) -> bool {
        self.cells.windows(2).all(|step| test(grid[step[0]].into(), grid[step[1]].into()))
    }
}

/// The rest of the puzzle, which some constraints speak of.
pub(crate) struct Scene<'a> {
    pub houses: &'a Houses,
    pub constraints: &'a [Constraint],
}

impl Scene<'_> {
    pub(crate) fn side(&self) -> usize {
        self.houses.side()
    }

    /// Each pair of cells that lie so many rows down and columns across from each other.
    #[inline(never)]
    pub(super) fn pairs_apart(&self, leaps: &[(usize, isize)]) -> Vec<[usize; 2]> {
        let side = self.side();
        let leap = |cell: usize, &(down, across): &(usize, isize)| {
            let (row, column) = (cell / side + down, (cell % side).checked_add_signed(across)?);
            (row < side && column < side).then_some([cell, row * side + column])
        };
        let from = |cell| leaps.iter().filter_map(move |step| leap(cell, step));
        (0..side * side).flat_map(from).collect()
    }

    /// Each pair of cells that share an edge, unless a constraint of these kinds lies on it.
    pub(super) fn edges_without(&self, kinds: &[&Kind]) -> Vec<[usize; 2]> {
        let mut edges = self.pairs_apart(&[(0, 1), (1, 0)]);
        for mark in self.constraints.iter().filter(|mark| kinds.contains(&mark.kind)) {
            edges.retain(|&[one, other]| mark.cells != [one, other] && mark.cells != [other, one]);
        }
        edges
    }
}

/// Whether no digit is there twice.
#[inline(never)]
pub(super) fn all_differ(digits: &[i32]) -> bool {
    (0..digits.len()).all(|place| !digits[..place].contains(&digits[place]))
}
