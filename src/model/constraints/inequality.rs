//! A cell whose digit is greater or less than its neighbours'.

use super::constraint::{Constraint, Kind, Scene};
use super::look::Look;
use super::takes::{Cells, Numbers};
use crate::model::cells::distance;

pub(crate) static GREATER_THAN: Kind = Kind {
    name: "GreaterThan",
    english: "greater-than sign",
    chinese: "大于号",
    numbers: Numbers::None,
    cells: Cells::Edge,
    look: Look::GreaterThan,
    holds: |sign, _, grid| grid[sign.cells[0]] > grid[sign.cells[1]],
    demands: |sign, _, demands| demands.steps(&sign.cells, &|first, second| first > second),
};

pub(crate) static MAXIMUM: Kind = Kind {
    name: "Maximum",
    english: "maximum cell",
    chinese: "最大格",
    numbers: Numbers::None,
    cells: Cells::One,
    look: Look::Extreme { is_maximum: true },
    holds: |own, scene, grid| walls(own, scene).all(|[inner, outer]| grid[inner] > grid[outer]),
    demands: |own, scene, demands| {
        demands.pairs(&Vec::from_iter(walls(own, scene)), &|inner, outer| inner > outer)
    },
};

pub(crate) static MINIMUM: Kind = Kind {
    name: "Minimum",
    english: "minimum cell",
    chinese: "最小格",
    look: Look::Extreme { is_maximum: false },
    holds: |own, scene, grid| walls(own, scene).all(|[inner, outer]| grid[inner] < grid[outer]),
    demands: |own, scene, demands| {
        demands.pairs(&Vec::from_iter(walls(own, scene)), &|inner, outer| inner < outer)
    },
    ..MAXIMUM
};

/// Its cell with each neighbour, but for those that are marked as it is.
pub(crate) fn walls(own: &Constraint, scene: &Scene) -> impl Iterator<Item = [usize; 2]> {
    let (cell, side) = (own.cells[0], scene.side());
    let is_beside = move |other| distance(cell, other, side) == 1;
    let is_alike =
        |other| scene.constraints.iter().any(|mark| mark.cells == [other] && mark.kind == own.kind);
    let outside = (0..side * side).filter(move |&other| is_beside(other) && !is_alike(other));
    outside.map(move |other| [cell, other])
}
