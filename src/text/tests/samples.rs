//! The puzzles that the examples are made of, and how to check one.

use crate::text::agreement::read_every_way;

pub const PUZZLE: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
pub const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// Its first and fifth rows are blank.
pub const SPARSE: &str =
    "000000000600195000098000060800060003000000000700020006060000280000419005000080079";

/// Nine lines, with `between` between the cells and `blank` for each 0.
pub fn rows(digits: &str, between: &str, blank: &str) -> String {
    let cell =
        |&digit: &u8| if digit == b'0' { blank.into() } else { char::from(digit).to_string() };
    let row = |row: &[u8]| row.iter().map(cell).collect::<Vec<String>>().join(between) + "\n";
    digits.as_bytes().chunks(9).map(row).collect()
}

pub fn course(digits: &str) -> String {
    rows(digits, " ", "0")
}

pub fn lists(digits: &str, blank: &str) -> String {
    format!("[[{}]]", rows(digits, ",", blank).trim_end().replace('\n', "],["))
}

/// All the cells on one line, with commas between.
pub fn fields(digits: &str, blank: &str) -> String {
    Vec::from_iter(rows(digits, ",", blank).lines()).join(",")
}

pub fn notes(text: impl AsRef<[u8]>) -> Vec<String> {
    read_every_way(text.as_ref()).unwrap().1.notes
}

#[track_caller]
pub fn reads(text: impl AsRef<[u8]>, expected: &[&str]) {
    let found = read_every_way(text.as_ref()).unwrap().0;
    assert_eq!(found.iter().map(|(grid, _)| grid.grid().to_string()).collect::<Vec<_>>(), expected);
}

#[track_caller]
pub fn refuses(text: impl AsRef<[u8]>, words: &str) {
    let message = read_every_way(text.as_ref()).unwrap_err();
    assert!(message.contains(words), "{message}");
}
