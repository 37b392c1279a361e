//! Runs a task on grids in memory.

use super::pipeline::{self, Piece, Plan, Turn, lock};
use super::progress::Progress;
use super::source::{Block, Source};
use super::storage::Storage;
use super::tally::{Solving, Tally};
use super::task::{Chunk, LARGEST_CHUNK, Task, small_chunk_size};
use super::text::{Print, Sink, print_all};
use crate::jobs::options::Options;
use crate::model::activity::Activity;
use crate::model::batch::Batch;
use crate::model::error::{Error, Result, try_resize};
use crate::model::poll::Poll;
use crate::model::report::Report;
use crate::model::shape::Shape;
use crate::model::symbols::Spelling;
use crate::model::words::misreading::Misreading;
use crate::solver::any::Solver;
use std::sync::Mutex;

/// Fewer quick puzzles than this are done before a thread would have started.
const GRIDS_A_THREAD: usize = 256;

/// How so many items are dealt to the threads.
#[derive(Clone, Copy)]
pub(in crate::jobs) struct Deal {
    count: usize,
    pub chunk_size: usize,
    items_a_thread: usize,
}

/// Works on one chunk, given the index of its first item.
type Work<'a, T> = dyn Fn(&mut Chunk, usize, T) -> Result<()> + Sync + 'a;

impl Deal {
    pub(in crate::jobs) fn new(count: usize, are_quick: bool, options: &Options) -> Self {
        let chunk_size = match (are_quick, options.settings.threads) {
            (false, _) => small_chunk_size(count),
            (true, 1) => LARGEST_CHUNK,
            (true, _) => (count / 64).clamp(GRIDS_A_THREAD, LARGEST_CHUNK),
        };
        Self { count, chunk_size, items_a_thread: chunk_size.min(GRIDS_A_THREAD) }
    }

    fn plan(self) -> Plan {
        Plan {
            pieces: self.count.div_ceil(self.chunk_size) as u64,
            alone: 0,
            useful_threads: (self.count / self.items_a_thread) as u64,
            total: self.count as u64,
        }
    }

    /// Does `work` for each of `parts`, which have `chunk_size` items, on any thread.
    pub(in crate::jobs) fn run<T>(
        self,
        mut parts: impl Iterator<Item = T> + Send,
        options: &Options,
        work: &Work<T>,
    ) -> Result<Tally> {
        let (settings, mut total) = (&options.settings, Tally::default());
        let answer = |(puzzles, solver): &mut (Batch, Solver), poll: Poll, first: usize, part| {
            let read = self.chunk_size.min(self.count - first) as u64;
            let mut tally = Tally { read, done: read, ..Tally::default() };
            work(&mut Chunk { puzzles, solver, poll, tally: &mut tally }, first, part)?;
            Result::<_>::Ok(tally)
        };
        let scratch = || (Batch::default(), settings.solver());
        // A pipeline would cost more than one easy puzzle does.
        if self.count <= self.chunk_size {
            let progress = Progress::new(options, self.count as u64);
            if let Some(part) = parts.next() {
                progress.report(0)?;
                total = answer(&mut scratch(), &|| progress.report(0), 0, part)?;
            }
            return progress.report(total.done).map(|()| total);
        }
        let parts = Mutex::new(parts);
        let make = |own: &mut Option<_>, turn: &Turn, piece: &mut Piece| {
            let first = turn.index as usize * self.chunk_size;
            if let Some(part) = turn.in_order(|| Ok(lock(&parts).next()))? {
                piece.tally =
                    answer(own.get_or_insert_with(scratch), &|| turn.poll(), first, part)?;
            }
            Ok(())
        };
        pipeline::run(self.plan(), options, &make, &mut |piece| {
            total.add(&mut piece.tally);
            Ok(())
        })?;
        Ok(total)
    }
}

/// Gives an answer for each puzzle, or none at all. One that is a grid takes the puzzle's place.
type Answer<'a, T> = dyn Fn(&mut Chunk) -> Result<Vec<T>> + Sync + 'a;

