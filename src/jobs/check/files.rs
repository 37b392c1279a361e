//! The check of many files: one on each thread, and a row for each.

use super::file::{Subject, activities, name_as_given, named_notes, puzzles_of, validate};
use super::findings::Findings;
use super::judge::{Against, CHUNK_SIZE};
use super::repeats::Repeats;
use crate::io::input::Input;
use crate::io::location::{Location, Resolved};
use crate::io::output::Output;
use crate::jobs::options::Options;
use crate::jobs::run::pipeline::{self, Piece, Plan, Turn, lock};
use crate::jobs::run::progress::Progress;
use crate::model::activity::Activity::{CheckingFiles, Writing};
use crate::model::batch::Batch;
use crate::model::error::{Error, ErrorKind, Result};
use crate::model::poll::Poll;
use crate::model::report::Report;
use crate::model::words::message::{Failure, Message, Refusal, Verdict};
use crate::model::words::name::Role;
use crate::text::verdicts::{Field, Table};
use std::io::ErrorKind::{InvalidFilename, NotFound, OutOfMemory};
use std::sync::Mutex;

/// They are for programs, and never change.
const KEYS: [&str; 7] = ["file", "verdict", "grids", "faults", "line", "first_fault", "correct"];

/// Checks each of `inputs` as [`check_file`](crate::check_file) does, and writes a row for each,
/// in their order. A file that is missing, unreadable or malformed is a row like any other.
/// An `output` that is one of the files read is refused.
///
/// Unless all pass, the result is [`ErrorKind::Invalid`], once the table is written. The report
/// has the totals of grids and faults, and progress is counted in files.
pub fn check_files<'a>(
    inputs: &[Location],
    against: Option<Location>,
    output: impl Into<Location<'a>>,
    table: Table,
    options: &Options,
) -> Result<Report> {
    let (output, settings, files) = (output.into(), &options.settings, inputs.len() as u64);
    let does = [activities(against.is_some(), options), vec![CheckingFiles, Writing]].concat();
    options.reported(&does, |report| {
        let shape = options.shape_or_classic();
        validate(inputs, against, options)?;
        if settings.across_files && against.is_some() {
            return Err(Error::argument(Refusal::SolutionsAcrossFiles));
        }
        let (resolved, output) = (Location::resolve_inputs(inputs)?, output.resolve(Role::Output)?);
        let against = against.map(|puzzles| puzzles.resolve(Role::Input)).transpose()?;
        let puzzles = against.clone().map(|from| read_puzzles(from, files, options, report));
        let (puzzle_file, puzzles) = puzzles.transpose()?.unzip();
        let puzzles = puzzles.unwrap_or_default();
        let (mut output, line_end) = (Output::open(output)?, settings.layout().line_end());
        output.spare(resolved.iter().flatten().chain(&against))?;
        output.write(table.opening(&KEYS, line_end).as_bytes())?;
        let totals = Mutex::new((0, &mut *report));
        let of_all_files = settings.across_files.then(|| Mutex::new(Repeats::new(settings)));
        let students = options.students;
        let make = |(): &mut (), turn: &Turn, piece: &mut Piece| {
            let index = turn.index as usize;
            let file = name_as_given(inputs[index]);
            let (mut shared, mut own) = (of_all_files.as_ref().map(lock), Repeats::new(settings));
            let mut report = Report::default();
            let mut findings = Findings::new(&mut report, settings.voice());
            let checked = resolved[index].clone().and_then(Input::open).and_then(|mut input| {
                let kind = Against::of(&input, puzzle_file.as_ref(), settings);
                Subject::new(&mut input, shape, settings, kind)?.check(
                    students.get(index).copied().unwrap_or(&file),
                    &mut in_chunks(&puzzles),
                    shared.as_deref_mut().unwrap_or(&mut own),
                    &mut findings,
                    &|_| turn.poll(),
                )
            });
            let (verdict, line) = conclude(checked, findings)?;
            let fields = fields(&file, verdict, line, &report);
            let sentence = settings.voice().say(sentence(&file, verdict, &report));
            let is_last = index + 1 == inputs.len();
            piece.text = table.row(&KEYS, &fields, &sentence, is_last, line_end).into();
            piece.tally.done = 1;
            let (failed, total) = &mut *lock(&totals);
            *failed += u64::from(verdict != Verdict::Pass);
            total.read += report.read;
            total.correct += report.correct;
            total.faults += report.faults;
            Ok(())
        };
        // Which of two files repeats the other must not depend on the threads.
        let useful_threads = if settings.across_files { 1 } else { files };
        let plan = Plan { pieces: files, alone: 0, useful_threads, total: files };
        pipeline::run(plan, options, &make, &mut |piece| output.write(&piece.text))?;
        output.write(table.closing(line_end).as_bytes())?;
        output.commit()?;
        match lock(&totals).0 {
            0 => Ok(()),
            count => Err(Error::new(ErrorKind::Invalid, Failure::FailedFiles { count, files })),
        }
    })
}

/// Reads them once for all, so that they may come from a pipe, and a fault in them blames no file.
fn read_puzzles(
    from: Resolved,
    files: u64,
    options: &Options,
    report: &mut Report,
) -> Result<(Input, Batch)> {
    let (mut input, progress) = (Input::open(from)?, Progress::new(options, files));
    let mut puzzles = puzzles_of(&mut input, options.settings.symbols, options)?;
    let mut all = Batch::default();
    puzzles.take(usize::MAX, &mut all, &|_| progress.report(0))?;
    report.notes.extend(named_notes(puzzles, &options.settings));
    Ok((input, all))
}

fn in_chunks(all: &Batch) -> impl FnMut(&mut Batch, Poll) -> Result<()> {
    let mut part = 0..0;
    move |batch, _| {
        part = part.end..all.len().min(part.end + CHUNK_SIZE);
        batch.append_part(all, part.clone())
    }
}

/// A file's verdict, and the line of its first fault. An error that is no fault of the file's ends
/// the run; any other counts as a fault, and comes first.
fn conclude(checked: Result<()>, findings: Findings) -> Result<(Verdict, Option<u64>)> {
    let Err(error) = checked else {
        return Ok(findings
            .first
            .map_or((Verdict::Pass, None), |(at, _)| (Verdict::Fail, at.line())));
    };
    let verdict = match (error.kind(), error.io_kind()) {
        (ErrorKind::Cancelled, _) | (_, Some(OutOfMemory)) => return Err(error),
        // On Windows, a pattern that matched nothing is no valid name.
        (_, Some(NotFound | InvalidFilename)) => Verdict::Missing,
        (ErrorKind::Malformed, _) => Verdict::Malformed,
        _ => Verdict::Unreadable,
    };
    findings.report.faults += u64::from(!findings.has_damage);
    let error = error.without_file().in_voice(findings.voice);
    findings.report.first_faults.insert(0, error.to_string());
    Ok((verdict, error.line()))
}

fn fields<'a>(
    file: &'a str,
    verdict: Verdict,
    line: Option<u64>,
    of: &'a Report,
) -> [Field<'a>; 7] {
    [
        Field::Text(file),
        Field::Text(verdict.key()),
        Field::number(Some(of.read)),
        Field::number(Some(of.faults)),
        Field::number(line),
        of.first_faults.first().map_or(Field::Empty, |fault| Field::Text(fault)),
        Field::number(Some(of.correct)),
    ]
}

fn sentence(file: &str, verdict: Verdict, report: &Report) -> Message {
    let first = report.first_faults.first().cloned();
    Message::Verdict {
        file: file.into(),
        verdict,
        grids: report.read,
        faults: report.faults,
        first,
    }
}
