//! A cage, a line or another rule that says more than who sees whom.

use crate::model::cell_set::CellSet;
use crate::model::constraints::demand::Demand;
use crate::model::words::reasoning::Area;

#[derive(Clone)]
pub(in crate::logic) struct Rule {
    pub source: Source,
    pub area: CellSet,
    /// Their cells are numbered afresh, by their places in `area`.
    pub demands: Vec<Demand>,
}

#[derive(Clone, Copy)]
pub(in crate::logic) enum Source {
    Cage {
        name: Area,
        total: i32,
    },
    /// The cells by which some houses differ from some cages, whose sum is `cages`. It `is_mixed` if
    /// there are both innies and outies.
    Leftovers {
        houses: u64,
        cages: i32,
        is_mixed: bool,
    },
    Clue(Area),
}

impl Rule {
    pub(super) fn new(source: Source, mut demands: Vec<Demand>) -> Self {
        let area = CellSet::of(demands.iter_mut().flat_map(Demand::cells_mut).map(|cell| *cell));
        let cells = demands.iter_mut().flat_map(Demand::cells_mut);
        cells.for_each(|cell| *cell = area.before(*cell).len());
        Self { source, area, demands }
    }
}
