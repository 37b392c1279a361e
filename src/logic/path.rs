//! The way through a puzzle on Sudoku Explainer's scale: the first technique that has a step, again
//! and again.

use super::board::{Board, Scope};
use super::chains::family::Family;
use super::chains::forcing::{Lead, Search};
use super::chains::plain;
use super::techniques;
use crate::model::deduction::Deduction;
use crate::model::error::Result;
use crate::model::poll::Poll;
use crate::model::technique::Technique::{self, *};

/// The patterns that come before any chain. The scale's direct claiming is not among them: wherever
/// it applies, the third box on its line gives a hidden single or a direct pointing.
const PATTERNS: [Technique; 22] = [
    FullHouse,
    HiddenSingle,
    DirectPointing,
    DirectHiddenPair,
    NakedSingle,
    DirectHiddenTriple,
    Pointing,
    Claiming,
    NakedPair,
    XWing,
    HiddenPair,
    NakedTriple,
    Swordfish,
    HiddenTriple,
    XyWing,
    XyzWing,
    UniqueRectangle,
    NakedQuad,
    Jellyfish,
    HiddenQuad,
    Bug,
    AlignedPair,
];

/// The ceiling that stops nothing.
pub(crate) const NO_CEILING: u8 = u8::MAX;

/// The last level of dynamic chains whose ratings fit a byte. No known puzzle needs more than 5.
const DEEPEST: u8 = 20;

pub(crate) struct Path<'a> {
    pub(crate) board: Board,
    is_unique: bool,
    pub(super) ceiling: u8,
    /// The highest rating so far, if any dynamic chain within it will do. `None` takes the easiest.
    good_enough: Option<u8>,
    /// For each pattern, what has changed since it last found nothing.
    unsearched: [Scope; PATTERNS.len()],
    /// What is left of the last search for dynamic chains, the smallest last.
    spare: Vec<Lead>,
    poll: Poll<'a>,
}

impl<'a> Path<'a> {
    /// For the score of a puzzle with one solution. It takes no step that is rated above `ceiling`.
    pub(crate) fn new(board: Board, ceiling: u8, poll: Poll<'a>) -> Self {
        let (unsearched, spare) = ([Scope::default(); PATTERNS.len()], Vec::new());
        Self { board, is_unique: true, ceiling, good_enough: Some(0), unsearched, spare, poll }
    }

    /// For steps that are shown, so each is the easiest. With several `solutions` it cannot reach the
    /// end, and stops short of the chains with other steps inside, whose search takes longest to fail.
    pub(crate) fn as_far_as_it_goes(board: Board, solutions: u64, poll: Poll<'a>) -> Self {
        let ceiling = if solutions == 1 { NO_CEILING } else { DynamicChainsPlus.rating() - 1 };
        Self { is_unique: solutions == 1, good_enough: None, ..Self::new(board, ceiling, poll) }
    }

    /// The next step, unless the board is full or the step is above the ceiling.
    pub(crate) fn next(&mut self) -> Result<Option<Deduction>> {
        if self.board.is_full() {
            return Ok(None);
        }
        let step = match self.pattern() {
            None => self.chain()?,
            step => step,
        };
        Ok(step.filter(|step| step.rating <= self.ceiling))
    }

    pub(super) fn take(&mut self, step: &Deduction) {
        self.good_enough = self.good_enough.map(|rating| rating.max(step.rating));
        self.board.apply(step);
    }

    fn pattern(&mut self) -> Option<Deduction> {
        let changed = std::mem::take(&mut self.board.changed);
        self.unsearched.iter_mut().for_each(|scope| scope.widen(changed));
        for (&technique, scope) in PATTERNS.iter().zip(&mut self.unsearched) {
            if technique.rating() > self.ceiling {
                break;
            }
            if self.is_unique || !matches!(technique, UniqueRectangle | Bug) {
                let step = techniques::first(technique, &self.board, *scope);
                if step.is_some() {
                    return step;
                }
                *scope = Scope::default();
            }
        }
        None
    }

    fn chain(&mut self) -> Result<Option<Deduction>> {
        let (marks, mut step) = (&self.board.marks, None);
        if XCycle.rating() <= self.ceiling {
            step = plain::easiest(marks);
        }
        // One that does not raise the score is as good as the easiest, and saves a search.
        while step.is_none()
            && let Some(lead) = self.spare.pop()
        {
            step = Search::new(marks, lead.family, self.poll).follow(lead)?;
            step = step.filter(|step| Some(step.rating) <= self.good_enough);
        }
        if step.is_none() && AlignedTriple.rating() <= self.ceiling {
            step = techniques::first(AlignedTriple, &self.board, Scope::ALL);
        }
        let mut families =
            [Family::Nishio, Family::Static].into_iter().chain((0..=DEEPEST).map(Family::Dynamic));
        while step.is_none()
            && let Some(family) = families.next().filter(|family| family.rating() <= self.ceiling)
        {
            (self.poll)()?;
            // Other chains can vanish as candidates go, so their order changes too many scores.
            let spare_within = self.good_enough.filter(|_| matches!(family, Family::Dynamic(_)));
            let mut search = Search::new(marks, family, self.poll);
            let mut leads = search.leads(spare_within.unwrap_or(0))?.into_iter();
            step = leads.next().map(|lead| search.follow(lead)).transpose()?.flatten();
            self.spare = leads.rev().filter(|_| spare_within.is_some()).collect();
        }
        Ok(step)
    }
}
