//! Runs a task from one file to another.

use super::blocks::Blocks;
use super::source::{Source, examine};
use super::stream::Stream;
use super::tally::{Solving, Tally};
use super::task::Printed;
use super::text::print;
use crate::io::input::Input;
use crate::io::location::Location;
use crate::io::output::Output;
use crate::jobs::options::Options;
use crate::model::activity::Activity::{Reading, ReadingPuzzles, Writing, WritingGrids};
use crate::model::constraints::demand::LARGEST_SIDE;
use crate::model::error::{ErrorKind, Result};
use crate::model::report::Report;
use crate::model::shape::Shape;
use crate::model::words::message::Classic;
use crate::model::words::name::{Name, Role};
use crate::text::reader::{ReadOptions, Reader};
use crate::text::size::Expected;
use std::sync::Mutex;

/// A file of puzzles, ready to be read, and the file for their answers.
pub(in crate::jobs) struct Files {
    pub input: Input,
    pub output: Output,
    pub shape: Shape,
    pub reading: ReadOptions,
}

impl Files {
    pub(in crate::jobs) fn open(
        input: Location,
        output: Location,
        only: Option<Classic>,
        options: &Options,
    ) -> Result<Self> {
        let (settings, given) = (&options.settings, options.shape_or_classic());
        only.map_or(Ok(()), |what| given.require_classic(what))?;
        let (input, output) = (input.resolve(Role::Input)?, output.resolve(Role::Output)?);
        let mut input = Input::open(input)?;
        let mut output = Output::open(output)?;
        output.set_input(&input)?;
        let expected =
            Expected { shape: given, is_open: options.shape.is_none(), symbols: settings.symbols };
        let refuses_marks = only.is_some_and(Classic::refuses_marks);
        let reading =
            ReadOptions { refuses_marks, refuses_stated: only.is_some(), ..settings.reading };
        let (shape, reading) = examine(&mut input, expected, reading)?;
        only.map_or(Ok(()), |what| shape.require_classic(what))?;
        Ok(Self { input, output, shape, reading })
    }

    /// Puts the output in its place. Returns the input's name and shape.
    pub(in crate::jobs) fn commit(self) -> Result<(Name, Shape)> {
        let name = self.input.name().clone();
        // Windows may refuse to replace a file that is open, even by us.
        drop(self.input);
        self.output.commit().map(|()| (name, self.shape))
    }
}

pub(crate) fn to_file<T: Printed>(
    task: Result<T>,
    input: Location,
    output: Location,
    options: &Options,
) -> Result<Report> {
    let writing = if T::WRITES_GRIDS { WritingGrids } else { Writing };
    let own = task.as_ref().map_or(&[][..], T::also_does);
    options.reported(
        &[T::DOES, own, &[Reading, ReadingPuzzles, Writing, writing]].concat(),
        |report| {
            let task = task?;
            let mut files = Files::open(input, output, T::ONLY, options)?;
            let tally = answer(&task, &mut files, options, report)?;
            let (name, shape) = files.commit()?;
            let verdict = match tally.require_solutions(&shape, report.spelling) {
                verdict if T::SOLVING == Solving::Needed => verdict,
                // The boxes that were assumed may be why there is no solution.
                Err(error)
                    if error.kind() == ErrorKind::Unsolvable
                        && shape != *options.shape_or_classic() =>
                {
                    report.notes.push(error.in_voice(options.settings.voice()).to_string());
                    Ok(())
                }
                _ => tally.require_answers(),
            };
            verdict.map_err(|error| error.in_file(&name))
        },
    )
}

fn answer<T: Printed>(
    task: &T,
    Files { input, output, shape, reading }: &mut Files,
    options: &Options,
    report: &mut Report,
) -> Result<Tally> {
    // A puzzle that states its rules may be of any size up to this.
    let side = shape.side().max(if reading.has_stated { LARGEST_SIDE } else { 0 });
    let layout = task.layout(options.settings.layout_for(side, reading.alphabet.spelling)?);
    let reader = Reader::of_puzzles(*reading);
    let source: &dyn Source = match T::likes_batches(shape) && !reading.has_stated {
        true => &Blocks::new(input, reader),
        false => &Mutex::new(Stream::new(input, reader, shape)),
    };
    let mut tally = Tally::default();
    let printed =
        print(task, source, (&layout, &mut |text| output.write(text)), options, &mut tally);
    tally.report(&T::SOLVING, report);
    printed?;
    report.describe_input(Report { spelling: reading.alphabet.spelling, ..source.take_report() });
    Ok(tally)
}
