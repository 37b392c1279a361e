//! What a drawing has to say.

use super::name::Name;

/// Why a sheet is not drawn.
#[derive(Clone)]
#[allow(dead_code, reason = "which can arise depends on the `pdf` feature")]
pub(crate) enum Unprintable {
    PerPage(u8),
    Count { most: usize },
    Full { most: usize },
    Paper,
    Binding,
    NoRoom { side: usize },
    NotABook,
    LongTitle { most: usize },
    Character(char),
    NoFontFor(char),
    NotAFont(Name),
    FontLacks(Name, char),
    BadOutline(Name, char),
    Forbidden(Name, Licence),
    Solutions,
}

/// What a font's embedding bits allow, if that is too little.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "only the `pdf` feature reads fonts")]
pub(crate) enum Licence {
    NoEmbedding,
    OnlyBitmaps,
    OnlyWhole,
}
