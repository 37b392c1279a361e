//! Copies the outlines of characters from a TrueType or OpenType font.
//!
//! A glyph may be made of other glyphs, or call subroutines, so a small file can describe a vast
//! outline. `read_fonts` bounds the work on each glyph, and [`MOST_SEGMENTS`] what is kept of all.

use super::canvas::Point;
use crate::model::error::Result;
use crate::model::poll::Poll;
use crate::model::words::unprintable::Licence;
use pdf_writer::Content;
use pdf_writer::types::LineJoinStyle;
use read_fonts::model::glyph::outline::PathSink;
use read_fonts::ps::cff::CffFontRef;
use read_fonts::tables::cmap::{CmapSubtable, PlatformId};
use read_fonts::tables::glyf::outline::{Outline, OutlineTables, PathContourStart, ScaleF32};
use read_fonts::types::{F2Dot14, Fixed, GlyphId, Tag};
use read_fonts::{FontRef, TableProvider};

/// In all the glyphs of a file. A Chinese character has about a hundred.
const MOST_SEGMENTS: usize = 100_000;
/// No more of a collection's faces are looked at.
const MOST_FACES: usize = 64;
/// The units of a PDF's glyphs.
const EM: f32 = 1000.0;
/// The width of the stroke that thickens a glyph, in a font that has no bold.
const THICKENING: f32 = 36.0;
/// Any more of a variable font's axes stay at their defaults.
const MOST_AXES: usize = 64;
const WEIGHT_AXIS: Tag = Tag::new(b"wght");

pub(crate) const REGULAR: u16 = 400;
pub(crate) const BOLD: u16 = 700;

/// In thousandths of an em.
pub(crate) struct Glyph {
    pub(super) character: char,
    pub(super) width: f32,
    /// Its left, bottom, right and top.
    pub(super) bounds: [f32; 4],
    pub(super) drawing: Vec<u8>,
}

/// Why a font will not do.
pub(crate) enum Lack {
    Characters(Vec<char>),
    /// The outline of this character is damaged, or too intricate.
    Outline(char),
    Permission(Licence),
}

pub(crate) struct Face<'a> {
    font: FontRef<'a>,
    characters: CmapSubtable<'a>,
    outlines: Outlines<'a>,
    /// From the font's units to a PDF's.
    scale: f32,
}

