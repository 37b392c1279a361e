//! Why a sheet is not drawn, in English.

use super::phrases::name;
use crate::model::words::caller::{Caller, Setting};
use crate::model::words::unprintable::{Licence, Unprintable};

pub(super) fn unprintable(cause: &Unprintable, caller: Caller) -> String {
    use Unprintable::*;
    let shown = |character: &char| format!("U+{:04X}", u32::from(*character));
    match cause {
        PerPage(count) => format!("a page has 1, 2, 4, 6, 9 or 12 grids, not {count}"),
        Count { most } => format!("sheets hold from 1 to {most} grids of this size"),
        Full { most } => format!("the book has room for only {most} more grids of this size"),
        Paper => format!(
            "{} is a3, a4, a5, a6, b5, letter, legal, or a size such as 6x9in or 148x210mm, \
             with sides of 2 to 200 inches",
            caller.option(Setting::PaperSize)
        ),
        Binding => format!(
            "{} is a length such as 0.25in or 6mm, of at most half the paper's width",
            caller.option(Setting::Binding)
        ),
        NoRoom { side } => {
            format!("grids of {side}x{side} would be too small; use larger paper, or fewer a page")
        }
        NotABook => "a book has one section or more, and its format is PDF or SVG".into(),
        LongTitle { most } => format!("a title has at most {most} characters"),
        Character(one) => {
            format!(
                "the title has {}, which cannot be drawn rightly; SVG takes more scripts than PDF",
                shown(one)
            )
        }
        NoFontFor(one) => format!(
            "found no font that has {one} ({}) and the rest of the text, and may be embedded; \
             give one with {}",
            shown(one),
            caller.option(Setting::Font)
        ),
        NotAFont(file) => {
            format!(
                "{} is not a TrueType or OpenType file with outlines; WOFF is not read",
                name(file)
            )
        }
        Forbidden(file, licence) => {
            let bar = match licence {
                Licence::NoEmbedding => "may not be embedded",
                Licence::OnlyBitmaps => "may be embedded only as bitmaps, and a PDF takes outlines",
                Licence::OnlyWhole => "may be embedded only whole, and a PDF takes a subset",
            };
            format!("by its embedding bits, the font {} {bar}", name(file))
        }
        FontLacks(file, one) => format!("the font {} lacks {one} ({})", name(file), shown(one)),
        BadOutline(file, one) => format!(
            "in the font {}, the outline of {one} ({}) is damaged or has too many parts",
            name(file),
            shown(one)
        ),
        Solutions => "a list of solutions is written only as text".into(),
    }
}
