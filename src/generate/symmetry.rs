//! The groups of cells that a symmetry blanks together.

use crate::model::grid::{CELLS, Grid};

/// The pattern that a puzzle's clues keep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// Any pattern.
    #[default]
    None,
    /// The same after a half turn.
    Rotate180,
    /// The same after a quarter turn.
    Rotate90,
    /// The same left to right.
    Mirror,
    /// The same across the diagonal from the top left.
    Diagonal,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Group {
    cells: [u8; 4],
    size: u8,
}

impl Group {
    pub(super) fn len(&self) -> usize {
        self.size.into()
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = usize> + use<> {
        self.cells.into_iter().take(self.len()).map(usize::from)
    }

    /// `puzzle`, with these cells as clues.
    pub(super) fn filled(&self, puzzle: &Grid, solution: &Grid) -> Grid {
        let mut filled = *puzzle;
        self.cells().for_each(|cell| filled.0[cell] = solution.0[cell]);
        filled
    }
}

fn image(symmetry: Symmetry, cell: usize) -> usize {
    let (row, column) = (cell / 9, cell % 9);
    match symmetry {
        Symmetry::None => cell,
        Symmetry::Rotate180 => 80 - cell,
        Symmetry::Rotate90 => column * 9 + 8 - row,
        Symmetry::Mirror => row * 9 + 8 - column,
        Symmetry::Diagonal => column * 9 + row,
    }
}

pub(super) fn groups(symmetry: Symmetry) -> Vec<Group> {
    let group_from = |first: usize| {
        let (mut group, mut cell) = (Group::default(), first);
        while group.size == 0 || cell != first {
            group.cells[group.len()] = cell as u8;
            group.size += 1;
            cell = image(symmetry, cell);
        }
        group.cells().all(|cell| cell >= first).then_some(group)
    };
    (0..CELLS).filter_map(group_from).collect()
}

/// A bit for each number of blanks that whole groups can make.
pub(super) fn possible_blanks(groups: &[Group]) -> u128 {
    groups.iter().fold(1, |sums, group| sums | sums << group.len())
}