/// The shape of the puzzles, if the task can take it.
pub(crate) fn shape_for<'a, S: Storage>(task: &Task, options: &Options<'a>) -> Result<&'a Shape> {
    task.require_shape(options.shape_or_classic())?;
    match S::shape(options)? {
        shape if shape.has_marks() && task.refuses_marks() => {
            Err(Error::argument(Misreading::UnwantedMarks))
        }
        shape => Ok(shape),
    }
}

fn admit<'a, S: Storage>(
    task: &Task,
    puzzles: &[S],
    options: &Options<'a>,
) -> Result<(&'a Shape, Deal)> {
    let shape = shape_for::<S>(task, options)?;
    let count = S::validate(puzzles, shape, "puzzles")?;
    Ok((shape, Deal::new(count, (task.likes_batches)(shape), options)))
}

fn place<T>(answers: Vec<T>, places: &mut [Option<T>]) {
    places.iter_mut().zip(answers).for_each(|(place, answer)| *place = Some(answer));
}

/// Returns each puzzle's answer, as a `Some`.
pub(in crate::jobs) fn answer_each<T: Clone + Send, S: Storage>(
    task: &Task,
    answer: &Answer<T>,
    puzzles: &[S],
    options: &Options,
    report: &mut Report,
) -> Result<(Vec<Option<T>>, Tally)> {
    let (shape, deal) = admit(task, puzzles, options)?;
    let mut answers = Vec::new();
    try_resize(&mut answers, deal.count, None)?;
    let grids = puzzles.chunks(deal.chunk_size * S::per_grid(shape));
    let parts = grids.zip(answers.chunks_mut(deal.chunk_size));
    let tally = deal.run(parts, options, &|chunk, first, (grids, places)| {
        S::load(grids, shape, first, chunk.puzzles)?;
        answer(chunk).map(|answers| place(answers, places))
    })?;
    tally.report(&task.solving, report);
    Ok((answers, tally))
}

/// Replaces each grid by what the task makes of it. However the job ends, each grid that has
/// changed has its answer, and each other is as it was.
pub(in crate::jobs) fn replace_each<T: Clone + Send, S: Storage>(
    task: &Task,
    answer: &Answer<T>,
    grids: &mut [S],
    answers: &mut Vec<Option<T>>,
    options: &Options,
) -> Result<Report> {
    options.reported(task.does, |report| {
        let (shape, deal) = admit(task, grids, options)?;
        try_resize(answers, deal.count, None)?;
        let grids = grids.chunks_mut(deal.chunk_size * S::per_grid(shape));
        let parts = grids.zip(answers.chunks_mut(deal.chunk_size));
        let tally = deal.run(parts, options, &|chunk, first, (grids, places)| {
            S::load(grids, shape, first, chunk.puzzles)?;
            place(answer(chunk)?, places);
            S::store(chunk.puzzles, shape, grids);
            Ok(())
        })?;
        tally.report(&task.solving, report);
        match task.solving {
            Solving::Needed => tally.require_solutions(shape, Spelling::DECIMAL),
            _ => tally.require_answers(),
        }
    })
}

struct Slice<'a> {
    puzzles: &'a [u8],
    shape: &'a Shape,
    deal: Deal,
}

impl Source for Slice<'_> {
    fn plan(&self) -> Plan {
        self.deal.plan()
    }

    fn read(&self, turn: &Turn, block: &mut Block, tally: &mut Tally) -> Result<()> {
        let first = turn.index as usize * self.deal.chunk_size;
        let grids = self.puzzles.chunks(self.shape.bytes()).skip(first).take(self.deal.chunk_size);
        tally.done = grids.len() as u64;
        block.puzzles.load(self.shape, first, grids)
    }
}

/// Gives `sink` the text that a file of these puzzles, one a line, would get.
pub(in crate::jobs) fn to_text(
    task: &Task,
    print: &Print,
    puzzles: &[u8],
    sink: &mut Sink,
    options: &Options,
) -> Result<Report> {
    options.reported(&[task.does, &[Activity::Writing]].concat(), |report| {
        let (shape, deal) = admit(task, puzzles, options)?;
        let (layout, mut tally) = ((task.layout)(options.layout()?), Tally::default());
        let source = Slice { puzzles, shape, deal };
        print_all((task, print), &source, (&layout, sink), options, &mut tally)?;
        tally.report(&task.solving, report);
        tally.require_answers()
    })
}
