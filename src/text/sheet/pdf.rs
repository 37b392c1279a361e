//! Sheets in PDF. The file is all ASCII, so that it can go wherever text can.

use super::canvas::{Canvas, Colour, Pen, Point, Style, ems};
use super::glyphs::{Typeface, in_helvetica};
use super::objects::Objects;
use super::outlines::{Glyph, enclosing};
use super::pages::{Sheets, Sink};
use crate::model::error::Result;
use pdf_writer::types::{LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap};
use pdf_writer::writers::{Catalog, DocumentInfo};
use pdf_writer::{Content, Name, Rect, Ref, Str, TextStr};

const HELVETICA: [&str; 2] = ["Helvetica", "Helvetica-Bold"];
/// The codes in one font. A typeface with more glyphs is several fonts.
const CODES: usize = 256;

/// For each [`Typeface`], in order. One that has none is Helvetica.
pub(crate) type Glyphs = [Vec<Glyph>; 3];

/// The name of the font that has the glyph at `place` in a typeface.
fn font_name(typeface: usize, place: usize) -> String {
    format!("{}{}", ["Regular", "Bold", "Other"][typeface], place / CODES + 1)
}

pub(crate) fn write(sheets: &Sheets, glyphs: &Glyphs, sink: Sink) -> Result<()> {
    let mut objects = Objects::new(sink)?;
    let fonts = add_fonts(&mut objects, glyphs)?;
    let [width, height] = sheets.leaf.size;
    let pages = objects.add_page_list(sheets.pages().count())?;
    for draw in sheets.pages() {
        let mut page = Page { content: Content::new(), height, glyphs };
        page.content.set_line_cap(LineCapStyle::ProjectingSquareCap);
        draw(&mut page);
        let contents = objects.add(|pdf, id| _ = pdf.stream(id, &page.content.finish()))?;
        objects.add(|pdf, id| {
            let mut page = pdf.page(id);
            page.parent(pages).contents(contents).media_box(Rect::new(0.0, 0.0, width, height));
            page.resources().fonts().pairs(named(&fonts));
        })?;
    }
    let catalog = objects.add(|pdf, id| _ = pdf.indirect(id).start::<Catalog>().pages(pages))?;
    let title = TextStr(sheets.title);
    let info = (!sheets.title.is_empty())
        .then(|| objects.add(|pdf, id| _ = pdf.indirect(id).start::<DocumentInfo>().title(title)));
    objects.finish(catalog, info.transpose()?)
}

fn named(objects: &[(String, Ref)]) -> impl Iterator<Item = (Name<'_>, Ref)> {
    objects.iter().map(|(name, id)| (Name(name.as_bytes()), *id))
}

fn add_fonts(objects: &mut Objects, glyphs: &Glyphs) -> Result<Vec<(String, Ref)>> {
    let mut fonts = Vec::new();
    // Page numbers are regular, so that typeface has glyphs whenever all are embedded.
    for name in HELVETICA.iter().filter(|_| glyphs[Typeface::Regular as usize].is_empty()) {
        let id = objects.add(|pdf, id| {
            let mut font = pdf.type1_font(id);
            font.base_font(Name(name.as_bytes())).encoding_predefined(Name(b"WinAnsiEncoding"));
        })?;
        fonts.push((name.to_string(), id));
    }
    for (typeface, glyphs) in glyphs.iter().enumerate() {
        for (index, glyphs) in glyphs.chunks(CODES).enumerate() {
            let name = font_name(typeface, index * CODES);
            let id = add_font(objects, Name(name.as_bytes()), glyphs)?;
            fonts.push((name, id));
        }
    }
    Ok(fonts)
}

/// A glyph's code is its place in the list. The map back to Unicode keeps the text searchable.
fn add_font(objects: &mut Objects, name: Name, glyphs: &[Glyph]) -> Result<Ref> {
    let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
    let mut unicode = UnicodeCmap::<u8>::new(name, system);
    let mut drawings = Vec::new();
    for (code, glyph) in glyphs.iter().enumerate() {
        let id = objects.add(|pdf, id| _ = pdf.stream(id, &glyph.drawing))?;
        unicode.pair(code as u8, glyph.character);
        drawings.push((format!("g{code}"), id));
    }
    let map = objects.add(|pdf, id| _ = pdf.cmap(id, &unicode.finish()))?;
    let [left, bottom, right, top] = glyphs.iter().map(|one| one.bounds).fold([0.0; 4], enclosing);
    objects.add(|pdf, id| {
        let mut font = pdf.type3_font(id);
        font.bbox(Rect::new(left, bottom, right, top)).matrix([0.001, 0.0, 0.0, 0.001, 0.0, 0.0]);
        font.first_char(0).last_char((glyphs.len() - 1) as u8).to_unicode(map);
        font.widths(glyphs.iter().map(|glyph| glyph.width));
        font.encoding_custom().differences().consecutive(0, named(&drawings).map(|(name, _)| name));
        font.char_procs().pairs(named(&drawings));
    })
}

