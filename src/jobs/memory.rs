//! The jobs on grids in memory.

use super::options::{Options, reported};
use super::pipeline::{self, Piece, Plan, Turn, lock};
use crate::model::equivalence::canonical::Distinct;
use crate::model::error::{Error, ErrorKind, Result, try_resize};
use crate::model::grid::Grid;
use crate::model::report::Report;
use crate::model::words::message::{Failure, Fault, Position, Refusal};
use crate::solver::engine::Engine;
use std::sync::Mutex;

/// Fewer puzzles than this are done before a thread would have started.
const GRIDS_A_THREAD: usize = 256;

/// The most grids in a share: enough that the lanes are seldom idle at its end.
const LARGEST_SHARE: usize = 2048;

/// Works on one share, given the index of its first item.
type ShareJob<'a, T> = dyn Fn(&mut Engine, &Turn, usize, T) -> Result<()> + Sync + 'a;

/// Does `job` for each share of `count` items, on any thread.
pub(super) fn in_shares<I: Iterator + Send>(
    count: usize,
    options: &Options,
    split: impl FnOnce(usize) -> I,
    job: &ShareJob<I::Item>,
) -> Result<()> {
    let size = match options.settings.threads {
        1 => LARGEST_SHARE,
        _ => (count / 64).clamp(GRIDS_A_THREAD, LARGEST_SHARE),
    };
    in_shares_of(size, GRIDS_A_THREAD, count, options, split(size), job)
}

/// The same, for `shares` of a given `size`, with a thread for every `worth_a_thread` items.
pub(super) fn in_shares_of<I: Iterator + Send>(
    size: usize,
    worth_a_thread: usize,
    count: usize,
    options: &Options,
    shares: I,
    job: &ShareJob<I::Item>,
) -> Result<()> {
    let shares = Mutex::new(shares.enumerate());
    let plan = Plan {
        pieces: count.div_ceil(size) as u64,
        alone: 0,
        useful_threads: (count / worth_a_thread) as u64,
        total: count as u64,
    };
    let make = |engine: &mut Engine, turn: &Turn, piece: &mut Piece| {
        let Some((index, share)) = lock(&shares).next() else {
            return Ok(());
        };
        piece.tally.done = size.min(count - index * size) as u64;
        job(engine, turn, index * size, share)
    };
    pipeline::run(plan, options, &make, &mut |_| Ok(()))
}

/// Replaces each puzzle by a solution, and leaves one that has none as it is. Returns which were
/// solved. After a failure, each grid is either solved or as it was.
pub fn solve_grids(grids: &mut [Grid], options: &Options) -> Result<Vec<bool>> {
    options.run(|| {
        let mut solved = Vec::new();
        try_resize(&mut solved, grids.len(), false)?;
        solve_and_mark(grids, &mut solved, options).map(|()| solved)
    })
}

/// The marks, which must start false, are true to the grids however the job ends.
fn solve_and_mark(grids: &mut [Grid], solved: &mut [bool], options: &Options) -> Result<()> {
    in_shares(
        grids.len(),
        options,
        |size| grids.chunks_mut(size).zip(solved.chunks_mut(size)),
        &|engine, turn, _, (grids, solved)| engine.solve(grids, solved, &|| turn.poll()),
    )
}

/// [`solve_and_mark`], failing as a file's job does if any puzzle has no solution.
pub(crate) fn solve_each(
    grids: &mut [Grid],
    solved: &mut [bool],
    options: &Options,
) -> Result<Report> {
    reported(options, |report| {
        solve_and_mark(grids, solved, options)?;
        tally(report, solved.iter().copied());
        let Some(first) = solved.iter().position(|solved| !solved) else {
            return Ok(());
        };
        Err(some_unsolvable(report, Position::Index(first), &grids[first]))
    })
}

/// Puts in `counts` each puzzle's number of solutions, up to `limit`.
///
/// A refused call leaves them as they were. After any other failure they mean nothing.
pub fn count_grids(
    puzzles: &[Grid],
    limit: u64,
    counts: &mut [u64],
    options: &Options,
) -> Result<Report> {
    reported(options, |report| {
        let limit = count_limit(limit)?;
        if puzzles.len() != counts.len() {
            return Err(Error::argument(Refusal::UnequalCounts));
        }
        in_shares(
            puzzles.len(),
            options,
            |size| puzzles.chunks(size).zip(counts.chunks_mut(size)),
            &|engine, turn, _, (puzzles, counts)| {
                engine.count(puzzles, limit, counts, &|| turn.poll())
            },
        )?;
        tally(report, counts.iter().map(|&count| count > 0));
        Ok(())
    })
}

/// Replaces each grid by its [`canonical`](Grid::canonical) form. After a failure, each is either
/// that or as it was.
pub fn canonical_grids(grids: &mut [Grid], options: &Options) -> Result<Report> {
    reported(options, |report| {
        let count = grids.len();
        in_shares(count, options, |size| grids.chunks_mut(size), &|_, turn, _, grids| {
            Distinct::Symmetry.reduce(grids, &|| turn.poll())
        })?;
        report.read = count as u64;
        Ok(())
    })
}

fn tally(report: &mut Report, solved: impl ExactSizeIterator<Item = bool>) {
    report.read = solved.len() as u64;
    report.solved = solved.filter(|&solved| solved).count() as u64;
    report.unsolvable = report.read - report.solved;
}

pub(crate) fn count_limit(limit: u64) -> Result<u64> {
    match limit {
        0 => Err(Error::argument(Refusal::ZeroLimit)),
        _ => Ok(limit),
    }
}

pub(super) fn some_unsolvable(report: &Report, first: Position, puzzle: &Grid) -> Error {
    let (count, read, clash) = (report.unsolvable, report.read, puzzle.first_clash());
    Error::new(ErrorKind::Unsolvable, Failure::Unsolvable { count, read, first, clash })
}

pub(crate) fn no_solution(puzzle: &Grid) -> Error {
    Error::new(ErrorKind::Unsolvable, Fault::Unsolvable(puzzle.first_clash()))
}

/// The error for a puzzle that must have one solution, if it has another number of them.
pub(super) fn not_just_one(puzzle: &Grid, solutions: u64) -> Option<Error> {
    match solutions {
        0 => Some(no_solution(puzzle)),
        1 => None,
        _ => Some(Error::new(ErrorKind::NotUnique, Fault::SeveralSolutions)),
    }
}
