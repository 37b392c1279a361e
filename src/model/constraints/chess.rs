//! Rules on every two cells that are some move apart.

use super::constraint::{Kind, Scene};
use super::demand::Demands;
use super::look::Look;
use super::takes::{Cells, Numbers};

pub(crate) static ANTI_KNIGHT: Kind = Kind {
    name: "AntiKnight",
    english: "anti-knight rule",
    chinese: "无马步规则",
    numbers: Numbers::None,
    cells: Cells::None,
    look: Look::Named,
    holds: |_, scene, grid| gaps_at(5, scene, grid).all(|gap| gap != 0),
    demands: |_, scene, demands| differ_at(&[(1, -2), (1, 2), (2, -1), (2, 1)], scene, demands),
};

pub(crate) static ANTI_KING: Kind = Kind {
    name: "AntiKing",
    english: "anti-king rule",
    chinese: "无缘规则",
    holds: |_, scene, grid| {
        gaps_at(1, scene, grid).chain(gaps_at(2, scene, grid)).all(|gap| gap != 0)
    },
    demands: |_, scene, demands| differ_at(&[(0, 1), (1, -1), (1, 0), (1, 1)], scene, demands),
    ..ANTI_KNIGHT
};

pub(crate) static ANTI_CONSECUTIVE: Kind = Kind {
    name: "AntiConsecutive",
    english: "non-consecutive rule",
    chinese: "不连续规则",
    holds: |_, scene, grid| gaps_at(1, scene, grid).all(|gap| gap != 1),
    demands: |_, scene, demands| {
        demands.pairs(&scene.edges_without(&[]), &|first, second| (first - second).abs() != 1)
    },
    ..ANTI_KNIGHT
};

/// The difference between the digits of each two cells whose distance has this square.
fn gaps_at(square: usize, scene: &Scene, grid: &[u8]) -> impl Iterator<Item = u8> {
    let side = scene.side();
    let is_at = move |&(one, other): &(usize, usize)| {
        (one / side).abs_diff(other / side).pow(2) + (one % side).abs_diff(other % side).pow(2)
            == square
    };
    let pairs = (0..grid.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    pairs.filter(is_at).map(|(one, other)| grid[one].abs_diff(grid[other]))
}

fn differ_at(leaps: &[(usize, isize)], scene: &Scene, demands: &mut Demands) {
    scene.pairs_apart(leaps).iter().for_each(|pair| demands.different(pair));
}
