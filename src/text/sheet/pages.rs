//! Lays puzzles and their answers out on pages.

use super::canvas::{BLACK, Canvas, GREY, Point, Style};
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

/// Takes a drawing as it is made, so that it is never held whole.
pub(super) type Sink<'a> = &'a mut dyn FnMut(&[u8]) -> Result<()>;

pub(crate) struct Sheets<'a> {
    pub(super) sections: &'a [Section<'a>],
    /// Empty for none.
    pub(super) title: &'a str,
    pub(super) leaf: Leaf,
    /// If so, a section's title heads its pages, and that of the whole stands small above it.
    pub(super) has_titled_sections: bool,
    pub(super) runs: Vec<Run>,
}

/// Pages that have the same head and layout.
pub(super) struct Run {
    pub part: Part,
    /// Its puzzles, counted from 0 through all the sections.
    pub numbers: Range<usize>,
    pub layout: Layout,
}

impl<'a> Sheets<'a> {
    pub(crate) fn new(sections: &'a [Section], title: &'a str, leaf: Leaf) -> Self {
        let has_titled_sections = sections.iter().any(|section| !section.title.is_empty());
        Self { sections, title, leaf, has_titled_sections, runs: Vec::new() }
    }

    /// Each section starts a page, but small answers run on while their size stays the same.
    pub(crate) fn add(&mut self, part: Part, per_page: Option<u8>) -> Result<()> {
        self.runs.try_reserve(self.sections.len())?;
        for section in self.sections {
            let layout = self.layout(section, part, per_page)?;
            let numbers = section.first..section.first + section.puzzles.len();
            match self.runs.last_mut() {
                Some(last) if last.part == Part::SmallAnswers && last.layout == layout => {
                    last.numbers.end = numbers.end;
                }
                _ => self.runs.push(Run { part, numbers, layout }),
            }
        }
        Ok(())
    }

    /// By default, as many as leave room to write in the cells, and no more than there are.
    fn layout(&self, section: &Section, part: Part, per_page: Option<u8>) -> Result<Layout> {
        let (side, key_rows) = (section.side, section.survey.key_rows);
        let usual = match side {
            ..=6 => 6,
            7..=9 => 4,
            10..=12 => 2,
            _ => 1,
        };
        let (most, cell, key_rows) = match (part, per_page) {
            (Part::SmallAnswers, Some(most)) => (most.into(), LEGIBLE[usize::from(side > 9)], 0),
            (_, Some(asked)) => (asked.into(), f32::MIN, key_rows),
            (_, None) => (usual.min(section.puzzles.len().next_power_of_two()), ROOMY, key_rows),
        };
        let has_title =
            if self.has_titled_sections { part == Part::Puzzles } else { !self.title.is_empty() };
        let top = MARGIN + HEADING + if has_title { TITLE } else { 0.0 };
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
        let section = self.section_of(run.numbers.start);
        let title = Style::new(20.0, BLACK);
        if self.has_titled_sections {
            line(MARGIN - 10.0, self.title, Style::new(9.0, GREY));
        } else {
            line(MARGIN + 16.0, self.title, title);
        }
        let heading = run.layout.top - HEADING + 10.0;
        if run.part == Part::Puzzles {
            line(MARGIN + 16.0, section.title, title);
            line(heading, &section.survey.common_rule, Style::new(11.0, GREY));
        } else {
            line(heading, &section.language.caption(&Caption::Answers), Style::new(14.0, BLACK));
        }
    }

    fn section_of(&self, number: usize) -> &Section<'a> {
        &self.sections[self.sections.partition_point(|one| one.first <= number) - 1]
    }

    /// Draws one of a run's puzzles, with its caption above the grid's top left.
    pub(super) fn entry(&self, canvas: &mut dyn Canvas, run: &Run, [x, y]: Point, number: usize) {
        let &Run { part, layout, .. } = run;
        let section = self.section_of(number);
        let (index, size) = (number - section.first, layout.size);
        let caption = section.caption(index);
        let style = Style::new(layout.caption, BLACK).fitting(&caption, size);
        canvas.text([x, y + 4.0 - layout.caption], &caption, style);
        let figure = section.figure(part, index);
        figure.draw(canvas, [x, y], size);
        let key = section.key(part, index);
        let height = layout.key_height.min(KEY_ROW * key.rows() as f32);
        key.draw(canvas, [x, y + figure.height(size) + 2.0], [size, height]);
    }

    /// For each page, what draws it. Odd pages have the spine on their left.
    #[cfg(feature = "pdf")]
    pub(super) fn pages(&self) -> impl Iterator<Item = impl Fn(&mut dyn Canvas)> {
        let starts = self.runs.iter().flat_map(|run| {
            run.numbers.clone().step_by(run.layout.per_page).map(move |first| (run, first))
        });
        starts.zip(1..).map(move |((run, first), page): (_, usize)| {
            move |canvas: &mut dyn Canvas| {
                let left = run.layout.margin + if page % 2 == 1 { self.leaf.binding } else { 0.0 };
                self.head(canvas, run, left);
                for (place, number) in (0..run.layout.per_page).zip(first..run.numbers.end) {
                    self.entry(canvas, run, run.layout.corner(left, place), number);
                }
                let foot = [left + run.layout.width / 2.0, self.leaf.size[1] - 26.0];
                canvas.symbol(foot, &page.to_string(), Style::new(9.0, GREY));
            }
        })
    }
}
