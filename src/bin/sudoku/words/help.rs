//! Lays out the help in a language other than English, the only one that clap has.

use clap::{Arg, Command};

type Table = &'static [(&'static str, &'static str)];

pub struct Help {
    pub opening: &'static str,
    /// By their English, in order.
    pub headings: Table,
    /// By the name of the field in `Arguments`.
    pub flags: Table,
    pub values: fn(&[String]) -> String,
    pub closing: &'static str,
}

/// `command` has been built, so that it has `--help` and `--version` too.
pub fn render(command: &Command, help: &Help) -> String {
    let mut text = format!("{}\n", help.opening);
    for &(english, heading) in help.headings {
        let is_under = |flag: &&Arg| flag.get_help_heading().unwrap_or("Options") == english;
        let flags = || command.get_arguments().filter(is_under);
        let width = flags().map(|flag| spelling(flag).len()).max().unwrap_or(0);
        text += &format!("\n{heading}\n");
        for flag in flags() {
            text += &format!("  {:width$}  {}\n", spelling(flag), meaning(flag, help));
        }
    }
    format!("{text}\n{}\n", help.closing)
}

fn spelling(flag: &Arg) -> String {
    match (flag.get_short(), flag.get_long()) {
        (Some(short), Some(_)) => format!("-{short}, {flag}"),
        (Some(_), None) => flag.to_string(),
        (None, _) => format!("    {flag}"),
    }
}

fn meaning(flag: &Arg, help: &Help) -> String {
    let words = help.flags.iter().find(|(id, _)| flag.get_id() == id).map_or("", |entry| entry.1);
    let values = flag.get_possible_values();
    let values: Vec<_> = values.iter().map(|value| value.get_name().into()).collect();
    if values.is_empty() { words.into() } else { format!("{words} {}", (help.values)(&values)) }
}
