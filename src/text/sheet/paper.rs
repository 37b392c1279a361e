//! The size of a page, and the part of it that the binding takes.

use super::canvas::Point;
use crate::model::words::unprintable::Unprintable;
use std::ops::RangeInclusive;

/// The size of a PDF's pages. [`Options::paper_size`](crate::Options::paper_size) takes any other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

const NAMED: [(&str, &str); 7] = [
    ("a3", "297x420mm"),
    ("a4", "210x297mm"),
    ("a5", "148x210mm"),
    ("a6", "105x148mm"),
    ("b5", "176x250mm"),
    ("letter", "8.5x11in"),
    ("legal", "8.5x14in"),
];
const POINTS_IN: [(&str, f64); 4] =
    [("in", 72.0), ("mm", 72.0 / 25.4), ("cm", 72.0 / 2.54), ("pt", 1.0)];
/// From 2 inches to 200, which is the most that PDF readers take.
const SIDES: RangeInclusive<f32> = 144.0..=14_400.0;

/// In points.
#[derive(Clone, Copy)]
pub(crate) struct Leaf {
    pub(super) size: Point,
    /// What is added to the margin at the spine.
    pub(super) binding: f32,
}

impl Leaf {
    /// A `size`, such as `a5` or `6x9in`, takes the place of `paper`. `binding` is such as `6mm`.
    pub(crate) fn new(
        paper: Paper,
        size: Option<&str>,
        binding: Option<&str>,
    ) -> Result<Self, Unprintable> {
        let size = size.unwrap_or(if paper == Paper::Letter { "letter" } else { "a4" });
        let size = dimensions(&size.to_ascii_lowercase()).ok_or(Unprintable::Paper)?;
        let binding = binding.map_or(Some(0.0), |text| {
            let text = text.to_ascii_lowercase();
            split_unit(&text).and_then(|(number, unit)| points(number, unit))
        });
        let binding = binding.filter(|&binding| binding <= size[0] / 2.0);
        Ok(Self { size, binding: binding.ok_or(Unprintable::Binding)? })
    }
}

fn dimensions(text: &str) -> Option<Point> {
    let text = NAMED.iter().find(|named| named.0 == text).map_or(text, |named| named.1);
    let (numbers, unit) = split_unit(text)?;
    let (width, height) = numbers.split_once(['x', '×'])?;
    let (width, width_unit) = split_unit(width).unwrap_or((width, unit));
    let size = [points(width, width_unit)?, points(height, unit)?];
    size.iter().all(|side| SIDES.contains(side)).then_some(size)
}

/// What comes before the unit, and the points in that unit.
fn split_unit(text: &str) -> Option<(&str, f64)> {
    POINTS_IN.iter().find_map(|&(name, unit)| Some((text.trim_ascii().strip_suffix(name)?, unit)))
}

/// To two places. Rust's own way to read a float would add its tables, and take `inf` and `1e3`.
fn points(number: &str, unit: f64) -> Option<f32> {
    let number = number.trim_ascii();
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let digits: u64 = [whole, fraction].concat().parse().ok().filter(|_| !number.contains('+'))?;
    let value = fraction.bytes().fold(digits as f64, |value, _| value / 10.0);
    Some((value * unit * 100.0 + 0.5) as u64 as f32 / 100.0)
}
