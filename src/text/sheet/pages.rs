//! Lays puzzles and their answers out on pages.

use super::canvas::{BLACK, Canvas, GREY, Style};
use super::layout::{KEY_ROW, Layout, MARGIN};
use super::paper::Leaf;
use super::section::{Part, Section};
use crate::model::error::{Error, Result};
use crate::model::words::caption::Caption;
use crate::model::words::unprintable::Unprintable;
use std::ops::Range;

/// The heights of lines of text.
const TITLE: f32 = 28.0;
const HEADING: f32 = 26.0;
/// The widths of a cell: to write in, to read one digit in, to read two, and to be drawn at all.
const ROOMY: f32 = 23.0;
const LEGIBLE: [f32; 2] = [10.0, 11.5];
const SMALLEST: f32 = 4.0;

pub(crate) struct Sheets<'a> {
    pub sections: &'a [Section<'a>],
    pub parts: &'a [Part],
    /// Empty for none.
    pub title: &'a str,
    pub per_page: Option<u8>,
    /// The most small answers on a page.
    pub answers_per_page: u8,
    pub leaf: Leaf,
    /// If so, a section's title heads its pages, and that of the whole stands small above it.
    pub has_titled_sections: bool,
}

/// Pages that have the same head and layout.
pub(crate) struct Run<'a> {
    pub(super) part: Part,
    /// Its puzzles, counted from 0 through all the sections.
    pub(super) numbers: Range<usize>,
    pub(super) layout: Layout,
    title: &'a str,
    heading: String,
}

impl Sheets<'_> {
    /// Each section's puzzles start a page. Small answers run on while their size stays the same.
    pub(crate) fn runs(&self) -> Result<Vec<Run<'_>>> {
        let (mut runs, is_book) = (Vec::<Run>::new(), self.has_titled_sections);
        runs.try_reserve(self.parts.len() * self.sections.len())?;
        let top = MARGIN + HEADING + if is_book || !self.title.is_empty() { TITLE } else { 0.0 };
        for &part in self.parts {
            for section in self.sections {
                let (title, heading) = match part {
                    Part::Puzzles => (section.title, section.common_rule()),
                    _ => ("", section.language.caption(&Caption::Answers)),
                };
                let (title, top) = match (is_book, part) {
                    (false, _) => (self.title, top),
                    (true, Part::Puzzles) => (title, top),
                    (true, _) => (title, top - TITLE),
                };
                let layout = self.layout(section, part, top)?;
                let numbers = section.first..section.first + section.puzzles.len();
                let is_alike = |last: &&mut Run| last.part == part && last.layout == layout;
                match runs.last_mut().filter(is_alike).filter(|_| part == Part::SmallAnswers) {
                    Some(last) => last.numbers.end = numbers.end,
                    None => runs.push(Run { part, numbers, layout, title, heading }),
                }
            }
        }
        Ok(runs)
    }

    /// By default, as many as leave room to write in the cells, and no more than there are.
    fn layout(&self, section: &Section, part: Part, top: f32) -> Result<Layout> {
        let (side, key_rows) = (section.side, section.survey.key_rows);
        let usual = match side {
            ..=6 => 6,
            7..=9 => 4,
            10..=12 => 2,
            _ => 1,
        };
        let (most, cell, key_rows) = match (part, self.per_page) {
            (Part::SmallAnswers, _) => {
                (self.answers_per_page.into(), LEGIBLE[usize::from(side > 9)], 0)
            }
            (_, Some(asked)) => (asked.into(), f32::MIN, key_rows),
            (_, None) => (usual.min(section.puzzles.len().next_power_of_two()), ROOMY, key_rows),
        };
        let has_room = |layout: &Layout, cell| layout.size / side as f32 >= cell;
        Layout::all(most, self.leaf, top, key_rows)
            .find(|layout| has_room(layout, cell) || layout.per_page == 1)
            .filter(|layout| has_room(layout, SMALLEST))
            .ok_or_else(|| Error::argument(Unprintable::NoRoom { side }))
    }

    /// Draws the lines at the top of a page, which start at `left`.
    pub(super) fn head(&self, canvas: &mut dyn Canvas, run: &Run, left: f32) {
        let mut line = |y, text: &str, style: Style| {
            if !text.is_empty() {
                canvas.text([left, y], text, style.fitting(text, run.layout.width));
            }
        };
        if self.has_titled_sections {
            line(MARGIN - 10.0, self.title, Style::new(9.0, GREY));
        }
        line(MARGIN + 16.0, run.title, Style::new(20.0, BLACK));
        let style = if run.part == Part::Puzzles {
            Style::new(11.0, GREY)
        } else {
            Style::new(14.0, BLACK)
        };
        line(run.layout.top - HEADING + 10.0, &run.heading, style);
    }

    /// Draws one of a run's puzzles, with its caption, in one of a page's places.
    pub(super) fn entry(
        &self,
        canvas: &mut dyn Canvas,
        &Run { part, ref layout, .. }: &Run,
        left: f32,
        place: usize,
        number: usize,
    ) {
        let section = &self.sections[self.sections.partition_point(|one| one.first <= number) - 1];
        let (index, size) = (number - section.first, layout.size);
        let [x, y] = layout.corner(left, place);
        let caption = section.caption(index);
        let style = Style::new(layout.caption, BLACK).fitting(&caption, size);
        canvas.text([x, y + 4.0 - layout.caption], &caption, style);
        let figure = section.figure(part, index);
        figure.draw(canvas, [x, y], size);
        let key = section.key(part, index);
        let height = layout.key_height.min(KEY_ROW * key.rows() as f32);
        key.draw(canvas, [x, y + figure.height(size) + 2.0], [size, height]);
    }

    /// Draws a page of `run`, from the puzzle `first`. Odd pages have the spine on their left.
    #[cfg(feature = "pdf")]
    pub(super) fn page(&self, canvas: &mut dyn Canvas, page: usize, run: &Run, first: usize) {
        let left = run.layout.margin + if page % 2 == 1 { self.leaf.binding } else { 0.0 };
        self.head(canvas, run, left);
        for (place, number) in (first..run.numbers.end).take(run.layout.per_page).enumerate() {
            self.entry(canvas, run, left, place, number);
        }
        let foot = [left + run.layout.width / 2.0, self.leaf.size[1] - 26.0];
        canvas.symbol(foot, &page.to_string(), Style::new(9.0, GREY));
    }
}

/// For each page: its number from 1, its run, and its first puzzle.
#[cfg(feature = "pdf")]
pub(super) fn pages<'a>(runs: &'a [Run]) -> impl Iterator<Item = (usize, (&'a Run<'a>, usize))> {
    let pages_of = |run: &'a Run| {
        run.numbers.clone().step_by(run.layout.per_page).map(move |first| (run, first))
    };
    (1..).zip(runs.iter().flat_map(pages_of))
}
