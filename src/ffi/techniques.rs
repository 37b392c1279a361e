//! Techniques

#![allow(dead_code, reason = "the numbers are for the header; a test holds them to the names")]

use super::arguments::string;
use super::thread_language::thread_language;
use crate::model::technique::Technique;
use crate::model::words::message::Term;
use std::ffi::{CStr, c_char, c_int};

/// Above the ceiling; or, for levels, none of their techniques gets any further.
pub const SUDOKU_TECHNIQUE_BEYOND: c_int = -1;
/// The grid is finished.
pub const SUDOKU_TECHNIQUE_NONE: c_int = 0;
/// These are of level 1, for the older calls at the end of the header.
pub const SUDOKU_TECHNIQUE_NAKED_SINGLE: c_int = 1;
pub const SUDOKU_TECHNIQUE_HIDDEN_SINGLE: c_int = 2;
/// These are of level 2.
pub const SUDOKU_TECHNIQUE_POINTING: c_int = 3;
pub const SUDOKU_TECHNIQUE_CLAIMING: c_int = 4;
pub const SUDOKU_TECHNIQUE_NAKED_PAIR: c_int = 5;
pub const SUDOKU_TECHNIQUE_HIDDEN_PAIR: c_int = 6;
pub const SUDOKU_TECHNIQUE_NAKED_TRIPLE: c_int = 7;
pub const SUDOKU_TECHNIQUE_HIDDEN_TRIPLE: c_int = 8;
/// These are of level 3.
pub const SUDOKU_TECHNIQUE_NAKED_QUAD: c_int = 9;
pub const SUDOKU_TECHNIQUE_HIDDEN_QUAD: c_int = 10;
pub const SUDOKU_TECHNIQUE_X_WING: c_int = 11;
pub const SUDOKU_TECHNIQUE_SWORDFISH: c_int = 12;
pub const SUDOKU_TECHNIQUE_JELLYFISH: c_int = 13;
pub const SUDOKU_TECHNIQUE_XY_WING: c_int = 14;
pub const SUDOKU_TECHNIQUE_XYZ_WING: c_int = 15;
/// Only scores and steps use the rest.
pub const SUDOKU_TECHNIQUE_FULL_HOUSE: c_int = 16;
pub const SUDOKU_TECHNIQUE_DIRECT_POINTING: c_int = 17;
pub const SUDOKU_TECHNIQUE_DIRECT_HIDDEN_PAIR: c_int = 18;
pub const SUDOKU_TECHNIQUE_DIRECT_HIDDEN_TRIPLE: c_int = 19;
pub const SUDOKU_TECHNIQUE_UNIQUE_RECTANGLE: c_int = 20;
pub const SUDOKU_TECHNIQUE_UNIQUE_LOOP: c_int = 21;
pub const SUDOKU_TECHNIQUE_BUG: c_int = 22;
pub const SUDOKU_TECHNIQUE_ALIGNED_PAIR: c_int = 23;
pub const SUDOKU_TECHNIQUE_ALIGNED_TRIPLE: c_int = 24;
pub const SUDOKU_TECHNIQUE_X_CYCLE: c_int = 25;
pub const SUDOKU_TECHNIQUE_XY_CYCLE: c_int = 26;
pub const SUDOKU_TECHNIQUE_CONTINUOUS_LOOP: c_int = 27;
pub const SUDOKU_TECHNIQUE_SKYSCRAPER: c_int = 28;
pub const SUDOKU_TECHNIQUE_TWO_STRING_KITE: c_int = 29;
pub const SUDOKU_TECHNIQUE_TURBOT_FISH: c_int = 30;
pub const SUDOKU_TECHNIQUE_X_CHAIN: c_int = 31;
pub const SUDOKU_TECHNIQUE_W_WING: c_int = 32;
pub const SUDOKU_TECHNIQUE_XY_CHAIN: c_int = 33;
pub const SUDOKU_TECHNIQUE_AIC: c_int = 34;
pub const SUDOKU_TECHNIQUE_NISHIO: c_int = 35;
pub const SUDOKU_TECHNIQUE_CELL_FORCING_CHAINS: c_int = 36;
pub const SUDOKU_TECHNIQUE_HOUSE_FORCING_CHAINS: c_int = 37;
pub const SUDOKU_TECHNIQUE_DYNAMIC_CHAINS: c_int = 38;
pub const SUDOKU_TECHNIQUE_DYNAMIC_CHAINS_PLUS: c_int = 39;
pub const SUDOKU_TECHNIQUE_NESTED_CHAINS: c_int = 40;
/// Sudoku Explainer's scale lacks the rest, so only a player's steps and grades use them.
pub const SUDOKU_TECHNIQUE_SHARED_PEER: c_int = 41;
pub const SUDOKU_TECHNIQUE_EMPTY_RECTANGLE: c_int = 42;
pub const SUDOKU_TECHNIQUE_FINNED_X_WING: c_int = 43;
pub const SUDOKU_TECHNIQUE_FINNED_SWORDFISH: c_int = 44;
pub const SUDOKU_TECHNIQUE_FINNED_JELLYFISH: c_int = 45;
pub const SUDOKU_TECHNIQUE_SASHIMI_X_WING: c_int = 46;
pub const SUDOKU_TECHNIQUE_SASHIMI_SWORDFISH: c_int = 47;
pub const SUDOKU_TECHNIQUE_SASHIMI_JELLYFISH: c_int = 48;
pub const SUDOKU_TECHNIQUE_HIDDEN_RECTANGLE: c_int = 49;
pub const SUDOKU_TECHNIQUE_AVOIDABLE_RECTANGLE: c_int = 50;
pub const SUDOKU_TECHNIQUE_REMOTE_PAIR: c_int = 51;
pub const SUDOKU_TECHNIQUE_SIMPLE_COLOURING: c_int = 52;
pub const SUDOKU_TECHNIQUE_MULTI_COLOURING: c_int = 53;
pub const SUDOKU_TECHNIQUE_SUE_DE_COQ: c_int = 54;
pub const SUDOKU_TECHNIQUE_ALS_XZ: c_int = 55;
pub const SUDOKU_TECHNIQUE_ALS_XY_WING: c_int = 56;
pub const SUDOKU_TECHNIQUE_GROUPED_CHAIN: c_int = 57;
pub const SUDOKU_TECHNIQUE_ALS_CHAIN: c_int = 58;
pub const SUDOKU_TECHNIQUE_CONSTRAINT: c_int = 59;
pub const SUDOKU_TECHNIQUE_CAGE_COMBINATIONS: c_int = 60;
pub const SUDOKU_TECHNIQUE_CAGE_LOCK: c_int = 61;
pub const SUDOKU_TECHNIQUE_INNIES_OUTIES: c_int = 62;
pub const SUDOKU_TECHNIQUE_TRIAL: c_int = 63;
pub const SUDOKU_TECHNIQUE_WIDE_INNIES_OUTIES: c_int = 64;
pub const SUDOKU_TECHNIQUE_INNIE_OUTIE_DIFFERENCE: c_int = 65;

