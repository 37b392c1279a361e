//! The words under a grid, which name the rules that its picture does not make plain.

use super::canvas::{BLACK, Canvas, Colour, Point, Style, ems};
use super::grid::Frame;
use super::lines::{Sort, sorts};
use super::shades::shades;
use crate::model::cells::members;
use crate::model::constraints::constraint::{Constraint, Kind};
use crate::model::constraints::kinds;
use crate::model::constraints::look::Look;
use crate::model::constraints::takes::Numbers;
use crate::model::symbols::Spelling;
use crate::model::words::caption::Caption;
use crate::model::words::language::Language;
use crate::model::words::message::joined;

/// In ems: a row's width and height, and the room for a sample.
const WIDTH: f32 = 34.0;
const HEIGHT: f32 = 1.55;
const SAMPLE: f32 = 3.0;

enum Sample<'a> {
    None,
    Line(Sort<'a>),
    Tint(Colour),
}

struct Entry<'a> {
    sample: Sample<'a>,
    text: String,
    row: usize,
    /// In ems.
    left: f32,
}

#[derive(Default)]
pub(super) struct Key<'a> {
    entries: Vec<Entry<'a>>,
    /// Whether the second half of the last row is free.
    has_room: bool,
}

impl<'a> Key<'a> {
    /// `rule` is a sentence to begin with.
    pub(super) fn new(
        rule: Option<String>,
        constraints: &'a [Constraint],
        spelling: Spelling,
        language: Language,
    ) -> Self {
        let mut key = Self::default();
        rule.into_iter().for_each(|rule| key.add(Sample::None, rule));
        let name = |&Kind { english, chinese, look, .. }, detail| {
            let is_outside = look == Look::Outside;
            language.caption(&Caption::Key { english, chinese, is_outside, detail })
        };
        for sort in sorts(constraints) {
            let text = name(sort.lines[0].kind, detail(sort.lines[0], spelling));
            key.add(Sample::Line(sort), text);
        }
        for &kind in
            kinds::ALL.iter().filter(|&&kind| constraints.iter().any(|one| one.kind == kind))
        {
            let own = Vec::from_iter(shades(constraints).filter(|one| one.constraint.kind == kind));
            let letters = joined(own.iter().map(|shade| &shade.letter), ", ");
            match kind.look {
                Look::Shade => key.add(Sample::Tint(own[0].tint), name(kind, letters)),
                Look::Named | Look::Outside => key.add(Sample::None, name(kind, String::new())),
                _ => {}
            }
        }
        key
    }

    /// Two short entries share a row.
    fn add(&mut self, sample: Sample<'a>, text: String) {
        let is_short = sample.width() + ems(&text) < WIDTH / 2.0;
        let is_second = is_short && self.has_room;
        let left = if is_second { WIDTH / 2.0 } else { 0.0 };
        let row = self.rows() - usize::from(is_second);
        self.has_room = is_short && !is_second;
        self.entries.push(Entry { sample, text, row, left });
    }

    pub(super) fn rows(&self) -> usize {
        self.entries.last().map_or(0, |entry| entry.row + 1)
    }

    /// What it needs, if its rows are so high.
    pub(super) fn width(&self, row_height: f32) -> f32 {
        if self.entries.is_empty() { 0.0 } else { WIDTH * row_height / HEIGHT }
    }

    /// As large as fits.
    pub(super) fn draw(&self, canvas: &mut dyn Canvas, corner: Point, [width, height]: Point) {
        let em = (width / WIDTH).min(height / self.rows() as f32 / HEIGHT);
        for Entry { sample, text, row, left } in &self.entries {
            let at = |across, up| {
                [
                    corner[0] + (left + across) * em,
                    corner[1] + (HEIGHT * (row + 1) as f32 - up) * em,
                ]
            };
            match sample {
                Sample::None => {}
                Sample::Tint(tint) => canvas.fill(at(0.0, 1.0), [2.5 * em, em], *tint),
                Sample::Line(sort) => {
                    let pens = sort.pens(Frame { corner, side: 1, cell: 3.2 * em });
                    pens.into_iter()
                        .for_each(|pen| canvas.stroke(&[at(0.3, 0.5), at(2.25, 0.5)], pen));
                }
            }
            let room = width - (left + sample.width()) * em;
            canvas.text(at(sample.width(), 0.15), text, Style::new(em, BLACK).fitting(text, room));
        }
    }
}

impl Sample<'_> {
    fn width(&self) -> f32 {
        if matches!(self, Self::None) { 0.0 } else { SAMPLE }
    }
}

/// A line's number; or its table, as each digit and then those that may follow it.
fn detail(line: &Constraint, spelling: Spelling) -> String {
    if line.kind.numbers != Numbers::Sets {
        return joined(&line.numbers, ", ");
    }
    let gap = if line.numbers.len() > 9 { "," } else { "" };
    let followers = |set| joined(members(set as u16).map(|bit| spelling.name(bit as u8 + 1)), gap);
    let rows = (1..).zip(&line.numbers).filter(|&(_, &set)| set != 0);
    joined(rows.map(|(digit, &set)| format!("{}:{}", spelling.name(digit), followers(set))), " ")
}
