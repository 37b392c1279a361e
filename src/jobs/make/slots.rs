//! The one loop that makes whatever can fail or repeat.
//!
//! A run is a row of slots. Each gets the first of its own numbered attempts that fits and is new.
//! So what a slot gets depends on no thread and no count; and where nothing can repeat, on no other
//! slot, which makes it free to skip some.

use crate::generate::attempt::{Attempt, Number, Patience};
use crate::jobs::options::Options;
use crate::jobs::run::pipeline::{self, Piece, Plan, Turn, lock};
use crate::jobs::run::storage::Keep;
use crate::model::error::{Error, Result};
use crate::model::poll::Poll;
use crate::model::puzzle::Puzzle;
use crate::model::report::Report;
use crate::solver::any::Solver;
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Mutex;

/// Fewer attempts at once would leave the lanes idle.
const SMALLEST_CHUNK: u64 = 64;
/// A run that needs no more pieces than this starts no thread.
const PIECES_OF_A_SMALL_RUN: u64 = 4;

pub(super) type Make<'a> = dyn Fn(&mut [Attempt], &mut Solver, Poll) -> Result<()> + Sync + 'a;
pub(super) type IsNew<'a> = dyn FnMut(&mut Puzzle, u64) -> Result<bool> + Send + 'a;

pub(super) struct Slots<'a> {
    pub wanted: Range<u64>,
    /// The most attempts that are worth making at once.
    pub chunk_size: usize,
    pub patience: Patience,
    pub make: &'a Make<'a>,
    /// If there can be repeats, sees each result in order with its fingerprint, and may finish it.
    pub is_new: Option<&'a mut IsNew<'a>>,
    /// The error for a run that gives up, after so many results and attempts.
    pub out_of_reach: &'a (dyn Fn(u64, u64) -> Error + Sync),
}

#[derive(Default)]
struct Slot {
    dealt: u64,
    /// The attempts that have come back and their work, until that is past all patience.
    cost: Cost,
    /// What they have made, each with its fingerprint and what had been spent before it.
    fits: VecDeque<(Puzzle, u64, Cost)>,
}

#[derive(Clone, Copy, Default)]
struct Cost {
    attempts: u64,
    work: u64,
}

impl Cost {
    fn add(&mut self, more: Self) {
        self.attempts += more.attempts;
        self.work = self.work.saturating_add(more.work);
    }
}

/// The slots that are not yet settled.
struct Row {
    /// The number of the first, and of the one after the last.
    first: u64,
    end: u64,
    open: VecDeque<Slot>,
}

impl Row {
    /// Deals up to `size` attempts, to the earliest slots that may have more.
    fn deal(&mut self, size: usize, attempts: &mut Vec<Attempt>) -> Result<()> {
        attempts.try_reserve(size)?;
        self.open.try_reserve(size)?;
        for (index, number) in (self.first..self.end).enumerate() {
            if attempts.len() == size {
                break;
            }
            self.open.extend((index == self.open.len()).then(Slot::default));
            let slot = &mut self.open[index];
            if slot.fits.is_empty() {
                // A slot that often fails has several out at once, and so a hopeless one soon has
                // every thread. Those after the one that fits are wasted, which keeps them few.
                let most = slot.cost.attempts + 1 + slot.cost.attempts / 4;
                let more = (most - slot.dealt).min((size - attempts.len()) as u64);
                let retries = slot.dealt..slot.dealt + more;
                attempts.extend(retries.map(|retry| Attempt::new(Number { slot: number, retry })));
                slot.dealt += more;
            }
        }
        Ok(())
    }

    fn take_back(&mut self, attempt: Attempt, patience: Patience) -> Result<()> {
        let index = attempt.number.slot.checked_sub(self.first);
        let slot = index.map(|index| &mut self.open[index as usize]);
        if let Some(slot) = slot.filter(|slot| slot.cost.work <= patience.for_each_other) {
            if let Some(made) = attempt.made {
                slot.fits.try_reserve_exact(1)?;
                slot.fits.push_back((made, attempt.fingerprint, slot.cost));
            }
            slot.cost.add(Cost { attempts: 1, work: attempt.work });
        }
        Ok(())
    }
}

impl Slots<'_> {
    pub(super) fn fill(
        mut self,
        options: &Options,
        report: &mut Report,
        keep: &mut Keep,
    ) -> Result<()> {
        let (Range { start: skip, end }, patience) = (self.wanted.clone(), self.patience);
        let first = if self.is_new.is_some() && skip < end { 0 } else { skip };
        let (count, settings, make) = (end - first, &options.settings, self.make);
        let share = if settings.threads == 1 { count } else { count / 4 };
        let size = share.max(SMALLEST_CHUNK).min(self.chunk_size as u64) as usize;
        let row = Mutex::new(Row { first, end, open: VecDeque::new() });
        let make = |solver: &mut Option<_>, turn: &Turn, Piece { attempts, .. }: &mut Piece| {
            attempts.clear();
            turn.in_order(|| {
                lock(&row).deal(size, attempts)?;
                if attempts.is_empty() {
                    // Every slot awaits an earlier piece, which may yet fail it.
                    turn.wait_until_due()?;
                    lock(&row).deal(size, attempts)?;
                }
                Ok(())
            })?;
            make(attempts, solver.get_or_insert_with(|| settings.solver()), &|| turn.poll())
        };
        let (mut wasted, mut held) = (Cost::default(), Vec::new());
        let plan = Plan {
            pieces: if count == 0 { 0 } else { u64::MAX },
            alone: if count <= size as u64 { PIECES_OF_A_SMALL_RUN } else { 0 },
            useful_threads: u64::MAX,
            total: count,
        };
        pipeline::run(plan, options, &make, &mut |piece| {
            let row = &mut *lock(&row);
            piece.attempts.drain(..).try_for_each(|attempt| row.take_back(attempt, patience))?;
            while let Some(slot) = row.open.front_mut() {
                let found = row.first - first;
                // By the slot's own number, so that no part of a run is refused where the whole is not.
                let limit = match row.first < patience.first_slots {
                    true => patience.for_first_slots.saturating_sub(wasted.work),
                    false => patience.for_each_other,
                };
                let Some((made, cost)) = self.settle(slot, limit)? else {
                    if slot.cost.work <= limit {
                        break;
                    }
                    // Those past the limit depend on how far the threads had run ahead.
                    let tried = found + wasted.attempts + slot.cost.attempts.min(limit);
                    return Err((self.out_of_reach)(found, tried));
                };
                wasted.add(cost);
                held.extend((row.first >= skip).then_some(made));
                row.open.pop_front();
                row.first += 1;
                piece.tally.done += 1;
                if row.first >= patience.first_slots.min(end) {
                    held.drain(..).try_for_each(|made| keep(&made).map(|()| report.made += 1))?;
                }
            }
            piece.tally.is_last = row.first == end;
            Ok(())
        })
    }

    /// The slot's first result that is new, if that has come and was begun within the `limit` on work.
    fn settle(&mut self, slot: &mut Slot, limit: u64) -> Result<Option<(Puzzle, Cost)>> {
        while let Some((mut made, fingerprint, cost)) = slot.fits.pop_front() {
            let is_new = |is_new: &mut &mut IsNew| is_new(&mut made, fingerprint);
            if cost.work <= limit && self.is_new.as_mut().map_or(Ok(true), is_new)? {
                return Ok(Some((made, cost)));
            }
        }
        Ok(None)
    }
}
