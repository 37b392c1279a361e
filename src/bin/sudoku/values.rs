//! The values that flags take.

use crate::words::message::BadValue;
use clap::ValueEnum;
use std::ops::RangeInclusive;
use std::time::Duration;
use sudoku::{Difficulty, Technique};

/// Lets clap read one of the library's enums, which know nothing of it.
macro_rules! names {
    ($name:ident for $real:ident: $($value:ident $(= $spelling:literal)?),+) => {
        #[derive(Clone, Copy, ValueEnum)]
        pub enum $name {
            $($(#[value(name = $spelling)])? $value),+
        }

        impl From<$name> for sudoku::$real {
            fn from(name: $name) -> Self {
                match name {
                    $($name::$value => Self::$value),+
                }
            }
        }
    };
}

names!(DepthName for Depth: Where, Technique, Whole);
names!(DifficultyName for Difficulty: Easy, Medium, Hard, Expert, Extreme);
names!(StyleName for Style: Player, Explainer);
names!(DistinctName for Distinct: Renaming, Symmetry);
names!(FormatName for Format: Grid, Line, Svg, Pdf, Iss, Link);
names!(FormName for Form: Lines, Grids, Table, Lists, Xml, Triples);
names!(Lang for Language: English = "en", Chinese = "zh");
names!(LineEndName for LineEnd: Lf, CrLf = "crlf");
names!(SymmetryName for Symmetry: None, Rotate180, Rotate90, Mirror, Diagonal);
names!(SymbolsName for Symbols: Decimal, Hex, DigitsThenLetters = "1-9a", Letters);
names!(VariantName for Variant:
    Diagonal, Windoku, Jigsaw, Killer, Thermo, Arrow, Kropki, Xv, AntiKnight, AntiKing);

#[derive(Clone, Copy)]
pub enum FirstDigit {
    Given(u8),
    FromId,
}

pub fn first_digit(text: &str) -> Result<FirstDigit, BadValue> {
    match whole(text) {
        Err(_) if text.eq_ignore_ascii_case("id") => Ok(FirstDigit::FromId),
        Err(BadValue::NotWhole) => Err(BadValue::NotAFirstDigit),
        digit => digit.map(FirstDigit::Given),
    }
}

pub fn whole<T: std::str::FromStr>(text: &str) -> Result<T, BadValue> {
    let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().map_err(|_| if is_digits { BadValue::TooLarge } else { BadValue::NotWhole })
}

pub fn how_many(text: &str) -> Result<u64, BadValue> {
    let count = text.parse::<i32>().ok().filter(|&count| count > 0);
    count.map(|count| count as u64).ok_or(BadValue::NotACount)
}

/// Two bounds with a sign between, or one for both.
fn bounds<T: Ord>(
    text: &str,
    bound: fn(&str) -> Result<T, BadValue>,
    otherwise: BadValue,
) -> Result<RangeInclusive<T>, BadValue> {
    let (low, high) = text.split_once(['~', '～', '-']).unwrap_or((text, text));
    match (bound(low), bound(high)) {
        (Ok(low), Ok(high)) if low <= high => Ok(low..=high),
        (Ok(_), Ok(_)) => Err(BadValue::CrossedRange),
        _ => Err(otherwise),
    }
}

pub fn range(text: &str) -> Result<RangeInclusive<u16>, BadValue> {
    bounds(text, whole, BadValue::NotARange)
}

pub fn modes(text: &str) -> Result<[RangeInclusive<u16>; 3], BadValue> {
    let ranges: Vec<_> = text.split([',', '，']).map(range).collect::<Result<_, _>>()?;
    let fit_a_grid = ranges.iter().all(|blanks| *blanks.end() <= 81);
    ranges.try_into().ok().filter(|_| fit_a_grid).ok_or(BadValue::NotModes)
}

pub fn seconds(text: &str) -> Result<Duration, BadValue> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or(BadValue::NotSeconds)
}

/// A score such as `7` or `7.1`, in tenths.
pub fn score(text: &str) -> Result<u8, BadValue> {
    let (units, tenth) = text.split_once('.').unwrap_or((text, "0"));
    let tenths = whole(&format!("{units}{tenth}")).ok().filter(|_| tenth.len() == 1);
    tenths.filter(|&tenths| tenths >= 10).ok_or(BadValue::NotAScore)
}

pub fn scores(text: &str) -> Result<RangeInclusive<u8>, BadValue> {
    match DifficultyName::from_str(text, true) {
        Ok(name) => Ok(Difficulty::from(name).scores()),
        Err(_) => bounds(text, score, BadValue::NotADifficulty),
    }
}

pub fn technique(text: &str) -> Result<Technique, BadValue> {
    Technique::named(text).ok_or_else(|| {
        let names: Vec<_> =
            Technique::all().map(|one| one.name().to_lowercase().replace(' ', "-")).collect();
        BadValue::NotATechnique(names.join(", "))
    })
}
