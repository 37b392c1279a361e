//! The families of forcing chains, and how a chain's size adds to its rating.

use crate::logic::deduction::Basis;
use crate::logic::geometry::tables::Tables;
use crate::model::technique::Technique;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::logic) enum Family {
    Nishio,
    Static,
    /// Level 0 has nothing inside; 1 has patterns; from 2 on, chains too.
    Dynamic(u8),
}

impl Family {
    /// The last level of dynamic chains whose ratings fit a byte. No known puzzle needs more than 5.
    const DEEPEST: u8 = 20;

    /// The simplest first.
    pub(in crate::logic) fn all() -> impl Iterator<Item = Self> {
        [Self::Nishio, Self::Static].into_iter().chain((0..=Self::DEEPEST).map(Self::Dynamic))
    }

    /// Whether its chains go by this name.
    pub(super) fn has(self, technique: Technique) -> bool {
        self.rating().min(Technique::NestedChains.rating()) == technique.rating()
    }

    pub(in crate::logic) fn rating(self) -> u8 {
        match self {
            Self::Nishio => Technique::Nishio.rating(),
            Self::Static => Technique::CellForcingChains.rating(),
            Self::Dynamic(level) => Technique::DynamicChains.rating() + 5 * level,
        }
    }

    pub(super) fn technique(self, basis: Basis, tables: &Tables) -> Technique {
        match (self, basis) {
            (Self::Nishio, _) => Technique::Nishio,
            (Self::Static, Basis::Each(group)) if tables.house_of(group).is_some() => {
                Technique::HouseForcingChains
            }
            (Self::Static, _) => Technique::CellForcingChains,
            (Self::Dynamic(0), _) => Technique::DynamicChains,
            (Self::Dynamic(1), _) => Technique::DynamicChainsPlus,
            (Self::Dynamic(_), _) => Technique::NestedChains,
        }
    }

    /// Whether a chain remembers what it has removed.
    pub(super) fn remembers(self) -> bool {
        self != Self::Static
    }

    /// How many of a candidate's seats it passes over: Nishio takes no step within a cell.
    pub(super) fn skipped_seats(self) -> usize {
        usize::from(self == Self::Nishio)
    }

    pub(super) fn infers(self) -> bool {
        matches!(self, Self::Dynamic(1..))
    }
}

/// The largest size that adds only `tenths`: two more than 4, 6, 8, 12, 16, 24 and so on.
pub(super) fn largest_size(tenths: u8) -> u32 {
    2 + ((4 + 2 * u32::from(tenths % 2)) << (tenths / 2).min(28))
}

/// The tenths that a chain's size adds.
pub(in crate::logic) fn for_size(size: u32) -> u8 {
    let beyond = size.max(6) - 3;
    let doublings = beyond.ilog2() - 1;
    (2 * doublings + (beyond >> doublings & 1) - 1) as u8
}
