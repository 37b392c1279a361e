//! Finds puzzles that were cut to a few cells: a key that holds a puzzle anywhere must not hold
//! just a few cells elsewhere. Nor may the items of one list.

use super::key::Syntax;
use crate::text::scan::flaw::Flaw;

/// Files have a handful of slots. Beyond this many, more are not followed.
const MOST_SLOTS: usize = 64;

/// A blank, such as `null`, has no syntax: it stands in for a value of any.
pub type FragmentSlot = (u64, Option<Syntax>);

#[derive(Default)]
pub struct Slots {
    with_puzzles: Vec<(u64, Syntax)>,
    with_fragments: Vec<(FragmentSlot, Flaw)>,
}

fn is_same(puzzle: (u64, Syntax), fragment: FragmentSlot) -> bool {
    puzzle.0 == fragment.0 && fragment.1.is_none_or(|syntax| syntax == puzzle.1)
}

impl Slots {
    pub fn puzzle(&mut self, slot: (u64, Syntax)) -> Result<(), Flaw> {
        if self.with_puzzles.len() < MOST_SLOTS && !self.with_puzzles.contains(&slot) {
            self.with_puzzles.push(slot);
        }
        let fragment = self.with_fragments.iter().find(|&&(fragment, _)| is_same(slot, fragment));
        fragment.map_or(Ok(()), |&(_, flaw)| Err(flaw))
    }

    pub fn fragment(&mut self, slot: FragmentSlot, flaw: Flaw) -> Result<(), Flaw> {
        if self.with_fragments.len() < MOST_SLOTS
            && self.with_fragments.iter().all(|&(known, _)| known != slot)
        {
            self.with_fragments.push((slot, flaw));
        }
        let is_cut = self.with_puzzles.iter().any(|&puzzle| is_same(puzzle, slot));
        if is_cut { Err(flaw) } else { Ok(()) }
    }
}
