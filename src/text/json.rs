//! The parts of JSON that are written. Each takes values that are already JSON.

use crate::model::words::message::joined;
use std::fmt::{Display, Write};

pub(super) fn string(text: &str) -> String {
    let mut string = String::from('"');
    for character in text.chars() {
        _ = match character {
            '"' | '\\' => write!(string, "\\{character}"),
            ..' ' => write!(string, "\\u{:04x}", u32::from(character)),
            _ => string.write_char(character),
        };
    }
    string + "\""
}

pub(super) fn list(values: impl IntoIterator<Item: Display>) -> String {
    format!("[{}]", joined(values, ","))
}

pub(super) fn object<'a>(fields: impl IntoIterator<Item = &'a (&'a str, String)>) -> String {
    let fields = fields.into_iter().map(|(key, value)| format!("\"{key}\":{value}"));
    format!("{{{}}}", joined(fields, ","))
}

pub(super) fn or_null(value: Option<String>) -> String {
    value.unwrap_or_else(|| "null".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_string_escapes_what_it_must() {
        assert_eq!(string("张\\\"\n"), r#""张\\\"\u000a""#);
    }
}