enum Outlines<'a> {
    TrueType(OutlineTables<'a>),
    PostScript(CffFontRef<'a>),
}

impl<'a> Face<'a> {
    /// The face at `index` in a file, if it has outlines.
    pub(crate) fn at(file: &'a [u8], index: u32) -> Option<Self> {
        let font = FontRef::from_index(file, index).ok()?;
        let (_, record, characters) = font.cmap().ok()?.best_subtable()?;
        // Format 13 is for a font of last resort, which draws a whole script with one sign.
        if record.platform_id() == PlatformId::Macintosh || characters.format() == 13 {
            return None;
        }
        let units_per_em = font.head().ok().map(|head| head.units_per_em()).filter(|&em| em > 0)?;
        let postscript = [b"CFF ", b"CFF2"].iter().find_map(|tag| font.table_data(Tag::new(tag)));
        let outlines = match postscript {
            Some(table) => Outlines::PostScript(
                CffFontRef::new(table.as_bytes(), 0, Some(units_per_em.into())).ok()?,
            ),
            None => Outlines::TrueType(OutlineTables::new(&font).ok()?),
        };
        Some(Self { font, characters, outlines, scale: EM / f32::from(units_per_em) })
    }

    /// Of a collection, the Simplified Chinese face, or else the first.
    pub(crate) fn best_in(file: &'a [u8]) -> Option<Self> {
        let faces = (0..MOST_FACES).filter_map(|index| Self::at(file, index as u32));
        faces.min_by_key(|face| !face.is_simplified_chinese())
    }

    /// Whether one of its names, in UTF-16, ends with " SC".
    fn is_simplified_chinese(&self) -> bool {
        self.font.name().is_ok_and(|table| {
            table.name_record().iter().any(|name| {
                let end = name.string_offset().to_u32() as usize + usize::from(name.length());
                let text = table.string_data().as_bytes().get(..end);
                text.is_some_and(|text| text.ends_with(b"\0 \0S\0C"))
            })
        })
    }

    /// Of the weights that it has, the nearest to the one `asked` for.
    pub(crate) fn nearest_weight(&self, asked: u16) -> u16 {
        let axes = self.font.fvar().and_then(|table| table.axes()).unwrap_or_default();
        match axes.iter().find(|axis| axis.axis_tag() == WEIGHT_AXIS) {
            Some(axis) => {
                let [least, most] = [axis.min_value(), axis.max_value()].map(Fixed::to_i32);
                i32::from(asked).max(least).min(most) as u16
            }
            None => self.font.os2().map_or(REGULAR, |table| table.us_weight_class()),
        }
    }

    /// What its `fsType` says against copying the outlines of some of its glyphs.
    fn licence(&self) -> Option<Licence> {
        // Of several levels of permission in bits 1 to 3, the most generous counts.
        const BARS: [(u16, u16, Licence); 3] = [
            (0x000E, 0x0002, Licence::NoEmbedding),
            (0x0200, 0x0200, Licence::OnlyBitmaps),
            (0x0100, 0x0100, Licence::OnlyWhole),
        ];
        let bits = self.font.os2().ok()?.fs_type();
        BARS.iter().find(|&&(mask, value, _)| bits & mask == value).map(|bar| bar.2)
    }

    /// Where this weight lies on a variable font's axes. Its default is often its thinnest.
    fn position_of(&self, weight: u16) -> Vec<F2Dot14> {
        let Ok(axes) = self.font.fvar() else { return Vec::new() };
        let mut position = vec![F2Dot14::ZERO; MOST_AXES.min(axes.axis_count().into())];
        let asked = [(WEIGHT_AXIS, Fixed::from_i32(weight.into()))];
        axes.user_to_normalized(self.font.avar().ok().as_ref(), asked, &mut position);
        position
    }

    pub(crate) fn copy(
        &self,
        wanted: &[char],
        weight: u16,
        poll: Poll,
    ) -> Result<Result<Vec<Glyph>, Lack>> {
        if let Some(licence) = self.licence().filter(|_| !wanted.is_empty()) {
            return Ok(Err(Lack::Permission(licence)));
        }
        let position = self.position_of(weight);
        let is_faint = weight == BOLD && self.nearest_weight(BOLD) < BOLD - 100;
        let id = |character| self.characters.map_codepoint(character).filter(|id| id.to_u32() != 0);
        let mut lacking: Vec<_> = wanted.iter().copied().filter(|&one| id(one).is_none()).collect();
        let mut glyphs = Vec::new();
        let mut segments = 0;
        for &character in wanted {
            let Some(id) = id(character).filter(|_| lacking.is_empty()) else { break };
            poll()?;
            let before = segments;
            match self.glyph(character, id, &position, is_faint, &mut segments) {
                Some(glyph) if segments > before || character.is_whitespace() => glyphs.push(glyph),
                // A colour font has only a picture there.
                Some(_) => lacking.push(character),
                None => return Ok(Err(Lack::Outline(character))),
            }
        }
        Ok(if lacking.is_empty() { Ok(glyphs) } else { Err(Lack::Characters(lacking)) })
    }

    /// Adds its number of `segments` to those of the glyphs before it.
    fn glyph(
        &self,
        character: char,
        id: GlyphId,
        position: &[F2Dot14],
        is_faint: bool,
        segments: &mut usize,
    ) -> Option<Glyph> {
        let scale = self.scale;
        let content = Content::new();
        let mut pen = Pen { content, scale, at: [0.0; 2], bounds: [0.0; 4], segments: *segments };
        let advance = self.font.hmtx().ok()?.advance(id)?;
        let advance = match &self.outlines {
            Outlines::TrueType(tables) => {
                let mut outline = Outline::<ScaleF32>::new();
                outline.load(&tables.clone().at(position, &[]), id, None).ok()?;
                outline.to_path(PathContourStart::default(), &mut pen).then_some(())?;
                outline.adjusted_advance_width()
            }
            Outlines::PostScript(table) => {
                let subfont = table.subfont(table.subfont_index(id)?, position).ok()?;
                table.draw(&subfont, id, position, None, &mut pen).ok()?;
                let gain = self.font.hvar().ok().and_then(|all| all.advance_delta(id, position));
                f32::from(advance) + gain.map_or(0.0, |gain| gain.to_f64() as f32)
            }
        };
        let (width, mut head) = ((advance * scale).round(), Content::new());
        let [left, bottom, right, top] = pen.bounds;
        let bounds = [left - THICKENING, bottom - THICKENING, right + THICKENING, top + THICKENING];
        head.start_shape_glyph(width, bounds[0], bounds[1], bounds[2], bounds[3]);
        if pen.segments > *segments && is_faint {
            head.set_line_width(THICKENING).set_line_join(LineJoinStyle::RoundJoin);
            pen.content.fill_nonzero_and_stroke();
        } else if pen.segments > *segments {
            pen.content.fill_nonzero();
        }
        *segments = pen.segments;
        let drawing = [head, pen.content].map(|part| part.finish().into_vec()).join(&b'\n');
        (*segments <= MOST_SEGMENTS).then_some(Glyph { character, width, bounds, drawing })
    }
}

/// The least bounds that hold both.
pub(super) fn enclosing(one: [f32; 4], other: [f32; 4]) -> [f32; 4] {
    [one[0].min(other[0]), one[1].min(other[1]), one[2].max(other[2]), one[3].max(other[3])]
}

struct Pen {
    content: Content,
    scale: f32,
    at: Point,
    bounds: [f32; 4],
    segments: usize,
}

impl Pen {
    /// Counts a segment, and writes it unless there are too many. The font's reader cannot be told
    /// to stop.
    fn add<const N: usize>(&mut self, points: [Point; N], write: fn(&mut Content, [Point; N])) {
        let scaled = points.map(|point| point.map(|units| (units * self.scale).round()));
        self.bounds = scaled.iter().map(|&[x, y]| [x, y, x, y]).fold(self.bounds, enclosing);
        self.at = points.last().copied().unwrap_or(self.at);
        self.segments += 1;
        if self.segments <= MOST_SEGMENTS {
            write(&mut self.content, scaled);
        }
    }
}

impl PathSink for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add([[x, y]], |path, [[x, y]]| _ = path.move_to(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add([[x, y]], |path, [[x, y]]| _ = path.line_to(x, y));
    }

    /// PDF has only cubic curves.
    fn quad_to(&mut self, pull_x: f32, pull_y: f32, x: f32, y: f32) {
        let toward = |[x, y]: Point| [(x + 2.0 * pull_x) / 3.0, (y + 2.0 * pull_y) / 3.0];
        let [[x1, y1], [x2, y2]] = [self.at, [x, y]].map(toward);
        self.curve_to(x1, y1, x2, y2, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add([[x1, y1], [x2, y2], [x, y]], |path, [[x1, y1], [x2, y2], [x, y]]| {
            path.cubic_to(x1, y1, x2, y2, x, y);
        });
    }

    fn close(&mut self) {
        self.add([], |path, []| _ = path.close_path());
    }
}
