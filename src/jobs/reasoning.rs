//! The jobs that reason as a person would: score, rate, explain and hint.

use super::answers::{Job, Question, Share, hand};
use super::memory::{in_shares_of, not_just_one};
use super::options::Options;
use super::pipeline::Turn;
use super::puzzles::in_words;
use crate::io::location::Location;
use crate::logic::board::Board;
use crate::logic::rating::rate;
use crate::logic::score::{Score, score};
use crate::logic::step::Depth;
use crate::model::error::{ErrorKind, Result, try_resize};
use crate::model::grid::Grid;
use crate::model::puzzle::Puzzle;
use crate::model::report::Report;
use crate::model::words::language::Language;
use crate::model::words::message::Classic;
use crate::solver::any::Solver;
use crate::text::explanation::Explanation;

/// Scores each puzzle. One without exactly one solution gets the error that says so.
pub fn score_grids(puzzles: &[Grid], options: &Options) -> Result<Vec<Result<Score>>> {
    score_each(puzzles.len(), &|index| Ok((&puzzles[index]).into()), options)
}

pub(super) fn score_each(
    count: usize,
    puzzle: &(dyn Fn(usize) -> Result<Puzzle> + Sync),
    options: &Options,
) -> Result<Vec<Result<Score>>> {
    options.run(|| {
        options.require_classic(Classic::Reasoning)?;
        let (mut scores, settings, shape) =
            (Vec::new(), options.settings, options.shape_or_classic());
        try_resize(&mut scores, count, Ok(Score::default()))?;
        let work = |solver: &mut Solver, turn: &Turn, first, scores: &mut [Result<Score>]| {
            for (index, slot) in (first..).zip(scores) {
                let (puzzle, poll) = (puzzle(index)?, &|| turn.poll());
                let flaw = match solver.count(&puzzle, 2, poll) {
                    Err(error) if error.kind() == ErrorKind::Effort => Some(error),
                    solutions => not_just_one(&puzzle, &shape, solutions?),
                };
                *slot = match flaw {
                    Some(error) => Err(error.in_language(settings.language())),
                    None => Ok(score(Board::of(&puzzle), settings.ceiling(), poll)?.0),
                };
            }
            Ok(())
        };
        let size = hand(count);
        in_shares_of(size, size, count, options, scores.chunks_mut(size), &work)?;
        Ok(scores)
    })
}

/// What stands in place of a score or a rating, for so many solutions.
fn unless_unique(solutions: u64) -> Option<&'static str> {
    match solutions {
        0 => Some("no solution"),
        1 => None,
        _ => Some("several solutions"),
    }
}

/// Answers a puzzle with what is said of it.
fn answer(
    asked: &mut Question,
    language: Language,
    say: impl FnOnce(&Explanation) -> Result<String>,
) -> Result<bool> {
    let Question { puzzle, line, poll, .. } = *asked;
    let solutions = asked.solver.count(puzzle, 2, poll)?;
    let text = say(&Explanation { puzzle, line, solutions, language, poll })?;
    asked.page.write(&text).map(|()| solutions > 0)
}

fn reasoning<'a>(one: &'a (dyn Fn(&mut Question) -> Result<bool> + Sync)) -> Job<'a> {
    Job { only: Some(Classic::Reasoning), ..Job::new(one) }
}

/// The same, in words or in JSON.
fn telling<'a>(json: bool, one: &'a (dyn Fn(&mut Question) -> Result<bool> + Sync)) -> Job<'a> {
    let in_json = &|asked: &mut Question| {
        asked.page.write(&format!("{{\"line\":{},\"effort_spent\":true}}", asked.line))
    };
    if json { Job { given_up: in_json, ..reasoning(one) } } else { reasoning(one) }
}

/// Writes a line for each puzzle: its [`Rating`](crate::Rating), `no solution` or
/// `several solutions`. These are for programs, so they are always English.
pub fn rate_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    options: &Options,
) -> Result<Report> {
    let line = |solutions, start: &dyn Fn() -> Board| {
        unless_unique(solutions).map_or_else(|| rate(start()).to_string(), String::from)
    };
    let many = |share: Share| {
        in_words(share, 2, &|text, grid, solutions| *text = line(solutions, &|| Board::new(grid)))
    };
    let one = |asked: &mut Question| {
        answer(asked, Language::English, |about| {
            Ok(line(about.solutions, &|| Board::of(about.puzzle)))
        })
    };
    Job { many: Some(&many), ..reasoning(&one) }.run(input.into(), output.into(), options)
}

/// Writes a line for each puzzle: its [`Score`], `no solution` or `several solutions`. These are
/// for programs, so they are always English.
pub fn score_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    options: &Options,
) -> Result<Report> {
    let ceiling = options.settings.ceiling();
    let line = |about: &Explanation| match unless_unique(about.solutions) {
        Some(words) => Ok(words.into()),
        None => Ok(score(Board::of(about.puzzle), ceiling, about.poll)?.0.to_string()),
    };
    reasoning(&|asked| answer(asked, Language::English, line)).run(
        input.into(),
        output.into(),
        options,
    )
}

/// Writes each puzzle's board, and then each step of its solution: in words, or with
/// [`json`](Options::json) as an object a line.
pub fn explain_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    options: &Options,
) -> Result<Report> {
    let (settings, input, output) = (options.settings, input.into(), output.into());
    let one = |asked: &mut Question| {
        answer(asked, settings.language(), |about| {
            if settings.json { about.whole_in_json() } else { about.whole() }
        })
    };
    if settings.json {
        return telling(true, &one).run(input, output, options);
    }
    let (gap, given_up) = (settings.layout().line_end().len(), &|asked: &mut Question| {
        asked.page.write("\neffort spent")
    });
    Job { gap, given_up, ..reasoning(&one) }.run(input, output, options)
}

/// Writes a line for each puzzle: its next step, in words or with [`json`](Options::json) as an
/// object.
pub fn hint_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    depth: Depth,
    options: &Options,
) -> Result<Report> {
    let settings = options.settings;
    let one = |asked: &mut Question| {
        answer(asked, settings.language(), |about| {
            if settings.json { about.hint_in_json() } else { about.hint(depth) }
        })
    };
    telling(settings.json, &one).run(input.into(), output.into(), options)
}
