//! The least equivalent of any 81 cells: sparse, empty or clashing.
//!
//! It is built a row at a time, keeping every view of the grid that gives the least rows so far.
//! Columns that have been alike stay tied instead of being tried in each order, and so do equal
//! lines. Without that, a sparse grid would have millions of views.

use super::lines::Lines;
use crate::model::cells::members;
use crate::model::error::Result;
use crate::model::grid::{Grid, digit_set};
use crate::model::orders::ORDERS_OF_3;
use crate::model::poll::Poll;

/// A few milliseconds of work.
const VIEWS_BETWEEN_POLLS: usize = 20_000;

/// The name of a digit that has none yet. It will get the next, so it sorts after all others.
const NEW: u8 = 15;

/// Nine names of four bits, the first highest. A digit's first appearance is `NEW`.
type Row = u64;

/// A transformation, as far as the rows so far settle it.
#[derive(Clone, Copy)]
struct View {
    columns: [u8; 9],
    /// Bit `p` says that the columns at places `p` and `p + 1` may still be exchanged.
    ties: u8,
    names: [u8; 16],
    next_name: u8,
    /// The lines that are not rows yet, and those of them that may come next.
    unused: u32,
    allowed: u32,
}

impl View {
    fn name(&self, cells: &[u8; 9], place: usize) -> u8 {
        self.names[usize::from(cells[usize::from(self.columns[place])] & 15)]
    }

    /// Each place's name and column, four bits each, with tied columns in ascending order.
    #[inline(always)]
    fn sorted(&self, cells: &[u8; 9]) -> [u8; 9] {
        let mut row: [u8; 9] =
            std::array::from_fn(|place| self.name(cells, place) << 4 | self.columns[place]);
        if self.ties != 0 {
            for place in [0, 3, 6, 1, 4, 7, 0, 3, 6] {
                let (left, right) = (row[place], row[place + 1]);
                let swaps = (self.ties >> place & 1 != 0) & (left > right);
                (row[place], row[place + 1]) =
                    std::hint::select_unpredictable(swaps, (right, left), (left, right));
            }
        }
        row
    }
}

/// The buffers of a search, kept from grid to grid.
#[derive(Default)]
pub(super) struct Search {
    views: Vec<View>,
    /// A view's number and a line, for each way to the least row with no repeated digit.
    leaders: Vec<(usize, usize)>,
    next: NextRow,
    unpolled: usize,
}

impl Search {
    pub(super) fn least(&mut self, lines: &Lines, poll: Poll) -> Result<Grid> {
        let (repeating, twins) = (repeating(lines), twins(lines));
        self.views.clear();
        self.views.extend(openings(lines));
        let (mut grid, mut named) = (Grid::EMPTY, 0);
        for cells in grid.0.as_chunks_mut::<9>().0 {
            let row = self.advance(lines, repeating, &twins)?;
            self.unpolled += self.views.len();
            if self.unpolled > VIEWS_BETWEEN_POLLS {
                self.unpolled = 0;
                poll()?;
            }
            for (place, cell) in cells.iter_mut().enumerate() {
                let name = (row >> (32 - 4 * place) & 15) as u8;
                named += u8::from(name == NEW);
                *cell = if name == NEW { named } else { name };
            }
        }
        Ok(grid)
    }

    /// Finds the least next row, and keeps the views that give it.
    fn advance(&mut self, lines: &Lines, repeating: u32, twins: &[u32; 18]) -> Result<Row> {
        let Self { views, leaders, next, .. } = self;
        next.views.clear();
        next.least = Row::MAX;
        leaders.clear();
        let mut lead = Row::MAX;
        for (number, view) in views.iter().enumerate() {
            leaders.try_reserve(9)?;
            for line in members(view.allowed).filter(|&line| twins[line] & view.unused == 0) {
                // Only naming its digits shows how low a line with a repeat can go.
                if repeating >> line & 1 != 0 {
                    next.offer(view, lines, line)?;
                    continue;
                }
                let sorted = view.sorted(&lines[line]);
                let row = sorted.iter().fold(0, |row, cell| row << 4 | Row::from(cell >> 4));
                leaders.push((number, line));
                let kept = leaders.len() - usize::from(row > lead);
                leaders[0] = if row < lead { (number, line) } else { leaders[0] };
                leaders.truncate(if row < lead { 1 } else { kept });
                lead = lead.min(row);
            }
        }
        if lead <= next.least {
            leaders.iter().try_for_each(|&(view, line)| next.offer(&views[view], lines, line))?;
        }
        std::mem::swap(views, &mut next.views);
        Ok(next.least)
    }
}

