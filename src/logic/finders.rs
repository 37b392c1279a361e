//! Each technique's finder.

use super::chains::{alternating, forcing};
use super::geometry::tables::Geometry;
use super::hunt::{Finder, Rung};
use super::techniques::{
    aligned, bug, colours, fish, locked, rectangles, rules, singles, subsets, sue_de_coq,
    unique_loop, wings,
};
use crate::model::technique::Technique::{self, *};

const fn finder<G: Geometry>(technique: Technique) -> Finder<G> {
    match technique {
        FullHouse => singles::full_house,
        HiddenSingle => singles::hidden,
        NakedSingle => singles::naked,
        Trial => singles::by_trial,
        Pointing | Claiming | DirectPointing => locked::find,
        SharedPeer => locked::shared_peer,
        NakedPair => |board, hunt| subsets::naked(board, hunt, 2),
        NakedTriple => |board, hunt| subsets::naked(board, hunt, 3),
        NakedQuad => |board, hunt| subsets::naked(board, hunt, 4),
        HiddenPair | DirectHiddenPair => |board, hunt| subsets::hidden(board, hunt, 2),
        HiddenTriple | DirectHiddenTriple => |board, hunt| subsets::hidden(board, hunt, 3),
        HiddenQuad => |board, hunt| subsets::hidden(board, hunt, 4),
        XWing => |board, hunt| fish::plain(board, hunt, 2),
        Swordfish => |board, hunt| fish::plain(board, hunt, 3),
        Jellyfish => |board, hunt| fish::plain(board, hunt, 4),
        FinnedXWing | SashimiXWing => |board, hunt| fish::finned(board, hunt, 2),
        FinnedSwordfish | SashimiSwordfish => |board, hunt| fish::finned(board, hunt, 3),
        FinnedJellyfish | SashimiJellyfish => |board, hunt| fish::finned(board, hunt, 4),
        XyWing | XyzWing => wings::find,
        UniqueRectangle | HiddenRectangle | AvoidableRectangle => rectangles::find,
        UniqueLoop => unique_loop::find,
        Bug => bug::find,
        AlignedPair | AlignedTriple => aligned::find,
        RemotePair => colours::remote_pair,
        SimpleColouring => colours::simple,
        MultiColouring => colours::multiple,
        SueDeCoq => sue_de_coq::find,
        Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle | WWing | AlsXz | AlsXyWing
        | XChain | XCycle | XyChain | XyCycle | Aic | ContinuousLoop | GroupedChain | AlsChain => {
            alternating::find
        }
        Nishio | CellForcingChains | HouseForcingChains | DynamicChains | DynamicChainsPlus
        | NestedChains => forcing::find,
        Constraint | CageCombinations | InniesOuties | WideInniesOuties | InnieOutieDifference => {
            rules::find
        }
        CageLock => rules::cage_lock,
    }
}

pub(super) const fn rung<G: Geometry>(technique: Technique) -> Rung<G> {
    (technique, finder(technique))
}

/// As a constant, it links only the finders that it names.
pub(super) const fn rungs<G: Geometry, const N: usize>(order: [Technique; N]) -> [Rung<G>; N] {
    let (mut rungs, mut index) = ([rung(order[0]); N], 1);
    while index < N {
        rungs[index] = rung(order[index]);
        index += 1;
    }
    rungs
}
