//! The `sudoku` command. It parses, calls the library and prints; and it runs students' programs.

mod arguments;
mod class;
mod encoding;
mod failure;
mod folders;
mod grade;
mod interrupt;
#[cfg(test)]
mod manual;
mod options;
mod progress;
mod roster;
mod usage;
mod values;
mod wildcards;
mod words;

use arguments::Arguments;
use class::Entry;
use failure::{DATA_FAULT, Failure, SYSTEM_FAILURE, WRONG_USAGE, note, say};
use options::location;
use progress::Bar;
use std::io::{self, Write};
use std::process::ExitCode;
use sudoku::{ErrorKind, Location, Options, Report, Section};
use words::message::Message;

fn main() -> ExitCode {
    let Err(Failure { status, cause }) = command() else { return ExitCode::SUCCESS };
    cause.inspect(|cause| say(format!("sudoku: {cause}")));
    status.into()
}

fn command() -> Result<(), Failure> {
    let arguments = Arguments::read().map_err(|cause| Failure::new(WRONG_USAGE, cause))?;
    let shape = arguments.shape_of(arguments.shape.as_deref(), &arguments.variant)?;
    let entries = class::entries(&arguments)?;
    interrupt::catch();
    if !arguments.grade.is_empty() {
        let outcome = grade::grade(&entries, &arguments);
        progress::erase();
        return outcome;
    }
    let is_lone_check = arguments.lone_check().is_some();
    let bar = Bar::new(arguments.output() == Location::Standard && !is_lone_check);
    let progress = |done, total| {
        bar.show(done, total);
        true
    };
    let students: Vec<_> = entries.iter().map(|entry| entry.student.as_str()).collect();
    let options = arguments.options(shape.as_ref()).students(&students).progress(&progress);
    let outcome = run(&arguments, &entries, &options)
        .ok_or_else(|| Failure::new(WRONG_USAGE, Message::NothingToDo))?;
    progress::erase();
    let report = outcome.as_ref().unwrap_or_else(|error| error.report());
    report.notes.iter().for_each(note);
    if is_lone_check {
        return summarise_check(outcome);
    }
    let report = outcome?;
    if let (Some(seed), None) = (report.seed, arguments.seed) {
        say(format!("seed: {seed}"));
    }
    if let (Some(form), Some(_)) = (report.form, &arguments.convert) {
        say(Message::Converted(form, &report));
    }
    Ok(())
}

/// Runs the job, if one was asked for.
fn run(
    arguments: &Arguments,
    entries: &[Entry],
    options: &Options,
) -> Option<sudoku::Result<Report>> {
    use sudoku::*;
    let (output, against) = (arguments.output(), arguments.against().map(location));
    let limit = |default| arguments.limit.unwrap_or(default);
    let depth = arguments.depth.map_or(Depth::Whole, Depth::from);
    let readers: [(_, &dyn Fn(_) -> _); 9] = [
        (&arguments.solve, &|input| solve_file(input, output, options)),
        (&arguments.count, &|input| count_file(input, output, limit(2), options)),
        (&arguments.solutions, &|input| {
            list_solutions_file(input, output, limit(u64::MAX), options)
        }),
        (&arguments.score, &|input| score_file(input, output, options)),
        (&arguments.hint, &|input| hint_file(input, output, depth, options)),
        (&arguments.rate, &|input| rate_file(input, output, options)),
        (&arguments.explain, &|input| explain_file(input, output, options)),
        (&arguments.convert, &|input| convert_file(input, output, options)),
        (&arguments.canonical, &|input| canonical_file(input, output, options)),
    ];
    Some(if let Some((Some(input), job)) = readers.iter().find(|(input, _)| input.is_some()) {
        job(location(input))
    } else if let Some(count) = arguments.create {
        create_file(count, output, options)
    } else if let Some(count) = arguments.generate {
        generate_file(count, output, options)
    } else if !arguments.sections.is_empty() {
        book(arguments, options)
    } else if let Some(input) = arguments.lone_check() {
        check_file(location(input), against, options)
    } else if !arguments.check.is_empty() {
        let inputs: Vec<_> = entries.iter().map(|entry| location(&entry.path)).collect();
        check_files(&inputs, against, output, arguments.table(), options)
    } else {
        return options.without_a_job().err().map(Err);
    })
}

fn book(arguments: &Arguments, options: &Options) -> sudoku::Result<Report> {
    let shapes = arguments.sections.iter().map(|values| arguments.shape_of_section(values));
    let shapes = shapes.collect::<sudoku::Result<Vec<_>>>()?;
    let sections = arguments.sections.iter().zip(&shapes).map(|(values, shape)| {
        let title = values[0].to_str().expect("a title was checked with the arguments");
        shape.iter().fold(Section::new(title, location(values[1].as_ref())), Section::shape)
    });
    sudoku::book_file(&Vec::from_iter(sections), arguments.output(), options)
}

/// Prints the counts and the first faults of the check of one file.
fn summarise_check(outcome: sudoku::Result<Report>) -> Result<(), Failure> {
    let (report, verdict) = match outcome {
        Ok(report) => (report, Ok(())),
        Err(error) if error.kind() == ErrorKind::Invalid => {
            (error.report().clone(), Err(Failure::silent(DATA_FAULT)))
        }
        // The grids before the damage count.
        Err(error) if error.report().read > 0 && error.report().faults > 0 => {
            (error.report().clone(), Err(error.into()))
        }
        Err(error) => return Err(error.into()),
    };
    let mut lines =
        vec![Message::Checked { grids: report.read, faults: report.faults }.to_string()];
    let unlisted = report.faults - report.first_faults.len() as u64;
    lines.extend(report.first_faults);
    lines.extend((unlisted > 0).then(|| Message::MoreFaults(unlisted).to_string()));
    match io::stdout().write_all((lines.join("\n") + "\n").as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::new(SYSTEM_FAILURE, Message::CannotPrint(&error)))
        }
        _ => verdict,
    }
}