struct Page<'a> {
    content: Content,
    height: f32,
    glyphs: &'a Glyphs,
}

impl Page<'_> {
    /// PDF counts up from the bottom.
    fn place(&self, [x, y]: Point) -> Point {
        [x, self.height - y].map(rounded)
    }

    fn fill_with(&mut self, colour: Colour) -> &mut Content {
        match channels(colour) {
            [red, green, blue] if red == green && green == blue => self.content.set_fill_gray(red),
            [red, green, blue] => self.content.set_fill_rgb(red, green, blue),
        }
    }

    /// Starts text whose left end is at `start`.
    fn begin_text(&mut self, start: Point, colour: Colour) -> &mut Content {
        let [x, y] = self.place(start);
        self.fill_with(colour).begin_text().next_line(x, y)
    }

    fn stroke_with(&mut self, colour: Colour, width: f32) -> &mut Content {
        match channels(colour) {
            [red, green, blue] if red == green && green == blue => {
                self.content.set_stroke_gray(red)
            }
            [red, green, blue] => self.content.set_stroke_rgb(red, green, blue),
        }
        .set_line_width(rounded(width))
    }
}

fn rounded(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}

/// Red, green and blue. A grey is set as such, so that a printer uses only black ink for it.
fn channels(colour: Colour) -> [f32; 3] {
    [16, 8, 0].map(|shift| rounded(f32::from((colour >> shift) as u8) / 255.0))
}

impl Canvas for Page<'_> {
    fn fill(&mut self, corner: Point, [width, height]: Point, colour: Colour) {
        let [x, y] = self.place(corner);
        self.fill_with(colour).rect(x, y, rounded(width), -rounded(height)).fill_nonzero();
    }

    fn lines(&mut self, lines: &[[Point; 2]], width: f32, colour: Colour) {
        self.stroke_with(colour, width);
        for line in lines {
            let [[x, y], [to_x, to_y]] = line.map(|point| self.place(point));
            self.content.move_to(x, y).line_to(to_x, to_y);
        }
        self.content.stroke();
    }

    fn stroke(&mut self, points: &[Point], pen: Pen) {
        self.content.save_state().set_line_cap(LineCapStyle::RoundCap);
        self.stroke_with(pen.colour, pen.width).set_line_join(LineJoinStyle::RoundJoin);
        if let Some(lengths) = pen.dashes {
            self.content.set_dash_pattern(lengths.map(rounded), 0.0);
        }
        for (index, &point) in points.iter().enumerate() {
            let [x, y] = self.place(point);
            let step = if index == 0 { Content::move_to } else { Content::line_to };
            step(&mut self.content, x, y);
        }
        self.content.stroke().restore_state();
    }

    fn text(&mut self, [x, y]: Point, text: &str, style: Style) {
        let typeface = Typeface::of(text, style.is_bold) as usize;
        let glyphs = &self.glyphs[typeface][..];
        let start = |ems: f32| [x - if style.is_centred { ems * style.size / 2.0 } else { 0.0 }, y];
        if glyphs.is_empty() {
            let (font, codes) = (HELVETICA[usize::from(style.is_bold)], in_helvetica(text));
            self.begin_text(start(ems(text)), style.colour)
                .set_font(Name(font.as_bytes()), rounded(style.size))
                .show(Str(&codes.unwrap_or_default()))
                .end_text();
            return;
        }
        let place = |character| glyphs.partition_point(|glyph| glyph.character < character);
        let places = Vec::from_iter(text.chars().map(place));
        let width = places.iter().map(|&place| glyphs[place].width).sum::<f32>() / 1000.0;
        // The layout leaves room for Helvetica, so a line in a wider font shrinks.
        let size = style.size * if style.is_centred { 1.0 } else { (ems(text) / width).min(1.0) };
        if style.is_bold {
            // Some readers draw the stroke of a thickened glyph in this colour.
            self.stroke_with(style.colour, 1.0);
        }
        let content = self.begin_text(start(width), style.colour);
        for places in places.chunk_by(|one, next| one / CODES == next / CODES) {
            let codes = Vec::from_iter(places.iter().map(|place| (place % CODES) as u8));
            let font = font_name(typeface, places[0]);
            content.set_font(Name(font.as_bytes()), rounded(size)).show(Str(&codes));
        }
        content.end_text();
    }
}
