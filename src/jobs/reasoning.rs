//! The jobs that reason as a person would: score, explain and hint.

use super::answers::{LARGEST_HAND, answer_each, hand};
use super::memory::{in_shares_of, not_just_one};
use super::options::Options;
use super::pipeline::Turn;
use crate::io::location::Location;
use crate::logic::score::{Score, score};
use crate::logic::step::Depth;
use crate::model::error::{Result, try_resize};
use crate::model::grid::Grid;
use crate::model::report::Report;
use crate::solver::engine::Engine;

/// Scores each puzzle. One without exactly one solution gets the error that says so.
pub fn score_grids(puzzles: &[Grid], options: &Options) -> Result<Vec<Result<Score>>> {
    options.run(|| {
        let (mut scores, settings) = (Vec::new(), options.settings);
        try_resize(&mut scores, puzzles.len(), Ok(Score::default()))?;
        let work = |engine: &mut Engine, turn: &Turn, _, (puzzles, scores): (&[Grid], &mut [_])| {
            let (counts, poll) = (&mut [0; LARGEST_HAND][..puzzles.len()], &|| turn.poll());
            engine.count(puzzles, 2, counts, poll)?;
            for (index, puzzle) in puzzles.iter().enumerate() {
                scores[index] = match not_just_one(puzzle, counts[index]) {
                    Some(error) => Err(error.in_language(settings.language())),
                    None => Ok(score(puzzle, settings.ceiling(), poll)?.0),
                };
            }
            Ok(())
        };
        let size = hand(puzzles.len());
        let hands = puzzles.chunks(size).zip(scores.chunks_mut(size));
        in_shares_of(size, size, puzzles.len(), options, hands, &work)?;
        Ok(scores)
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
    answer_each(input.into(), output.into(), options, false, &|asked, page| match asked.solutions {
        0 => page.write("no solution\n"),
        1 => page.write(&format!("{}\n", score(asked.puzzle, ceiling, asked.poll)?.0)),
        _ => page.write("several solutions\n"),
    })
}

/// Writes each puzzle's board, and then each step of its solution: in words, or with
/// [`json`](Options::json) as an object a line.
pub fn explain_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    options: &Options,
) -> Result<Report> {
    let json = options.settings.json;
    answer_each(input.into(), output.into(), options, !json, &|asked, page| {
        page.write(&if json { asked.whole_in_json() } else { asked.whole() }?)
    })
}

/// Writes a line for each puzzle: its next step, in words or with [`json`](Options::json) as an
/// object.
pub fn hint_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    depth: Depth,
    options: &Options,
) -> Result<Report> {
    let json = options.settings.json;
    answer_each(input.into(), output.into(), options, false, &|asked, page| {
        page.write(&if json { asked.hint_in_json() } else { asked.hint(depth) }?)
    })
}
