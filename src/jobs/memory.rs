//! The jobs on grids in memory.

use super::options::{Options, reported};
use super::pipeline::{self, Piece, Plan, Turn, lock};
use super::tally::{Outcome, Tally};
use crate::model::equivalence::canonical::Distinct;
use crate::model::error::{Error, ErrorKind, Result, try_resize};
use crate::model::grid::Grid;
use crate::model::puzzle::Puzzle;
use crate::model::report::Report;
use crate::model::shape::Shape;
use crate::model::symbols::Spelling;
use crate::model::words::message::{Classic, Fault, Position, Refusal};
use crate::solver::any::Solver;
use std::sync::Mutex;

/// Fewer puzzles than this are done before a thread would have started.
const GRIDS_A_THREAD: usize = 256;

/// The most grids in a share: enough that the lanes are seldom idle at its end.
const LARGEST_SHARE: usize = 2048;

/// Works on one share, given the index of its first item.
type ShareJob<'a, T> = dyn Fn(&mut Solver, &Turn, usize, T) -> Result<()> + Sync + 'a;

/// Does `job` for each share of `count` classic grids, on any thread.
pub(super) fn in_shares<I: Iterator + Send>(
    count: usize,
    options: &Options,
    split: impl FnOnce(usize) -> I,
    job: &ShareJob<I::Item>,
) -> Result<()> {
    options.require_classic(Classic::Grid)?;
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
    let (shape, effort) = (&*options.shape_or_classic(), options.settings.effort());
    let make = |solver: &mut Option<_>, turn: &Turn, piece: &mut Piece| {
        let Some((index, share)) = lock(&shares).next() else {
            return Ok(());
        };
        piece.tally.done = size.min(count - index * size) as u64;
        job(solver.get_or_insert_with(|| Solver::new(shape, effort)), turn, index * size, share)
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
        &|solver, turn, _, (grids, solved)| solver.engine.solve(grids, solved, &|| turn.poll()),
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
        let mut tally = Tally { read: grids.len() as u64, ..Tally::default() };
        for index in (0..grids.len()).filter(|&index| !solved[index]) {
            tally.note(Outcome::Unsolvable, Position::Index(index), || (&grids[index]).into());
        }
        tally.report(report);
        tally.require_solutions(&options.shape_or_classic(), Spelling::DECIMAL)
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
            &|solver, turn, _, (puzzles, counts)| {
                solver.engine.count(puzzles, limit, counts, &|| turn.poll())
            },
        )?;
        report_counts(counts, report);
        Ok(())
    })
}

/// Replaces each grid by its [`canonical`](Grid::canonical) form. After a failure, each is either
/// that or as it was.
pub fn canonical_grids(grids: &mut [Grid], options: &Options) -> Result<Report> {
    reported(options, |report| {
        options.require_classic(Classic::Equivalence)?;
        let count = grids.len();
        in_shares(count, options, |size| grids.chunks_mut(size), &|_, turn, _, grids| {
            Distinct::Symmetry.reduce(grids, &|| turn.poll())
        })?;
        report.read = count as u64;
        Ok(())
    })
}

pub(super) fn report_counts(counts: &[u64], report: &mut Report) {
    let unsolvable = counts.iter().filter(|&&count| count == 0).count() as u64;
    Tally { read: counts.len() as u64, unsolvable, ..Tally::default() }.report(report);
}

pub(crate) fn count_limit(limit: u64) -> Result<u64> {
    match limit {
        0 => Err(Error::argument(Refusal::ZeroLimit)),
        _ => Ok(limit),
    }
}

pub(super) fn no_solution(puzzle: &Puzzle, shape: &Shape) -> Error {
    let clash =
        shape.houses.with_regions(&puzzle.regions).first_clash(&puzzle.cells, Spelling::DECIMAL);
    Error::new(ErrorKind::Unsolvable, Fault::Unsolvable(clash))
}

/// The error for a puzzle that must have one solution, if it has another number of them.
pub(super) fn not_just_one(puzzle: &Puzzle, shape: &Shape, solutions: u64) -> Option<Error> {
    match solutions {
        0 => Some(no_solution(puzzle, shape)),
        1 => None,
        _ => Some(Error::new(ErrorKind::NotUnique, Fault::SeveralSolutions)),
    }
}
