//! The jobs that write grids to a file, as text or as a drawing.
//!
//! [`create`](crate::create) and [`solve`](crate::solve) go straight to the text, so that a program
//! which calls only those links no drawing code.

use super::create::create_as_text;
use super::generate::generate_as_text;
use super::options::Options;
use super::puzzles::{convert_to_text, solve_to_text};
use super::sheets::files::{draw_file, draw_new};
use crate::io::location::Location;
use crate::model::error::Result;
use crate::model::report::Report;
use crate::model::shape::Shape;

/// Writes `count` distinct finished grids. A shorter run is the start of a longer one.
pub fn create_file<'a>(
    count: u64,
    output: impl Into<Location<'a>>,
    options: &Options,
) -> Result<Report> {
    match options.is_drawn() {
        true => draw_new(count, Shape::create, output.into(), options),
        false => create_as_text(count, output.into(), options),
    }
}

/// Writes `count` puzzles, each made from a different finished grid.
///
/// An impossible request fails with [`ErrorKind::Argument`](crate::ErrorKind::Argument), and one
/// out of practical reach with [`ErrorKind::Limit`](crate::ErrorKind::Limit). Neither writes.
pub fn generate_file<'a>(
    count: u64,
    output: impl Into<Location<'a>>,
    options: &Options,
) -> Result<Report> {
    match options.is_drawn() {
        true => draw_new(count, Shape::generate, output.into(), options),
        false => generate_as_text(count, output.into(), options),
    }
}

/// Writes a solution for each puzzle of `input`, in order. The two may be the same file.
///
/// A puzzle with no solution is written back as it was. The others are still solved and the
/// output is still written, and the result is [`Unsolvable`](crate::ErrorKind::Unsolvable).
/// So is one that is given up on, and the result is then [`Effort`](crate::ErrorKind::Effort).
pub fn solve_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    options: &Options,
) -> Result<Report> {
    match options.is_drawn() {
        true => draw_file(input.into(), true, output.into(), options),
        false => solve_to_text(input.into(), output.into(), options),
    }
}

/// Writes the puzzles of `input` as they were read, in the format of `options`.
pub fn convert_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    options: &Options,
) -> Result<Report> {
    match options.is_drawn() {
        true => draw_file(input.into(), false, output.into(), options),
        false => convert_to_text(input.into(), output.into(), options),
    }
}