pub(super) fn code_of(technique: Technique) -> c_int {
    technique as c_int + 1
}

/// The code of a puzzle's hardest technique. With none, it is finished or `is_beyond` them all.
pub(super) fn code_of_hardest(hardest: Option<Technique>, is_beyond: bool) -> c_int {
    let none = if is_beyond { SUDOKU_TECHNIQUE_BEYOND } else { SUDOKU_TECHNIQUE_NONE };
    hardest.map_or(none, code_of)
}

pub(super) fn technique_of(code: c_int) -> Option<Technique> {
    Technique::all().find(|&known| code_of(known) == code)
}

/// The name of a SUDOKU_TECHNIQUE_, in this thread's language. Never NULL; the text is static.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_technique_name(technique: c_int) -> *const c_char {
    let name = match technique_of(technique) {
        Some(known) => Term::Technique(known),
        None if technique == SUDOKU_TECHNIQUE_NONE => Term::NoTechnique,
        None if technique == SUDOKU_TECHNIQUE_BEYOND => Term::BeyondTechniques,
        None => Term::UnknownTechnique,
    };
    thread_language().term(name).as_ptr()
}

/// The SUDOKU_TECHNIQUE_ that a `name` in UTF-8 stands for, not a status; NONE if there is none. Any
/// name that the library prints will do, in either language, whatever its case, spaces and hyphens.
///
/// # Safety
/// `name` is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_technique_named(name: *const c_char) -> c_int {
    let name = unsafe { string(name) }.map(CStr::to_string_lossy);
    name.and_then(|name| Technique::named(&name)).map_or(SUDOKU_TECHNIQUE_NONE, code_of)
}
