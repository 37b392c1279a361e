//! Finds the fonts whose outlines a PDF copies.

use crate::io::input::Input;
use crate::io::location::Location;
use crate::jobs::options::{Font, Options};
use crate::model::error::{Error, Result};
use crate::model::poll::Poll;
use crate::model::words::name::{Name, Role};
use crate::model::words::unprintable::Unprintable;
use crate::text::sheet::glyphs::Wanted;
use crate::text::sheet::outlines::{BOLD, Face, Glyph, Lack, REGULAR};
use crate::text::sheet::pages::Sheets;
use crate::text::sheet::pdf::Glyphs;
use fontdb::{Database, FaceInfo, Stretch, Style};

/// No more of a file is read. The largest collections have about half this.
const LARGEST: u64 = 256 << 20;

/// The families that sit best beside Helvetica: for European scripts, then for Simplified Chinese.
const FAVOURITES: [&str; 9] = [
    "Arial",
    "Liberation Sans",
    "Noto Sans",
    "DejaVu Sans",
    "Microsoft YaHei",
    "PingFang SC",
    "Hiragino Sans GB",
    "Noto Sans CJK SC",
    "WenQuanYi Micro Hei",
];

pub(super) fn glyphs_of(sheets: &Sheets, options: &Options, poll: Poll) -> Result<Glyphs> {
    let mut wanted = Wanted::new(options.settings.embed_fonts);
    wanted.add_pages(sheets, poll)?;
    glyphs_for(wanted, options.font, poll)
}

/// Spares long work for a title that no font can set.
pub(super) fn try_title(options: &Options, poll: Poll) -> Result<()> {
    let mut wanted = Wanted::new(options.settings.embed_fonts);
    wanted.add(options.title, false);
    glyphs_for(wanted, options.font, poll).map(drop)
}

/// From the `named` font, or else the plainest installed ones that will do.
fn glyphs_for(wanted: Wanted, named: Option<Font>, poll: Poll) -> Result<Glyphs> {
    let wanted = wanted.finish()?;
    match named {
        Some(Font::File(path)) => {
            let mut input = Input::open(Location::Path(path).resolve(Role::Input)?)?;
            let name = input.name().clone();
            let size = input.size().unwrap_or(0).min(LARGEST);
            from_file(input.peek(size as usize)?, name, &wanted, poll)
        }
        #[cfg(target_family = "wasm")]
        Some(Font::Bytes(file)) => from_file(file, Name::Path("font".into()), &wanted, poll),
        None if wanted.iter().all(Vec::is_empty) => Ok(Glyphs::default()),
        None => {
            let mut fonts = Database::new();
            fonts.load_system_fonts();
            let (regular, family) = from_the_system(&fonts, &wanted[0], REGULAR, "", poll)?;
            let (bold, _) = from_the_system(&fonts, &wanted[1], BOLD, family, poll)?;
            Ok([regular, bold, from_the_system(&fonts, &wanted[2], REGULAR, family, poll)?.0])
        }
    }
}

fn from_file(file: &[u8], name: Name, wanted: &[Vec<char>; 3], poll: Poll) -> Result<Glyphs> {
    let Some(face) = Face::best_in(file) else {
        return Err(Error::argument(Unprintable::NotAFont(name)));
    };
    let copy = |wanted, weight| {
        face.copy(wanted, weight, poll)?.map_err(|lack| {
            Error::argument(match lack {
                Lack::Characters(lacking) => Unprintable::FontLacks(name.clone(), lacking[0]),
                Lack::Outline(character) => Unprintable::BadOutline(name.clone(), character),
                Lack::Permission(licence) => Unprintable::Forbidden(name.clone(), licence),
            })
        })
    };
    Ok([copy(&wanted[0], REGULAR)?, copy(&wanted[1], BOLD)?, copy(&wanted[2], REGULAR)?])
}

/// Tries the `family` first. Returns the family that served, too.
fn from_the_system<'a>(
    fonts: &'a Database,
    wanted: &[char],
    weight: u16,
    family: &str,
    poll: Poll,
) -> Result<(Vec<Glyph>, &'a str)> {
    if wanted.is_empty() {
        return Ok((Vec::new(), ""));
    }
    let mut faces: Vec<_> = fonts.faces().collect();
    faces.sort_by_cached_key(|face| rank(fonts, face, weight, family));
    let mut fewest = wanted.to_vec();
    for face in faces {
        poll()?;
        let copy = |file: &[u8], index| Some(Face::at(file, index)?.copy(wanted, weight, poll));
        match fonts.with_face_data(face.id, copy).flatten().transpose()? {
            Some(Ok(glyphs)) => {
                return Ok((glyphs, face.families.first().map_or("", |one| &one.0)));
            }
            Some(Err(Lack::Characters(lacking))) if lacking.len() < fewest.len() => {
                fewest = lacking
            }
            _ => {}
        }
    }
    Err(Error::argument(Unprintable::NoFontFor(fewest[fewest.len() - 1])))
}

/// The least is tried first. The name settles a tie, as a folder's order differs between machines.
fn rank<'a>(fonts: &Database, face: &'a FaceInfo, weight: u16, family: &str) -> impl Ord + use<'a> {
    let is_of = |family: &&str| face.families.iter().any(|(name, _)| name == family);
    let favour = FAVOURITES.iter().position(is_of);
    // A variable font is listed under its default weight. Only the likely files are opened again.
    let nearest = |file: &[u8], index| Some(Face::at(file, index)?.nearest_weight(weight));
    let is_likely = favour.is_some() || is_of(&family);
    let own = is_likely.then(|| fonts.with_face_data(face.id, nearest)?).flatten();
    let distance = own.unwrap_or(face.weight.0).abs_diff(weight);
    (
        face.style != Style::Normal || face.stretch != Stretch::Normal,
        !is_of(&family),
        distance > 100,
        favour.unwrap_or(FAVOURITES.len()),
        distance,
        face.monospaced,
        &face.post_script_name,
    )
}
