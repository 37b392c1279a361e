//! The tables of classic 9x9.

use super::tables::{CellSets, Geometry, Houses, Meeting, Seat, Tables};
use crate::logic::candidate::{Candidate, Group};
use crate::model::cell_set::CellSet;
use crate::model::cells::{PEERS, UNIT_CELLS};
use crate::model::grid::{CELLS, UNITS};
use crate::model::rules::Rules;
use crate::model::words::message::Unit;
use crate::model::words::reasoning::Area;
use std::borrow::Cow::Borrowed;
use std::ops::{Deref, DerefMut};

#[derive(Clone)]
pub(crate) struct Classic;

impl Deref for Classic {
    type Target = Tables;

    #[inline(always)]
    fn deref(&self) -> &Tables {
        // Not a static, so that every caller can see into it.
        const TABLES: &Tables = &Tables {
            source: Rules::CLASSIC,
            side: 9,
            firsts: [0, 9, 18, 27, 27],
            by_sight: Borrowed(&LISTS.by_sight),
            names: Borrowed(&LISTS.names),
            house_cells: CellSets([Borrowed(&UNIT_CELLS), Borrowed(&[])]),
            houses_of: Borrowed(&LISTS.houses_of),
            peers: CellSets([Borrowed(&PEERS), Borrowed(&[])]),
            strangers: Vec::new(),
            seats: Borrowed(LISTS.seats.as_flattened()),
            most_seats: 4,
            seat_counts: Vec::new(),
            members: Borrowed(LISTS.members.as_flattened()),
            meetings: [Borrowed(&MEETINGS[0]), Borrowed(&MEETINGS[1])],
            rules: Vec::new(),
            ruled: CellSet::NONE,
        };
        TABLES
    }
}

impl Geometry for Classic {
    type List<T: Copy, const N: usize> = Array<T, N>;

    #[inline(always)]
    fn list<T: Copy, const N: usize>(item: T, _: usize) -> Array<T, N> {
        Array([item; N])
    }
}

#[derive(Clone)]
pub(crate) struct Array<T, const N: usize>([T; N]);

impl<T, const N: usize> Deref for Array<T, N> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T, const N: usize> DerefMut for Array<T, N> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

struct Lists {
    by_sight: [u8; 27],
    names: [Area; 27],
    houses_of: [Houses; CELLS],
    seats: [[Seat; 4]; CELLS * Candidate::IN_A_CELL],
    members: [[Candidate; 9]; 4 * CELLS],
}

static LISTS: Lists = {
    let mut lists = Lists {
        by_sight: [0; 27],
        names: [Area::House(Unit::new(0)); 27],
        houses_of: [0; CELLS],
        seats: [[(Group::new(0), 0); 4]; _],
        members: [[Candidate::new(0, 0); 9]; _],
    };
    let mut index = 0;
    while index < 27 * 81 {
        let (house, digit, place) = (index / 81, index / 9 % 9, index % 9);
        let (cell, group) = (UNITS[house][place] as usize, CELLS + index / 9);
        let one = Candidate::new(cell, digit);
        lists.by_sight[18 - house / 9 * 9 + house % 9] = house as u8;
        lists.names[house] = Area::House(Unit::new(house));
        lists.houses_of[cell] |= 1 << house;
        lists.seats[one.index()][0] = (Group::cell(cell), 1 << digit);
        lists.seats[one.index()][[2, 3, 1][house / 9]] = (Group::new(group), 1 << place);
        lists.members[cell][digit] = one;
        lists.members[group][place] = one;
        index += 1;
    }
    lists
};

/// In Sudoku Explainer's order: by stack and then by band, and box by box.
static MEETINGS: [[Meeting; 54]; 2] = {
    let (mut meetings, mut index) = ([[[(0, 0); 2]; 54]; 2], 0);
    while index < 54 {
        let (chute, block, line) = (index / 9 % 3, index / 3 % 3, index % 3);
        let [block, line] = match index < 27 {
            true => [
                (18 + 3 * block + chute, 0o111 << line),
                (9 + 3 * chute + line, 0o7 << (3 * block)),
            ],
            false => [
                (18 + 3 * chute + block, 0o7 << (3 * line)),
                (3 * chute + line, 0o7 << (3 * block)),
            ],
        };
        meetings[0][index as usize] = [block, line];
        meetings[1][index as usize] = [line, block];
        index += 1;
    }
    meetings
};
