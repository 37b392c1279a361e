//! Tells what a player could make of one grid's puzzles.

use crate::generate::aim::{Aim, Fit};
use crate::generate::symmetry::Group;
use crate::logic::board::Board;
use crate::logic::fill::singles_finish;
use crate::logic::geometry::any::Any;
use crate::logic::geometry::tables::Tables;
use crate::logic::grade::work_out;
use crate::model::cell_set::CellSet;
use crate::model::constraints::demand::LARGEST_SIDE;
use crate::model::error::Result;
use crate::model::houses::Houses;
use crate::model::poll::Poll;
use crate::model::rules::Rules;

/// For each cell.
const WORK_OF_TABLES: u64 = 400;

pub(super) struct Judge<'a> {
    pub aim: Aim,
    /// Or, for a grid too large for the techniques, just the houses. It then knows only singles.
    tables: Result<Any, Houses>,
    pub work: u64,
    poll: Poll<'a>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(aim: Aim, rules: &Rules, poll: Poll<'a>) -> Result<Self> {
        let tables = match rules.shared_houses().side() <= LARGEST_SIDE {
            true => Ok(Tables::of(rules)?),
            false => Err(rules.houses().into_owned()),
        };
        Ok(Self {
            aim,
            tables,
            work: WORK_OF_TABLES * rules.shared_houses().side().pow(2) as u64,
            poll,
        })
    }

    /// Whether the gentle techniques find again a group that a puzzle has just lost. If they
    /// finished it before, they still do.
    pub(super) fn can_spare(&mut self, clues: &[u8], group: Group) -> Result<bool> {
        let tables = match &self.tables {
            Ok(tables) => tables.clone(),
            Err(houses) => return Ok(singles_finish(houses, clues)),
        };
        let outcome = work_out(
            Board::new(tables, clues),
            self.aim.gentle_ceiling(),
            CellSet::of(group.cells()),
            self.poll,
        )?;
        self.work += outcome.work;
        Ok(group.cells().all(|cell| outcome.board.digits()[cell] != 0))
    }

    /// The puzzle has one solution.
    pub(super) fn fit(&mut self, clues: &[u8]) -> Result<Fit> {
        let Ok(tables) = &self.tables else { return Ok(Fit::Right) };
        let (fit, outcome) = self.aim.fit(Board::new(tables.clone(), clues), self.poll)?;
        self.work += outcome.work;
        Ok(fit)
    }
}
