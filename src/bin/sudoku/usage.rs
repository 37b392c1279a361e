//! Reads the command line, and refuses flags that do not go together.

use crate::arguments::Arguments;
use crate::values::{FormatName, Lang};
use crate::words::message::Message;
use clap::error::{ContextValue, ErrorKind};
use clap::{CommandFactory, FromArgMatches, ValueEnum, parser::ValueSource};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

/// What each of the flags that are no option of the library's needs one of.
const APPLIES_TO: &[(&str, &[&str])] = &[
    ("limit", &["count", "solutions"]),
    ("depth", &["hint"]),
    ("against", &["check"]),
    ("csv", &["check", "grade"]),
    ("roster", &["check", "grade"]),
    ("pair", &["grade"]),
    ("modes", &["pair"]),
    ("largest", &["grade"]),
    ("time_limit", &["grade"]),
];

/// The flags that `--grade` takes. For the other jobs, the library knows which apply.
const FOR_GRADING: &[&str] = &[
    "grade",
    "pair",
    "modes",
    "largest",
    "time_limit",
    "roster",
    "course",
    "strict",
    "first_digit",
    "distinct",
    "blank",
    "seed",
    "threads",
    "output",
    "csv",
    "json",
    "line_end",
    "lang",
];

const WRITE_GRIDS: &[&str] = &["create", "solve", "generate", "convert", "section"];

impl Arguments {
    /// Exits after `--help` or `--version`. An error is one line.
    pub fn read() -> Result<Self, String> {
        let (mut command, lang) = (Self::command(), asked_language());
        lang.choose();
        let matches = command.try_get_matches_from_mut(std::env::args_os());
        let one_line = |error| one_line(error, &command, lang);
        let matches = matches.map_err(one_line)?;
        let given = |id: &&str| matches.value_source(id) == Some(ValueSource::CommandLine);
        let flag = |id: &str| {
            let argument = command.get_arguments().find(|argument| argument.get_id() == id);
            let spelled = argument.map(ToString::to_string).unwrap_or_default();
            spelled.split(' ').next().unwrap_or_default().to_owned()
        };
        for (option, jobs) in APPLIES_TO {
            if given(option) && !jobs.iter().any(given) {
                let jobs: Vec<_> = jobs.iter().map(|job| flag(job)).collect();
                return Err(Message::Needs { option: &flag(option), jobs: &jobs }.to_string());
            }
        }
        let mut flags = command.get_arguments().map(|argument| argument.get_id().as_str());
        if given(&"grade")
            && let Some(option) = flags.find(|id| given(id) && !FOR_GRADING.contains(id))
        {
            return Err(Message::NotForGrading(&flag(option)).to_string());
        }
        let mut arguments = Self::from_arg_matches(&matches).map_err(one_line)?;
        if WRITE_GRIDS.iter().any(given) {
            arguments.format =
                arguments.format.or_else(|| format_named_by(arguments.output.as_ref()?));
        }
        if let Some(sections) = matches.get_occurrences::<OsString>("section") {
            arguments.sections = sections.map(|values| values.cloned().collect()).collect();
            arguments.format.get_or_insert(FormatName::Pdf);
        }
        if arguments.sections.iter().any(|values| values[0].to_str().is_none()) {
            return Err(one_line(clap::Error::new(ErrorKind::InvalidUtf8)));
        }
        arguments.lang.choose();
        Ok(arguments)
    }
}

/// Text in a file called .pdf would be of use to nobody.
fn format_named_by(output: &Path) -> Option<FormatName> {
    let named = FormatName::from_str(output.extension()?.to_str()?, true).ok();
    named.filter(|format| matches!(format, FormatName::Svg | FormatName::Pdf))
}

/// Looks ahead for `--lang`, since clap stops at the first error or `--help`.
fn asked_language() -> Lang {
    let words: Vec<_> = std::env::args_os().skip(1).take_while(|word| word != "--").collect();
    let value = |index: usize| match words[index].to_str()? {
        "--lang" => words.get(index + 1)?.to_str(),
        word => word.strip_prefix("--lang="),
    };
    let mut named = (0..words.len()).filter_map(value);
    named.find_map(|name| Lang::from_str(name, false).ok()).unwrap_or(Lang::English)
}

fn one_line(mut error: clap::Error, command: &clap::Command, lang: Lang) -> String {
    if error.kind() == ErrorKind::DisplayHelp {
        let is_whole = std::env::args_os().any(|word| word == "--help");
        let help = if is_whole { lang.help().whole(command) } else { lang.help().short() };
        let _ = io::stdout().write_all(help.as_bytes());
        std::process::exit(0);
    }
    if !error.use_stderr() {
        error.exit();
    }
    // What it quotes could drive the terminal, or break the line.
    let printable = |(kind, value): (_, &ContextValue)| match value {
        ContextValue::String(text) => Some((kind, text.replace(char::is_control, "?"))),
        _ => None,
    };
    for (kind, text) in error.context().filter_map(printable).collect::<Vec<_>>() {
        error.insert(kind, ContextValue::String(text));
    }
    Message::Usage(&error).to_string()
}
