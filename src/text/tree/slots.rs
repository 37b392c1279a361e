//! Finds puzzles that were cut to a few cells: a key that holds a puzzle anywhere must not hold
//! just a few cells elsewhere. Nor may the items of one list.

use super::key::Syntax;
use crate::text::scan::flaw::Flaw;

/// Files have a handful. Beyond this many, more are not followed.
const MOST_SLOTS: usize = 64;

/// A blank, such as `null`, has no syntax: it stands in for a value of any.
pub type StubSlot = (u64, Option<Syntax>);

#[derive(Default)]
pub struct Slots {
    with_puzzles: Vec<(u64, Syntax)>,
    with_stubs: Vec<(StubSlot, Flaw)>,
}

fn is_same(puzzle: (u64, Syntax), stub: StubSlot) -> bool {
    puzzle.0 == stub.0 && stub.1.is_none_or(|syntax| syntax == puzzle.1)
}

impl Slots {
    pub fn puzzle(&mut self, slot: (u64, Syntax)) -> Result<(), Flaw> {
        if self.with_puzzles.len() < MOST_SLOTS && !self.with_puzzles.contains(&slot) {
            self.with_puzzles.push(slot);
        }
        let stub = self.with_stubs.iter().find(|&&(stub, _)| is_same(slot, stub));
        stub.map_or(Ok(()), |&(_, flaw)| Err(flaw))
    }

    pub fn stub(&mut self, slot: StubSlot, flaw: Flaw) -> Result<(), Flaw> {
        if self.with_stubs.len() < MOST_SLOTS
            && self.with_stubs.iter().all(|&(known, _)| known != slot)
        {
            self.with_stubs.push((slot, flaw));
        }
        if self.with_puzzles.iter().any(|&puzzle| is_same(puzzle, slot)) {
            Err(flaw)
        } else {
            Ok(())
        }
    }
}
