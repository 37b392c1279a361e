//! Tells each puzzle's next step, or all its steps, in words or in JSON.

use super::flaw;
use super::lesson::Lesson;
use crate::io::location::Location;
use crate::jobs::options::Options;
use crate::jobs::run::files::to_file;
use crate::jobs::run::printer::Printer;
use crate::jobs::run::task::{Chunk, Printed, Task};
use crate::logic::geometry::any::require_side;
use crate::logic::guide::Manner;
use crate::logic::step::Depth;
use crate::model::activity::Activity;
use crate::model::error::Result;
use crate::model::report::Report;
use crate::model::words::language::Language;
use crate::solver::batch::Found;
use crate::text::explanation::Explanation;
use crate::text::write::Layout;

pub(crate) struct Explain<'a> {
    /// How much is told of the next step, if only that is wanted.
    hint: Option<Depth>,
    manner: Manner<'a>,
    is_json: bool,
    language: Language,
}

impl<'a> Explain<'a> {
    pub(crate) fn new(hint: Option<Depth>, options: &Options<'a>) -> Self {
        let manner =
            Manner { wants_all: options.settings.all_steps && hint.is_some(), ..options.manner() };
        Self { hint, manner, is_json: options.settings.json, language: options.settings.language() }
    }

    /// Whether an answer is several lines, after an empty one.
    fn is_paragraph(&self) -> bool {
        (self.hint.is_none() || self.manner.wants_all) && !self.is_json
    }

    fn given_up(&self, line: u64) -> String {
        let gap = if self.is_paragraph() { "\n" } else { "" };
        match self.is_json {
            true => format!("{{\"line\":{line},\"effort_spent\":true}}"),
            false => format!("{gap}{}", flaw::line(Found::GivenUp)),
        }
    }
}

impl Task for Explain<'_> {
    type Answer = Found;
    const DOES: &'static [Activity] = &[Activity::Explaining, Activity::Stepping];
    const IS_QUICK: bool = false;

    fn answer(&self, chunk: &mut Chunk) -> Result<Vec<Found>> {
        (0..chunk.puzzles.len())
            .try_for_each(|index| require_side(chunk.puzzles.cells(index).len().isqrt()))?;
        chunk.count(2)
    }
}

impl Printed for Explain<'_> {
    fn print(&self, chunk: &mut Chunk, answers: &[Found], out: &mut Printer) -> Result<()> {
        for (index, &found) in answers.iter().enumerate() {
            let (line, language, poll) = (chunk.puzzles.lines[index], self.language, chunk.poll);
            let Found::Solutions(solutions) = found else {
                out.lines(&self.given_up(line))?;
                continue;
            };
            let puzzle = &chunk.puzzles.puzzle(index);
            let (layout, manner) =
                (*out.layout, Manner { spelling: out.layout.spelling, ..self.manner });
            let lesson = Lesson::new(puzzle, manner, chunk.solver, poll)?;
            let guide = (solutions > 0).then(|| lesson.guide(&puzzle.cells, &[]));
            let about = Explanation { puzzle, line, solutions, guide, layout, language };
            out.lines(&match (self.hint, self.is_json) {
                (None, false) => about.whole()?,
                (None, true) => about.whole_in_json()?,
                (Some(depth), false) if manner.wants_all => about.every_hint(depth)?,
                (Some(depth), false) => about.hint(depth)?,
                (Some(_), true) => about.hint_in_json(manner.wants_all)?,
            })?;
        }
        Ok(())
    }

    fn also_does(&self) -> &'static [Activity] {
        if self.hint.is_some() { &[Activity::Hinting] } else { &[] }
    }

    fn gap(&self, layout: &Layout) -> usize {
        if self.is_paragraph() { layout.line_end().len() } else { 0 }
    }
}

/// Writes each puzzle's board, and then each step of its solution: in words, or with
/// [`json`](Options::json) as an object a line.
pub fn explain_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    options: &Options,
) -> Result<Report> {
    to_file(Ok(Explain::new(None, options)), input.into(), output.into(), options)
}

/// Writes each puzzle's next step, in words or with [`json`](Options::json) as an object. That is
/// a line for each, but for the words of [`all_steps`](Options::all_steps), and of a long chain that
/// is not in Sudoku Explainer's style.
pub fn hint_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    depth: Depth,
    options: &Options,
) -> Result<Report> {
    to_file(Ok(Explain::new(Some(depth), options)), input.into(), output.into(), options)
}
