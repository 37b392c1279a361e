//! The score that is wanted of a classic puzzle.

use super::aim::{Aim, Fit};
use super::request::Request;
use crate::logic::board::Board;
use crate::logic::geometry::tables::Tables;
use crate::logic::path::NO_CEILING;
use crate::logic::score::score;
use crate::model::cell_set::CellSet;
use crate::model::error::{Error, Result};
use crate::model::grid::Grid;
use crate::model::poll::Poll;
use crate::model::shape::CLASSIC;
use crate::model::technique::Technique;
use crate::model::words::message::{Tenths, Unmakeable};
use std::ops::RangeInclusive;

/// As in a newspaper, easier puzzles have fewer blanks: by the highest score that gets each range.
const USUAL_BLANKS: [(u8, RangeInclusive<usize>); 3] = [(11, 9..=18), (14, 36..=45), (24, 46..=53)];

#[derive(Clone, Copy)]
pub(super) struct Goal {
    /// The scores that were asked for.
    pub lowest: u8,
    pub highest: u8,
    needs: Option<Technique>,
    /// The lowest and the highest score that a puzzle that fits can have.
    floor: u8,
    ceiling: u8,
    /// In place of `needs`, for a technique that the scale lacks.
    aim: Option<Aim>,
}

impl Goal {
    /// `None` if nothing is asked. Fails if no puzzle can fit.
    pub(super) fn of(request: &Request) -> Result<Option<Self>> {
        let Request { min_score, max_score, needs, .. } = *request;
        if min_score.or(max_score).is_none() && needs.is_none() {
            return Ok(None);
        }
        let unrated = needs.filter(|needs| !needs.is_on_the_scale());
        let aim = unrated.map(|needs| Aim::needing(needs, &CLASSIC)).transpose()?;
        let needs = needs.filter(|needs| needs.is_on_the_scale());
        let lowest = min_score.unwrap_or(0).max(Technique::FullHouse.rating());
        let highest = max_score.unwrap_or(NO_CEILING);
        let allowed = needs.map_or_else(|| Technique::all().collect(), |needs| vec![needs]);
        let is_possible = |&score: &u8| allowed.iter().any(|one| one.can_rate(score));
        let possible = (lowest..=highest).filter(is_possible);
        let Some((floor, ceiling)) = possible.clone().min().zip(possible.max()) else {
            let (lowest, highest) = (Tenths(lowest), Tenths(highest));
            return Err(Error::argument(Unmakeable::NoSuchScore { lowest, highest, needs }));
        };
        Ok(Some(Self { lowest, highest, needs, floor, ceiling, aim }))
    }

    /// The scores that were asked for, unless they are all.
    pub(super) fn scores(&self) -> Option<(Tenths, Option<Tenths>)> {
        let highest = (self.highest != NO_CEILING).then_some(Tenths(self.highest));
        (self.lowest > Technique::FullHouse.rating() || highest.is_some())
            .then_some((Tenths(self.lowest), highest))
    }

    pub(super) fn usual_blanks(&self) -> Option<RangeInclusive<usize>> {
        let hardest = self.needs.map_or(self.highest, |_| self.floor);
        USUAL_BLANKS.into_iter().find(|(highest, _)| hardest <= *highest).map(|(_, blanks)| blanks)
    }

    /// Whether most puzzles with few blanks are too easy.
    pub(super) fn is_demanding(&self) -> bool {
        self.aim.is_some() || self.floor > Technique::HiddenSingle.rating()
    }

    /// As much of a puzzle as the steps that are too easy can fill in.
    pub(super) fn solved_below(&self, puzzle: &Grid, poll: Poll) -> Result<Grid> {
        let Some(aim) = self.aim else {
            return Ok(score(Board::classic(puzzle), self.floor - 1, poll)?.1);
        };
        let start = Board::new(Tables::classic(), &puzzle.0);
        let reached = start.play(aim.floor - 1, CellSet::ALL, poll)?.board;
        Ok(Grid(std::array::from_fn(|cell| reached.digits()[cell])))
    }

    pub(super) fn fit(&self, puzzle: &Grid, poll: Poll) -> Result<Fit> {
        if let Some(aim) = self.aim {
            return match aim.fit(Board::new(Tables::classic(), &puzzle.0), poll)?.0 {
                Fit::Right => Self { aim: None, ..*self }.fit(puzzle, poll),
                fit => Ok(fit),
            };
        }
        // With no upper bound, it is enough to know that easier steps do not suffice.
        if self.ceiling == NO_CEILING && self.needs.is_none() {
            let is_too_easy = self.solved_below(puzzle, poll)?.blanks() == 0;
            return Ok(if is_too_easy { Fit::TooEasy } else { Fit::Right });
        }
        let (found, _) = score(Board::classic(puzzle), self.ceiling, poll)?;
        let is_other = self.needs.is_some_and(|needs| found.hardest != Some(needs));
        Ok(match found.score < self.floor {
            true => Fit::TooEasy,
            false if found.is_above_ceiling || is_other => Fit::Other,
            false => Fit::Right,
        })
    }
}
