//! What conflicts have taught: lists of claims, of which some one is true.

use crate::model::error::Result;

/// That a candidate is chosen, or that it is ruled out.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Claim(u32);

impl Claim {
    pub(super) fn new(candidate: u32, is_chosen: bool) -> Self {
        Self(2 * candidate + u32::from(is_chosen))
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn candidate(self) -> usize {
        self.index() / 2
    }

    pub(super) fn is_chosen(self) -> bool {
        self.0 % 2 == 1
    }

    pub(super) fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }
}

struct Lesson {
    /// The first two are not false while any other is open.
    claims: Vec<Claim>,
    /// How many guesses it tied together. The fewer, the more it is worth.
    spread: u32,
}

pub(super) struct Lessons {
    all: Vec<Lesson>,
    /// By claim: the lessons that have its opposite among their first two, each with another of its
    /// claims. While that one holds, the lesson need not be looked at.
    watchers: Vec<Vec<(u32, Claim)>>,
}

impl Lessons {
    pub(super) fn new(candidates: usize) -> Self {
        Self { all: Vec::new(), watchers: vec![Vec::new(); 2 * candidates] }
    }

    pub(super) fn len(&self) -> usize {
        self.all.len()
    }

    pub(super) fn claims(&self, lesson: u32) -> &[Claim] {
        &self.all[lesson as usize].claims
    }

    /// Returns its number.
    pub(super) fn add(&mut self, claims: &[Claim], spread: u32) -> Result<u32> {
        let mut lesson = Lesson { claims: Vec::new(), spread };
        lesson.claims.try_reserve_exact(claims.len())?;
        lesson.claims.extend(claims);
        self.all.try_reserve(1)?;
        self.all.push(lesson);
        self.watch(self.all.len() - 1);
        Ok(self.all.len() as u32 - 1)
    }

    fn watch(&mut self, lesson: usize) {
        // A lesson of one claim holds for good.
        if let [first, second, ..] = self.all[lesson].claims[..] {
            self.watchers[first.opposite().index()].push((lesson as u32, second));
            self.watchers[second.opposite().index()].push((lesson as u32, first));
        }
    }

    /// Forgets the worse half. It renumbers the rest, so nothing may rest on a guess.
    pub(super) fn forget(&mut self) {
        let mut counts = [0; 129];
        self.all.iter().for_each(|lesson| counts[lesson.spread as usize] += 1);
        // Among those of one spread, the oldest go first.
        let mut surplus = self.all.len() / 2;
        for count in counts.iter_mut().rev() {
            *count = surplus.min(*count);
            surplus -= *count;
        }
        self.all.retain(|lesson| {
            let doomed = &mut counts[lesson.spread as usize];
            std::mem::replace(doomed, doomed.saturating_sub(1)) == 0
        });
        self.watchers.iter_mut().for_each(Vec::clear);
        (0..self.all.len()).for_each(|lesson| self.watch(lesson));
    }

    /// Finds another claim to watch in each lesson that `claim` goes against, or has it applied.
    #[inline]
    pub(super) fn review<F, E>(
        &mut self,
        claim: Claim,
        facts: &mut F,
        holds: impl Fn(&F, Claim) -> bool,
        apply: impl Fn(&mut F, Claim, u32) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut place = 0;
        while let Some((index, witness)) = self.watchers[claim.index()].get_mut(place) {
            place += 1;
            if holds(facts, *witness) {
                continue;
            }
            let (index, claims) = (*index, &mut self.all[*index as usize].claims);
            if claims[0] == claim.opposite() {
                claims.swap(0, 1);
            }
            *witness = claims[0];
            if holds(facts, claims[0]) {
                continue;
            }
            match claims[2..].iter().position(|other| !holds(facts, other.opposite())) {
                None => apply(facts, claims[0], index)?,
                Some(other) => {
                    claims.swap(1, 2 + other);
                    self.watchers[claims[1].opposite().index()].push((index, claims[0]));
                    place -= 1;
                    self.watchers[claim.index()].swap_remove(place);
                }
            }
        }
        Ok(())
    }
}
