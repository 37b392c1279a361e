//! The search that naked subsets, hidden subsets and fish share.

use crate::model::cells::{members, only};
use crate::model::grid::UNITS;

/// Finds `size` of the non-empty `sets` that have only `size` members between them, one of which
/// is in some other set too. Returns which sets, and their members.
pub(super) fn locked_sets(sets: &[u16; 9], size: u32) -> Option<(u16, u16)> {
    let fits = |index: &usize| (1..=size).contains(&sets[*index].count_ones());
    let eligible = (0..9).filter(fits).fold(0, |eligible, index| eligible | 1 << index);
    extend(sets, size, eligible, 0, 0)
}

fn extend(
    sets: &[u16; 9],
    size: u32,
    mut eligible: u16,
    chosen: u16,
    union: u16,
) -> Option<(u16, u16)> {
    if chosen.count_ones() == size {
        let shared = members(!chosen & 0x1FF).any(|other| sets[other] & union != 0);
        return shared.then_some((chosen, union));
    }
    while (eligible | chosen).count_ones() >= size {
        let index = eligible.trailing_zeros() as usize;
        eligible &= eligible - 1;
        let wider = union | sets[index];
        if wider.count_ones() <= size
            && let Some(found) = extend(sets, size, eligible, chosen | 1 << index, wider)
        {
            return Some(found);
        }
    }
    None
}

/// Turns "the members of each set" into "the sets that have each member".
pub(super) fn transposed(sets: &[u16; 9]) -> [u16; 9] {
    std::array::from_fn(|member| {
        (0..9).fold(0, |having, set| having | (sets[set] >> member & 1) << set)
    })
}

/// The cells at `places` of a unit.
pub(super) fn cells_at(unit: usize, places: u16) -> u128 {
    members(places).fold(0, |cells, place| cells | only(UNITS[unit][place].into()))
}
