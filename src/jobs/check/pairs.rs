//! Judges a file of puzzles beside their answers.

use super::judge::Judge;
use crate::model::batch::Batch;
use crate::model::error::Result;
use crate::model::poll::Poll;
use crate::model::puzzle::{Puzzle, keeps_clues};

/// A grid and its line.
type Placed = (Puzzle, u64);

/// `take` gives the file's next grids. A grid with no partner is paired with itself.
pub(super) fn judge_pairs(
    take: &mut dyn FnMut(&mut Batch) -> Result<()>,
    judge: &mut Judge,
    poll: Poll,
) -> Result<()> {
    let (mut read, mut waiting) = (Batch::default(), Vec::new());
    loop {
        let taken = take(&mut read);
        let count = if taken.is_ok() { read.len() } else { 0 };
        // Two grids just before the damage are still a pair. One alone may have lost its partner.
        if taken.is_err() && waiting.len() < 2 {
            return taken;
        }
        let (mut answers, mut puzzles) = (Batch::under(&read.rules), Batch::under(&read.rules));
        waiting.try_reserve(count)?;
        waiting.extend((0..count).map(|index| (read.puzzle(index), read.lines[index])));
        let mut rest = &waiting[..];
        while let Some((puzzle, answer)) = first_pair(rest, count == 0) {
            puzzles.add(&rest[puzzle].0, rest[puzzle].1)?;
            answers.add(&rest[answer].0, rest[answer].1)?;
            rest = &rest[puzzle.max(answer) + 1..];
        }
        waiting = rest.into();
        judge.judge(&mut answers, &puzzles, poll)?;
        if count == 0 {
            return taken;
        }
    }
}

/// The places of the puzzle and the answer that `grids` start with, once that can be told.
///
/// A finished grid that changes a puzzle's clues is its wrong answer, unless the second of the two
/// belongs with the third. So a gap does not shift every later pair.
fn first_pair(grids: &[Placed], is_end: bool) -> Option<(usize, usize)> {
    const ALONE: (usize, usize) = (0, 0);
    let pair_at = |first: usize, fits: fn(&Puzzle, &Puzzle) -> bool| {
        let mut orders = [(first, first + 1), (first + 1, first)].into_iter();
        orders.find(|&(puzzle, answer)| {
            grids[puzzle].0.blanks() > 0 && fits(&grids[puzzle].0, &grids[answer].0)
        })
    };
    let kept_at =
        |first| pair_at(first, |puzzle, answer| keeps_clues(&answer.cells, &puzzle.cells));
    if grids.len() < 2 {
        return (is_end && !grids.is_empty()).then_some(ALONE);
    }
    kept_at(0).or_else(|| match pair_at(0, |_, answer| answer.blanks() == 0) {
        None => Some(ALONE),
        wrong if grids.len() == 2 => wrong.filter(|_| is_end),
        _ if kept_at(1).is_some() => Some(ALONE),
        wrong => wrong,
    })
}
