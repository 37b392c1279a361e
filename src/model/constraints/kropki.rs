//! Kropki dots, and the rules that say that all of them are given.

use super::constraint::{Kind, Scene};
use super::look::Look;
use super::takes::{Cells, Numbers};

pub(crate) static WHITE_DOT: Kind = Kind {
    name: "WhiteDot",
    english: "white dot",
    chinese: "白点",
    numbers: Numbers::None,
    cells: Cells::Edge,
    look: Look::Dot { is_black: false },
    holds: |dot, _, grid| dot.each_step(grid, &|one, other| (one - other).abs() == 1),
    demands: |dot, _, demands| demands.steps(&dot.cells, &|one, other| are_apart(one, other, 1)),
};

pub(crate) static DIFFERENCE: Kind = Kind {
    name: "Difference",
    english: "difference dot",
    chinese: "差值点",
    numbers: Numbers::Digit,
    holds: |dot, _, grid| dot.each_step(grid, &|one, other| (one - other).abs() == dot.numbers[0]),
    demands: |dot, _, demands| {
        demands.steps(&dot.cells, &|one, other| are_apart(one, other, dot.numbers[0]))
    },
    ..WHITE_DOT
};

pub(crate) static BLACK_DOT: Kind = Kind {
    name: "BlackDot",
    english: "black dot",
    chinese: "黑点",
    look: Look::Dot { is_black: true },
    holds: |dot, _, grid| dot.each_step(grid, &|one, other| one.max(other) == 2 * one.min(other)),
    demands: |dot, _, demands| demands.steps(&dot.cells, &|one, other| are_in_ratio(one, other, 2)),
    ..WHITE_DOT
};

pub(crate) static RATIO: Kind = Kind {
    name: "Ratio",
    english: "ratio dot",
    chinese: "比值点",
    numbers: Numbers::Digit,
    holds: |dot, _, grid| {
        dot.each_step(grid, &|one, other| one.max(other) == dot.numbers[0] * one.min(other))
    },
    demands: |dot, _, demands| {
        demands.steps(&dot.cells, &|one, other| are_in_ratio(one, other, dot.numbers[0]))
    },
    ..BLACK_DOT
};

/// Neighbours with no dot of either colour are not consecutive.
pub(crate) static STRICT_WHITE: Kind = Kind {
    name: "StrictWhite",
    english: "rule that all white dots are given",
    chinese: "白点全部给出的规则",
    numbers: Numbers::None,
    cells: Cells::None,
    look: Look::Named,
    holds: |_, scene, grid| undotted_digits(scene, grid).all(|(low, high)| high != low + 1),
    demands: |_, scene, demands| {
        demands.pairs(&undotted(scene), &|one, other| !are_apart(one, other, 1))
    },
};

/// Of neighbours with no dot of either colour, neither is twice the other.
pub(crate) static STRICT_BLACK: Kind = Kind {
    name: "StrictBlack",
    english: "rule that all black dots are given",
    chinese: "黑点全部给出的规则",
    holds: |_, scene, grid| undotted_digits(scene, grid).all(|(low, high)| high != 2 * low),
    demands: |_, scene, demands| {
        demands.pairs(&undotted(scene), &|one, other| !are_in_ratio(one, other, 2))
    },
    ..STRICT_WHITE
};

pub(crate) static STRICT_KROPKI: Kind = Kind {
    name: "StrictKropki",
    english: "rule that all dots are given",
    chinese: "黑白点全部给出的规则",
    holds: |own, scene, grid| {
        [&STRICT_WHITE, &STRICT_BLACK].iter().all(|half| (half.holds)(own, scene, grid))
    },
    demands: |_, scene, demands| {
        demands.pairs(&undotted(scene), &|one, other| {
            !are_apart(one, other, 1) && !are_in_ratio(one, other, 2)
        })
    },
    ..STRICT_WHITE
};

fn are_apart(one: i32, other: i32, gap: i32) -> bool {
    one + gap == other || other + gap == one
}

fn are_in_ratio(one: i32, other: i32, ratio: i32) -> bool {
    one * ratio == other || other * ratio == one
}

fn undotted(scene: &Scene) -> Vec<[usize; 2]> {
    scene.edges_without(&[&WHITE_DOT, &DIFFERENCE, &BLACK_DOT, &RATIO])
}

/// The lower first.
fn undotted_digits(scene: &Scene, grid: &[u8]) -> impl Iterator<Item = (u8, u8)> {
    let digits = undotted(scene).into_iter().map(|edge| edge.map(|cell| grid[cell]));
    digits.map(|[one, other]| (one.min(other), one.max(other)))
}
