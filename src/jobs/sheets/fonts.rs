//! Finds a font for the text that Helvetica cannot set.

use crate::io::input::Input;
use crate::io::location::Location;
use crate::model::error::{Error, Result};
use crate::model::words::message::{Role, Unprintable};
use crate::text::sheet::glyphs::{self, Glyph, Lack};
use crate::text::sheet::pages::Sheets;
use std::path::{Path, PathBuf};

/// No more of a file is read. The largest collections have about half this.
const LARGEST: u64 = 256 << 20;

/// Under the system's folder of fonts: those for European scripts, then for Chinese, then Korean.
const USUAL: &[&str] = if cfg!(windows) {
    &["arial.ttf", "msyh.ttc", "simhei.ttf", "simsun.ttc", "malgun.ttf", "seguisym.ttf"]
} else if cfg!(target_vendor = "apple") {
    &["Supplemental/Arial.ttf", "Hiragino Sans GB.ttc", "Supplemental/Arial Unicode.ttf"]
} else {
    &[
        "truetype/liberation/LiberationSans-Regular.ttf",
        "truetype/dejavu/DejaVuSans.ttf",
        "dejavu-sans-fonts/DejaVuSans.ttf",
        "TTF/DejaVuSans.ttf",
        "opentype/noto/NotoSansCJK-Regular.ttc",
        "noto-cjk/NotoSansCJK-Regular.ttc",
        "truetype/wqy/wqy-microhei.ttc",
        "truetype/wqy/wqy-zenhei.ttc",
    ]
};

fn system_folder() -> PathBuf {
    match std::env::var_os("SystemRoot") {
        Some(root) if cfg!(windows) => Path::new(&root).join("Fonts"),
        _ if cfg!(target_vendor = "apple") => "/System/Library/Fonts".into(),
        _ => "/usr/share/fonts".into(),
    }
}

/// From the `named` font, or else the first of the usual ones that has them all.
pub(super) fn glyphs_for(sheets: &Sheets, named: Option<&Path>) -> Result<Vec<Glyph>> {
    let wanted = glyphs::needing_a_font(sheets.words()).map_err(Error::argument)?;
    let Some(&last) = wanted.last() else { return Ok(Vec::new()) };
    match named {
        Some(path) => from_file(path, &wanted),
        None => USUAL
            .iter()
            .find_map(|name| from_file(&system_folder().join(name), &wanted).ok())
            .ok_or_else(|| Error::argument(Unprintable::NoFontFor(last))),
    }
}

fn from_file(path: &Path, wanted: &[char]) -> Result<Vec<Glyph>> {
    let mut input = Input::open(Location::Path(path).resolve(Role::Input)?)?;
    let (name, size) = (input.name().clone(), input.size().unwrap_or(0).min(LARGEST));
    glyphs::copy(input.peek(size as usize)?, wanted).map_err(|lack| {
        Error::argument(match lack {
            Lack::NoFont => Unprintable::NotAFont(name),
            Lack::Character(character) => Unprintable::FontLacks(name, character),
        })
    })
}
