//! The `sudoku` command. It parses, calls the library and prints; and it runs students' programs.

mod arguments;
mod class;
mod encoding;
mod failure;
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
use failure::{DATA_FAULT, SYSTEM_FAILURE, WRONG_USAGE, conclude, fail, note};
use progress::Bar;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use sudoku::{ErrorKind, Location, Options, Report, Section};
use words::Lang;
use words::message::Message;

fn main() -> ExitCode {
    let arguments = match Arguments::read() {
        Ok(arguments) => arguments,
        Err(cause) => return fail(WRONG_USAGE, &cause),
    };
    let shape = match arguments.shape() {
        Ok(shape) => shape,
        Err(error) => return conclude(&error),
    };
    let lang = arguments.lang;
    let entries = match class::entries(&arguments) {
        Ok(entries) => entries,
        Err(failure) => return failure.conclude(),
    };
    interrupt::catch();
    if !arguments.grade.is_empty() {
        let outcome = grade::grade(&entries, output(&arguments), &arguments);
        progress::erase();
        return match outcome {
            Ok(true) => ExitCode::SUCCESS,
            Ok(false) => DATA_FAULT.into(),
            Err(failure) => failure.conclude(),
        };
    }
    let writes_to_stdout =
        output(&arguments) == Location::Standard && arguments.lone_check().is_none();
    let bar = Bar::new(writes_to_stdout, lang);
    let progress = |done, total| {
        bar.show(done, total);
        true
    };
    let students: Vec<_> = entries.iter().map(|entry| entry.student.as_str()).collect();
    let options = arguments.options(shape.as_ref()).students(&students).progress(&progress);
    let outcome = run(&arguments, &entries, &options);
    progress::erase();
    if let Some(outcome) = &outcome {
        let report = outcome.as_ref().unwrap_or_else(|error| error.report());
        report.notes.iter().for_each(|text| note(text, lang));
    }
    match outcome {
        None => fail(WRONG_USAGE, &lang.say(Message::NothingToDo)),
        Some(outcome) if arguments.lone_check().is_some() => conclude_check(outcome, lang),
        Some(Err(error)) => conclude(&error),
        Some(Ok(report)) => {
            if let (Some(seed), None) = (report.seed, arguments.seed) {
                let _ = writeln!(io::stderr(), "seed: {seed}");
            }
            if let (Some(form), Some(_)) = (report.form, &arguments.convert) {
                let _ = writeln!(io::stderr(), "{}", lang.say(Message::Converted(form, &report)));
            }
            ExitCode::SUCCESS
        }
    }
}

fn location(path: &Path) -> Location<'_> {
    if path == Path::new("-") { Location::Standard } else { path.into() }
}

fn output(arguments: &Arguments) -> Location<'_> {
    let writes_grids =
        arguments.create.or(arguments.generate).is_some() || arguments.solve.is_some();
    let default = arguments.drawing().or(writes_grids.then_some("sudoku.txt"));
    arguments.output.as_deref().map_or(default.map_or(Location::Standard, Location::from), location)
}

/// Runs the job, if one was asked for.
fn run(
    arguments: &Arguments,
    entries: &[Entry],
    options: &Options,
) -> Option<sudoku::Result<Report>> {
    let (output, against) = (output(arguments), arguments.against().map(location));
    Some(if let Some(count) = arguments.create {
        sudoku::create_file(count, output, options)
    } else if let Some(count) = arguments.generate {
        sudoku::generate_file(count, output, options)
    } else if let Some(input) = &arguments.solve {
        sudoku::solve_file(location(input), output, options)
    } else if let Some(input) = &arguments.count {
        sudoku::count_file(location(input), output, arguments.limit.unwrap_or(2), options)
    } else if let Some(input) = &arguments.solutions {
        sudoku::list_solutions_file(
            location(input),
            output,
            arguments.limit.unwrap_or(u64::MAX),
            options,
        )
    } else if let Some(input) = &arguments.score {
        sudoku::score_file(location(input), output, options)
    } else if let Some(input) = &arguments.hint {
        sudoku::hint_file(location(input), output, arguments.depth(), options)
    } else if let Some(input) = &arguments.rate {
        sudoku::rate_file(location(input), output, options)
    } else if let Some(input) = &arguments.explain {
        sudoku::explain_file(location(input), output, options)
    } else if let Some(input) = &arguments.convert {
        sudoku::convert_file(location(input), output, options)
    } else if let Some(input) = &arguments.canonical {
        sudoku::canonical_file(location(input), output, options)
    } else if !arguments.sections.is_empty() {
        book(arguments, output, options)
    } else if let Some(input) = arguments.lone_check() {
        sudoku::check_file(location(input), against, options)
    } else if !arguments.check.is_empty() {
        let inputs: Vec<_> = entries.iter().map(|entry| location(&entry.path)).collect();
        sudoku::check_files(&inputs, against, output, arguments.table(), options)
    } else {
        return options.without_a_job().err().map(Err);
    })
}

fn book(arguments: &Arguments, output: Location, options: &Options) -> sudoku::Result<Report> {
    let shapes = arguments.sections.iter().map(|values| arguments.shape_of_section(values));
    let shapes = shapes.collect::<sudoku::Result<Vec<_>>>()?;
    let sections = arguments.sections.iter().zip(&shapes).map(|(values, shape)| {
        let title = values[0].to_str().expect("a title was checked with the arguments");
        shape.iter().fold(Section::new(title, location(values[1].as_ref())), Section::shape)
    });
    sudoku::book_file(&Vec::from_iter(sections), output, options)
}

fn conclude_check(outcome: sudoku::Result<Report>, lang: Lang) -> ExitCode {
    let report = match &outcome {
        Ok(report) => report,
        Err(error) if error.kind() == ErrorKind::Invalid => error.report(),
        // The grids before the damage count.
        Err(error) if error.report().read > 0 && error.report().faults > 0 => error.report(),
        Err(error) => return conclude(error),
    };
    let mut summary =
        lang.say(Message::Checked { grids: report.read, faults: report.faults }) + "\n";
    report.first_faults.iter().for_each(|fault| summary += &format!("{fault}\n"));
    if let unlisted @ 1.. = report.faults - report.first_faults.len() as u64 {
        summary += &format!("{}\n", lang.say(Message::MoreFaults(unlisted)));
    }
    match io::stdout().write_all(summary.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            fail(SYSTEM_FAILURE, &lang.say(Message::CannotPrint(&error)))
        }
        _ => match &outcome {
            Ok(_) => ExitCode::SUCCESS,
            Err(error) if error.kind() == ErrorKind::Invalid => DATA_FAULT.into(),
            Err(error) => conclude(error),
        },
    }
}
