//! Some techniques in order: the first that has a step, again and again.

use super::board::{Board, Scope};
use super::deduction::Deduction;
use super::geometry::tables::Geometry;
use super::hunt::{Hunt, Rung};
use crate::model::cell_set::CellSet;
use crate::model::error::Result;
use crate::model::short;
use crate::model::technique::Technique;

pub(super) struct Ladder<'a, G: Geometry> {
    /// Each with what has changed since it last found nothing. A search hands that on to the next.
    rungs: Vec<(Rung<G>, Scope)>,
    pub hunt: Hunt<'a>,
}

impl<'a, G: Geometry> Ladder<'a, G> {
    pub(super) fn new(rungs: impl Iterator<Item = Rung<G>>, hunt: Hunt<'a>) -> Self {
        let mut all = Vec::with_capacity(rungs.size_hint().1.unwrap_or(0));
        all.extend(rungs.map(|rung| (rung, Scope::ALL)));
        Self { rungs: all, hunt }
    }

    /// Leaves in the hunt the steps of the first technique that has any, and gives its place. Each
    /// gives all its steps if it `is_hasty`, and one if not; `None` passes it over.
    #[inline]
    pub(super) fn climb(
        &mut self,
        board: &mut Board<G>,
        is_hasty: impl Fn(Technique) -> Option<bool>,
    ) -> Result<Option<usize>> {
        let mut changed = std::mem::take(&mut board.changed);
        for (place, (rung, unsearched)) in self.rungs.iter_mut().enumerate() {
            changed.widen(std::mem::take(unsearched));
            let Some(wants_all) = is_hasty(rung.0) else { continue };
            self.hunt.scope = changed;
            self.hunt.wants_all = wants_all;
            self.hunt.run(*rung, board)?;
            if !self.hunt.steps.is_empty() {
                *unsearched = changed;
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    #[inline]
    pub(super) fn next(&mut self, board: &mut Board<G>) -> Result<Option<Deduction>> {
        self.climb(board, |_| Some(false)).map(|_| self.hunt.steps.pop())
    }

    /// Takes steps until the `wanted` cells are filled or there are none. Gives the place of the
    /// hardest technique that it took, and tells `climbed` how many it tried each time.
    ///
    /// What an easy technique finds stays true, or falls to an easier one, as candidates go. So to
    /// take all its steps at once changes nothing but the time.
    pub(super) fn work_out(
        &mut self,
        board: &mut Board<G>,
        wanted: CellSet,
        mut climbed: impl FnMut(usize),
    ) -> Result<Option<usize>> {
        let mut hardest = None;
        while board.cells_where(|digits| digits != 0).meets(wanted) {
            let place = self.climb(board, |technique| Some(technique.level() < 3))?;
            climbed(place.map_or(self.rungs.len(), |place| place + 1));
            if place.is_none() {
                break;
            }
            hardest = hardest.max(place);
            self.hunt.steps.drain(..).for_each(|step| board.apply(&step));
        }
        Ok(hardest)
    }

    /// Every step that does something new. Forcing chains are so many and so long that they come
    /// only where there is nothing else.
    pub(super) fn all(&mut self, board: &Board<G>) -> Result<Vec<Deduction>> {
        let mut all = Vec::new();
        self.hunt.scope = Scope::ALL;
        self.hunt.wants_all = true;
        for &(rung, _) in &self.rungs {
            if all.is_empty() || !rung.0.is_a_last_resort() {
                self.hunt.run(rung, board)?;
                add_new(&mut all, std::mem::take(&mut self.hunt.steps));
            }
        }
        Ok(all)
    }
}

/// Of the steps of one technique and type that do the same it adds the shortest; and no general
/// chain that does the same as an earlier step.
fn add_new(all: &mut Vec<Deduction>, mut steps: Vec<Deduction>) {
    short::sort_by_key(&mut steps, Deduction::size);
    for step in steps {
        if !all.iter().any(|other| repeats(&step, other)) {
            all.push(step);
        }
    }
}

// Inlined, it has the loop branch early on a field of the effect's other variant. That is harmless,
// but Valgrind reports it in the host.
#[inline(never)]
fn repeats(step: &Deduction, other: &Deduction) -> bool {
    let kind = |step: &Deduction| (step.technique, step.uniqueness_type());
    step.effect == other.effect
        && (kind(step) == kind(other) || step.technique.is_a_general_chain())
}
