//! Tables of verdicts, as text, CSV or JSON.

use super::json;
use crate::model::words::message::joined;

/// How the verdicts on many files are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Table {
    /// A line for each file.
    #[default]
    Text,
    /// A header and a row for each file, in UTF-8 with the byte order mark that Excel needs.
    Csv,
    /// A list with an object for each file.
    Json,
}

/// A value in a table. It serves the `sudoku` command too, and is no stable API.
pub enum Field<'a> {
    /// Anything that a user may have written.
    Text(&'a str),
    /// As JSON has it.
    Number(String),
    /// No value.
    Empty,
}

impl Field<'_> {
    /// A number, if there is one.
    pub fn number(value: Option<impl ToString>) -> Self {
        value.map_or(Self::Empty, |value| Self::Number(value.to_string()))
    }

    fn written(&self, text: fn(&str) -> String, empty: &str) -> String {
        match self {
            Self::Text(value) => text(value),
            Self::Number(value) => value.clone(),
            Self::Empty => empty.into(),
        }
    }
}

impl Table {
    pub(crate) fn opening(self, keys: &[&str], line_end: &str) -> String {
        match self {
            Self::Text => String::new(),
            Self::Csv => format!("\u{FEFF}{}{line_end}", keys.join(",")),
            Self::Json => format!("[{line_end}"),
        }
    }

    /// The `fields` are for programs, and the `sentence` says the same to people.
    pub(crate) fn row(
        self,
        keys: &[&str],
        fields: &[Field],
        sentence: &str,
        is_last: bool,
        line_end: &str,
    ) -> String {
        let line = match self {
            Self::Text => one_line(sentence),
            Self::Csv => joined(fields.iter().map(|field| field.written(csv_field, "")), ","),
            Self::Json => {
                let values = fields.iter().map(|field| field.written(json::string, "null"));
                let pairs =
                    keys.iter().zip(values).map(|(key, value)| format!("\"{key}\": {value}"));
                format!("  {{{}}}{}", joined(pairs, ", "), if is_last { "" } else { "," })
            }
        };
        line + line_end
    }

    pub(crate) fn closing(self, line_end: &str) -> String {
        if self == Self::Json { format!("]{line_end}") } else { String::new() }
    }
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, "?")
}

/// A quote mark goes before whatever could start a formula. That is also after a semicolon, where
/// a spreadsheet in much of Europe starts a new cell.
fn csv_field(text: &str) -> String {
    let (mut field, mut starts_cell) = (String::new(), true);
    for character in one_line(text).chars() {
        if starts_cell && "=+-@＝＋－＠".contains(character) {
            field.push('\'');
        }
        field.push(character);
        let is_passed_over = character.is_whitespace() || character == '"';
        starts_cell = character == ';' || (starts_cell && is_passed_over);
    }
    match field.contains([',', ';', '"']) {
        true => format!("\"{}\"", field.replace('"', "\"\"")),
        false => field,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_field_starts_a_formula_or_breaks_its_row() {
        for (text, field) in [
            ("张三/sudoku-1.txt", "张三/sudoku-1.txt"),
            ("=1+1", "'=1+1"),
            (" @x", " '@x"),
            ("\t-x\r\n+y", "?-x??+y"),
            ("＝A1", "'＝A1"),
            ("a;+b", "\"a;'+b\""),
            ("\"=a\",b", "\"\"\"'=a\"\",b\""),
        ] {
            assert_eq!(csv_field(text), field);
        }
    }
}
