//! An X or a V between digits that add up to 10 or 5.

use super::constraint::Kind;
use super::look::Look;
use super::takes::{Cells, Numbers};

pub(crate) static X: Kind = Kind {
    name: "X",
    english: "X",
    chinese: "X 标记",
    numbers: Numbers::None,
    cells: Cells::Edge,
    look: Look::Letter('X'),
    holds: |mark, _, grid| mark.each_step(grid, &|one, other| one + other == 10),
    demands: |mark, _, demands| demands.sum(&mark.cells, &[], 10),
};

pub(crate) static V: Kind = Kind {
    name: "V",
    english: "V",
    chinese: "V 标记",
    look: Look::Letter('V'),
    holds: |mark, _, grid| mark.each_step(grid, &|one, other| one + other == 5),
    demands: |mark, _, demands| demands.sum(&mark.cells, &[], 5),
    ..X
};

pub(crate) static STRICT_XV: Kind = Kind {
    name: "StrictXV",
    english: "rule that every X and V is given",
    chinese: "X 和 V 全部给出的规则",
    numbers: Numbers::None,
    cells: Cells::None,
    look: Look::Named,
    holds: |_, scene, grid| {
        let is_marked = |&[one, other]: &[usize; 2]| matches!(grid[one] + grid[other], 5 | 10);
        !scene.edges_without(&[&X, &V]).iter().any(is_marked)
    },
    demands: |_, scene, demands| {
        let unmarked = scene.edges_without(&[&X, &V]);
        demands.pairs(&unmarked, &|one, other| one + other != 5 && one + other != 10);
    },
};
