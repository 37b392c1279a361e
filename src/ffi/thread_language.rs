//! The language of a thread's calls, unless their options have one.

use crate::model::words::language::Language;
use std::cell::Cell;

thread_local!(static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) });

pub(super) fn thread_language() -> Language {
    LANGUAGE.get()
}

pub(super) fn set_thread_language(language: Language) {
    LANGUAGE.set(language);
}
