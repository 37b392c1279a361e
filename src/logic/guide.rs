//! Leads a player through a puzzle, in one style or by a list of techniques.

use super::board::Board;
use super::finders::rung;
use super::geometry::any::Any;
use super::geometry::classic::Classic;
use super::grade::suits;
use super::hunt::Hunt;
use super::ladder::Ladder;
use super::orders::PLAYER;
use super::path::{NO_CEILING, Path};
use super::score::{Score, score};
use super::step::{Advice, Step};
use crate::model::error::Result;
use crate::model::poll::Poll;
use crate::model::symbols::Spelling;
use crate::model::technique::Technique;

/// Whose step a hint takes, where there are several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// The one that a person would: singles first, and a pattern with a name before a chain.
    Player,
    /// The lowest rated on Sudoku Explainer's scale. It is only for classic 9x9.
    Explainer,
}

/// How steps are chosen and told.
#[derive(Clone, Copy)]
pub(crate) struct Manner<'a> {
    /// By default Explainer's for one step of classic 9x9, and else the player's.
    pub style: Option<Style>,
    /// Unless it is empty, it stands in for the style.
    pub techniques: &'a [Technique],
    pub wants_all: bool,
    pub spelling: Spelling,
}

pub(crate) struct Guide<'a> {
    pub board: Board,
    manner: Manner<'a>,
    ladder: Ladder<'a, Any>,
    /// In Sudoku Explainer's style: its path, on a second board, and the score so far.
    path: Option<(Path<'a>, Score)>,
}

impl<'a> Guide<'a> {
    /// The puzzle must have a solution. `solution` is given if there is no other.
    pub(crate) fn new(
        board: Board,
        manner: Manner<'a>,
        solution: Option<&'a [u8]>,
        poll: Poll<'a>,
    ) -> Self {
        let g = &board.geometry;
        let is_unique = solution.is_some();
        let is_explainers = g.source.is_classic()
            && manner.style.map_or(!manner.wants_all, |style| style == Style::Explainer)
            && manner.techniques.is_empty();
        let mut order = match is_explainers {
            true if !manner.wants_all => Vec::new(),
            true => Vec::from_iter(Technique::all().filter(|one| one.is_on_the_scale())),
            false => PLAYER.to_vec(),
        };
        // With several solutions, the chains with other steps inside take longest to fail.
        order.retain(|&one| {
            suits(one, g) && (is_unique || one.rating() < Technique::DynamicChainsPlus.rating())
        });
        let order = if manner.techniques.is_empty() { &order } else { manner.techniques };
        let sound = order.iter().copied().filter(|one| is_unique || !one.needs_uniqueness());
        let ladder = Ladder::new(sound.map(rung), Hunt::for_a_player(solution, poll));
        let path =
            is_explainers.then(|| Path::to_show(board.with_geometry(Classic), is_unique, poll));
        Self { board, manner, ladder, path: path.map(|path| (path, Score::default())) }
    }

    pub(crate) fn follows_explainer(&self) -> bool {
        self.path.is_some()
    }

    /// The next step, or every step if all are wanted. There is none if the board is full, or the
    /// techniques get no further.
    pub(crate) fn steps(&mut self) -> Result<Vec<Step>> {
        let found = match &mut self.path {
            _ if self.board.is_full() => Vec::new(),
            _ if self.manner.wants_all => self.ladder.all(&self.board)?,
            Some((path, _)) => Vec::from_iter(path.next()?),
            None => Vec::from_iter(self.ladder.next(&mut self.board)?),
        };
        Ok(found.into_iter().map(|step| self.advise(Advice::Take(step))).collect())
    }

    pub(crate) fn advise(&self, advice: Advice) -> Step {
        Step { spelling: self.manner.spelling, ..Step::new(self.board.clone(), advice) }
    }

    pub(crate) fn take(&mut self, step: &Step) {
        let Some(step) = step.deduction() else { return };
        self.board.apply(step);
        if let Some((path, score)) = &mut self.path {
            score.add(Some(step), NO_CEILING);
            path.take(step);
        }
    }

    /// For a classic puzzle with one solution, whose every step from `start` has been taken.
    pub(crate) fn score(&self, start: &Board) -> Result<Option<Score>> {
        let Hunt { solution, poll, .. } = self.ladder.hunt;
        Ok(match &self.path {
            _ if solution.is_none() || !start.geometry.source.is_classic() => None,
            Some((_, score)) => Some(*score),
            None => Some(score(start.with_geometry(Classic), NO_CEILING, poll)?.0),
        })
    }
}
