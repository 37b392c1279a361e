//! Renban lines, whose digits are consecutive, in any order.

use super::constraint::Kind;
use super::demand::Demand;
use super::look::Look;
use super::takes::{Cells, Numbers};
use crate::model::short;

pub(crate) static RENBAN: Kind = Kind {
    name: "Renban",
    english: "renban line",
    chinese: "连续数线",
    numbers: Numbers::None,
    cells: Cells::Different,
    look: Look::Line(0xF0A0F0),
    holds: |line, _, grid| {
        let mut digits = line.digits(grid);
        short::sort(&mut digits);
        digits.windows(2).all(|step| step[0] + 1 == step[1])
    },
    demands: |line, scene, demands| {
        let length = line.cells.len() as i32;
        let run = |low| demands.set(&|digit| (low..low + length).contains(&digit));
        let sets = (1..=scene.side() as i32 + 1 - length).map(run).collect();
        demands.add(Demand::Sets { cells: line.cells.clone(), sets });
    },
};
