//! The way through a puzzle on Sudoku Explainer's scale: the first technique that has a step, again
//! and again.

use super::board::{Board, Scope};
use super::chains::family::Family;
use super::chains::forcing::{Lead, Search};
use super::chains::plain;
use super::deduction::Deduction;
use super::finders::{rung, rungs};
use super::geometry::classic::Classic;
use super::hunt::{Hunt, Rung};
use super::ladder::Ladder;
use super::orders::EXPLAINER;
use super::techniques::{singles, unique_loop};
use crate::model::error::Result;
use crate::model::poll::Poll;
use crate::model::technique::Technique::*;

/// Sudoku Explainer takes the easiest of rectangles and loops at once, and lacks some players' tests.
const PATTERNS: [Rung<Classic>; EXPLAINER.len()] = {
    let (mut patterns, mut index) = (rungs(EXPLAINER), 0);
    while !matches!(EXPLAINER[index], UniqueRectangle) {
        index += 1;
    }
    patterns[index].1 = unique_loop::find;
    patterns
};

/// The ceiling that stops nothing.
pub(crate) const NO_CEILING: u8 = u8::MAX;

pub(super) struct Path<'a> {
    pub board: Board<Classic>,
    ceiling: u8,
    /// The highest rating so far, if any dynamic chain within it will do. `None` takes the easiest.
    good_enough: Option<u8>,
    patterns: Ladder<'a, Classic>,
    /// What has changed since there was last no aligned triple, and no Nishio.
    unsearched: [Scope; 2],
    /// What is left of the last search for dynamic chains, the smallest last.
    spare: Vec<Lead>,
}

impl<'a> Path<'a> {
    /// For a score. It takes no step that is rated above `ceiling`.
    pub(super) fn new(board: Board<Classic>, ceiling: u8, is_unique: bool, poll: Poll<'a>) -> Self {
        let rungs = PATTERNS
            .into_iter()
            .filter(|(one, _)| one.rating() <= ceiling && (is_unique || !one.needs_uniqueness()));
        Self {
            board,
            ceiling,
            good_enough: Some(0),
            patterns: Ladder::new(rungs, Hunt::for_a_rating(poll)),
            unsearched: [Scope::ALL; 2],
            spare: Vec::new(),
        }
    }

    /// For steps that are shown, so each is the easiest. With several solutions it cannot reach the
    /// end, and stops short of the chains with other steps inside, whose search takes longest to fail.
    pub(super) fn to_show(board: Board<Classic>, is_unique: bool, poll: Poll<'a>) -> Self {
        let ceiling = if is_unique { NO_CEILING } else { DynamicChainsPlus.rating() - 1 };
        Self { good_enough: None, ..Self::new(board, ceiling, is_unique, poll) }
    }

    /// The next step from a board that is not full, unless it is above the ceiling.
    pub(super) fn next(&mut self) -> Result<Option<Deduction>> {
        self.unsearched.iter_mut().for_each(|scope| scope.widen(self.board.changed));
        // Up to the wings, a step stays open or becomes an easier one as candidates go. So among
        // those that cannot raise the score the order is of no account, nor are the special cases.
        let is_within = |rating| Some(rating) <= self.good_enough;
        self.patterns.climb(&mut self.board, |technique| match technique {
            FullHouse if is_within(HiddenSingle.rating() + singles::ON_A_LINE) => None,
            DirectPointing if is_within(Pointing.rating()) => None,
            DirectHiddenPair if is_within(HiddenPair.rating()) => None,
            DirectHiddenTriple if is_within(HiddenTriple.rating()) => None,
            _ => Some(is_within(technique.rating()) && technique.level() < 3),
        })?;
        let steps = &mut self.patterns.hunt.steps;
        for step in steps.iter().skip(1).filter(|step| is_within(step.rating)) {
            self.board.apply(step);
        }
        let first = steps.drain(..).next();
        let step = first.map_or_else(|| self.chain(), |step| Ok(Some(step)))?;
        Ok(step.filter(|step| step.rating <= self.ceiling))
    }

    pub(super) fn take(&mut self, step: &Deduction) {
        self.good_enough = self.good_enough.map(|rating| rating.max(step.rating));
        self.board.apply(step);
    }

    fn chain(&mut self) -> Result<Option<Deduction>> {
        let (board, hunt, mut step) = (&self.board, &mut self.patterns.hunt, None);
        let [for_triple, for_nishio] = &mut self.unsearched;
        if XCycle.rating() <= self.ceiling {
            step = plain::easiest(board);
        }
        // One that does not raise the score is as good as the easiest, and saves a search.
        while step.is_none()
            && let Some(lead) = self.spare.pop()
        {
            step = Search::new(board, lead.family, hunt.poll).follow(lead)?;
            step = step.filter(|step| Some(step.rating) <= self.good_enough);
        }
        if step.is_none() && AlignedTriple.rating() <= self.ceiling {
            hunt.scope = *for_triple;
            hunt.wants_all = false;
            hunt.run(const { rung(AlignedTriple) }, board)?;
            step = hunt.steps.pop();
            *for_triple = if step.is_some() { *for_triple } else { Scope::default() };
        }
        let mut families = Family::all();
        while step.is_none()
            && let Some(family) = families.next().filter(|family| family.rating() <= self.ceiling)
        {
            (hunt.poll)()?;
            // Other chains can vanish as candidates go, so their order changes too many scores.
            let spare_within = self.good_enough.filter(|_| matches!(family, Family::Dynamic(_)));
            let mut search = Search::new(board, family, hunt.poll);
            let digits = if family == Family::Nishio { for_nishio.digits } else { !0 };
            let mut leads = search.leads(spare_within.unwrap_or(0), digits)?.into_iter();
            step = leads.next().map(|lead| search.follow(lead)).transpose()?.flatten();
            self.spare = leads.rev().filter(|_| spare_within.is_some()).collect();
            *for_nishio = if step.is_some() { *for_nishio } else { Scope::default() };
        }
        Ok(step)
    }
}
