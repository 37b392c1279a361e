//! The groups of cells that a symmetry blanks together.

use std::ops::RangeInclusive;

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
pub(crate) struct Group {
    cells: [u16; 4],
    size: u8,
}

impl Group {
    pub(super) fn len(&self) -> usize {
        self.size.into()
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = usize> + use<> {
        self.cells.into_iter().take(self.len()).map(usize::from)
    }
}

fn image(symmetry: Symmetry, cell: usize, side: usize) -> usize {
    let (row, column, last) = (cell / side, cell % side, side - 1);
    let (row, column) = match symmetry {
        Symmetry::None => (row, column),
        Symmetry::Rotate180 => (last - row, last - column),
        Symmetry::Rotate90 => (column, last - row),
        Symmetry::Mirror => (row, last - column),
        Symmetry::Diagonal => (column, row),
    };
    row * side + column
}

pub(super) fn groups(symmetry: Symmetry, side: usize) -> Vec<Group> {
    let group_from = |first: usize| {
        let (mut group, mut cell) = (Group::default(), first);
        while group.size == 0 || cell != first {
            group.cells[group.len()] = cell as u16;
            group.size += 1;
            cell = image(symmetry, cell, side);
        }
        group.cells().all(|cell| cell >= first).then_some(group)
    };
    (0..side * side).filter_map(group_from).collect()
}

/// The numbers of blanks in `range` that whole groups can make.
pub(super) fn possible_blanks(groups: &[Group], range: RangeInclusive<usize>) -> Vec<usize> {
    let mut is_sum = vec![false; range.end() + 1];
    is_sum[0] = true;
    for group in groups {
        (group.len()..is_sum.len()).rev().for_each(|sum| is_sum[sum] |= is_sum[sum - group.len()]);
    }
    range.filter(|&blanks| is_sum[blanks]).collect()
}