/// The least row offered so far, and the views that give it.
#[derive(Default)]
struct NextRow {
    least: Row,
    views: Vec<View>,
}

impl NextRow {
    fn offer(&mut self, view: &View, lines: &Lines, line: usize) -> Result<()> {
        let sorted = view.sorted(&lines[line]);
        let unused = view.unused & !(1 << line);
        let in_band = unused & 7 << (line / 3 * 3);
        let allowed = if in_band == 0 { unused } else { in_band };
        let new = (0..8).fold(0, |new, place| new | u8::from(sorted[place] >> 4 == NEW) << place);
        let view = View { columns: sorted.map(|cell| cell & 15), unused, allowed, ..*view };
        self.name_from(0, view, &lines[line], view.ties & new, 0)
    }

    /// Names the rest of a row. The `open` ties are between new digits, whose order decides their
    /// names, and so each order is a view of its own.
    fn name_from(
        &mut self,
        start: usize,
        mut view: View,
        cells: &[u8; 9],
        open: u8,
        mut row: Row,
    ) -> Result<()> {
        let digit = |view: &View, place: usize| cells[usize::from(view.columns[place])];
        for place in start..9 {
            let rivals = (u32::from(open) >> place).trailing_ones() as usize;
            for rival in place + 1..=place + rivals {
                if (place..rival).all(|tried| digit(&view, tried) != digit(&view, rival)) {
                    let mut other = view;
                    other.columns.swap(place, rival);
                    self.name_from(place, other, cells, open & !(1 << place), row)?;
                }
            }
            let name = &mut view.names[usize::from(digit(&view, place) & 15)];
            row = row << 4 | Row::from(*name);
            let is_new = *name == NEW;
            *name = view.next_name.min(*name);
            view.next_name += u8::from(is_new);
            if row > self.least >> (32 - 4 * place) {
                return Ok(());
            }
        }
        let is_alike = |place| u8::from(digit(&view, place) == digit(&view, place + 1));
        view.ties &= [0, 1, 3, 4, 6, 7].iter().fold(0, |ties, &at| ties | is_alike(at) << at);
        if row < self.least {
            self.least = row;
            self.views.clear();
        }
        self.views.try_reserve(1)?;
        self.views.push(view);
        Ok(())
    }
}

/// A view for each side and order of the stacks, with the lines that start with most blanks there.
fn openings(lines: &Lines) -> impl Iterator<Item = View> {
    let blanks: [[u8; 18]; 3] = std::array::from_fn(|stack| {
        lines.map(|cells| cells[3 * stack..][..3].iter().map(|&cell| u8::from(cell == 0)).sum())
    });
    let leading = ORDERS_OF_3.map(|[first, second, third]| {
        let then = |stack: u8, rest: u8| stack + if stack == 3 { rest } else { 0 };
        std::array::from_fn::<u8, 18, _>(|line| {
            then(blanks[first][line], then(blanks[second][line], blanks[third][line]))
        })
    });
    let most = leading.as_flattened().iter().fold(0, |most, &blanks| blanks.max(most));
    let views = ORDERS_OF_3.into_iter().zip(leading).flat_map(move |(stacks, leading)| {
        let best = (0..18).fold(0, |best, line| best | u32::from(leading[line] == most) << line);
        [0o777, 0o777 << 9].map(|unused| View {
            columns: std::array::from_fn(|place| (3 * stacks[place / 3] + place % 3) as u8),
            ties: 0b1101_1011,
            names: std::array::from_fn(|digit| if digit == 0 { 0 } else { NEW }),
            next_name: 1,
            unused,
            allowed: best & unused,
        })
    });
    views.filter(|view| view.allowed != 0)
}

/// The lines that have a digit twice.
fn repeating(lines: &Lines) -> u32 {
    (0..18).fold(0, |repeating, line| {
        let digits = lines[line].map(digit_set);
        let (sum, union) = digits.iter().fold((0, 0), |(sum, all), set| (sum + set, all | set));
        repeating | u32::from(sum != union) << line
    })
}

/// For each line, the earlier ones of its band that equal it, and so can go before it.
fn twins(lines: &Lines) -> [u32; 18] {
    std::array::from_fn(|line| {
        let earlier = line / 3 * 3..line;
        earlier.fold(0, |twins, other| twins | u32::from(lines[other] == lines[line]) << other)
    })
}
