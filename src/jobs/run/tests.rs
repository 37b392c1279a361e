//! The pipeline by itself, with pieces that hold only their number.

use super::pipeline::{self, BACKLOG_PIECES, Piece, Plan, Turn, lock};
use crate::jobs::options::Options;
use crate::model::error::{Error, ErrorKind, Result};
use crate::model::words::message::{Refusal, Unmakeable};
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::thread::{self, yield_now};
use std::time::Duration;

const THREADS: [usize; 3] = [1, 2, 7];

/// The numbers of the pieces that were used, and how the job ended.
fn run(
    pieces: u64,
    options: &Options,
    make: impl Fn(&Turn, &mut Piece) -> Result<()> + Sync,
) -> (Vec<u64>, Result<()>) {
    let (plan, mut used) =
        (Plan { pieces, alone: 0, useful_threads: 64, total: pieces }, Vec::new());
    let numbered = |(): &mut (), turn: &Turn, piece: &mut Piece| {
        (piece.tally.read, piece.tally.done) = (turn.index, 1);
        // So that pieces are finished out of order.
        (0..turn.index % 3).for_each(|_| yield_now());
        make(turn, piece)
    };
    let outcome = pipeline::run(plan, options, &numbered, &mut |piece| {
        used.push(piece.tally.read);
        Ok(())
    });
    (used, outcome)
}

fn up_to(end: u64) -> Vec<u64> {
    (0..end).collect()
}

#[test]
fn pieces_are_used_once_and_in_order() {
    for threads in THREADS {
        for pieces in [0, 1, 2, 300] {
            let steps = Mutex::new(Vec::new());
            let step = |turn: &Turn| {
                lock(&steps).push(turn.index);
                Ok(())
            };
            let options = Options::new().threads(threads);
            let (used, outcome) = run(pieces, &options, |turn, _| turn.in_order(|| step(turn)));
            assert!(outcome.is_ok());
            assert_eq!([used, steps.into_inner().unwrap()], [up_to(pieces), up_to(pieces)]);
        }
    }
}

#[test]
fn nothing_after_the_last_piece_counts() {
    for threads in THREADS {
        let (used, outcome) = run(u64::MAX, &Options::new().threads(threads), |turn, piece| {
            piece.tally.is_last = turn.index == 40;
            if turn.index > 40 { Err(Error::argument(Refusal::ZeroLimit)) } else { Ok(()) }
        });
        assert_eq!((used, outcome.is_ok()), (up_to(41), true));
    }
}

#[test]
fn the_earliest_failure_is_the_outcome() {
    for threads in THREADS {
        let (used, outcome) =
            run(300, &Options::new().threads(threads), |turn, _| match turn.index {
                index @ 50.. => Err(Error::argument(Unmakeable::TooManyPuzzles { most: index })),
                _ => Ok(()),
            });
        assert_eq!(
            (used, outcome.unwrap_err().to_string()),
            (up_to(50), "one run makes at most 50 puzzles".into())
        );
    }
}

#[test]
fn a_part_used_early_keeps_its_place() {
    for threads in THREADS {
        let (used, _) = run(50, &Options::new().threads(threads), |turn, piece| {
            turn.use_early(piece).map(|()| piece.tally.read = turn.index)
        });
        assert_eq!(used, Vec::from_iter((0..100).map(|part| part / 2)));
    }
}

#[test]
fn the_backlog_behind_a_slow_piece_is_bounded() {
    let (newest, most) = (AtomicU64::new(0), BACKLOG_PIECES as u64 - 1);
    let (_, outcome) = run(most + 100, &Options::new().threads(3), |turn, _| {
        newest.fetch_max(turn.index, SeqCst);
        if turn.index == 0 {
            while newest.load(SeqCst) < most {
                yield_now();
            }
            (0..100).for_each(|_| yield_now());
            assert_eq!(newest.load(SeqCst), most);
        }
        Ok(())
    });
    assert!(outcome.is_ok());
}

#[test]
fn a_cancel_is_heard_on_the_calling_thread_and_ends_endless_pieces() {
    for threads in THREADS {
        let (caller, calls) = (thread::current().id(), Cell::new(0));
        let progress = |_, _| {
            assert_eq!(thread::current().id(), caller);
            calls.replace(calls.get() + 1) < 5
        };
        // With fewer pieces than threads, the caller may have none, and must report as it waits.
        let options = Options::new().threads(threads).progress(&progress);
        let (used, outcome) = run(2, &options, |turn, _| {
            loop {
                turn.poll()?;
            }
        });
        assert_eq!(
            (used.len(), outcome.unwrap_err().kind(), calls.get()),
            (0, ErrorKind::Cancelled, 6)
        );
    }
}

#[test]
fn a_cancel_is_heard_while_another_thread_works_off_the_backlog() {
    let (caller, pieces) = (thread::current().id(), BACKLOG_PIECES as u64 - 1);
    let (own, others) = (AtomicU64::new(0), AtomicU64::new(0));
    // The other thread holds on to its first piece until the caller has made all the rest.
    let make = |(): &mut (), _: &Turn, piece: &mut Piece| {
        let is_caller = thread::current().id() == caller;
        let (made, awaited, goal) =
            if is_caller { (&own, &others, 1) } else { (&others, &own, pieces - 1) };
        made.fetch_add(1, SeqCst);
        while awaited.load(SeqCst) < goal {
            yield_now();
        }
        piece.tally.done = 1;
        Ok(())
    };
    let (progress, mut used) = (|done, _| done < 5, 0);
    let plan = Plan { pieces, alone: 0, useful_threads: 2, total: pieces };
    let options = Options::new().threads(2).progress(&progress);
    let outcome = pipeline::run(plan, &options, &make, &mut |_| {
        thread::sleep(Duration::from_millis(1));
        used += 1;
        Ok(())
    });
    assert_eq!(outcome.unwrap_err().kind(), ErrorKind::Cancelled);
    assert!(used < pieces / 2, "{used} pieces were used");
}

#[test]
fn a_panic_releases_the_threads_that_wait_for_it() {
    for threads in THREADS {
        let make = |turn: &Turn, _: &mut Piece| {
            assert_ne!(turn.index, 20);
            turn.in_order(|| Ok(()))
        };
        let options = Options::new().threads(threads);
        assert!(catch_unwind(AssertUnwindSafe(|| run(300, &options, make))).is_err());
    }
}
