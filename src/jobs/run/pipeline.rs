//! Makes numbered pieces on many threads and uses them in order.
//!
//! Every thread, the caller's too, takes the next number, makes that piece and hands it in.
//! Whoever hands in the piece that is due uses it, and any that were waiting behind it.

use super::progress::Progress;
use super::tally::Tally;
use super::threads;
use crate::generate::attempt::Attempt;
use crate::jobs::options::Options;
use crate::model::error::{Error, ErrorKind, Result};
use crate::model::words::message::Failure;
use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// How much may wait behind a slow piece before the other threads pause.
const BACKLOG_BYTES: usize = 16 << 20;
pub(in crate::jobs) const BACKLOG_PIECES: usize = 4096;

/// How often the caller reports progress while it has nothing else to do.
const IDLE_POLL: Duration = Duration::from_millis(20);

/// The result of one share of a job.
#[derive(Default)]
pub(in crate::jobs) struct Piece {
    /// Keeps its last contents when reused, to save clearing it.
    pub text: Vec<u8>,
    pub attempts: Vec<Attempt>,
    pub tally: Tally,
}

impl Piece {
    fn bytes(&self) -> usize {
        let made = self.attempts.iter().flat_map(|attempt| &attempt.made);
        let cells: usize = made.map(|made| made.cells.len() + made.rules.regions.len()).sum();
        self.text.capacity() + self.attempts.capacity() * size_of::<Attempt>() + cells
    }
}

pub(in crate::jobs) struct Plan {
    /// The number of pieces, if none of them says that it is the last.
    pub pieces: u64,
    /// How many the caller makes before starting threads, for a job that may prove small.
    pub alone: u64,
    /// How many threads the job could keep busy.
    pub useful_threads: u64,
    /// The size of the job, in the units of progress.
    pub total: u64,
}

/// Makes a piece, with the thread's own scratch space.
pub(in crate::jobs) type Make<'a, W> = dyn Fn(&mut W, &Turn, &mut Piece) -> Result<()> + Sync + 'a;

/// Uses a piece. It may still change the tally.
pub(in crate::jobs) type Use<'a> = dyn FnMut(&mut Piece) -> Result<()> + Send + 'a;

#[derive(Default)]
struct State {
    claimed: u64,
    end: u64,
    /// The piece whose turn it is at [`Turn::in_order`].
    gate: u64,
    /// The piece to be used next, and those from it on that have been handed in.
    due: u64,
    waiting: VecDeque<Option<Result<Piece>>>,
    waiting_bytes: usize,
    in_use: bool,
    spare: Vec<Piece>,
    done: u64,
    outcome: Option<Result<()>>,
}

struct Shared<'a> {
    state: Mutex<State>,
    changed: Condvar,
    user: Mutex<&'a mut Use<'a>>,
}

/// A lock is poisoned only by a panic, which already stops the job.
#[inline(never)]
pub(in crate::jobs) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Never seen by the caller: the job's outcome is settled before any thread is told to stop.
fn stopped() -> Error {
    Error::new(ErrorKind::Cancelled, Failure::Stopped)
}

pub(in crate::jobs) fn run<W: Default>(
    plan: Plan,
    options: &Options,
    make: &Make<W>,
    user: &mut Use,
) -> Result<()> {
    let progress = Progress::new(options, plan.total);
    let mut user = |piece: &mut Piece| user(piece);
    let shared = Shared {
        state: Mutex::new(State {
            end: plan.pieces,
            outcome: (plan.pieces == 0).then_some(Ok(())),
            ..State::default()
        }),
        changed: Condvar::new(),
        user: Mutex::new(&mut user),
    };
    let mut scratch = W::default();
    let mut work = |pieces| {
        shared.work(pieces, Some(&progress), &mut |turn, piece| make(&mut scratch, turn, piece))
    };
    work(plan.alone);
    let is_over = lock(&shared.state).outcome.is_some();
    let useful = if is_over { 1 } else { plan.useful_threads };
    match threads::count(options.settings.threads, useful) - 1 {
        0 => work(u64::MAX),
        helpers => {
            let help = || {
                let mut scratch = W::default();
                shared.work(u64::MAX, None, &mut |turn, piece| make(&mut scratch, turn, piece));
            };
            threads::run(helpers, &help, &mut || work(u64::MAX));
        }
    }
    let mut state = lock(&shared.state);
    state.outcome.take().unwrap_or_else(|| Err(stopped()))?;
    progress.report(state.done)
}

/// A thread's claim on one piece.
pub(in crate::jobs) struct Turn<'a, 'b> {
    pub index: u64,
    shared: &'a Shared<'b>,
    /// Only the calling thread has it.
    progress: Option<&'a Progress<'a>>,
}

/// Releases the other threads if this one panics.
struct StopOnPanic<'a, 'b>(Option<&'a Shared<'b>>);

impl Drop for StopOnPanic<'_, '_> {
    fn drop(&mut self) {
        if let Some(shared) = self.0 {
            shared.stop(stopped());
        }
    }
}

