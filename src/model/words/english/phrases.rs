//! Pieces of English that several topics use.

use crate::model::words::name::{Name, Role};
use std::fmt::Display;

pub(super) fn region_size(region: &dyn Display, cells: usize, side: usize) -> String {
    format!("region {region} has {}, not {side}", counted(&cells, "cell"))
}

pub(super) fn name(name: &Name) -> &str {
    match name {
        Name::Path(path) => path,
        Name::Standard(Role::Input) => "standard input",
        Name::Standard(Role::Output) => "standard output",
        Name::Text => "the text",
    }
}

/// `1 row`, `2 rows`.
#[inline(never)]
pub(super) fn counted(count: &dyn Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
