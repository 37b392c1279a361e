//! Thermometers, whose digits rise from the bulb.

use super::constraint::Kind;
use super::look::Look;
use super::takes::{Cells, Numbers};

pub(crate) static THERMO: Kind = Kind {
    name: "Thermo",
    english: "thermometer",
    chinese: "温度计",
    numbers: Numbers::None,
    cells: Cells::Different,
    look: Look::Thermo,
    holds: |line, _, grid| line.digits(grid).is_sorted_by(|one, next| one < next),
    demands: |line, _, demands| {
        demands.different(&line.cells);
        demands.steps(&line.cells, &|one, next| one < next);
    },
};
