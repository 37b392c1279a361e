//! The choice of language.

use super::caller::Caller;
use super::caption::Caption;
use super::message::{Hardest, Message, Term};
use super::reasoning::Reasoning;
use super::{chinese, english};
use crate::model::technique::Technique;
use std::ffi::CStr;

/// The language of errors, notes, faults, hints and explanations. What is written for programs is
/// the same in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

/// How one call's messages are put: in which language, and with whose names for the options.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Voice {
    pub language: Language,
    pub caller: Caller,
}

impl Voice {
    pub(crate) fn say(self, message: impl Into<Message>) -> String {
        self.words(&message.into())
    }

    pub(crate) fn words(self, message: &Message) -> String {
        match self.language {
            Language::English => english::message(message, self.caller),
            Language::Chinese => chinese::message(message, self.caller),
        }
    }
}

impl Language {
    pub(crate) fn explain(self, reasoning: &Reasoning) -> String {
        match self {
            Self::English => english::reasoning::reasoning(reasoning),
            Self::Chinese => chinese::reasoning::reasoning(reasoning),
        }
    }

    pub(crate) fn caption(self, caption: &Caption) -> String {
        match self {
            Self::English => english::caption::caption(caption),
            Self::Chinese => chinese::caption::caption(caption),
        }
    }

    pub(crate) fn term(self, term: Term) -> &'static CStr {
        match self {
            Self::English => english::term(term),
            Self::Chinese => chinese::term(term),
        }
    }
}

impl Technique {
    /// Its usual name, in English.
    pub fn name(self) -> &'static str {
        self.name_in(Language::English)
    }

    /// The one with this name, in any language or in the API, whatever its case, spaces and hyphens.
    pub fn named(name: &str) -> Option<Self> {
        let is_ignored = |one: char| one.is_ascii_punctuation() || one.is_whitespace();
        let letters = |name: &str| {
            name.to_ascii_lowercase().replace(is_ignored, "").replace("colour", "color")
        };
        Self::all().find(|technique| {
            // A Chinese name may be followed by the English one.
            let chinese = technique.name_in(Language::Chinese);
            let alone = chinese.split(' ').next().unwrap_or(chinese);
            let names = [technique.name(), chinese, alone, &format!("{technique:?}")];
            names.into_iter().any(|known| letters(known) == letters(name))
        })
    }

    /// Its usual name in a language.
    pub fn name_in(self, language: Language) -> &'static str {
        language.term(Term::Technique(self)).to_str().unwrap_or_default()
    }
}

impl Hardest {
    /// As a rating has it. Programs read that, so it is always English.
    pub(crate) fn key(self) -> &'static str {
        english::hardest(self)
    }
}
