//! If some cells held only two digits, and each unit had two of the cells or none, the digits could
//! change places. A puzzle with one solution must escape that.

use super::escapes::{Escapes, harder};
use crate::logic::board::{Marks, size};
use crate::model::cells::{PEERS, UNIT_CELLS, members, only};
use crate::model::deduction::Deduction;
use crate::model::grid::units_of;
use crate::model::technique::Technique;

pub(super) fn find(marks: &Marks) -> Option<Deduction> {
    let mut search = Search { marks, pair: 0, easiest: None };
    let mut untried = marks.cells_of_size(|size| size == 2);
    let (cells_with, pairs) =
        (std::array::from_fn::<_, 9, _>(|digit| marks.cells_with(digit)), untried);
    for start in members(pairs) {
        search.pair = marks.cells()[start];
        let usable =
            members(search.pair).fold(untried | !pairs, |all, digit| all & cells_with[digit]);
        search.extend(Partial::default(), [usable; 2], start, 0);
        untried ^= only(start);
    }
    search.easiest.map(|(_, step)| step)
}

struct Search<'a> {
    marks: &'a Marks,
    pair: u16,
    /// With its type.
    easiest: Option<(u8, Deduction)>,
}

#[derive(Clone, Copy, Default)]
struct Partial {
    cells: u128,
    /// The units that have a cell for the first digit, and for the second.
    units: [u32; 2],
    escape_cells: u8,
    escape_digits: u16,
}

impl Search<'_> {
    /// Gives `cell` to one of the two digits, and goes on in a unit that has only one of them.
    fn extend(&mut self, mut partial: Partial, mut usable: [u128; 2], cell: usize, side: usize) {
        let escapes = self.marks.cells()[cell] & !self.pair;
        partial.escape_cells += u8::from(escapes != 0);
        partial.escape_digits |= escapes;
        if partial.escape_cells > 2 && size(partial.escape_digits) > 1 {
            return;
        }
        partial.cells |= only(cell);
        units_of(cell).iter().for_each(|unit| partial.units[side] |= 1 << unit);
        usable[side] &= !PEERS[cell];
        let Some(unit) = members(partial.units[0] ^ partial.units[1]).last() else {
            return self.judge(partial.cells);
        };
        let side = (partial.units[0] >> unit & 1) as usize;
        for next in members(usable[side] & UNIT_CELLS[unit] & !partial.cells) {
            self.extend(partial, usable, next, side);
        }
    }

    fn judge(&mut self, cells: u128) {
        let (technique, for_length) = match cells.count_ones() {
            4 => (Technique::UniqueRectangle, 0),
            6 => (Technique::UniqueLoop, 0),
            8 => (Technique::UniqueLoop, 1),
            _ => (Technique::UniqueLoop, 4),
        };
        let escapes = self.marks.among(cells, !self.pair);
        let Some(escapes) = Escapes::new(self.marks, technique, cells, escapes) else { return };
        let mut offer = |kind: u8, step: Option<Deduction>, tenths: u8| {
            let Some(step) = harder(step, for_length + tenths) else { return };
            let is_easier =
                |(other, best): &(u8, Deduction)| (step.rating, kind) < (best.rating, *other);
            if self.easiest.as_ref().is_none_or(is_easier) {
                self.easiest = Some((kind, step));
            }
        };
        if escapes.cells.count_ones() == 1 {
            return offer(1, escapes.in_one_cell(), 0);
        }
        offer(2, escapes.of_one_digit(), 0);
        offer(4, escapes.beside_conjugate(), 0);
        if size(escapes.digits) > 1 {
            // As in Sudoku Explainer, a subset has at least as many digits as the escapes, and
            // takes up no more than half of its unit's blanks.
            for count in size(escapes.digits) - 1..=3 {
                offer(3, escapes.in_naked_subset(count, 2 * count + 2), count);
                offer(3, escapes.in_hidden_subset(self.pair, count, 2 * count + 3), count - 1);
            }
        }
    }
}
