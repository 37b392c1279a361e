//! Lays out the help in 80 columns. clap has only English, and breaks lines only at spaces.

use clap::{Arg, Command};
use textwrap::{Options, WordSeparator, WordSplitter, core::Word};

const COLUMNS: usize = 80;
/// The columns before what a flag means. A longer flag has a line to itself.
const MARGIN: usize = 26;

type Table = &'static [(&'static str, &'static str)];

pub struct Help {
    pub opening: &'static str,
    /// Ends the short help.
    pub more: &'static str,
    /// Translations, by their English.
    pub headings: Table,
    /// Translations, by the name of the field in `Arguments`.
    pub flags: Table,
    pub values: fn(&[String]) -> String,
    pub closing: &'static str,
}

impl Help {
    pub fn short(&self) -> String {
        format!("{}\n\n{}\n", self.opening, self.more)
    }

    /// `command` has been built, so that it has `--help` and `--version` too.
    pub fn whole(&self, command: &Command) -> String {
        let flags = Vec::from_iter(command.get_arguments());
        let (mut text, margin) = (format!("{}\n", self.opening), " ".repeat(MARGIN));
        for flags in flags.chunk_by(|one, next| heading(one) == heading(next)) {
            let english = heading(flags[0]);
            text += &format!("\n{}\n", translated(self.headings, english, format!("{english}:")));
            for flag in flags {
                let mut start = format!("  {:1$}  ", spelling(flag), MARGIN - 4);
                if start.len() > MARGIN {
                    text += &format!("{}\n", start.trim_end());
                    start.clone_from(&margin);
                }
                text += &wrapped(&self.meaning(flag), &start, &margin);
            }
        }
        format!("{text}\n{}", wrapped(self.closing, "", ""))
    }

    fn meaning(&self, flag: &Arg) -> String {
        let english = flag.get_help().map(ToString::to_string).unwrap_or_default();
        let words = translated(self.flags, flag.get_id().as_str(), english);
        let values = flag.get_possible_values();
        let values: Vec<_> = values.iter().map(|value| value.get_name().into()).collect();
        if values.is_empty() { words } else { format!("{words} {}", (self.values)(&values)) }
    }
}

pub(super) fn heading(flag: &Arg) -> &str {
    flag.get_help_heading().unwrap_or("Options")
}

fn translated(table: Table, key: &str, english: String) -> String {
    table.iter().find(|entry| entry.0 == key).map_or(english, |entry| entry.1.into())
}

fn spelling(flag: &Arg) -> String {
    match (flag.get_short(), flag.get_long()) {
        (Some(short), Some(_)) => format!("-{short}, {flag}"),
        (Some(_), None) => flag.to_string(),
        (None, _) => format!("    {flag}"),
    }
}

fn wrapped(text: &str, start: &str, margin: &str) -> String {
    let options = Options::new(COLUMNS)
        .initial_indent(start)
        .subsequent_indent(margin)
        .word_splitter(WordSplitter::NoHyphenation)
        .word_separator(WordSeparator::Custom(|line| {
            Box::new(line.split_inclusive([' ', '，', '；', '、', '：', '。']).map(Word::from))
        }));
    textwrap::fill(text, options) + "\n"
}
