//! Runs a task from one file to another.

use super::blocks::Blocks;
use super::source::{Source, examine};
use super::stream::Stream;
use super::tally::{Solving, Tally};
use super::task::Task;
use super::text::{Print, print_all};
use crate::io::input::Input;
use crate::io::location::Location;
use crate::io::output::Output;
use crate::jobs::options::Options;
use crate::model::constraints::demand::LARGEST_SIDE;
use crate::model::error::{ErrorKind, Result};
use crate::model::report::Report;
use crate::model::words::name::Role;
use crate::text::reader::{ReadOptions, Reader};
use crate::text::write::Layout;
use std::sync::Mutex;

/// A whole job. `files` are the input and the output.
pub(in crate::jobs) fn to_file(
    task: &Task,
    print: &Print,
    files: [Location; 2],
    options: &Options,
) -> Result<Report> {
    options.reported(&task.on_files(), |report| {
        answer_file(task, print, files, options.settings.layout(), options, report)
    })
}

/// [`to_file`] for a job whose options have been admitted.
pub(in crate::jobs) fn answer_file(
    task: &Task,
    print: &Print,
    [input, output]: [Location; 2],
    layout: Layout,
    options: &Options,
    report: &mut Report,
) -> Result<()> {
    let (settings, expected) = (&options.settings, options.expected());
    task.require_shape(expected.shape)?;
    let (input, output) = (input.resolve(Role::Input)?, output.resolve(Role::Output)?);
    let mut input = Input::open(input)?;
    let mut output = Output::open(output)?;
    output.set_input(&input)?;
    let mut reading = ReadOptions { refuses_marks: task.refuses_marks(), ..settings.reading };
    reading.refuses_stated = task.only.is_some();
    let (shape, reading) = examine(&mut input, expected, reading)?;
    task.require_shape(&shape)?;

    // A puzzle that states its rules may be of any size up to this.
    let side = shape.side().max(if reading.has_stated { LARGEST_SIDE } else { 0 });
    let layout = (task.layout)(settings.spell(layout, side, reading.alphabet.spelling)?);
    let reader = Reader::of_puzzles(reading);
    let source: Box<dyn Source> = match (task.likes_batches)(&shape) && !reading.has_stated {
        true => Box::new(Blocks::new(&input, reader)),
        false => Box::new(Mutex::new(Stream::new(&input, reader, &shape))),
    };
    let mut tally = Tally::default();
    let sink = &mut |text: &[u8]| output.write(text);
    let printed = print_all((task, print), &*source, (&layout, sink), options, &mut tally);
    tally.report(&task.solving, report);
    printed?;
    report.describe_input(Report { spelling: reading.alphabet.spelling, ..source.take_report() });

    let name = input.name().clone();
    // Windows may refuse to replace a file that is open, even by us.
    drop(source);
    drop(input);
    output.commit()?;
    let verdict = match tally.require_solutions(&shape, report.spelling) {
        verdict if task.solving == Solving::Needed => verdict,
        // The boxes that were assumed may be why there is no solution.
        Err(error) if error.kind() == ErrorKind::Unsolvable && shape != *expected.shape => {
            report.notes.push(error.in_voice(settings.voice()).to_string());
            Ok(())
        }
        _ => tally.require_answers(),
    };
    verdict.map_err(|error| error.in_file(&name))
}
