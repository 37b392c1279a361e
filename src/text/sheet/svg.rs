//! Pictures in SVG.

use super::canvas::{Canvas, Colour, Pen, Point, Style, WHITE};
use super::pages::{Run, Sheets, Sink};
use crate::model::error::Result;
use crate::model::words::message::joined;
use std::fmt::{self, Write};

/// The width of a cell in a grid that stands alone, and the space around that grid.
pub(super) const CELL: f32 = 48.0;
pub(super) const BORDER: f32 = 3.0;
/// The height of a row of that grid's key.
const KEY_LINE: f32 = 19.0;

/// One grid alone; or else a page for each run, as long as it needs to be.
pub(crate) fn write(mut sheets: Sheets, sink: Sink) -> Result<()> {
    let is_titled = sheets.has_titled_sections || !sheets.title.is_empty();
    if let ([run], false) = (&sheets.runs[..], is_titled)
        && run.numbers.len() == 1
    {
        let figure = sheets.sections[0].figure(run.part, 0);
        let key = sheets.sections[0].key(run.part, 0);
        let size = (CELL * figure.span().min(16) as f32).max(key.width(KEY_LINE));
        let key_height = KEY_LINE * key.rows() as f32;
        let bottom = BORDER + figure.height(size);
        let mut svg = Svg::new([size + 2.0 * BORDER, bottom + key_height + BORDER]);
        figure.draw(&mut svg, [BORDER; 2], size);
        key.draw(&mut svg, [BORDER, bottom], [size, key_height]);
        return sink(svg.finish().as_bytes());
    }
    sheets.runs.iter_mut().for_each(|run| run.layout = run.layout.unrolled());
    let height = |run: &Run| run.layout.height_for(run.numbers.len());
    let mut svg = Svg::new([sheets.leaf.size[0], sheets.runs.iter().map(height).sum()]);
    let mut top = 0.0;
    for run in &sheets.runs {
        svg.add(format_args!(r#"<g transform="translate(0 {})">"#, Short(top)));
        sheets.head(&mut svg, run, run.layout.margin);
        for (place, number) in run.numbers.clone().enumerate() {
            sheets.entry(&mut svg, run, run.layout.corner(run.layout.margin, place), number);
            sink(svg.0.as_bytes())?;
            svg.0.clear();
        }
        svg.add(format_args!("</g>"));
        top += height(run);
    }
    sink(svg.finish().as_bytes())
}

/// A length of 0 or more, to two places. Rust's own way to write a float would add 20 KB.
pub(super) struct Short(pub f32);

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 * 100.0 + 0.5) as u64 {
            whole if whole % 100 == 0 => write!(f, "{}", whole / 100),
            hundredths => write!(f, "{}.{:02}", hundredths / 100, hundredths % 100),
        }
    }
}

pub(super) struct Svg(String);

impl Svg {
    pub(super) fn new(size: Point) -> Self {
        let (mut svg, [width, height]) = (Self(String::new()), size.map(Short));
        svg.add(format_args!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif">"#
        ));
        svg.fill([0.0; 2], size, WHITE);
        svg
    }

    pub(super) fn add(&mut self, element: fmt::Arguments) {
        _ = writeln!(self.0, "{element}");
    }

    pub(super) fn finish(self) -> String {
        self.0 + "</svg>\n"
    }
}

impl Canvas for Svg {
    fn fill(&mut self, corner: Point, size: Point, colour: Colour) {
        let [[x, y], [width, height]] = [corner, size].map(|point| point.map(Short));
        self.add(format_args!(
            r##"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="#{colour:06x}"/>"##
        ));
    }

    fn lines(&mut self, lines: &[[Point; 2]], width: f32, colour: Colour) {
        let (mut path, width) = (String::new(), Short(width));
        for [[x, y], [to_x, to_y]] in lines.iter().map(|line| line.map(|point| point.map(Short))) {
            _ = write!(path, "M{x} {y}L{to_x} {to_y}");
        }
        self.add(format_args!(r##"<path d="{path}" stroke="#{colour:06x}" stroke-width="{width}" stroke-linecap="square"/>"##));
    }

    fn stroke(&mut self, points: &[Point], pen: Pen) {
        let points = points.iter().map(|&[x, y]| format!("{},{}", Short(x), Short(y)));
        let (points, width, colour) = (joined(points, " "), Short(pen.width), pen.colour);
        let dashes = pen.dashes.map_or(String::new(), |lengths| {
            format!(r#" stroke-dasharray="{}""#, joined(lengths.map(Short), " "))
        });
        self.add(format_args!(r##"<polyline points="{points}" fill="none" stroke="#{colour:06x}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"{dashes}/>"##));
    }

    fn text(&mut self, at: Point, text: &str, style: Style) {
        let ([x, y], size, colour) = (at.map(Short), Short(style.size), style.colour);
        let bold = if style.is_bold { r#" font-weight="bold""# } else { "" };
        let centred = if style.is_centred { r#" text-anchor="middle""# } else { "" };
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let runs_leftward = text.chars().any(|one| matches!(one, '\u{590}'..='\u{8ff}'));
        // Isolated, it takes the direction of its first letter.
        let text = if runs_leftward { format!("\u{2068}{text}\u{2069}") } else { text };
        if !text.is_empty() {
            self.add(format_args!(r##"<text x="{x}" y="{y}" font-size="{size}" fill="#{colour:06x}"{bold}{centred}>{text}</text>"##));
        }
    }
}
