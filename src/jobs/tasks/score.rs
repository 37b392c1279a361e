//! Says how hard each puzzle is, on Sudoku Explainer's scale.

use super::flaw;
use crate::io::location::Location;
use crate::jobs::options::Options;
use crate::jobs::run::files::to_file;
use crate::jobs::run::memory::answer_each;
use crate::jobs::run::storage::Storage;
use crate::jobs::run::task::{Chunk, Task};
use crate::jobs::run::text::Print;
use crate::logic::board::Board;
use crate::logic::geometry;
use crate::logic::score::{Score, score};
use crate::model::activity::Activity;
use crate::model::error::Result;
use crate::model::grid::Grid;
use crate::model::report::Report;
use crate::model::shape::Shape;
use crate::model::words::message::Classic;
use crate::solver::batch::Found;

const SCORE: Task =
    Task { does: &[Activity::Scoring], only: Some(Classic::Reasoning), ..Task::SLOW };

fn scores(chunk: &mut Chunk, ceiling: u8) -> Result<Vec<Result<Score, Found>>> {
    chunk.if_unique(|puzzle, poll| {
        score(Board::of(geometry::classic::Classic, puzzle), ceiling, poll).map(|(score, _)| score)
    })
}

/// Writes a line for each puzzle: its [`Score`], `no solution` or `several solutions`. These are
/// for programs, so they are always English.
pub fn score_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    options: &Options,
) -> Result<Report> {
    let ceiling = options.settings.ceiling();
    let print: &Print = &|chunk, out| flaw::print(&scores(chunk, ceiling)?, out);
    to_file(&SCORE, print, [input.into(), output.into()], options)
}

/// Scores each puzzle. One without exactly one solution gets the error that says so.
pub fn score_grids(puzzles: &[Grid], options: &Options) -> Result<Vec<Result<Score>>> {
    score_each(puzzles, options).map(|(scores, _)| scores)
}

pub(crate) fn score_each<S: Storage>(
    puzzles: &[S],
    options: &Options,
) -> Result<(Vec<Result<Score>>, Report)> {
    options.run(SCORE.does, |report| {
        let ceiling = options.settings.ceiling();
        let (answers, _) =
            answer_each(&SCORE, &|chunk| scores(chunk, ceiling), puzzles, options, report)?;
        let (shape, mut scores) = (S::shape(options)?, Vec::new());
        scores.try_reserve(answers.len())?;
        let puzzles = puzzles.chunks(S::per_grid(shape)).map(S::bytes);
        scores.extend(answers.into_iter().flatten().zip(puzzles).map(|(answer, puzzle)| {
            let error = |found| flaw::error(&shape.load(puzzle), found);
            answer.map_err(|found| error(found).in_voice(options.settings.voice()))
        }));
        Ok(scores)
    })
}

impl Shape {
    /// [`score_grids`] for classic 9x9 puzzles or pencilmarks.
    pub fn score(&self, puzzles: &[u8], options: &Options) -> Result<Vec<Result<Score>>> {
        score_each(puzzles, &options.shape(self)).map(|(scores, _)| scores)
    }
}

impl Grid {
    /// How hard the puzzle is, up to any [`ceiling`](Options::ceiling). It must have one solution.
    pub fn score(&self, options: &Options) -> Result<Score> {
        score_grids(&[*self], options)?.remove(0)
    }
}
