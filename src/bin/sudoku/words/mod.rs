//! What the command says for itself, with a file for each language. What each flag means in
//! English is in the doc comments of `Arguments`.

mod chinese;
pub mod english;
pub mod grading;
mod help;
pub mod message;

use clap::ValueEnum;
use help::Help;
use message::Message;

#[derive(Clone, Copy, ValueEnum)]
pub enum Lang {
    En,
    Zh,
}

impl Lang {
    pub fn say(self, message: Message) -> String {
        match self {
            Self::En => english::message(message),
            Self::Zh => chinese::message(message),
        }
    }

    pub fn help(self) -> Help {
        match self {
            Self::En => english::HELP,
            Self::Zh => chinese::HELP,
        }
    }

    pub fn of_library(self) -> sudoku::Language {
        match self {
            Self::En => sudoku::Language::English,
            Self::Zh => sudoku::Language::Chinese,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::chinese::HELP;
    use crate::arguments::Arguments;
    use clap::CommandFactory;
    use std::collections::BTreeSet;

    #[test]
    fn the_chinese_help_has_each_flag_and_heading_and_no_other() {
        let mut command = Arguments::command();
        command.build();
        let flags = command.get_arguments().map(|flag| flag.get_id().as_str());
        let headings = command.get_arguments().map(super::help::heading);
        let translated = HELP.flags.iter().chain(HELP.headings).filter(|entry| !entry.1.is_ascii());
        assert_eq!(
            translated.map(|entry| entry.0).collect::<BTreeSet<_>>(),
            flags.chain(headings).collect()
        );
    }
}
