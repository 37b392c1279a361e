//! The techniques and their levels.

/// A way to reason, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A cell has one candidate.
    NakedSingle,
    /// A digit has one place in a row, column or box.
    HiddenSingle,
    /// A digit's places in a box lie on one line.
    Pointing,
    /// A digit's places on a line lie in one box.
    Claiming,
    /// Two cells of a unit have two candidates between them.
    NakedPair,
    /// Two digits have two places in a unit between them.
    HiddenPair,
    /// Three cells, three candidates.
    NakedTriple,
    /// Three digits, three places.
    HiddenTriple,
    /// Four cells, four candidates.
    NakedQuad,
    /// Four digits, four places.
    HiddenQuad,
    /// A digit's places on two lines lie on two crossing lines.
    XWing,
    /// The same with three lines.
    Swordfish,
    /// The same with four lines.
    Jellyfish,
    /// Either value of a cell with two candidates puts the same digit in one of two others.
    XyWing,
    /// The same, where the middle cell may also be that digit.
    XyzWing,
}

impl Technique {
    pub(crate) const ALL: [Self; 15] = [
        Self::NakedSingle,
        Self::HiddenSingle,
        Self::Pointing,
        Self::Claiming,
        Self::NakedPair,
        Self::HiddenPair,
        Self::NakedTriple,
        Self::HiddenTriple,
        Self::NakedQuad,
        Self::HiddenQuad,
        Self::XWing,
        Self::Swordfish,
        Self::Jellyfish,
        Self::XyWing,
        Self::XyzWing,
    ];

    /// The level of a puzzle that needs nothing harder.
    pub fn level(self) -> u8 {
        1 + u8::from(self >= Self::Pointing) + u8::from(self >= Self::NakedQuad)
    }
}
