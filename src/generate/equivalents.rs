//! Random changes that leave a puzzle the same in all but looks.

use crate::model::shape::{SIDES, Shape};
use crate::model::words::message::Unit;
use crate::runtime::rng::Rng;

/// An order of the rows, the columns or the digits, each counted from 0.
type Order = [usize; *SIDES.end()];

/// The changes that keep a shape's rules.
pub(crate) struct Symmetries<'a> {
    pub shape: &'a Shape,
    /// Each turn or flip that takes houses to houses, as the place that it gives every cell.
    turns: Vec<Vec<usize>>,
    /// The rows in a band and the columns in a stack, unless reordering lines would break a house.
    bands: Option<[usize; 2]>,
}

impl<'a> Symmetries<'a> {
    pub(crate) fn of(shape: &'a Shape) -> Self {
        let (side, houses) = (shape.side(), shape.houses());
        let turn = |way: usize| {
            let flip = |line, bit| if way & bit == 0 { line } else { side - 1 - line };
            let place = |cell| match (flip(cell / side, 1), flip(cell % side, 2)) {
                (row, column) if way & 4 == 0 => row * side + column,
                (row, column) => column * side + row,
            };
            (0..shape.cells()).map(place).collect::<Vec<_>>()
        };
        let moved = |places: &[usize]| {
            let move_house = |house: &[u16]| sorted(house.iter().map(|&at| places[at as usize]));
            sorted(houses.iter().map(move_house))
        };
        let unmoved = moved(&turn(0));
        let turns = (0..8).map(turn).filter(|places| moved(places) == unmoved).collect();

        let is_plain = |(_, name)| matches!(name, Unit::Row(_) | Unit::Column(_) | Unit::Box(_));
        let last_of_box = houses.boxes().next().map_or(shape.cells() - 1, |b| b[side - 1].into());
        let bands = (houses.named().all(is_plain) && !shape.is_jigsaw())
            .then_some([last_of_box / side + 1, last_of_box % side + 1]);
        Self { shape, turns, bands }
    }

    /// Writes a sound `grid` after one of the changes. `rng` alone picks it, and all are as likely.
    pub(crate) fn apply(&self, mut rng: Rng, grid: &[u8], changed: &mut [u8]) {
        let (shape, side) = (self.shape, self.shape.side());
        let turn = &self.turns[rng.below(self.turns.len())];
        let names = order(side, side, &mut rng);
        let [rows, columns] = match self.bands {
            Some(bands) => bands.map(|band| order(side, band, &mut rng)),
            None => [std::array::from_fn(|line| line); 2],
        };
        for (row, places) in rows.iter().zip(turn.chunks(side)) {
            for (column, &to) in columns.iter().zip(places) {
                let from = row * side + column;
                if shape.has_marks() {
                    let set = u16::from_ne_bytes(grid.as_chunks().0[from]);
                    let renamed: u16 = (0..side).map(|bit| (set >> bit & 1) << names[bit]).sum();
                    changed.as_chunks_mut().0[to] = renamed.to_ne_bytes();
                    continue;
                }
                let digit = usize::from(grid[from]);
                changed[to] = u8::from(digit > 0) * (names[digit.saturating_sub(1)] as u8 + 1);
                if shape.is_jigsaw() {
                    changed[turn.len() + to] = grid[turn.len() + from];
                }
            }
        }
    }
}

/// A random order of `side` lines, in which those of each `band` stay together.
fn order(side: usize, band: usize, rng: &mut Rng) -> Order {
    let mut bands: Order = std::array::from_fn(|index| index);
    rng.shuffle(&mut bands[..side / band]);
    let mut lines = Order::default();
    for (together, index) in lines[..side].chunks_mut(band).zip(bands) {
        together.iter_mut().zip(index * band..).for_each(|(line, number)| *line = number);
        rng.shuffle(together);
    }
    lines
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort_unstable();
    items
}
