//! If some cells held only two digits, and each house had two of the cells or none, the digits could
//! change places. A puzzle with one solution must escape that.

use super::escapes::Escapes;
use crate::logic::board::Board;
use crate::logic::candidate::{has_several, is_pair, size};
use crate::logic::deduction::{Deduction, Escape};
use crate::logic::geometry::tables::{Geometry, Houses};
use crate::logic::hunt::{Flow, Hunt};
use crate::model::cell_set::CellSet;
use crate::model::cells::members;
use crate::model::constraints::demand::LARGEST_SIDE;
use crate::model::technique::Technique::{UniqueLoop, UniqueRectangle};

/// Two cells in each row of 9x9. In a larger grid, the longer loops are too many to try.
const LONGEST: usize = 18;

/// The lowest rated. Asked for a rectangle, it takes loops too, as Sudoku Explainer does.
pub(in crate::logic) fn find<G: Geometry>(board: &Board<G>, hunt: &mut Hunt) -> Flow {
    let g = &*board.geometry;
    let pairs = board.cells_where(is_pair);
    let mut cells_with = [CellSet::NONE; LARGEST_SIDE];
    (0..g.side).for_each(|digit| cells_with[digit] = board.cells_with(digit) - g.ruled);
    let mut search = Search { board, hunt, pair: 0 };
    for start in (pairs - g.ruled).iter() {
        search.pair = board.cells()[start];
        let usable = members(search.pair).fold(CellSet::ALL, |all, digit| all & cells_with[digit]);
        search.extend(Partial::default(), [usable - pairs.before(start); 2], start, 0);
    }
    Ok(())
}

struct Search<'a, 'b, G: Geometry> {
    board: &'a Board<G>,
    hunt: &'a mut Hunt<'b>,
    pair: u16,
}

#[derive(Clone, Copy, Default)]
struct Partial {
    cells: CellSet,
    /// The houses that have a cell for the first digit, and for the second.
    houses: [Houses; 2],
    length: u8,
    escape_cells: u8,
    escape_digits: u16,
}

impl<G: Geometry> Search<'_, '_, G> {
    /// Gives `cell` to one of the two digits, and goes on in a house that has only one of them.
    fn extend(&mut self, mut partial: Partial, mut usable: [CellSet; 2], cell: usize, side: usize) {
        let g = &*self.board.geometry;
        let escapes = self.board.cells()[cell] & !self.pair;
        partial.escape_cells += u8::from(escapes != 0);
        partial.escape_digits |= escapes;
        partial.length += 1;
        if partial.escape_cells > 2 && has_several(partial.escape_digits)
            || usize::from(partial.length) > LONGEST
        {
            return;
        }
        partial.cells |= CellSet::only(cell);
        partial.houses[side] |= g.houses_of(cell);
        usable[side] = usable[side] - g.peers(cell);
        let Some(house) = (partial.houses[0] ^ partial.houses[1]).checked_ilog2() else {
            return self.judge(partial.cells);
        };
        let side = (partial.houses[0] >> house & 1) as usize;
        for next in ((usable[side] & g.house(house as usize)) - partial.cells).iter() {
            self.extend(partial, usable, next, side);
        }
    }

    fn judge(&mut self, cells: CellSet) {
        let (technique, for_length) = match cells.len() {
            4 if self.hunt.technique == UniqueLoop => return,
            4 => (UniqueRectangle, 0),
            6 => (UniqueLoop, 0),
            8 => (UniqueLoop, 1),
            _ => (UniqueLoop, 4),
        };
        let escapes = self.board.among(cells, !self.pair);
        let Some(escapes) = Escapes::new(self.board, technique, (cells, self.pair), escapes) else {
            return;
        };
        let mut offer = |step: Option<Deduction>, tenths: u8| {
            let Some(step) = step.map(|step| step.harder(for_length + tenths)) else { return };
            self.hunt.weigh(step, |step| (step.rating, step.uniqueness_type()));
        };
        if escapes.cells.len() == 1 {
            return offer(escapes.in_one_cell(), 0);
        }
        offer(escapes.of_one_digit(Escape::OneDigit), 0);
        offer(escapes.beside_conjugate(!0), 0);
        if has_several(escapes.digits) {
            // As in Sudoku Explainer, a subset has at least as many digits as the escapes, and
            // takes up no more than half of its house's blanks.
            for count in size(escapes.digits) - 1..=3 {
                offer(escapes.in_naked_subset(count, 2 * count + 2, false), count);
                offer(escapes.in_hidden_subset(count, 2 * count + 3), count - 1);
            }
        }
    }
}
