//! The search for subsets, which many techniques share.

use crate::logic::candidate::{has_several, lowest, passing, size};
use crate::logic::hunt::{Flow, Stop};
use crate::model::constraints::demand::LARGEST_SIDE;

/// A search for `count` of a house's worth of sets that have only `room` members between them.
pub(in crate::logic) struct Subsets<'a> {
    pub sets: &'a [u16; LARGEST_SIDE],
    pub count: u8,
    pub room: u8,
}

/// Shows `visit` each `count` sets with `count` members, of which some other set has one too. `rest`
/// is as for [`Subsets::eligible`].
#[inline(always)]
pub(super) fn each_locked(
    sets: &[u16; LARGEST_SIDE],
    count: u8,
    rest: u8,
    mut visit: impl FnMut(u16, u16) -> Flow,
) -> Flow {
    let subsets = Subsets { sets, count, room: count };
    subsets.each(subsets.eligible(rest), 0, &mut |chosen, union| {
        let others = passing(sets, |set| set & union != 0) as u16 & !chosen;
        if others == 0 { Ok(()) } else { visit(chosen, union) }
    })
}

impl Subsets<'_> {
    /// The undecided sets that could be in a subset of `count`. There are none if the other sets
    /// would be fewer than `rest`, because those would have made a smaller subset of their own.
    #[inline(always)]
    pub(in crate::logic) fn eligible(&self, rest: u8) -> u16 {
        let open = passing(self.sets, has_several) as u16;
        if size(open) >= self.count + rest { open & self.fitting(0) } else { 0 }
    }

    /// The sets that there is room for, beside some members.
    #[inline(always)]
    fn fitting(&self, union: u16) -> u16 {
        passing(self.sets, |set| size(set | union) <= self.room) as u16
    }

    /// Shows `visit` which of the `eligible` sets, and their members with `seed`.
    #[inline(always)]
    pub(in crate::logic) fn each(
        &self,
        eligible: u16,
        seed: u16,
        visit: &mut dyn FnMut(u16, u16) -> Flow,
    ) -> Flow {
        match size(eligible) < self.count {
            true => Ok(()),
            false => self.extend(eligible, self.count, 0, seed, visit),
        }
    }

    /// The first thing that `test` makes of a subset.
    pub(super) fn first<T>(
        &self,
        eligible: u16,
        seed: u16,
        test: impl Fn(u16, u16) -> Option<T>,
    ) -> Option<T> {
        let mut found = None;
        _ = self.each(eligible, seed, &mut |chosen, union| {
            found = test(chosen, union);
            if found.is_some() { Err(Stop::Enough) } else { Ok(()) }
        });
        found
    }

    fn extend(
        &self,
        eligible: u16,
        wanted: u8,
        chosen: u16,
        union: u16,
        visit: &mut dyn FnMut(u16, u16) -> Flow,
    ) -> Flow {
        if wanted == 0 {
            return visit(chosen, union);
        }
        let mut highest = (1..wanted).fold(eligible, |rest, _| rest & rest.wrapping_sub(1));
        while highest != 0 {
            let wider = union | self.sets[lowest(highest)];
            let one = highest & highest.wrapping_neg();
            highest ^= one;
            let fitting = self.fitting(wider) & eligible;
            if fitting & one != 0 && size(fitting & (one - 1)) >= wanted - 1 {
                self.extend(fitting & (one - 1), wanted - 1, chosen | one, wider, visit)?;
            }
        }
        Ok(())
    }
}
