//! What a value is called, and how it is written.

use crate::text::forms::triples::part_named;
use crate::text::record::Label;

#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    Bare,
    Quoted,
    List,
    /// A list whose items each have a job of their own, such as an id and a puzzle.
    Tuple,
    Object,
}

#[derive(Clone, Copy)]
pub struct Key {
    /// The same for names that differ only in their digits.
    pub hash: u64,
    pub label: Option<Label>,
    /// Whether it names a row, a column or a digit.
    pub part: Option<usize>,
    pub is_x: bool,
    pub is_puzzle: bool,
    /// Whether its value says what its neighbour is, as in `type="solution"`.
    pub is_kind: bool,
    /// False for an XML element, which has a name and yet is an item of a list.
    pub is_field: bool,
}

impl Key {
    pub fn new(name: &[u8], is_field: bool) -> Self {
        let is = |known: &str| name.eq_ignore_ascii_case(known.as_bytes());
        let letters = name.iter().filter(|byte| !byte.is_ascii_digit());
        Self {
            hash: letters
                .fold(1, |hash: u64, &byte| hash.wrapping_mul(131).wrapping_add(byte.into())),
            label: Label::of(name)
                .map(|label| if label == Label::Both { Label::Solution } else { label }),
            part: part_named(name),
            is_x: is("x"),
            is_puzzle: is("puzzle"),
            is_kind: is("type") || is("kind"),
            is_field,
        }
    }
}
