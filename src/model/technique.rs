//! The techniques, and what each scale makes of them.

/// A way to reason. Its place in this list says nothing of how hard it is.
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
    /// A row, column or box has one blank.
    FullHouse,
    /// Pointing that leaves a hidden single.
    DirectPointing,
    /// A hidden pair that leaves a hidden single.
    DirectHiddenPair,
    /// A hidden triple that leaves a hidden single.
    DirectHiddenTriple,
    /// Four cells must not be left with two digits that could change places.
    UniqueRectangle,
    /// The same with six or more cells.
    UniqueLoop,
    /// Bivalue universal grave: the blanks must not all be left with two candidates.
    Bug,
    /// A candidate is in no joint value of two cells that their neighbours allow.
    AlignedPair,
    /// The same with three cells.
    AlignedTriple,
    /// A closed chain on one digit.
    XCycle,
    /// A closed chain of cells with two candidates.
    XyCycle,
    /// Any other closed chain.
    ContinuousLoop,
    /// A digit has two places on each of two parallel lines, and one from each lie opposite.
    Skyscraper,
    /// A digit has two places on a row and on a column, and one from each share a box.
    TwoStringKite,
    /// Any other chain of four places of one digit.
    TurbotFish,
    /// A longer chain on one digit.
    XChain,
    /// Two cells have the same two candidates, and each sees one of the two places of one of those.
    WWing,
    /// A chain of cells with two candidates.
    XyChain,
    /// Any other alternating inference chain.
    Aic,
    /// An assumption leads to a contradiction on its own digit.
    Nishio,
    /// Each candidate of a cell leads to the same result, by a chain.
    CellForcingChains,
    /// Each place of a digit in a house leads to the same result, by a chain.
    HouseForcingChains,
    /// Chains that remember what they have removed.
    DynamicChains,
    /// Those, with locked candidates, pairs and X-Wings inside.
    DynamicChainsPlus,
    /// Those, with other chains inside.
    NestedChains,
}

use Technique::*;

impl Technique {
    /// Every technique, by its lowest rating in tenths.
    const SCALE: [(Self, u8); 40] = [
        (FullHouse, 10),
        (HiddenSingle, 12),
        (DirectPointing, 17),
        (DirectHiddenPair, 20),
        (NakedSingle, 23),
        (DirectHiddenTriple, 25),
        (Pointing, 26),
        (Claiming, 28),
        (NakedPair, 30),
        (XWing, 32),
        (HiddenPair, 34),
        (NakedTriple, 36),
        (Swordfish, 38),
        (HiddenTriple, 40),
        (XyWing, 42),
        (XyzWing, 44),
        (UniqueRectangle, 45),
        (UniqueLoop, 46),
        (NakedQuad, 50),
        (Jellyfish, 52),
        (HiddenQuad, 54),
        (Bug, 56),
        (AlignedPair, 62),
        (XCycle, 65),
        (XyCycle, 65),
        (Skyscraper, 66),
        (TwoStringKite, 66),
        (TurbotFish, 66),
        (XChain, 66),
        (ContinuousLoop, 70),
        (WWing, 70),
        (XyChain, 70),
        (Aic, 70),
        (AlignedTriple, 75),
        (Nishio, 75),
        (CellForcingChains, 80),
        (HouseForcingChains, 80),
        (DynamicChains, 85),
        (DynamicChainsPlus, 90),
        (NestedChains, 95),
    ];

    const RATINGS: [u8; Self::SCALE.len()] = {
        let (mut ratings, mut index) = ([0; Self::SCALE.len()], 0);
        while index < ratings.len() {
            let (technique, rating) = Self::SCALE[index];
            ratings[technique as usize] = rating;
            index += 1;
        }
        ratings
    };

    /// Every technique, the lowest rated first.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::SCALE.into_iter().map(|(technique, _)| technique)
    }

    /// Its rating in tenths, before anything is added for a step's size.
    pub const fn rating(self) -> u8 {
        Self::RATINGS[self as usize]
    }

    /// Whether a step that uses it can have this rating.
    pub(crate) fn can_rate(self, tenths: u8) -> bool {
        tenths.checked_sub(self.rating()).is_some_and(|added| match self {
            HiddenSingle => added == 0 || added == 3,
            UniqueRectangle => added <= 3,
            UniqueLoop | Bug => added <= 7,
            // That is 200 nodes in single file, or on one digit.
            XCycle | XyCycle | XChain | ContinuousLoop | XyChain | Aic | Nishio => added <= 12,
            CellForcingChains | HouseForcingChains | DynamicChains | DynamicChainsPlus
            | NestedChains => true,
            WWing => added == 1,
            _ => added == 0,
        })
    }

    /// The level of a puzzle that needs nothing harder.
    pub fn level(self) -> u8 {
        match self {
            FullHouse | NakedSingle | HiddenSingle => 1,
            Pointing | Claiming | NakedPair | HiddenPair | NakedTriple | HiddenTriple => 2,
            DirectPointing | DirectHiddenPair | DirectHiddenTriple => 2,
            _ => 3,
        }
    }
}
