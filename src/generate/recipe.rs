//! What puzzles are wanted, in any shape.

use super::aim::Aim;
use super::goal::Goal;
use super::request::Request;
use super::symmetry::{Group, Symmetry, groups, possible_blanks};
use crate::model::equivalence::canonical::Distinct;
use crate::model::error::{Error, Result};
use crate::model::shape::Shape;
use crate::model::words::message::{Unmakeable, Wanted};
use crate::runtime::rng::{Rng, mix};
use std::ops::RangeInclusive;

/// With fewer blanks, a level 3 puzzle is one trick among a few singles, and is not offered.
const FEWEST_BLANKS_AT_LEVEL_3: usize = 25;

/// The least and the most blanks of an easy puzzle, in each 81 cells: as in classic 9x9, and where
/// cages, lines or dots are clues too.
const EASY_BLANKS: [[usize; 2]; 2] = [[36, 45], [48, 57]];

pub(crate) struct Recipe<'a> {
    pub(super) shape: &'a Shape,
    pub(super) request: Request,
    pub(super) distinct: Option<Distinct>,
    /// The caller's seed, mixed with all that is asked.
    pub(super) seed: u64,
    pub(super) groups: Vec<Group>,
    pub(super) blanks: RangeInclusive<usize>,
    /// The numbers of blanks to aim for, one at random for each puzzle.
    pub(super) targets: Vec<usize>,
    pub(super) unique: bool,
    /// How hard they are to be: in classic 9x9, and in any other shape.
    pub(super) goal: Option<Goal>,
    pub(super) aim: Option<Aim>,
}

impl<'a> Recipe<'a> {
    /// Fails if no puzzle can fit.
    pub(crate) fn new(
        request: &Request,
        distinct: Option<Distinct>,
        shape: &'a Shape,
        seed: u64,
    ) -> Result<Self> {
        request.validate(shape)?;
        let is_free = !request.bounds_blanks() && !request.minimal;
        let (goal, aim) = match shape.is_classic() {
            true => (Goal::of(request)?, None),
            false => (None, Aim::of(request, shape)?.or(is_free.then(Aim::for_people))),
        };
        let (side, cells) = (shape.side(), shape.cells());
        let in_boxes = side * usize::from(request.box_blanks);
        let usual = match (goal, aim) {
            _ if request.minimal => None,
            (Some(goal), _) => goal.usual_blanks(),
            (_, Some(aim)) if request.is_graded() && !aim.is_demanding() => {
                let [least, most] = EASY_BLANKS[usize::from(!shape.ruled.is_empty())];
                Some(cells * least / 81..=cells * most / 81)
            }
            _ => request.blanks_of_level(),
        };
        let usual = usual.filter(|usual| in_boxes <= *usual.end());
        let bounds = if request.bounds_blanks() { Some(request.blanks(side)) } else { usual };
        let digs_right_out = bounds.is_none() || request.minimal;
        let unique = digs_right_out || request.unique || request.is_graded();
        let floor = if request.level == Some(3) { FEWEST_BLANKS_AT_LEVEL_3 } else { 0 };
        let (least, most) = bounds.unwrap_or(0..=cells).into_inner();
        let least = least.max(floor).max(in_boxes);
        let limit = if unique { most_blanks_if_unique(shape) } else { cells };
        let groups = groups(request.symmetry, side);
        let possible = possible_blanks(&groups, least..=most.min(limit));
        if floor > most {
            return Err(Error::argument(Unmakeable::TooFewBlanksForLevel3 { floor, most }));
        } else if least > limit {
            return Err(Error::argument(Unmakeable::TooManyBlanksForUnique { least, most: limit }));
        } else if possible.is_empty() {
            return Err(Error::argument(Unmakeable::BlanksAgainstSymmetry { least, most }));
        }
        let blanks = least..=most;
        let targets = if digs_right_out { vec![cells] } else { possible };
        let request = *request;
        let recipe =
            Self { shape, request, distinct, seed, groups, blanks, targets, unique, goal, aim };
        Ok(Self { seed: recipe.stream(), ..recipe })
    }

    /// A seed of this request's own. If two shared one, an easy puzzle would give away the solution
    /// of the hard one beside it.
    fn stream(&self) -> u64 {
        let request = &self.request;
        let terms = [
            *self.blanks.start(),
            *self.blanks.end(),
            self.targets[0],
            request.box_blanks.into(),
            self.unique.into(),
            request.minimal.into(),
            request.symmetry as usize,
            request.level.map_or(0, usize::from),
            self.goal.map_or(0, |goal| goal.lowest.into()),
            self.goal.map_or(0, |goal| goal.highest.into()),
            request.needs.map_or(0, |technique| 1 + technique as usize),
            self.distinct.map_or(0, |distinct| 1 + distinct as usize),
            self.shape.is_jigsaw().into(),
        ];
        let houses = self.shape.houses().iter().flatten().map(|&cell| cell.into());
        terms
            .into_iter()
            .chain(houses)
            .chain(self.aim.into_iter().flat_map(|aim| [aim.floor, aim.ceiling.unwrap_or(0)]))
            .chain(self.shape.ruled.iter().map(|&variant| variant as usize))
            .fold(self.seed, |seed, term: usize| mix(mix(seed) ^ term as u64))
    }

    pub(super) fn target(&self, rng: &mut Rng) -> usize {
        self.targets[rng.below(self.targets.len())]
    }

    pub(super) fn shuffled_groups(&self, rng: &mut Rng) -> Vec<Group> {
        let mut groups = self.groups.clone();
        rng.shuffle(&mut groups);
        groups
    }
}

fn most_blanks_if_unique(shape: &Shape) -> usize {
    match shape.is_classic() {
        // No puzzle with 16 clues has one solution (McGuire, Tugemann and Civario).
        true => 64,
        false if !shape.ruled.is_empty() => shape.cells(),
        // Two digits that are not among the clues could change places.
        false => shape.cells() - (shape.side() - 1),
    }
}

impl From<&Recipe<'_>> for Wanted {
    fn from(recipe: &Recipe) -> Self {
        Self {
            minimal: recipe.request.minimal,
            symmetric: recipe.request.symmetry != Symmetry::None,
            unique: recipe.unique,
            level: recipe.request.level,
            scores: recipe.goal.and_then(|goal| goal.scores()),
            grade: recipe.aim.and(recipe.request.grade()),
            needs: recipe.request.needs,
            least_blanks: *recipe.blanks.start(),
            most_blanks: *recipe.blanks.end(),
        }
    }
}