impl Shared<'_> {
    fn stop(&self, error: Error) {
        let mut state = lock(&self.state);
        // A cancellation counts even when another thread has just finished the job.
        if !matches!(state.outcome, Some(Err(_))) {
            state.outcome = Some(Err(error));
        }
        self.changed.notify_all();
    }

    /// Makes up to `pieces` pieces, or works until the job is over.
    fn work(
        &self,
        pieces: u64,
        progress: Option<&Progress>,
        make: &mut dyn FnMut(&Turn, &mut Piece) -> Result<()>,
    ) {
        let mut alarm = StopOnPanic(Some(self));
        let mut turn = Turn { index: 0, shared: self, progress };
        // An error here only says that the job is over.
        let _ = (0..pieces).try_for_each(|_| {
            let mut piece = turn.claim()?;
            // The caller must report even if other threads use all its pieces.
            turn.poll()?;
            let made = make(&turn, &mut piece);
            turn.hand_in(made.map(|()| piece))
        });
        alarm.0 = None;
    }
}

impl<'a> Turn<'a, '_> {
    /// Runs `step` after every earlier piece's, and before any later one's.
    pub(in crate::jobs) fn in_order<T>(&self, step: impl FnOnce() -> Result<T>) -> Result<T> {
        drop(self.wait_until(&|state| state.gate == self.index)?);
        let result = step();
        lock(&self.shared.state).gate += 1;
        self.shared.changed.notify_all();
        result
    }

    /// Waits until every earlier piece has been used.
    pub(in crate::jobs) fn wait_until_due(&self) -> Result<()> {
        self.wait_until(&|state| state.due == self.index).map(drop)
    }

    /// Uses what there is of a piece now, for one that would be too big to hold whole.
    pub(in crate::jobs) fn use_early(&self, piece: &mut Piece) -> Result<()> {
        self.wait_until_due()?;
        lock(&self.shared.user)(piece)?;
        piece.tally = Tally::default();
        self.poll()
    }

    /// Reports progress, and fails if the job is over. Long pieces call it now and then.
    pub(in crate::jobs) fn poll(&self) -> Result<()> {
        let done = self.wait_until(&|_| true)?.done;
        let reported = self.progress.map_or(Ok(()), |progress| progress.report(done));
        reported.inspect_err(|error| self.shared.stop(error.clone()))
    }

    fn wait_until(&self, ready: &dyn Fn(&State) -> bool) -> Result<MutexGuard<'a, State>> {
        let mut state = lock(&self.shared.state);
        loop {
            if state.outcome.is_some() {
                return Err(stopped());
            }
            if ready(&state) {
                return Ok(state);
            }
            // One deadline for all wake-ups, or a steady stream of them would put off the report.
            let is_waiting = |state: &mut State| state.outcome.is_none() && !ready(state);
            let waited = self.shared.changed.wait_timeout_while(state, IDLE_POLL, is_waiting);
            let (guard, wait) = waited.unwrap_or_else(PoisonError::into_inner);
            state = guard;
            if wait.timed_out() {
                drop(state);
                self.poll()?;
                state = lock(&self.shared.state);
            }
        }
    }

    fn claim(&mut self) -> Result<Piece> {
        let mut state = self.wait_until(&|state| {
            state.claimed < state.end
                && state.waiting_bytes < BACKLOG_BYTES
                && state.waiting.len() < BACKLOG_PIECES
        })?;
        self.index = state.claimed;
        state.claimed += 1;
        state.waiting.push_back(None);
        let mut piece = state.spare.pop().unwrap_or_default();
        piece.tally = Tally::default();
        Ok(piece)
    }

    fn hand_in(&self, piece: Result<Piece>) -> Result<()> {
        let mut state = self.wait_until(&|_| true)?;
        if piece.as_ref().map_or(true, |piece| piece.tally.is_last) {
            state.end = state.end.min(self.index + 1);
        }
        state.waiting_bytes += piece.as_ref().map_or(0, Piece::bytes);
        let place = (self.index - state.due) as usize;
        state.waiting[place] = Some(piece);
        while !state.in_use
            && let Some(piece) = state.waiting.front_mut().and_then(Option::take)
        {
            state.waiting_bytes -= piece.as_ref().map_or(0, Piece::bytes);
            state.in_use = true;
            drop(state);
            let used =
                piece.and_then(|mut piece| lock(&self.shared.user)(&mut piece).map(|()| piece));
            let piece = used.inspect_err(|error| self.shared.stop(error.clone()))?;
            self.advance_past(piece)?;
            self.poll()?;
            state = self.wait_until(&|_| true)?;
        }
        Ok(())
    }

    fn advance_past(&self, piece: Piece) -> Result<()> {
        let mut state = self.wait_until(&|_| true)?;
        state.in_use = false;
        state.waiting.pop_front();
        state.due += 1;
        state.done += piece.tally.done;
        if piece.tally.is_last || state.due == state.end {
            state.outcome = Some(Ok(()));
        }
        state.spare.push(piece);
        self.shared.changed.notify_all();
        Ok(())
    }
}
