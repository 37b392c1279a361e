//! Tells each puzzle's next step, or all its steps, in words or in JSON.

use super::flaw;
use super::lesson::Lesson;
use crate::io::location::Location;
use crate::jobs::options::Options;
use crate::jobs::run::files::to_file;
use crate::jobs::run::memory::to_text;
use crate::jobs::run::printer::Printer;
use crate::jobs::run::task::{Chunk, Task};
use crate::jobs::run::text::Sink;
use crate::logic::guide::Manner;
use crate::logic::step::Depth;
use crate::model::activity::Activity::{Explaining, Hinting, Stepping};
use crate::model::error::Result;
use crate::model::report::Report;
use crate::solver::batch::Found;
use crate::text::explanation::Explanation;

/// The task, and how it prints. `hint` is how much to tell of the next step, if only that is wanted.
fn explaining<'a>(
    hint: Option<Depth>,
    options: &Options<'a>,
) -> (Task, impl Fn(&mut Chunk, &mut Printer) -> Result<()> + use<'a>) {
    let (is_json, language) = (options.settings.json, options.settings.language());
    let wants_all = options.settings.all_steps && hint.is_some();
    let has_paragraphs = (hint.is_none() || wants_all) && !is_json;
    let manner = Manner { wants_all, ..options.manner() };
    let print = move |chunk: &mut Chunk, out: &mut Printer| {
        chunk.require_sides()?;
        let layout = *out.layout;
        let manner = Manner { spelling: layout.spelling, ..manner };
        for (index, found) in chunk.count(2)?.into_iter().enumerate() {
            let (puzzle, line) = (&chunk.puzzles.puzzle(index), chunk.puzzles.lines[index]);
            let Found::Solutions(solutions) = found else {
                out.lines(&match (is_json, has_paragraphs) {
                    (true, _) => format!("{{\"line\":{line},\"effort_spent\":true}}"),
                    (false, true) => format!("\n{}", flaw::line(found)),
                    (false, false) => flaw::line(found).into(),
                })?;
                continue;
            };
            let lesson = Lesson::new(puzzle, manner, chunk.solver, chunk.poll)?;
            let guide = (solutions > 0).then(|| lesson.guide(&puzzle.cells, &[]));
            let about = Explanation { puzzle, line, solutions, guide, layout, language };
            out.lines(&match (hint, is_json) {
                (None, false) => about.whole()?,
                (None, true) => about.whole_in_json()?,
                (Some(depth), false) if wants_all => about.every_hint(depth)?,
                (Some(depth), false) => about.hint(depth)?,
                (Some(_), true) => about.hint_in_json(wants_all)?,
            })?;
        }
        Ok(())
    };
    let does: &[_] =
        if hint.is_some() { &[Explaining, Stepping, Hinting] } else { &[Explaining, Stepping] };
    (Task { does, has_paragraphs, ..Task::SLOW }, print)
}

pub(crate) fn explain_each(puzzles: &[u8], sink: &mut Sink, options: &Options) -> Result<Report> {
    let (task, print) = explaining(None, options);
    to_text(&task, &print, puzzles, sink, options)
}

/// Writes each puzzle's board, and then each step of its solution: in words, or with
/// [`json`](Options::json) as an object a line.
pub fn explain_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    options: &Options,
) -> Result<Report> {
    let (task, print) = explaining(None, options);
    to_file(&task, &print, [input.into(), output.into()], options)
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
    let (task, print) = explaining(Some(depth), options);
    to_file(&task, &print, [input.into(), output.into()], options)
}
