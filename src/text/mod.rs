//! Bytes to grids and back. Nothing here opens a file.
//!
//! Reading goes through these stages, whose rules are in docs/formats.md:
//! `reader` (bytes to lines, with `encoding`), `document` (brackets, sections, `comments`),
//! `classify` (what a line is, with `tokens` and `table`), `readings` and `rows` (rows to grids),
//! and `answers` (solutions beside their puzzles). `clean` is a shortcut past all of them.

#[cfg(any(test, fuzzing))]
pub(crate) mod agreement;
mod answers;
mod classify;
pub(crate) mod clean;
mod comments;
mod document;
mod encoding;
pub(crate) mod reader;
mod readings;
mod rows;
pub(crate) mod strict;
mod table;
#[cfg(test)]
mod tests;
mod tokens;
pub(crate) mod write;
