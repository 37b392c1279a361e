//! The three orders in which techniques are tried. Only the player's may change.

use crate::model::technique::Technique::{self, *};

/// Those of the three levels.
pub(super) const LEVELS: [Technique; 15] = [
    NakedSingle,
    HiddenSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    NakedQuad,
    HiddenQuad,
    XWing,
    Swordfish,
    Jellyfish,
    XyWing,
    XyzWing,
];

/// Sudoku Explainer's patterns, which come before any chain. Its direct claiming is not among them:
/// wherever that applies, the third box on its line gives a hidden single or a direct pointing.
pub(super) const EXPLAINER: [Technique; 22] = [
    FullHouse,
    HiddenSingle,
    DirectPointing,
    DirectHiddenPair,
    NakedSingle,
    DirectHiddenTriple,
    Pointing,
    Claiming,
    NakedPair,
    XWing,
    HiddenPair,
    NakedTriple,
    Swordfish,
    HiddenTriple,
    XyWing,
    XyzWing,
    UniqueRectangle,
    NakedQuad,
    Jellyfish,
    HiddenQuad,
    Bug,
    AlignedPair,
];

/// As a person looks for them: grade by grade, and a pattern with a name before a chain.
pub(crate) const PLAYER: [Technique; 60] = [
    FullHouse,
    HiddenSingle,
    NakedSingle,
    Constraint,
    CageCombinations,
    // Medium.
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    CageLock,
    InniesOuties,
    NakedTriple,
    HiddenTriple,
    // Hard.
    WideInniesOuties,
    SharedPeer,
    NakedQuad,
    HiddenQuad,
    XWing,
    Swordfish,
    RemotePair,
    Skyscraper,
    TwoStringKite,
    TurbotFish,
    EmptyRectangle,
    XyWing,
    XyzWing,
    WWing,
    UniqueRectangle,
    HiddenRectangle,
    AvoidableRectangle,
    Bug,
    FinnedXWing,
    SashimiXWing,
    // Expert.
    InnieOutieDifference,
    Jellyfish,
    UniqueLoop,
    SimpleColouring,
    MultiColouring,
    FinnedSwordfish,
    SashimiSwordfish,
    FinnedJellyfish,
    SashimiJellyfish,
    SueDeCoq,
    AlsXz,
    AlsXyWing,
    XCycle,
    XChain,
    XyCycle,
    XyChain,
    ContinuousLoop,
    Aic,
    GroupedChain,
    // Extreme.
    AlsChain,
    Nishio,
    CellForcingChains,
    HouseForcingChains,
    DynamicChains,
    DynamicChainsPlus,
    NestedChains,
    Trial,
];

/// Its place in the player's order, if it has one.
pub(crate) fn rank(technique: Technique) -> Option<usize> {
    PLAYER.iter().position(|&one| one == technique)
}
