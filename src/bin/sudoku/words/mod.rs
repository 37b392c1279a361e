//! What the command says for itself, with a file for each language. What each flag means in
//! English is in the doc comments of `Arguments`.

mod chinese;
pub mod english;
pub mod finding;
mod help;
pub mod message;

use crate::values::Lang;
use help::Help;
use message::{BadValue, Message};
use std::error::Error;
use std::fmt;
use std::sync::Mutex;

/// The command speaks one language throughout, even where clap calls it.
static CHOSEN: Mutex<Lang> = Mutex::new(Lang::English);

impl Lang {
    pub fn choose(self) {
        *CHOSEN.lock().unwrap() = self;
    }

    pub fn help(self) -> Help {
        match self {
            Self::English => english::HELP,
            Self::Chinese => chinese::HELP,
        }
    }
}

impl fmt::Display for Message<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lang = *CHOSEN.lock().unwrap();
        f.write_str(&match lang {
            Lang::English => english::message(self),
            Lang::Chinese => chinese::message(self),
        })
    }
}

impl From<BadValue> for Box<dyn Error + Send + Sync> {
    fn from(value: BadValue) -> Self {
        Message::BadValue(&value).to_string().into()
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
